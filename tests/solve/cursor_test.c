#include "core/puzzle/board.h"
#include "tests/support/oracle.h"

#include <stdlib.h>
#include <string.h>

static hanoi_cursor *cursor_at(const hanoi_puzzle *puzzle, mpz_srcptr step, uint8_t *position) {
    hanoi_cursor *cursor = keep(malloc(sizeof *cursor));
    hanoi_cursor_init(cursor, plan_of(puzzle));
    memcpy(position, puzzle->start, HANOI_MAX_DISKS);
    hanoi_cursor_seek(cursor, step, position);
    return cursor;
}

START_TEST(seeking_lands_where_walking_does) {
    for (int round = 0; round < 300; round++) {
        hanoi_puzzle puzzle = random_puzzle(20000), walked = puzzle;
        move_list moves = replay(&puzzle, plan_of(&puzzle));
        size_t step = random_below(moves.count + 2);
        for (size_t i = 0; i < step && i < moves.count; i++) {
            walked.start[moves.items[i].disk - 1] = moves.items[i].to;
        }
        uint8_t position[HANOI_MAX_DISKS];
        hanoi_task next;
        mpz_t distance;
        mpz_init_set_ui(distance, step);
        bool more = hanoi_cursor_next(cursor_at(&puzzle, distance, position), &next);
        mpz_clear(distance);
        ck_assert_mem_eq(position, walked.start, sizeof position);
        ck_assert_int_eq(more, step < moves.count);
        ck_assert(!more || memcmp(&next, &moves.items[step], sizeof next) == 0);
    }
}
END_TEST

/* Too long to replay: instead, legal moves must lead from one seek's position to the next's, and
 * the rest of a shortest solution must be shortest itself. */
START_TEST(a_thousand_disks_between_any_positions_hold_together) {
    hanoi_puzzle puzzle = {.disks = 1000, .pegs = 3, .rules = (hanoi_rules)_i};
    for (int round = 0; round < 10; round++) {
        for (int i = 0; i < puzzle.disks; i++) { /* the first round has the most tasks */
            puzzle.start[i] = (uint8_t)(round == 0 ? 1 + (i == 999) : 1 + random_below(3));
            puzzle.goal[i] = (uint8_t)(round == 0 ? 1U + i % 3 : 1 + random_below(3));
        }
        mpz_srcptr total = plan_of(&puzzle)->total;
        mpz_t step;
        mpz_init(step);
        mpz_fdiv_q_ui(step, total, 2 + random_below(5));
        hanoi_puzzle rest = puzzle;
        uint8_t later[HANOI_MAX_DISKS];
        hanoi_cursor *cursor = cursor_at(&puzzle, step, rest.start);
        for (int i = 0; i < 100; i++) {
            hanoi_task move;
            ck_assert(hanoi_cursor_next(cursor, &move));
            ck_assert_int_eq(oracle_mover(&puzzle, rest.start, move.from, move.to), move.disk);
            rest.start[move.disk - 1] = move.to;
        }
        mpz_add_ui(step, step, 100);
        cursor_at(&puzzle, step, later);
        ck_assert_mem_eq(later, rest.start, sizeof later);
        mpz_add(step, step, plan_of(&rest)->total);
        ck_assert_int_eq(mpz_cmp(step, total), 0);
        cursor_at(&puzzle, total, later);
        ck_assert_mem_eq(later, puzzle.goal, sizeof later);
        mpz_clear(step);
    }
}
END_TEST

START_TEST(the_board_allows_exactly_the_legal_moves) {
    for (int round = 0; round < 50; round++) {
        hanoi_puzzle puzzle = random_puzzle(1000);
        hanoi_board board;
        hanoi_board_init(&board, &puzzle);
        for (int i = 0; i < 500; i++) {
            int from = (int)random_below(puzzle.pegs + 2), to = (int)random_below(puzzle.pegs + 2);
            int disk = oracle_mover(&puzzle, puzzle.start, from, to);
            bool legal =
                hanoi_board_play(&board, &(hanoi_attempt){from, to, 0, false}) == HANOI_LEGAL;
            REQUIRE(legal == (disk > 0), "%d to %d", from, to);
            if (legal) {
                puzzle.start[disk - 1] = (uint8_t)to;
            }
        }
        uint8_t position[HANOI_MAX_DISKS];
        hanoi_board_position(&board, position);
        ck_assert(memcmp(position, puzzle.start, (size_t)puzzle.disks) == 0);
    }
}
END_TEST

TESTS(solve) {
    TCase *cases = add_case(suite, "cursor");
    tcase_add_test(cases, seeking_lands_where_walking_does);
    tcase_add_loop_test(cases, a_thousand_disks_between_any_positions_hold_together, 0,
                        HANOI_RULES_COUNT);
    tcase_add_test(cases, the_board_allows_exactly_the_legal_moves);
}
