/* A puzzle asks for the moves from one position to another.
 *
 *     |        1        |       A position names the peg of each disk, smallest disk first.
 *    333      222       |       This one is {2, 2, 1}.
 *   peg 1    peg 2    peg 3     Disks and pegs are numbered from 1.
 */
#ifndef CORE_PUZZLE_PUZZLE_H
#define CORE_PUZZLE_PUZZLE_H

#include <stdbool.h>
#include <stdint.h>

enum { HANOI_MAX_DISKS = 1000, HANOI_MIN_PEGS = 3, HANOI_MAX_PEGS = 9 };

/* The rules say between which pegs a disk may go. On 4 pegs:
 *
 *   classic        adjacent         cyclic        star
 *                                    1 → 2           1
 *   any to any     1 - 2 - 3 - 4     ↑   ↓           |
 *                                    4 ← 3       3 - 2 - 4
 */
typedef enum {
    HANOI_CLASSIC,
    HANOI_ADJACENT,
    HANOI_CYCLIC,
    HANOI_STAR,
    HANOI_RULES_COUNT
} hanoi_rules;

extern const char *const HANOI_RULE_NAMES[HANOI_RULES_COUNT];

/* Whether a disk may go straight from one peg to another. */
static inline bool hanoi_rules_allow(hanoi_rules rules, int pegs, int from, int to) {
    switch (rules) {
    case HANOI_ADJACENT:
        return to == from + 1 || to == from - 1;
    case HANOI_CYCLIC:
        return to == (from == pegs ? 1 : from + 1);
    case HANOI_STAR:
        return (from == 2) != (to == 2);
    default:
        return from != to;
    }
}

typedef struct {
    int disks;
    int pegs;
    hanoi_rules rules;
    uint8_t start[HANOI_MAX_DISKS];
    uint8_t goal[HANOI_MAX_DISKS];
} hanoi_puzzle;

/* A move without its disk, which the position tells. */
typedef struct {
    uint8_t from : 4, to : 4;
} hanoi_hop;

/* Legal moves from a puzzle's start. Among its shortest solutions, they pick one that follows them
 * as far as any does. */
typedef struct {
    const hanoi_hop *hops;
    int count;
} hanoi_guide;

/* How work on a puzzle ended. */
typedef enum {
    HANOI_OK,
    HANOI_NO_MEMORY,
    HANOI_SEARCH_TOO_LARGE,
    HANOI_NEEDS_SEARCH, /* and the caller allowed none */
    HANOI_STOPPED,      /* by the caller's flag */
    HANOI_TOO_FAR       /* no tower is as many moves from the goal as were asked for */
} hanoi_status;

/* Whether the `disks` smallest disks of a position share one peg. */
bool hanoi_position_is_tower(const uint8_t *position, int disks);

/* Whether a whole tower is to change peg. */
bool hanoi_puzzle_is_between_towers(const hanoi_puzzle *puzzle);

/* Whether it is the puzzle that everyone knows: such a tower, on 3 pegs under classic rules. */
bool hanoi_puzzle_is_usual(const hanoi_puzzle *puzzle);

/* The largest disk that does not start on its goal peg, or 0. Under any rules no shortest solution
 * moves a larger one: it is in no smaller disk's way, so its moves could be left out. */
int hanoi_puzzle_largest_misplaced(const hanoi_puzzle *puzzle);

#endif
