/* A plan is a whole solution, held as a short list of tasks: one for a tower, and at most eight
 * a disk for other positions.
 *
 * GMP aborts the process when it cannot allocate. Its numbers here are bounded by 3^1000, which
 * takes 200 bytes.
 */
#ifndef CORE_PUZZLE_PLAN_H
#define CORE_PUZZLE_PLAN_H

#include "core/puzzle/task.h"

typedef enum { HANOI_OK, HANOI_NO_MEMORY, HANOI_SEARCH_TOO_LARGE } hanoi_status;

typedef struct {
    hanoi_splitter splitter;
    int moving_disks; /* the larger ones stay where they are */
    mpz_t total;      /* moves */
    bool proven;      /* that no solution is shorter */
    int count;
    hanoi_task tasks[];
} hanoi_plan;

/* Sets `*plan`, to NULL unless the status is HANOI_OK. `lengths` must outlive the plan. */
hanoi_status hanoi_plan_new(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                            hanoi_plan **plan);
void hanoi_plan_free(hanoi_plan *plan);

#endif
