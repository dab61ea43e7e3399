#include "core/solve/random.h"
#include "tests/support/oracle.h"

#include <stdlib.h>
#include <string.h>

static const char *start_of(const hanoi_puzzle *puzzle) {
    char *text = keep(calloc(puzzle->disks + 1, 1));
    for (int i = 0; i < puzzle->disks; i++) {
        text[i] = (char)('0' + puzzle->start[i]);
    }
    return text;
}

static span numbered_seed(int number) {
    return span_of(text_of("%d", number));
}

/* Returns -1 after a draw, or else the most moves. */
static long draw(hanoi_solver *solver, hanoi_puzzle *puzzle, span seed, long count) {
    mpz_t moves, most;
    mpz_init_set_si(moves, count);
    mpz_init_set_si(most, 12345);
    hanoi_status status = hanoi_random_start_at(solver, puzzle, seed, moves, &KEEP_GOING, most);
    REQUIRE(status == HANOI_OK || status == HANOI_TOO_FAR, "status %d", status);
    long result = status == HANOI_OK ? -1 : mpz_get_si(most);
    mpz_clears(moves, most, NULL);
    return result;
}

/* Users keep seeds: no row may ever change. The goal is a tower on the last peg. */
static const struct {
    const char *seed;
    int disks, pegs;
    hanoi_rules rules;
    long moves; /* or -1 for any */
    const char *start;
} PINNED[] = {
    {"7", 5, 3, HANOI_CLASSIC, -1, "22312"},
    {"", 12, 3, HANOI_CLASSIC, -1, "332322211122"},
    {"김민준", 30, 9, HANOI_CLASSIC, -1, "715271324282925847958933244846"},
    {"7", 5, 3, HANOI_CLASSIC, 12, "22323"},
    {"Ada", 50, 3, HANOI_CLASSIC, 999999999999999,
     "11111133113311133113332233122312323322231211222122"},
    {"Ada", 12, 3, HANOI_CYCLIC, 54321, "233332131213"},
    {"Ada", 8, 3, HANOI_ADJACENT, 1000, "21123223"},
    {"7", 8, 4, HANOI_CLASSIC, 20, "24334112"},
    {"Ada", 5, 6, HANOI_CYCLIC, 30, "44235"},
    {"Ada", 5, 9, HANOI_STAR, 11, "52822"},
};

START_TEST(a_seed_always_gives_the_same_puzzle) {
    int pegs = PINNED[_i].pegs;
    hanoi_solver *solvers[] = {shared_solver(), keep(hanoi_solver_new(HANOI_MAX_POSITIONS))};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        hanoi_puzzle puzzle =
            tower_puzzle(PINNED[_i].disks, 1 + (int)i, pegs, pegs, PINNED[_i].rules);
        if (PINNED[_i].moves < 0) {
            hanoi_random_start(&puzzle, span_of(PINNED[_i].seed));
        } else {
            draw(solvers[i], &puzzle, span_of(PINNED[_i].seed), PINNED[_i].moves);
        }
        ck_assert_str_eq(start_of(&puzzle), PINNED[_i].start);
    }
}
END_TEST

START_TEST(every_position_but_the_goal_is_as_likely) {
    hanoi_puzzle puzzle = tower_puzzle(2, 1, 2, _i, HANOI_CLASSIC);
    int counts[81] = {0}, positions = oracle_positions(&puzzle);
    for (int i = 0; i < 400 * (positions - 1); i++) {
        hanoi_random_start(&puzzle, (span){(const char *)&i, sizeof i});
        counts[oracle_number(&puzzle, puzzle.start)]++;
    }
    for (int i = 0; i < positions; i++) {
        bool goal = i == oracle_number(&puzzle, puzzle.goal);
        REQUIRE(goal ? counts[i] == 0 : abs(counts[i] - 400) < 80, "%d times", counts[i]);
    }
}
END_TEST

START_TEST(every_length_up_to_the_farthest_tower_is_drawn_exactly) {
    int pegs = 3 + _i / HANOI_RULES_COUNT;
    for (int round = 0; round < 15; round++) {
        int disks = round % 5, most = 0;
        hanoi_puzzle puzzle =
            tower_puzzle(disks, 1, 2, pegs, (hanoi_rules)(_i % HANOI_RULES_COUNT));
        if (round >= 5) {
            oracle_position(&puzzle, (int)random_below(oracle_positions(&puzzle)), puzzle.goal);
        }
        const int *to_goal = oracle_distances_to_goal(&puzzle);
        for (int peg = 1; peg <= pegs; peg++) {
            memset(puzzle.start, peg, (size_t)disks);
            int distance = to_goal[oracle_number(&puzzle, puzzle.start)];
            most = distance > most ? distance : most;
        }
        for (int moves = 0; moves <= most; moves++) {
            REQUIRE(draw(shared_solver(), &puzzle, numbered_seed(moves), moves) == -1, "refused");
            REQUIRE(to_goal[oracle_number(&puzzle, puzzle.start)] == moves, "not %d moves", moves);
        }
        ck_assert_int_eq(draw(shared_solver(), &puzzle, numbered_seed(round), most + 1), most);
    }
}
END_TEST

static const struct {
    int disks, pegs;
    hanoi_rules rules;
    int moves;
} VARIED[] = {{5, 3, HANOI_CLASSIC, 12}, {5, 3, HANOI_CLASSIC, 31}, {9, 3, HANOI_CLASSIC, 91},
              {5, 3, HANOI_CYCLIC, 100}, {4, 4, HANOI_CLASSIC, 5},  {4, 5, HANOI_CYCLIC, 9}};

START_TEST(seeds_reach_every_position_at_that_distance) {
    hanoi_puzzle puzzle = tower_puzzle(VARIED[_i].disks, 1, 3, VARIED[_i].pegs, VARIED[_i].rules);
    const int *to_goal = oracle_distances_to_goal(&puzzle);
    bool *drawn = keep(calloc(oracle_positions(&puzzle), sizeof *drawn));
    for (int i = 0; i < 600; i++) {
        draw(shared_solver(), &puzzle, numbered_seed(i), VARIED[_i].moves);
        drawn[oracle_number(&puzzle, puzzle.start)] = true;
    }
    for (int i = 0; i < oracle_positions(&puzzle); i++) {
        REQUIRE(drawn[i] == (to_goal[i] == VARIED[_i].moves), "position %d", i);
    }
}
END_TEST

START_TEST(a_thousand_disks_get_any_length) {
    hanoi_puzzle puzzle = tower_puzzle(1000, 1, 3, 3, (hanoi_rules)_i);
    mpz_t moves, most;
    mpz_inits(moves, most, NULL);
    mpz_ui_pow_ui(moves, 7, 350);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(
            hanoi_random_start_at(shared_solver(), &puzzle, numbered_seed(i), moves, NULL, most),
            HANOI_OK);
        ck_assert_int_eq(mpz_cmp(plan_of(&puzzle)->total, moves), 0);
        puzzle.goal[random_below(1000)] = 1;
    }
    mpz_clears(moves, most, NULL);
}
END_TEST

START_TEST(more_pegs_take_one_search_within_the_bound) {
    hanoi_solver *solver = shared_solver();
    hanoi_puzzle puzzle = tower_puzzle(13, 1, 3, 4, HANOI_CLASSIC);
    span seed = span_of("7");
    mpz_t moves, most;
    mpz_init_set_ui(moves, 9);
    mpz_init(most);
    ck_assert_int_eq(hanoi_random_start_at(solver, &puzzle, seed, moves, &KEEP_GOING, most),
                     HANOI_SEARCH_TOO_LARGE);
    puzzle.disks = 12;
    ck_assert_int_eq(hanoi_random_start_at(solver, &puzzle, seed, moves, NULL, most),
                     HANOI_NEEDS_SEARCH);
    ck_assert_int_eq(draw(solver, &puzzle, seed, 9), -1);
    ck_assert_uint_eq(hanoi_solver_tally(solver).searches, 1);
    ck_assert_int_eq(hanoi_random_start_at(solver, &puzzle, seed, moves, &STOP_AT_ONCE, most),
                     HANOI_STOPPED);
    mpz_clears(moves, most, NULL);
}
END_TEST

TESTS(solve) {
    TCase *cases = add_case(suite, "random");
    ADD_ROWS(cases, a_seed_always_gives_the_same_puzzle, PINNED);
    tcase_add_loop_test(cases, every_position_but_the_goal_is_as_likely, 3, HANOI_MAX_PEGS + 1);
    tcase_add_loop_test(cases, every_length_up_to_the_farthest_tower_is_drawn_exactly, 0,
                        3 * HANOI_RULES_COUNT);
    ADD_ROWS(cases, seeds_reach_every_position_at_that_distance, VARIED);
    tcase_add_loop_test(cases, a_thousand_disks_get_any_length, 0, HANOI_RULES_COUNT);
    tcase_add_test(cases, more_pegs_take_one_search_within_the_bound);
}
