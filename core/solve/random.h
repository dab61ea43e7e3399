/* Draws a puzzle's start from a seed. Users keep seeds, so what one draws must never change. */
#ifndef CORE_SOLVE_RANDOM_H
#define CORE_SOLVE_RANDOM_H

#include "core/base/span.h"
#include "core/solve/solver.h"

enum { HANOI_MAX_SEED = 64 }; /* bytes */

/* Draws evenly from the positions other than the goal. Without disks there is only the goal. */
void hanoi_random_start(hanoi_puzzle *puzzle, span seed);

/* Draws a start whose shortest solution has exactly `moves`, 0 or more. If no whole tower is that
 * far from the goal, the status is HANOI_TOO_FAR and `most` is the distance of the farthest. On 4
 * pegs or more this is one search of all the disks, with `stop` as for hanoi_solve. */
hanoi_status hanoi_random_start_at(hanoi_solver *solver, hanoi_puzzle *puzzle, span seed,
                                   mpz_srcptr moves, const atomic_bool *stop, mpz_ptr most);

#endif
