#include "core/solve/random.h"

#include "core/solve/cursor.h"

#include <string.h>

/* On 3 pegs, how many sizes of tower are stacked anew. Each costs up to three plans. */
enum { RESTACKINGS = 32 };

/* The SplitMix64 generator. No two states give the same number. */
static uint64_t next(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static uint64_t hash(uint64_t key, uint64_t value) {
    key ^= value;
    return next(&key);
}

/* The disks count too, so that a seed's puzzles of two sizes have nothing in common. */
static uint64_t state_of(const hanoi_puzzle *puzzle, span seed) {
    uint64_t state = hash(0, (uint64_t)puzzle->disks);
    for (size_t i = 0; i < seed.size; i++) {
        state = hash(state, (unsigned char)seed.data[i]);
    }
    return state;
}

/* Takes four bits until they are in range, which favours no number. `bound` is at most 16. */
static int below(uint64_t *state, int bound) {
    int drawn;
    do {
        drawn = (int)(next(state) >> 60);
    } while (drawn >= bound);
    return drawn;
}

void hanoi_random_start(hanoi_puzzle *puzzle, span seed) {
    uint64_t state = state_of(puzzle, seed);
    do {
        for (int i = 0; i < puzzle->disks; i++) {
            puzzle->start[i] = (uint8_t)(1 + below(&state, puzzle->pegs));
        }
    } while (puzzle->disks > 0 && hanoi_puzzle_largest_misplaced(puzzle) == 0);
}

/* Takes a position along its plan until `moves` are left. That part of it is shortest too. */
static void approach(const hanoi_plan *plan, mpz_srcptr moves, uint8_t *position) {
    hanoi_cursor cursor;
    hanoi_cursor_init(&cursor, plan);
    mpz_t surplus;
    mpz_init(surplus);
    mpz_sub(surplus, plan->total, moves);
    hanoi_cursor_seek(&cursor, surplus, position);
    mpz_clear(surplus);
}

/* Stacks the smallest `disks` on a random peg that is at least `moves` from the goal, and follows
 * that solution until `moves` are left. If no peg is that far, the start stays as it was, and
 * `most` is raised to the longest distance found. */
static hanoi_status restack(hanoi_solver *solver, hanoi_puzzle *puzzle, int disks, uint64_t *state,
                            mpz_srcptr moves, mpz_ptr most) {
    static const uint8_t ORDERS[][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
                                        {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    const uint8_t *pegs = ORDERS[below(state, COUNT_OF(ORDERS))];
    for (int i = 0; i < 3; i++) {
        hanoi_puzzle stacked = *puzzle;
        memset(stacked.start, pegs[i], (size_t)disks);
        hanoi_plan *plan;
        hanoi_status status = hanoi_solve(solver, &stacked, NULL, &plan);
        if (!plan) {
            return status;
        }
        if (mpz_cmp(plan->total, moves) >= 0) {
            *puzzle = stacked;
            approach(plan, moves, puzzle->start);
            hanoi_plan_free(plan);
            return HANOI_OK;
        }
        if (mpz_cmp(plan->total, most) > 0) {
            mpz_set(most, plan->total);
        }
        hanoi_plan_free(plan);
    }
    return HANOI_TOO_FAR;
}

/* Long solutions share their last moves, so following one from a whole tower would give only a few
 * different starts. Restacking ever smaller towers can double their number each time. */
static hanoi_status draw_by_formula(hanoi_solver *solver, hanoi_puzzle *puzzle, uint64_t state,
                                    mpz_srcptr moves, mpz_ptr most) {
    mpz_set_ui(most, 0);
    hanoi_status status = restack(solver, puzzle, puzzle->disks, &state, moves, most);
    int disks = status == HANOI_OK ? hanoi_puzzle_largest_misplaced(puzzle) : 0;
    for (int stride = 1 + disks / RESTACKINGS; disks > 0; disks -= stride) {
        if (restack(solver, puzzle, disks, &state, moves, most) == HANOI_NO_MEMORY) {
            return HANOI_NO_MEMORY;
        }
    }
    return status;
}

/* The lowest hash wins, so the order in which positions enter does not matter. */
typedef struct {
    uint64_t key, lowest;
    uint32_t winner;
} lottery;

static void enter(void *context, uint32_t number) {
    lottery *draw = context;
    uint64_t ticket = hash(draw->key, number);
    if (ticket <= draw->lowest) {
        *draw = (lottery){draw->key, ticket, number};
    }
}

static bool covers_every_tower(const hanoi_wave *wave, const hanoi_puzzle *puzzle) {
    uint8_t tower[HANOI_MAX_DISKS];
    for (int peg = 1; peg <= puzzle->pegs; peg++) {
        memset(tower, peg, (size_t)puzzle->disks);
        if (!hanoi_wave_covers(wave, hanoi_position_number(puzzle, tower))) {
            return false;
        }
    }
    return true;
}

/* Draws evenly from the layer that is `moves` from the goal. */
static hanoi_status draw_by_search(hanoi_puzzle *puzzle, uint64_t state, mpz_srcptr moves,
                                   const atomic_bool *stop, mpz_ptr most) {
    hanoi_wave *wave = hanoi_wave_new(puzzle, true);
    hanoi_status status = wave ? HANOI_OK : HANOI_NO_MEMORY;
    while (status == HANOI_OK && mpz_cmp_si(moves, hanoi_wave_depth(wave)) > 0) {
        mpz_set_si(most, hanoi_wave_depth(wave));
        status =
            covers_every_tower(wave, puzzle) ? HANOI_TOO_FAR : hanoi_wave_advance(wave, NULL, stop);
    }
    if (status == HANOI_OK) {
        lottery draw = {.key = state, .lowest = UINT64_MAX};
        hanoi_wave_each(wave, enter, &draw);
        hanoi_position_of_number(puzzle, draw.winner, puzzle->start);
    }
    hanoi_wave_free(wave);
    return status;
}

hanoi_status hanoi_random_start_at(hanoi_solver *solver, hanoi_puzzle *puzzle, span seed,
                                   mpz_srcptr moves, const atomic_bool *stop, mpz_ptr most) {
    uint64_t state = state_of(puzzle, seed);
    if (puzzle->pegs == 3) {
        return draw_by_formula(solver, puzzle, state, moves, most);
    }
    hanoi_status status = hanoi_solver_admit(solver, puzzle->disks, puzzle->pegs, stop);
    return status == HANOI_OK ? draw_by_search(puzzle, state, moves, stop, most) : status;
}
