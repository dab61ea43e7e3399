#include "core/judge/game.h"
#include "tests/support/oracle.h"

#include <stdlib.h>
#include <string.h>

static hanoi_game *game_of(const hanoi_puzzle *puzzle) {
    hanoi_game *game = keep(malloc(sizeof *game));
    hanoi_game_init(game, shared_solver(), puzzle);
    return game;
}

static void play(hanoi_game *game, int from, int to) {
    hanoi_game_play(game, &(hanoi_attempt){.from = from, .to = to});
}

static void follow(hanoi_game *game, move_list moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        play(game, moves.items[i].from, moves.items[i].to);
    }
}

static const hanoi_review *review_of(const hanoi_game *game) {
    hanoi_review *review = keep(malloc(sizeof *review));
    REQUIRE(hanoi_game_review(game, &KEEP_GOING, review) == HANOI_OK, "no review");
    return review;
}

/* The distance after a move, or -1 if it is illegal. */
static int distance_after(hanoi_puzzle at, const int *to_goal, int from, int to) {
    int disk = oracle_mover(&at, at.start, from, to);
    if (disk == 0) {
        return -1;
    }
    at.start[disk - 1] = (uint8_t)to;
    return to_goal[oracle_number(&at, at.start)];
}

/* Any legal move, or any of those that get closer to the goal. */
static hanoi_task pick_move(const hanoi_puzzle *at, const int *to_goal, bool closer) {
    int distance = to_goal[oracle_number(at, at->start)];
    for (;;) {
        int from = 1 + (int)random_below(at->pegs), to = 1 + (int)random_below(at->pegs);
        int after = distance_after(*at, to_goal, from, to);
        if (after >= 0 && (!closer || distance == 0 || after < distance)) {
            return hanoi_task_move(oracle_mover(at, at->start, from, to), from, to);
        }
    }
}

static void check_mistake(const hanoi_mistake *mistake, const hanoi_puzzle *at, const int *to_goal,
                          hanoi_task taken) {
    hanoi_attempt made = mistake->made;
    REQUIRE(made.disk == taken.disk && made.from == taken.from && made.to == taken.to, "made");
    REQUIRE(memcmp(mistake->position, at->start, at->disks) == 0, "position");
    int distance = to_goal[oracle_number(at, at->start)];
    hanoi_task better = mistake->better;
    REQUIRE((better.count > 0) == (distance > 0), "a better move or none");
    if (better.count > 0) {
        REQUIRE(better.disk == oracle_mover(at, at->start, better.from, better.to), "disk");
        REQUIRE(distance_after(*at, to_goal, better.from, better.to) == distance - 1, "worse");
    }
}

/* Plays `good` moves along any shortest way, and then `careless` ones, most of them good too. */
static void check_game(const hanoi_puzzle *puzzle, const int *to_goal, int good, int careless) {
    hanoi_game *game = game_of(puzzle);
    hanoi_puzzle at = *puzzle, before = at;
    hanoi_task taken = {0};
    int total = to_goal[oracle_number(puzzle, puzzle->start)], detour = 0;
    for (int i = 1; i <= good + careless; i++) {
        hanoi_task move = pick_move(&at, to_goal, i <= good || (i > good + 1 && random_below(4)));
        if (detour == 0 && i + distance_after(at, to_goal, move.from, move.to) != total) {
            detour = i;
            before = at;
            taken = move;
        }
        at.start[move.disk - 1] = move.to;
        play(game, move.from, move.to);
    }
    const hanoi_review *review = review_of(game);
    REQUIRE(review->knows_shortest && review->knows_remaining, "unknown");
    REQUIRE(mpz_cmp_si(review->shortest, total) == 0, "shortest");
    REQUIRE(mpz_cmp_si(review->remaining, to_goal[oracle_number(&at, at.start)]) == 0, "remaining");
    REQUIRE(review->detour.move == (uint64_t)detour, "detour %d, not %d", (int)review->detour.move,
            detour);
    if (detour > 0) {
        check_mistake(&review->detour, &before, to_goal, taken);
    }
    REQUIRE(review->illegal.move == 0, "an illegal move");
    int peg = at.start[0];
    play(game, peg, peg);
    review = review_of(game);
    REQUIRE(review->illegal.move == game->played + 1, "no illegal move");
    check_mistake(&review->illegal, &at, to_goal, hanoi_task_move(1, peg, peg));
}

static const struct {
    int pegs, disks;
    hanoi_rules rules;
} SMALL[] = {{3, 2, HANOI_CLASSIC}, {3, 4, HANOI_CLASSIC}, {3, 4, HANOI_ADJACENT},
             {3, 4, HANOI_CYCLIC},  {4, 5, HANOI_CLASSIC}, {5, 4, HANOI_CLASSIC},
             {9, 3, HANOI_CLASSIC}, {3, 3, HANOI_STAR},    {4, 4, HANOI_ADJACENT},
             {4, 4, HANOI_CYCLIC},  {5, 3, HANOI_CYCLIC},  {5, 4, HANOI_STAR}};

START_TEST(a_review_agrees_with_breadth_first_search) {
    int pegs = SMALL[_i].pegs;
    for (int round = 0; round < 300; round++) {
        hanoi_puzzle puzzle = tower_puzzle(SMALL[_i].disks, 1, pegs, pegs, SMALL[_i].rules);
        if (round % 4 > 0) {
            oracle_position(&puzzle, (int)random_below(oracle_positions(&puzzle)), puzzle.start);
            oracle_position(&puzzle, (int)random_below(oracle_positions(&puzzle)), puzzle.goal);
        }
        const int *to_goal = oracle_distances_to_goal(&puzzle);
        int total = to_goal[oracle_number(&puzzle, puzzle.start)];
        check_game(&puzzle, to_goal, (int)random_below(total + 1), (int)random_below(12));
    }
}
END_TEST

START_TEST(every_pair_of_positions_on_three_pegs_is_reviewed_rightly) {
    hanoi_puzzle puzzle = {.disks = 4, .pegs = 3, .rules = (hanoi_rules)_i};
    for (int goal = 0; goal < oracle_positions(&puzzle); goal++) {
        oracle_position(&puzzle, goal, puzzle.goal);
        const int *to_goal = oracle_distances_to_goal(&puzzle);
        for (int start = 0; start < oracle_positions(&puzzle); start++) {
            oracle_position(&puzzle, start, puzzle.start);
            check_game(&puzzle, to_goal, to_goal[start], 1);
        }
    }
}
END_TEST

/* Disk 16 may move once or twice, for as many moves. */
START_TEST(either_of_two_shortest_ways_is_followed_past_a_trail) {
    hanoi_puzzle puzzle = tower_puzzle(16, 1, 1, 3, HANOI_CLASSIC);
    puzzle.start[14] = puzzle.goal[15] = 3;
    hanoi_puzzle rest = puzzle;
    rest.start[_i ? 14 : 0] = 2;
    move_list moves = replay(&rest, plan_of(&rest));
    hanoi_game *game = game_of(&puzzle);
    play(game, _i ? 3 : 1, 2);
    follow(game, moves, moves.count);
    ck_assert_uint_eq(game->played, 3 << 14);
    ck_assert(review_of(game)->detour.move == 0);
    play(game, 1, 2);
    ck_assert_uint_eq(review_of(game)->detour.move, game->played);
    ck_assert_int_eq(review_of(game)->detour.better.count, 0);
}
END_TEST

START_TEST(a_detour_is_found_on_either_side_of_a_trails_border) {
    hanoi_puzzle puzzle = tower_puzzle(18, 1, 3, 3, (hanoi_rules)_i);
    hanoi_cursor *cursor = keep(malloc(sizeof *cursor));
    hanoi_cursor_init(cursor, plan_of(&puzzle));
    hanoi_game *game = game_of(&puzzle);
    move_list moves = {keep(calloc(4 * HANOI_GAME_TRAIL, sizeof(hanoi_task))), 0};
    int borders = 0;
    for (hanoi_task move; game->played < 3 * HANOI_GAME_TRAIL + 3;) {
        hanoi_cursor_next(cursor, &move);
        moves.items[moves.count++] = move;
        play(game, move.from, move.to);
        if ((game->played + 3) % HANOI_GAME_TRAIL > 5 || move.disk != 1) {
            continue;
        }
        ck_assert(review_of(game)->detour.move == 0);
        hanoi_game *strayed = game_of(&puzzle);
        follow(strayed, moves, game->played);
        int peg = move.to;
        for (int i = 0; i < 2 * HANOI_GAME_TRAIL; i++) { /* disk 1 goes round, or to and fro */
            int next = _i == HANOI_CYCLIC ? peg % 3 + 1 : move.from + move.to - peg;
            play(strayed, peg, next);
            peg = next;
        }
        /* On a ring, the solution itself may take disk 1 a step further. */
        hanoi_task next;
        hanoi_cursor_peek(cursor, 1, &next);
        uint64_t shared = _i == HANOI_CYCLIC && next.disk == 1;
        ck_assert_uint_eq(review_of(strayed)->detour.move, game->played + shared + 1);
        ck_assert(shared || memcmp(&review_of(strayed)->detour.better, &next, sizeof next) == 0);
        borders++;
    }
    ck_assert_int_ge(borders, 9);
}
END_TEST

START_TEST(play_stops_at_the_first_illegal_move) {
    hanoi_puzzle puzzle = tower_puzzle(1000, 1, 3, 3, HANOI_CLASSIC);
    hanoi_game *game = game_of(&puzzle);
    play(game, 1, 3);
    play(game, 1, 3);
    play(game, 1, 2);
    ck_assert_uint_eq(game->played, 1);
    ck_assert_int_eq(game->violation, HANOI_LARGER_ON_SMALLER);
    ck_assert_int_eq(game->refused.to, 3);
    ck_assert_uint_eq(review_of(game)->detour.move, 1);
    ck_assert_int_eq(review_of(game)->detour.better.to, 2);
}
END_TEST

START_TEST(a_tower_past_the_bound_is_judged_only_where_that_is_certain) {
    hanoi_puzzle puzzle = tower_puzzle(30, 1, 2, _i, HANOI_CLASSIC);
    move_list moves = replay(&puzzle, plan_of(&puzzle));
    hanoi_game *begun = game_of(&puzzle), *done = game_of(&puzzle);
    follow(begun, moves, 5);
    const hanoi_review *review = review_of(begun);
    ck_assert(review->knows_shortest && !review->knows_remaining && review->detour.move == 0);
    follow(done, moves, moves.count);
    review = review_of(done);
    ck_assert(review->knows_remaining && mpz_sgn(review->remaining) == 0 &&
              review->detour.move == 0);
    ck_assert_int_eq(review->proven, _i == 4);
    play(done, 2, 1);
    review = review_of(done);
    ck_assert(review->knows_remaining && mpz_cmp_ui(review->remaining, 1) == 0);
    ck_assert(review->detour.move == 0);
}
END_TEST

START_TEST(a_stray_move_past_the_bound_is_the_detour) {
    hanoi_puzzle puzzle = tower_puzzle(40, 1, 2, 4, HANOI_CLASSIC);
    memset(puzzle.start + 33, 4, 7);
    memset(puzzle.goal + 33, 4, 7);
    memset(puzzle.goal + 3, 1, 30);
    hanoi_game *game = game_of(&puzzle);
    play(game, 1, 3);
    play(game, 4, 2);
    play(game, 3, 2);
    const hanoi_review *review = review_of(game);
    ck_assert(!review->knows_remaining);
    ck_assert_uint_eq(review->detour.move, 2);
    ck_assert_int_eq(review->detour.made.disk, 34);
    ck_assert_int_eq(review->detour.better.disk, 2);
}
END_TEST

static uint64_t searches_for(const hanoi_game *game) {
    uint64_t before = hanoi_solver_tally(shared_solver()).searches;
    review_of(game);
    return hanoi_solver_tally(shared_solver()).searches - before;
}

START_TEST(a_review_searches_little_and_only_when_allowed) {
    hanoi_puzzle puzzle = tower_puzzle(8, 1, 4, 4, HANOI_CLASSIC);
    move_list moves = replay(&puzzle, plan_of(&puzzle));
    hanoi_game *optimal = game_of(&puzzle), *strayed = game_of(&puzzle);
    follow(optimal, moves, moves.count);
    ck_assert_uint_eq(searches_for(optimal), 0);
    follow(strayed, moves, 9);
    play(strayed, moves.items[8].to, moves.items[8].from);
    hanoi_review review;
    ck_assert_int_eq(hanoi_game_review(strayed, NULL, &review), HANOI_NEEDS_SEARCH);
    ck_assert_int_eq(hanoi_game_review(strayed, &STOP_AT_ONCE, &review), HANOI_STOPPED);
    ck_assert_uint_eq(searches_for(strayed), 2);
    ck_assert_uint_eq(review_of(strayed)->detour.move, 10);
}
END_TEST

TESTS(judge) {
    TCase *cases = add_case(suite, "game");
    ADD_ROWS(cases, a_review_agrees_with_breadth_first_search, SMALL);
    tcase_add_loop_test(cases, a_detour_is_found_on_either_side_of_a_trails_border, 0,
                        HANOI_RULES_COUNT);
    tcase_add_loop_test(cases, every_pair_of_positions_on_three_pegs_is_reviewed_rightly, 0,
                        HANOI_RULES_COUNT);
    tcase_add_loop_test(cases, either_of_two_shortest_ways_is_followed_past_a_trail, 0, 2);
    tcase_add_test(cases, play_stops_at_the_first_illegal_move);
    tcase_add_loop_test(cases, a_tower_past_the_bound_is_judged_only_where_that_is_certain, 4, 6);
    tcase_add_test(cases, a_review_searches_little_and_only_when_allowed);
    tcase_add_test(cases, a_stray_move_past_the_bound_is_the_detour);
}
