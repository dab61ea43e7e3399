/* Breadth-first search between any two positions on 4 pegs or more, where no formula is known. */
#ifndef CORE_PUZZLE_SEARCH_H
#define CORE_PUZZLE_SEARCH_H

#include "core/puzzle/task.h"

/* Ample for any solution within the bound, where a tower takes at most 49 moves. */
enum { HANOI_SEARCH_MAX_MOVES = 126 };

/* The most disks that keep the number of positions within 2^20. */
int hanoi_search_max_disks(int pegs);

/* Solves the puzzle for its `disks` smallest disks, of which the largest is misplaced. Of the
 * shortest solutions it writes the one whose list of (from, to) sorts first. Returns the number
 * of moves, or -1 when out of memory. */
int hanoi_search(const hanoi_puzzle *puzzle, int disks, hanoi_task moves[HANOI_SEARCH_MAX_MOVES]);

#endif
