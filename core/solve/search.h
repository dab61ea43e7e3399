/* Breadth-first search between any two positions on 4 pegs or more, where no formula is known. */
#ifndef CORE_SOLVE_SEARCH_H
#define CORE_SOLVE_SEARCH_H

#include "core/solve/plan.h"

#include <stdatomic.h>

/* Finds the shortest solution whose list of (from, to) sorts first, unless the guide picks another.
 * The disks up to the largest misplaced one must have at most HANOI_MAX_POSITIONS. Sets `*plan`, to
 * NULL unless the status is HANOI_OK. */
hanoi_status hanoi_search(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                          hanoi_guide guide, const atomic_bool *stop, hanoi_plan **plan);

#endif
