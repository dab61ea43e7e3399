/* A solver makes plans, by formula where there is one and otherwise by search. It keeps
 * those that it searched for in a cache. Threads may share it.
 *
 * A search can take long, so the caller allows it by passing `stop`, a flag that another thread
 * may set to end it with HANOI_STOPPED. With NULL the status is HANOI_NEEDS_SEARCH instead.
 */
#ifndef CORE_SOLVE_SOLVER_H
#define CORE_SOLVE_SOLVER_H

#include "core/solve/search.h"
#include "core/solve/wave.h"

typedef struct hanoi_solver hanoi_solver;

typedef struct {
    uint64_t searches; /* that began */
    uint64_t reused;   /* plans that saved one */
} hanoi_tally;

/* `max_positions` bounds a search, and counts as HANOI_MAX_POSITIONS if it is more. Returns NULL
 * when out of memory. The solver must outlive its plans. */
hanoi_solver *hanoi_solver_new(uint64_t max_positions);
void hanoi_solver_free(hanoi_solver *solver);

/* The most disks whose positions are within the bound. */
int hanoi_solver_max_disks(const hanoi_solver *solver, int pegs);

const hanoi_lengths *hanoi_solver_lengths(const hanoi_solver *solver);
hanoi_tally hanoi_solver_tally(const hanoi_solver *solver);

/* Sets `*plan`, to NULL unless the status is HANOI_OK. The caller frees it. */
hanoi_status hanoi_solve(hanoi_solver *solver, const hanoi_puzzle *puzzle, const atomic_bool *stop,
                         hanoi_plan **plan);

/* The same for the solution that a guide picks. On 4 pegs or more that takes a search of its own,
 * for a tower too. */
hanoi_status hanoi_solve_along(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_guide guide,
                               const atomic_bool *stop, hanoi_plan **plan);

/* Every search asks here first, and is counted if the status is HANOI_OK. */
hanoi_status hanoi_solver_admit(hanoi_solver *solver, int disks, int pegs, const atomic_bool *stop);

#endif
