#include "tests/support/oracle.h"

#include <string.h>

START_TEST(towers_match_plain_recursion_for_every_pair_of_pegs) {
    int from = _i / 3 + 1, to = _i % 3 + 1;
    for (int disks = 0; disks <= 16; disks++) {
        hanoi_puzzle puzzle = tower_puzzle(disks, from, to, 3, HANOI_CLASSIC);
        move_list expected = oracle_tower(disks, from, to);
        move_list moves = replay(&puzzle, plan_of(&puzzle));
        ck_assert_uint_eq(moves.count, expected.count);
        ck_assert(memcmp(moves.items, expected.items, moves.count * sizeof(hanoi_task)) == 0);
    }
}
END_TEST

/* Replays the solution, and returns its length, which must be the search's. */
static size_t check_shortest(const hanoi_puzzle *puzzle, const int *from_start) {
    size_t length = replay(puzzle, plan_of(puzzle)).count;
    int shortest = from_start[oracle_number(puzzle, puzzle->goal)];
    REQUIRE(length == (size_t)shortest, "%zu moves where %d will do", length, shortest);
    return length;
}

START_TEST(every_pair_of_positions_up_to_five_disks_gets_a_shortest_solution) {
    const char *name = HANOI_RULE_NAMES[_i == HANOI_STAR ? HANOI_ADJACENT : _i];
    json_t *sums = json_object_get(known("distance_sums"), name);
    for (int disks = 1; disks <= 5; disks++) {
        hanoi_puzzle puzzle = {.disks = disks, .pegs = 3, .rules = (hanoi_rules)_i};
        size_t sum = 0;
        for (int start = 0; start < oracle_positions(&puzzle); start++) {
            oracle_position(&puzzle, start, puzzle.start);
            const int *distances = oracle_distances(&puzzle, puzzle.start);
            for (int goal = 0; goal < oracle_positions(&puzzle); goal++) {
                oracle_position(&puzzle, goal, puzzle.goal);
                sum += check_shortest(&puzzle, distances);
            }
        }
        ck_assert_int_eq(sum, json_integer_value(json_array_get(sums, disks - 1)));
    }
}
END_TEST

static void randomise(const hanoi_puzzle *puzzle, uint8_t *position) {
    oracle_position(puzzle, (int)random_below(oracle_positions(puzzle)), position);
}

START_TEST(random_pairs_of_nine_disks_get_a_shortest_solution) {
    hanoi_puzzle puzzle = {.disks = 9, .pegs = 3, .rules = (hanoi_rules)_i};
    for (int starts = 0; starts < 5; starts++) {
        randomise(&puzzle, puzzle.start);
        const int *distances = oracle_distances(&puzzle, puzzle.start);
        for (int goals = 0; goals < 30; goals++) {
            randomise(&puzzle, puzzle.goal);
            check_shortest(&puzzle, distances);
        }
    }
}
END_TEST

START_TEST(a_star_of_three_pegs_is_a_row) {
    for (int round = 0; round < 100; round++) {
        hanoi_puzzle row = tower_puzzle(6, 1, 3, 3, HANOI_ADJACENT);
        if (round > 0) {
            randomise(&row, row.start);
            randomise(&row, row.goal);
        }
        hanoi_puzzle star = row;
        star.rules = HANOI_STAR;
        move_list expected = replay(&row, plan_of(&row)), moves = replay(&star, plan_of(&star));
        ck_assert_uint_eq(moves.count, expected.count);
        ck_assert(memcmp(moves.items, expected.items, moves.count * sizeof(hanoi_task)) == 0);
    }
}
END_TEST

START_TEST(frame_stewart_takes_the_best_split_at_every_size) {
    static uint64_t best[HANOI_MAX_PEGS + 1][201];
    for (int pegs = 3; pegs <= HANOI_MAX_PEGS; pegs++) {
        best[pegs][1] = 1;
        for (int disks = 2; disks <= 200; disks++) {
            uint64_t fewest = UINT64_MAX / 4;
            for (int top = pegs == 3 ? disks - 1 : 1; top < disks; top++) {
                uint64_t moves =
                    2 * best[pegs][top] + (pegs == 3 ? 1 : best[pegs - 1][disks - top]);
                fewest = moves < fewest ? moves : fewest;
            }
            best[pegs][disks] = fewest;
            hanoi_puzzle puzzle = tower_puzzle(disks, pegs, 2, pegs, HANOI_CLASSIC);
            const hanoi_plan *plan = plan_of(&puzzle);
            REQUIRE(pegs == 3 || mpz_cmp_ui(plan->total, fewest) == 0, "%d on %d", disks, pegs);
            REQUIRE(plan->proven == (pegs <= 4), "proven on %d pegs", pegs);
            if (fewest < 3000) {
                replay(&puzzle, plan);
            }
        }
    }
}
END_TEST

TESTS(solve) {
    TCase *cases = add_case(suite, "plan");
    tcase_add_loop_test(cases, towers_match_plain_recursion_for_every_pair_of_pegs, 0, 9);
    tcase_add_loop_test(cases, every_pair_of_positions_up_to_five_disks_gets_a_shortest_solution, 0,
                        HANOI_RULES_COUNT);
    tcase_add_loop_test(cases, random_pairs_of_nine_disks_get_a_shortest_solution, 0,
                        HANOI_RULES_COUNT);
    tcase_add_test(cases, a_star_of_three_pegs_is_a_row);
    tcase_add_test(cases, frame_stewart_takes_the_best_split_at_every_size);
}
