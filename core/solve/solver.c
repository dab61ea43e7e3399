#include "core/solve/solver.h"

#include "core/base/cache.h"

#include <stdlib.h>
#include <sys/param.h>

enum { SEARCHED_BYTES = 4 << 20 }; /* half a million moves */

/* A puzzle without the large disks that stay where they are, since they do not change its plan. */
typedef struct {
    int disks, pegs;
    hanoi_rules rules;
    uint32_t start, goal;
} key;

struct hanoi_solver {
    hanoi_lengths *lengths;
    cache *searched; /* from a key to its plan's moves */
    uint64_t max_positions;
    _Atomic uint64_t searches, reused;
};

hanoi_solver *hanoi_solver_new(uint64_t max_positions) {
    hanoi_solver *solver = calloc(1, sizeof *solver);
    if (!solver || !(solver->lengths = hanoi_lengths_new()) ||
        !(solver->searched = cache_new(SEARCHED_BYTES))) {
        hanoi_solver_free(solver);
        return NULL;
    }
    solver->max_positions = MIN(max_positions, HANOI_MAX_POSITIONS);
    return solver;
}

void hanoi_solver_free(hanoi_solver *solver) {
    if (solver) {
        cache_free(solver->searched);
        hanoi_lengths_free(solver->lengths);
        free(solver);
    }
}

int hanoi_solver_max_disks(const hanoi_solver *solver, int pegs) {
    int disks = 0;
    for (uint64_t left = solver->max_positions; left >= (uint64_t)pegs; left /= (uint64_t)pegs) {
        disks++;
    }
    return disks;
}

const hanoi_lengths *hanoi_solver_lengths(const hanoi_solver *solver) {
    return solver->lengths;
}

hanoi_tally hanoi_solver_tally(const hanoi_solver *solver) {
    return (hanoi_tally){solver->searches, solver->reused};
}

hanoi_status hanoi_solver_admit(hanoi_solver *solver, int disks, int pegs,
                                const atomic_bool *stop) {
    if (disks > hanoi_solver_max_disks(solver, pegs)) {
        return HANOI_SEARCH_TOO_LARGE;
    }
    if (!stop) {
        return HANOI_NEEDS_SEARCH;
    }
    solver->searches++;
    return HANOI_OK;
}

static key key_of(const hanoi_puzzle *puzzle) {
    hanoi_puzzle moving = *puzzle;
    moving.disks = hanoi_puzzle_largest_misplaced(puzzle);
    return (key){moving.disks, moving.pegs, moving.rules,
                 hanoi_position_number(&moving, moving.start),
                 hanoi_position_number(&moving, moving.goal)};
}

/* Returns NULL when out of memory. */
static hanoi_plan *restore(hanoi_splitter splitter, span moves) {
    hanoi_task move;
    hanoi_plan *plan = hanoi_plan_empty(splitter, (int)(moves.size / sizeof move));
    while (plan && span_drain(&moves, (char *)&move, sizeof move) > 0) {
        hanoi_plan_append(plan, move);
    }
    return plan;
}

hanoi_status hanoi_solve_along(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_guide guide,
                               const atomic_bool *stop, hanoi_plan **plan) {
    if (puzzle->pegs == 3) {
        *plan = hanoi_plan_by_formula(solver->lengths, puzzle, guide);
        return *plan ? HANOI_OK : HANOI_NO_MEMORY;
    }
    int disks = hanoi_puzzle_largest_misplaced(puzzle);
    hanoi_status status = hanoi_solver_admit(solver, disks, puzzle->pegs, stop);
    *plan = NULL;
    return status == HANOI_OK ? hanoi_search(solver->lengths, puzzle, guide, stop, plan) : status;
}

hanoi_status hanoi_solve(hanoi_solver *solver, const hanoi_puzzle *puzzle, const atomic_bool *stop,
                         hanoi_plan **plan) {
    if (hanoi_plan_has_formula(puzzle)) {
        *plan = hanoi_plan_by_formula(solver->lengths, puzzle, (hanoi_guide){0});
        return *plan ? HANOI_OK : HANOI_NO_MEMORY;
    }
    key task = key_of(puzzle);
    span bytes = {(const char *)&task, sizeof task};
    cache_key name = {bytes, span_hash(bytes), 0};
    span moves = cache_borrow(solver->searched, &name);
    if (moves.size > 0) {
        *plan = restore((hanoi_splitter){solver->lengths, puzzle->rules}, moves);
        cache_hand_back(solver->searched);
        solver->reused++;
        return *plan ? HANOI_OK : HANOI_NO_MEMORY;
    }
    hanoi_status status = hanoi_solve_along(solver, puzzle, (hanoi_guide){0}, stop, plan);
    if (*plan) {
        size_t size = (size_t)(*plan)->count * sizeof(hanoi_task);
        cache_add(solver->searched, &name, (span){(const char *)(*plan)->tasks, size});
    }
    return status;
}
