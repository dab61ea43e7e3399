/* Tells how many disks an answer was written for, even if it is not right for that many.
 *
 * The size is the answer's largest disk, provided that the answer takes it from the start to the
 * goal and is long enough for that. Where the moves show no such disk, their number stands in for
 * it, or the number that they announce.
 *
 * A gauge finds the largest disk as the moves go by. It plays them on a tower of 64 disks, so that
 * they can reach disks which the puzzle lacks.
 */
#ifndef CORE_JUDGE_SIZE_H
#define CORE_JUDGE_SIZE_H

#include "core/puzzle/board.h"

/* The largest disk so far. */
typedef struct {
    int64_t disk;
    int64_t from; /* the peg that it first left */
    int64_t to;   /* and the one that it last went to */
} hanoi_largest;

/* A zeroed gauge has seen no move. Its tower stands where the first move starts. */
typedef struct {
    uint64_t stacks[HANOI_MIN_PEGS + 1]; /* a bit for each disk on a peg; the lowest is disk 1 */
    bool has_stopped;                    /* at a move that is illegal even on this tower */
    hanoi_largest moved;                 /* by the moves before that */
    hanoi_largest named;                 /* by any move */
} hanoi_gauge;

void hanoi_gauge_play(hanoi_gauge *gauge, const hanoi_attempt *move);

/* For a classic tower on 3 pegs. `declared` is the number of moves that the answer announces, or 0.
 * Returns the puzzle's own size if the answer shows no other. */
int hanoi_size_shown(const hanoi_puzzle *puzzle, const hanoi_gauge *gauge, uint64_t moves,
                     uint64_t declared);

#endif
