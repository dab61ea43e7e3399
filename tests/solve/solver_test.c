#include "tests/support/oracle.h"

#include <pthread.h>
#include <sched.h>
#include <string.h>

static hanoi_status status_of(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                              const atomic_bool *stop) {
    hanoi_plan *plan;
    hanoi_status status = hanoi_solve(solver, puzzle, stop, &plan);
    REQUIRE((plan != NULL) == (status == HANOI_OK), "a plan with status %d", status);
    hanoi_plan_free(plan);
    return status;
}

static const struct {
    uint64_t positions;
    int disks[6]; /* on 4 to 9 pegs */
} BOUNDS[] = {{0, {0, 0, 0, 0, 0, 0}},
              {624, {4, 3, 3, 3, 3, 2}},
              {625, {4, 4, 3, 3, 3, 2}},
              {1 << 24, {12, 10, 9, 8, 8, 7}},
              {1 << 30, {15, 12, 11, 10, 10, 9}},
              {UINT64_MAX, {15, 12, 11, 10, 10, 9}}};

START_TEST(the_bound_counts_the_positions_of_the_disks_that_move) {
    hanoi_solver *solver = hanoi_solver_new(BOUNDS[_i].positions);
    for (int pegs = 4; pegs <= HANOI_MAX_PEGS; pegs++) {
        int disks = BOUNDS[_i].disks[pegs - 4];
        ck_assert_int_eq(hanoi_solver_max_disks(solver, pegs), disks);
        hanoi_puzzle puzzle = tower_puzzle(1000, 1, 1, pegs, HANOI_STAR);
        memset(puzzle.goal, 2, (size_t)disks);
        ck_assert_int_eq(status_of(solver, &puzzle, NULL), disks ? HANOI_NEEDS_SEARCH : HANOI_OK);
        puzzle.goal[disks] = 2;
        ck_assert_int_eq(status_of(solver, &puzzle, NULL), HANOI_SEARCH_TOO_LARGE);
        ck_assert_int_eq(status_of(solver, &puzzle, &KEEP_GOING), HANOI_SEARCH_TOO_LARGE);
    }
    ck_assert_uint_eq(hanoi_solver_tally(solver).searches, 0);
    hanoi_solver_free(solver);
}
END_TEST

/* A different one for each number, which needs a search. */
static hanoi_puzzle numbered_puzzle(int number) {
    hanoi_puzzle puzzle = tower_puzzle(5, 1, 4, 4, HANOI_ADJACENT);
    oracle_position(&puzzle, number, puzzle.start);
    return puzzle;
}

START_TEST(a_recent_plan_needs_no_search) {
    hanoi_puzzle puzzle = numbered_puzzle(0), other = puzzle;
    move_list first = replay(&puzzle, plan_of(&puzzle)), again = replay(&puzzle, plan_of(&puzzle));
    ck_assert_mem_eq(first.items, again.items, first.count * sizeof(hanoi_task));
    ck_assert_int_eq(status_of(shared_solver(), &puzzle, NULL), HANOI_OK);
    ck_assert_uint_eq(hanoi_solver_tally(shared_solver()).searches, 1);
    ck_assert_uint_eq(hanoi_solver_tally(shared_solver()).reused, 2);
    other.rules = HANOI_STAR;
    ck_assert_int_eq(status_of(shared_solver(), &other, NULL), HANOI_NEEDS_SEARCH);
    other = puzzle;
    other.goal[0] = 3;
    ck_assert_int_eq(status_of(shared_solver(), &other, NULL), HANOI_NEEDS_SEARCH);
}
END_TEST

START_TEST(a_full_cache_starts_afresh) {
    hanoi_puzzle puzzle = tower_puzzle(5, 1, 6, 6, HANOI_ADJACENT), first = puzzle;
    for (int number = 0; number < 5000; number++) {
        oracle_position(&puzzle, number, puzzle.start);
        REQUIRE(status_of(shared_solver(), &puzzle, &KEEP_GOING) == HANOI_OK &&
                    status_of(shared_solver(), &puzzle, NULL) == HANOI_OK,
                "plan %d", number);
    }
    ck_assert_int_eq(status_of(shared_solver(), &first, NULL), HANOI_NEEDS_SEARCH);
}
END_TEST

static void *stop_the_first_search(void *stop) {
    while (hanoi_solver_tally(shared_solver()).searches == 0) {
        sched_yield();
    }
    atomic_store((atomic_bool *)stop, true);
    return NULL;
}

START_TEST(another_thread_can_stop_a_search) {
    hanoi_solver *solver = shared_solver();
    hanoi_puzzle puzzle = tower_puzzle(8, 1, 8, 8, HANOI_CYCLIC);
    atomic_bool stop = false;
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, stop_the_first_search, &stop), 0);
    ck_assert_int_eq(status_of(solver, &puzzle, &stop), HANOI_STOPPED);
    pthread_join(thread, NULL);
    ck_assert_int_eq(status_of(solver, &puzzle, NULL), HANOI_NEEDS_SEARCH);
}
END_TEST

static void *solve_many(void *to_goal) {
    for (int i = 0; i < 600; i++) {
        int number = i * i % 97;
        hanoi_puzzle puzzle = numbered_puzzle(number);
        hanoi_plan *plan;
        hanoi_solve(shared_solver(), &puzzle, &KEEP_GOING, &plan);
        REQUIRE(plan && plan->count == ((const int *)to_goal)[number], "plan %d", number);
        hanoi_plan_free(plan);
    }
    return NULL;
}

START_TEST(threads_share_a_solver) {
    hanoi_solver *solver = shared_solver();
    hanoi_puzzle puzzle = numbered_puzzle(0);
    void *to_goal = (void *)oracle_distances_to_goal(&puzzle);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        ck_assert_int_eq(pthread_create(&threads[i], NULL, solve_many, to_goal), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
    }
    hanoi_tally tally = hanoi_solver_tally(solver);
    ck_assert_uint_eq(tally.searches + tally.reused, 600 * COUNT_OF(threads));
    ck_assert_uint_gt(tally.reused, 0);
}
END_TEST

TESTS(solve) {
    TCase *cases = add_case(suite, "solver");
    ADD_ROWS(cases, the_bound_counts_the_positions_of_the_disks_that_move, BOUNDS);
    tcase_add_test(cases, a_recent_plan_needs_no_search);
    tcase_add_test(cases, a_full_cache_starts_afresh);
    tcase_add_test(cases, another_thread_can_stop_a_search);
    tcase_add_test(cases, threads_share_a_solver);
}
