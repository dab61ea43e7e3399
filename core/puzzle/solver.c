#include "core/puzzle/solver.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Equal for two puzzles within the bound exactly when their moving disks have the same task. */
typedef struct {
    int disks, pegs;
    hanoi_rules rules;
    uint32_t start, goal;
} key;

typedef struct {
    key key;
    hanoi_plan *plan;
} recent;

struct hanoi_solver {
    hanoi_lengths *lengths;
    uint64_t max_positions;
    _Atomic uint64_t searches, reused;
    pthread_mutex_t lock;               /* over what follows */
    recent recents[HANOI_RECENT_PLANS]; /* the last one used comes first */
};

hanoi_solver *hanoi_solver_new(uint64_t max_positions) {
    hanoi_solver *solver = malloc(sizeof *solver);
    hanoi_lengths *lengths = solver ? hanoi_lengths_new() : NULL;
    if (!lengths) {
        free(solver);
        return NULL;
    }
    *solver = (hanoi_solver){
        .lengths = lengths,
        .max_positions = max_positions < HANOI_MAX_POSITIONS ? max_positions : HANOI_MAX_POSITIONS,
        .lock = PTHREAD_MUTEX_INITIALIZER};
    return solver;
}

void hanoi_solver_free(hanoi_solver *solver) {
    if (solver) {
        for (int i = 0; i < HANOI_RECENT_PLANS; i++) {
            hanoi_plan_free(solver->recents[i].plan);
        }
        pthread_mutex_destroy(&solver->lock);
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

/* The place of a key, or else of the plan that has gone unused the longest. */
static int place_of(const hanoi_solver *solver, key wanted, bool *found) {
    for (int i = 0;; i++) {
        *found = memcmp(&solver->recents[i].key, &wanted, sizeof wanted) == 0;
        if (*found || i == HANOI_RECENT_PLANS - 1) {
            return i;
        }
    }
}

static void put_first(hanoi_solver *solver, int place, recent used) {
    memmove(solver->recents + 1, solver->recents, (size_t)place * sizeof used);
    solver->recents[0] = used;
}

/* Whether there is a recent plan. If so, `*copy` is NULL only when out of memory. */
static bool recall(hanoi_solver *solver, key wanted, hanoi_plan **copy) {
    bool found;
    pthread_mutex_lock(&solver->lock);
    int place = place_of(solver, wanted, &found);
    if (found) {
        put_first(solver, place, solver->recents[place]);
        *copy = hanoi_plan_copy(solver->recents[0].plan);
        solver->reused++;
    }
    pthread_mutex_unlock(&solver->lock);
    return found;
}

/* Takes the plan. Another thread may have found the same one meanwhile. */
static void remember(hanoi_solver *solver, recent searched) {
    bool found;
    pthread_mutex_lock(&solver->lock);
    int place = place_of(solver, searched.key, &found);
    hanoi_plan_free(solver->recents[place].plan);
    put_first(solver, place, searched);
    pthread_mutex_unlock(&solver->lock);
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
    *plan = NULL;
    if (hanoi_plan_has_formula(puzzle)) {
        *plan = hanoi_plan_by_formula(solver->lengths, puzzle, (hanoi_guide){0});
    } else if (!recall(solver, key_of(puzzle), plan)) {
        recent searched = {.key = key_of(puzzle)};
        hanoi_status status =
            hanoi_solve_along(solver, puzzle, (hanoi_guide){0}, stop, &searched.plan);
        if (status != HANOI_OK) {
            return status;
        }
        *plan = hanoi_plan_copy(searched.plan);
        remember(solver, searched);
    }
    return *plan ? HANOI_OK : HANOI_NO_MEMORY;
}
