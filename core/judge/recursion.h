/* The usual recursion as data, so that faulty copies of it can be run and shown:
 *
 *   hanoi(n, from, to, spare):
 *       if n = 1: print from -> to, and return     base case
 *       hanoi(n-1, from, spare, to)                first call   ┐
 *       print from -> to                           move         ├ order
 *       hanoi(n-1, spare, to, from)                second call  ┘
 *   hanoi(n, from, to, spare)                      start
 */
#ifndef CORE_JUDGE_RECURSION_H
#define CORE_JUDGE_RECURSION_H

#include <stdbool.h>
#include <stdint.h>

/* A line names a peg by its role in the call, or outright as peg 1, 2 or 3. */
enum { HANOI_FROM, HANOI_TO, HANOI_SPARE, HANOI_ROLES, HANOI_PEG_WORDS = HANOI_ROLES + 3 };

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

/* What a part says: its pegs, or for the order the parts that run. The disk has a size of 1 if its
 * numbers are wrong. Unused words are 0. */
typedef struct {
    uint8_t size, words[4];
    uint8_t flow; /* a hanoi_flow */
} hanoi_phrase;

/* A call for fewer disks than its base case returns at once. */
typedef struct {
    hanoi_phrase parts[HANOI_PARTS];
    bool returns_at_0; /* in place of the base case, which is just as right */
} hanoi_recursion;

extern const hanoi_recursion HANOI_RIGHT;

bool hanoi_is_changed(const hanoi_recursion *code, hanoi_part part);

/* A bit for each changed part. A start on other pegs is no fault, as the task may be another. */
unsigned hanoi_faulty_parts(const hanoi_recursion *code);

/* Whether both prints are wrong in the same way, as when the program has only one. */
bool hanoi_prints_changed_alike(const hanoi_recursion *code);

bool hanoi_repeats_peg(hanoi_phrase call);

/* How often a line, up to the second call, stands in the function. A silent base case does not. */
int hanoi_times_run(const hanoi_recursion *code, hanoi_part part);

/* Whether a call for so many disks runs the base case, and whether it then returns. */
static inline bool hanoi_is_base(const hanoi_recursion *code, int disks) {
    return !code->returns_at_0 && disks == (code->parts[HANOI_BASE_CASE].flow != HANOI_MOVES_AT_0);
}

static inline bool hanoi_returns_early(const hanoi_recursion *code, int disks) {
    return disks < 1 ||
           (hanoi_is_base(code, disks) && code->parts[HANOI_BASE_CASE].flow != HANOI_NO_RETURN);
}

/* The disks that a call passes on. */
static inline int hanoi_disks_passed(const hanoi_phrase *call, int disks) {
    return disks - (call->flow == HANOI_PASSES_N_2 ? 2 : call->flow != HANOI_PASSES_SAME_N);
}

#endif
