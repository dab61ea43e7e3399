#include "tests/support/oracle.h"

#include <string.h>

/* Each move must be the first, in (from, to) order, that gets closer to the goal. */
static void check_sorts_first(const hanoi_puzzle *puzzle, const int *to_goal) {
    hanoi_plan *plan;
    REQUIRE(hanoi_solve_along(shared_solver(), puzzle, (hanoi_guide){0}, &KEEP_GOING, &plan) ==
                HANOI_OK,
            "no plan");
    uint8_t position[16];
    memcpy(position, puzzle->start, sizeof position);
    int total = to_goal[oracle_number(puzzle, position)];
    REQUIRE(plan->proven && plan->count == total && mpz_cmp_si(plan->total, total) == 0, "total");
    for (int i = 0; i < total; i++) {
        for (int pair = 0;; pair++) {
            int from = pair / puzzle->pegs + 1, to = pair % puzzle->pegs + 1;
            int disk = oracle_mover(puzzle, position, from, to);
            if (disk == 0) {
                continue;
            }
            position[disk - 1] = (uint8_t)to;
            if (to_goal[oracle_number(puzzle, position)] == total - i - 1) {
                hanoi_task move = hanoi_task_move(disk, from, to);
                REQUIRE(memcmp(&plan->tasks[i], &move, sizeof move) == 0, "move %d", i + 1);
                break;
            }
            position[disk - 1] = (uint8_t)from;
        }
    }
    hanoi_plan_free(plan);
}

typedef struct {
    int pegs, disks;
} size;

static hanoi_puzzle puzzle_for(const size *sizes, int row) {
    size chosen = sizes[row / HANOI_RULES_COUNT];
    return tower_puzzle(chosen.disks, 1, chosen.pegs, chosen.pegs,
                        (hanoi_rules)(row % HANOI_RULES_COUNT));
}

static const size SMALL[] = {{4, 3}, {5, 2}, {6, 2}, {7, 2}, {8, 2}, {9, 2}};

START_TEST(every_pair_of_positions_gets_the_shortest_solution_that_sorts_first) {
    hanoi_puzzle puzzle = puzzle_for(SMALL, _i);
    for (int goal = 0; goal < oracle_positions(&puzzle); goal++) {
        oracle_position(&puzzle, goal, puzzle.goal);
        const int *to_goal = oracle_distances_to_goal(&puzzle);
        for (int start = 0; start < oracle_positions(&puzzle); start++) {
            oracle_position(&puzzle, start, puzzle.start);
            check_sorts_first(&puzzle, to_goal);
        }
    }
}
END_TEST

static const size LARGE[] = {{4, 4}, {4, 8}, {5, 6}, {6, 5}, {7, 5}, {8, 4}, {9, 4}};

START_TEST(random_pairs_get_the_shortest_solution_that_sorts_first) {
    hanoi_puzzle puzzle = puzzle_for(LARGE, _i);
    oracle_position(&puzzle, (int)random_below(oracle_positions(&puzzle)), puzzle.goal);
    const int *to_goal = oracle_distances_to_goal(&puzzle);
    for (int starts = 0; starts < 30; starts++) {
        check_sorts_first(&puzzle, to_goal);
        oracle_position(&puzzle, (int)random_below(oracle_positions(&puzzle)), puzzle.start);
    }
}
END_TEST

/* From OEIS A160002, A292764, A291876 and A291877. */
static const struct {
    hanoi_rules rules;
    int from, to, totals[6];
} PUBLISHED[] = {{HANOI_ADJACENT, 1, 4, {3, 10, 19, 34, 57, 88}},
                 {HANOI_CYCLIC, 1, 3, {2, 8, 18, 36, 66, 120}},
                 {HANOI_STAR, 1, 4, {2, 6, 12, 20, 32, 48}},
                 {HANOI_STAR, 2, 4, {1, 4, 7, 14, 23, 32}}};

START_TEST(towers_on_four_pegs_take_the_published_number_of_moves) {
    for (int disks = 0; disks <= 6; disks++) {
        hanoi_puzzle puzzle =
            tower_puzzle(disks, PUBLISHED[_i].from, PUBLISHED[_i].to, 4, PUBLISHED[_i].rules);
        const hanoi_plan *plan = plan_of(&puzzle);
        ck_assert_int_eq(replay(&puzzle, plan).count, disks ? PUBLISHED[_i].totals[disks - 1] : 0);
        ck_assert(plan->proven);
    }
}
END_TEST

START_TEST(a_solution_may_have_thousands_of_moves) {
    hanoi_puzzle puzzle = tower_puzzle(11, 1, 4, 4, HANOI_CYCLIC);
    ck_assert_uint_gt(replay(&puzzle, plan_of(&puzzle)).count, 1900);
}
END_TEST

START_TEST(disks_in_place_stay_there_under_any_rules) {
    hanoi_puzzle few = tower_puzzle(4, 1, 5, 5, (hanoi_rules)_i), many = few;
    few.start[0] = many.start[0] = 3;
    for (; many.disks < HANOI_MAX_DISKS; many.disks++) {
        many.start[many.disks] = many.goal[many.disks] = (uint8_t)(1 + random_below(5));
    }
    ck_assert_uint_eq(replay(&many, plan_of(&many)).count, replay(&few, plan_of(&few)).count);
}
END_TEST

START_TEST(no_search_beats_frame_stewart) {
    for (int disks = 1; disks <= hanoi_solver_max_disks(shared_solver(), _i); disks++) {
        hanoi_puzzle puzzle = tower_puzzle(disks, 1, 2, _i, HANOI_CLASSIC);
        hanoi_plan *found;
        hanoi_solve_along(shared_solver(), &puzzle, (hanoi_guide){0}, &KEEP_GOING, &found);
        ck_assert_int_eq(mpz_cmp(found->total, plan_of(&puzzle)->total), 0);
        hanoi_plan_free(found);
    }
}
END_TEST

TESTS(solve) {
    TCase *cases = add_case(suite, "search");
    tcase_add_loop_test(cases, every_pair_of_positions_gets_the_shortest_solution_that_sorts_first,
                        0, COUNT_OF(SMALL) * HANOI_RULES_COUNT);
    tcase_add_loop_test(cases, random_pairs_get_the_shortest_solution_that_sorts_first, 0,
                        COUNT_OF(LARGE) * HANOI_RULES_COUNT);
    ADD_ROWS(cases, towers_on_four_pegs_take_the_published_number_of_moves, PUBLISHED);
    tcase_add_test(cases, a_solution_may_have_thousands_of_moves);
    tcase_add_loop_test(cases, disks_in_place_stay_there_under_any_rules, 0, HANOI_RULES_COUNT);
    tcase_add_loop_test(cases, no_search_beats_frame_stewart, 4, HANOI_MAX_PEGS + 1);
}
