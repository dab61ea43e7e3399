#include "core/puzzle/search.h"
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
    static const char *const RULES[] = {"classic", "adjacent", "cyclic"};
    json_t *sums = json_object_get(known("distance_sums"), RULES[_i]);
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

/* Each move must be the first, in (from, to) order, that gets closer to the goal. */
static void check_sorts_first(const hanoi_puzzle *puzzle, move_list moves, const int *to_goal) {
    uint8_t position[16];
    memcpy(position, puzzle->start, sizeof position);
    REQUIRE(moves.count == (size_t)to_goal[oracle_number(puzzle, position)], "not shortest");
    for (size_t i = 0; i < moves.count; i++) {
        for (int pair = 0;; pair++) {
            int from = pair / puzzle->pegs + 1, to = pair % puzzle->pegs + 1;
            int disk = oracle_mover(puzzle, position, from, to);
            if (disk == 0) {
                continue;
            }
            position[disk - 1] = (uint8_t)to;
            if ((size_t)to_goal[oracle_number(puzzle, position)] == moves.count - i - 1) {
                REQUIRE(moves.items[i].from == from && moves.items[i].to == to, "move %zu", i + 1);
                break;
            }
            position[disk - 1] = (uint8_t)from;
        }
    }
}

static const struct {
    int pegs, disks;
} SEARCHES[] = {{4, 2}, {4, 4}, {4, 7}, {4, 10}, {5, 6}, {6, 5}, {7, 5}, {8, 4}, {9, 5}};

START_TEST(the_search_finds_the_shortest_solution_that_sorts_first) {
    hanoi_puzzle puzzle = {.disks = SEARCHES[_i].disks, .pegs = SEARCHES[_i].pegs};
    randomise(&puzzle, puzzle.goal);
    const int *to_goal = oracle_distances(&puzzle, puzzle.goal);
    int searched = 0;
    for (int starts = 0; starts < 40; starts++) {
        randomise(&puzzle, puzzle.start);
        const hanoi_plan *plan = plan_of(&puzzle);
        if (plan->count > 1) { /* not a tower, which Frame–Stewart solves */
            check_sorts_first(&puzzle, replay(&puzzle, plan), to_goal);
            ck_assert(plan->proven);
            searched++;
        }
    }
    ck_assert_int_gt(searched, 10);
}
END_TEST

START_TEST(the_search_stops_at_its_bound_and_ignores_disks_in_place) {
    static const int MAX_DISKS[] = {[4] = 10, 8, 7, 7, 6, 6};
    int disks = MAX_DISKS[_i];
    hanoi_puzzle puzzle = tower_puzzle(1000, 1, 1, _i, HANOI_CLASSIC);
    puzzle.goal[disks - 1] = 2;
    ck_assert_uint_gt(replay(&puzzle, plan_of(&puzzle)).count, disks);
    puzzle.goal[disks] = 2;
    hanoi_plan *plan;
    ck_assert_int_eq(hanoi_plan_new(shared_lengths(), &puzzle, &plan), HANOI_SEARCH_TOO_LARGE);
    ck_assert_ptr_null(plan);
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

TESTS(core) {
    TCase *cases = add_case(suite, "plan");
    tcase_add_loop_test(cases, towers_match_plain_recursion_for_every_pair_of_pegs, 0, 9);
    tcase_add_loop_test(cases, every_pair_of_positions_up_to_five_disks_gets_a_shortest_solution, 0,
                        HANOI_RULES_COUNT);
    tcase_add_loop_test(cases, random_pairs_of_nine_disks_get_a_shortest_solution, 0,
                        HANOI_RULES_COUNT);
    ADD_ROWS(cases, the_search_finds_the_shortest_solution_that_sorts_first, SEARCHES);
    tcase_add_loop_test(cases, the_search_stops_at_its_bound_and_ignores_disks_in_place, 4, 10);
    tcase_add_test(cases, frame_stewart_takes_the_best_split_at_every_size);
}
