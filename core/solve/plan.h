/* A plan is a whole solution, held as a list of tasks: one for a tower, at most eight a disk for
 * other positions on 3 pegs, and one a move where it was searched for.
 *
 * GMP aborts the process when it cannot allocate. Its numbers here are bounded by 3^1000, which
 * takes 200 bytes.
 */
#ifndef CORE_SOLVE_PLAN_H
#define CORE_SOLVE_PLAN_H

#include "core/solve/task.h"

typedef struct {
    hanoi_splitter splitter;
    mpz_t total; /* moves */
    bool proven; /* that no solution is shorter */
    int count;
    hanoi_task tasks[];
} hanoi_plan;

/* Whether the puzzle can be planned without a search. */
bool hanoi_plan_has_formula(const hanoi_puzzle *puzzle);

/* These two return NULL when out of memory. The lengths must outlive the plan. */
hanoi_plan *hanoi_plan_by_formula(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                                  hanoi_guide guide);
hanoi_plan *hanoi_plan_empty(hanoi_splitter splitter, int capacity);

/* The plan must have room. A task of no disks is left out. */
void hanoi_plan_append(hanoi_plan *plan, hanoi_task task);

void hanoi_plan_free(hanoi_plan *plan);

#endif
