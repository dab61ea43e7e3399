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

/* Adjacent and cyclic rules need exactly 3 pegs. */
typedef enum { HANOI_CLASSIC, HANOI_ADJACENT, HANOI_CYCLIC, HANOI_RULES_COUNT } hanoi_rules;

typedef struct {
    int disks;
    int pegs;
    hanoi_rules rules;
    uint8_t start[HANOI_MAX_DISKS];
    uint8_t goal[HANOI_MAX_DISKS];
} hanoi_puzzle;

/* A move without its disk, which the position tells. */
typedef struct {
    uint8_t from, to;
} hanoi_hop;

/* Whether a disk may go straight from one peg to another. */
static inline bool hanoi_rules_allow(hanoi_rules rules, int from, int to) {
    switch (rules) {
    case HANOI_ADJACENT:
        return from == 2 || to == 2;
    case HANOI_CYCLIC:
        return to == from % 3 + 1;
    default:
        return true;
    }
}

/* Whether the `disks` smallest disks of a position share one peg. */
bool hanoi_position_is_tower(const uint8_t *position, int disks);

/* The largest disk that does not start on its goal peg, or 0. No larger disk ever moves. */
int hanoi_puzzle_largest_misplaced(const hanoi_puzzle *puzzle);

#endif
