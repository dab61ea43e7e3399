/* The usual recursion as data, so that faulty variants of it can be run and shown. These are its
 * parts:
 *
 *   hanoi(n, from, to, spare):
 *       if n = 1: print from -> to, and return     base case
 *       hanoi(n-1, from, spare, to)                first call   ┐
 *       print from -> to                           move         ├ order
 *       hanoi(n-1, spare, to, from)                second call  ┘
 *   hanoi(n, from, to, spare)                      start
 *
 * Two more parts have no line of their own. The disk is the number that the prints give the disk,
 * which should be n. The spare peg is what "spare" means within a call: the parameter, or one fixed
 * peg in a program that passes only `from` and `to`.
 */
#ifndef CORE_JUDGE_RECURSION_H
#define CORE_JUDGE_RECURSION_H

#include <stdbool.h>
#include <stdint.h>

/* A line names a peg by a word: either its role in the call, or a fixed peg. */
enum { HANOI_FROM, HANOI_TO, HANOI_SPARE, HANOI_PEG_1, HANOI_PEG_2, HANOI_PEG_3, HANOI_PEG_WORDS };
enum { HANOI_ROLES = HANOI_PEG_1 };

static inline bool hanoi_is_fixed_peg(int word) {
    return word >= HANOI_PEG_1;
}

typedef enum {
    HANOI_BASE_CASE,
    HANOI_FIRST_CALL,
    HANOI_MOVE,
    HANOI_SECOND_CALL,
    HANOI_ORDER,
    HANOI_DISK,
    HANOI_SPARE_PEG,
    HANOI_START,
    HANOI_PARTS
} hanoi_part;

/* How a line takes the recursion towards its end. */
typedef enum {
    HANOI_AS_USUAL,
    HANOI_NO_RETURN,    /* a base case that goes on to the calls */
    HANOI_MOVES_AT_0,   /* a base case for n = 0 that prints */
    HANOI_PASSES_N_2,   /* a call for n-2 disks */
    HANOI_PASSES_SAME_N /* a call that never ends */
} hanoi_flow;

/* What one part says, as a row of words:
 *
 *   part        its words                                      in the right recursion
 *   a print     two pegs, or none if a base case is silent     FROM TO
 *   a call      three pegs                                     FROM SPARE TO, in the first call
 *   spare peg   one peg                                        SPARE
 *   order       the parts that run, one after another          FIRST_CALL MOVE SECOND_CALL
 *   disk        none, or those of HANOI_WRONG_DISKS            none
 */
typedef struct {
    uint8_t size;
    uint8_t words[4]; /* 0 past the size */
    uint8_t flow;     /* a hanoi_flow */
} hanoi_phrase;

typedef struct {
    hanoi_phrase parts[HANOI_PARTS];
    bool returns_at_0; /* "if n = 0: return" replaces the base case, and is just as right */
} hanoi_recursion;

extern const hanoi_recursion HANOI_RIGHT;

/* The disk of a recursion that prints anything but n. All that matters is that it differs. */
extern const hanoi_phrase HANOI_WRONG_DISKS;

/* Whether the part differs from that of the right recursion. */
bool hanoi_is_changed(const hanoi_recursion *recursion, hanoi_part part);

/* Any change is a fault, except that a start on three other pegs may be for another tower. */
bool hanoi_is_faulty(const hanoi_recursion *recursion, hanoi_part part);

/* A bit for each faulty part. */
unsigned hanoi_faulty_parts(const hanoi_recursion *recursion);
int hanoi_count_faulty_parts(const hanoi_recursion *recursion);

/* Whether both prints are wrong in the same way, as when the program has only one. */
bool hanoi_prints_changed_alike(const hanoi_recursion *recursion);

static inline bool hanoi_is_call(hanoi_phrase line) {
    return line.size == HANOI_ROLES;
}

bool hanoi_repeats_peg(hanoi_phrase call);

/* Their flows may still differ. */
bool hanoi_have_same_words(const hanoi_phrase *a, const hanoi_phrase *b);

/* How often a call, or the move, stands in the order. */
int hanoi_times_run(const hanoi_recursion *recursion, hanoi_part part);

static inline bool hanoi_base_case_prints(const hanoi_recursion *recursion) {
    return recursion->parts[HANOI_BASE_CASE].size > 0;
}

/* The n for which the base case runs. */
static inline int hanoi_base_disks(hanoi_phrase base_case) {
    return base_case.flow == HANOI_MOVES_AT_0 ? 0 : 1;
}

#endif
