#include "core/judge/game.h"

#include <sys/param.h>

void hanoi_game_init(hanoi_game *game, hanoi_solver *solver, const hanoi_puzzle *puzzle) {
    *game = (hanoi_game){.puzzle = puzzle, .solver = solver, .checkpoint = *puzzle};
    hanoi_board_init(&game->board, puzzle);
}

void hanoi_game_clear(hanoi_game *game) {
    hanoi_plan_free(game->solution);
}

/* Whether `moves` and then `rest` add up to `whole`. */
static bool adds_up(uint64_t moves, mpz_srcptr rest, mpz_srcptr whole) {
    mpz_t sum;
    mpz_init(sum);
    mpz_add_ui(sum, rest, moves);
    bool equal = mpz_cmp(sum, whole) == 0;
    mpz_clear(sum);
    return equal;
}

hanoi_puzzle hanoi_game_left(const hanoi_game *game) {
    hanoi_puzzle left = *game->puzzle;
    hanoi_board_position(&game->board, left.start);
    return left;
}

/* Forgets the moves so far and starts a new trail, if they lie on a shortest way. */
static void renew_trail(hanoi_game *game) {
    hanoi_puzzle left = hanoi_game_left(game);
    hanoi_plan *rest = NULL;
    if (!game->solution) {
        game->trail_status = hanoi_solve(game->solver, game->puzzle, NULL, &game->solution);
    }
    if (game->solution) {
        game->trail_status = hanoi_solve(game->solver, &left, NULL, &rest);
    }
    if (rest && adds_up(game->played, rest->total, game->solution->total)) {
        game->checkpoint = left;
        game->forgotten = game->played;
    }
    hanoi_plan_free(rest);
}

void hanoi_game_play(hanoi_game *game, const hanoi_attempt *move) {
    if (game->violation != HANOI_LEGAL) {
        return;
    }
    game->violation = hanoi_board_play(&game->board, move);
    if (game->violation != HANOI_LEGAL) {
        game->refused = *move;
        return;
    }
    uint64_t at = game->played - game->forgotten;
    game->played++;
    if (at < HANOI_GAME_TRAIL) {
        /* The masks only tell the compiler that a legal move's pegs fit a hop. */
        game->trail[at] = (hanoi_hop){(unsigned)move->from & 0xF, (unsigned)move->to & 0xF};
    }
    bool has_filled_trail = at == HANOI_GAME_TRAIL - 1;
    if (has_filled_trail && game->board.pegs == 3) {
        renew_trail(game);
    }
}

/* `board` is as it stood before the move. */
static void note_mistake(hanoi_mistake *mistake, uint64_t move, const hanoi_board *board,
                         hanoi_attempt made) {
    bool peg_exists = made.from >= 1 && made.from <= board->pegs;
    if (!made.names_disk && peg_exists) {
        made.disk = board->top[made.from];
        made.names_disk = made.disk != 0;
    }
    mistake->move = move;
    mistake->made = made;
    hanoi_board_position(board, mistake->position);
}

/* Notes the first of the trail's moves that is not the plan's, if there is one. */
static void compare_trail(const hanoi_game *game, hanoi_guide trail, const hanoi_plan *plan,
                          hanoi_mistake *detour) {
    hanoi_cursor cursor;
    hanoi_cursor_init(&cursor, plan);
    hanoi_board board;
    hanoi_board_init(&board, &game->checkpoint);
    for (int i = 0; i < trail.count; i++) {
        hanoi_attempt made = {.from = trail.hops[i].from, .to = trail.hops[i].to};
        hanoi_task due;
        if (!hanoi_cursor_next(&cursor, &due)) {
            due = (hanoi_task){0};
        }
        if (due.from != made.from || due.to != made.to) {
            note_mistake(detour, game->forgotten + (uint64_t)i + 1, &board, made);
            detour->better = due;
            return;
        }
        hanoi_board_play(&board, &made);
    }
}

/* The detour is where the trail's moves leave the solution that follows them farthest. */
static hanoi_status find_detour(const hanoi_game *game, const atomic_bool *stop,
                                hanoi_mistake *detour) {
    hanoi_guide trail = {game->trail, (int)MIN(game->played - game->forgotten, HANOI_GAME_TRAIL)};
    hanoi_plan *closest;
    hanoi_status status = hanoi_solve_along(game->solver, &game->checkpoint, trail, stop, &closest);
    if (status == HANOI_OK) {
        compare_trail(game, trail, closest, detour);
    }
    hanoi_plan_free(closest);
    return status;
}

/* Whether the solver finds a shortest way from any position of these disks. Its plan for a tower on
 * 5 pegs or more is unproven, but counts here, since no search within any bound beats it. */
static bool can_find_shortest(const hanoi_game *game, const hanoi_puzzle *puzzle) {
    return puzzle->pegs == 3 || hanoi_puzzle_largest_misplaced(puzzle) <=
                                    hanoi_solver_max_disks(game->solver, puzzle->pegs);
}

/* Past the search's bound the plan is NULL, which is no failure. */
static hanoi_status solve_if_possible(const hanoi_game *game, const hanoi_puzzle *puzzle,
                                      const atomic_bool *stop, hanoi_plan **plan) {
    hanoi_status status = hanoi_solve(game->solver, puzzle, stop, plan);
    return status == HANOI_SEARCH_TOO_LARGE ? HANOI_OK : status;
}

static hanoi_status review_shortest(const hanoi_game *game, const atomic_bool *stop,
                                    hanoi_review *review) {
    hanoi_plan *whole;
    hanoi_status status = solve_if_possible(game, game->puzzle, stop, &whole);
    if (whole) {
        review->knows_shortest = true;
        review->proven = whole->proven;
        mpz_set(review->shortest, whole->total);
    }
    hanoi_plan_free(whole);
    return status;
}

/* The plan for what is left also gives the move that was due in place of an illegal one. */
static hanoi_status review_remaining(const hanoi_game *game, const atomic_bool *stop,
                                     hanoi_review *review) {
    hanoi_puzzle left = hanoi_game_left(game);
    hanoi_plan *rest;
    hanoi_status status = solve_if_possible(game, &left, stop, &rest);
    if (rest && (rest->proven || can_find_shortest(game, &left))) {
        review->knows_remaining = true;
        mpz_set(review->remaining, rest->total);
    }
    if (game->violation != HANOI_LEGAL) {
        note_mistake(&review->illegal, game->played + 1, &game->board, game->refused);
        review->illegal.violation = game->violation;
        if (review->knows_remaining) {
            hanoi_cursor cursor;
            hanoi_cursor_init(&cursor, rest);
            hanoi_cursor_next(&cursor, &review->illegal.better);
        }
    }
    hanoi_plan_free(rest);
    return status;
}

static hanoi_status review_detour(const hanoi_game *game, const atomic_bool *stop,
                                  hanoi_review *review) {
    review->is_on_shortest_way = review->knows_shortest && review->knows_remaining &&
                                 adds_up(game->played, review->remaining, review->shortest);
    if (review->is_on_shortest_way || !can_find_shortest(game, game->puzzle)) {
        return HANOI_OK;
    }
    return find_detour(game, stop, &review->detour);
}

hanoi_status hanoi_game_review(const hanoi_game *game, const atomic_bool *stop,
                               hanoi_review *review) {
    *review = (hanoi_review){0};
    mpz_inits(review->shortest, review->remaining, NULL);
    hanoi_status status = game->trail_status;
    if (status == HANOI_OK) {
        status = review_shortest(game, stop, review);
    }
    if (status == HANOI_OK) {
        status = review_remaining(game, stop, review);
    }
    if (status == HANOI_OK) {
        status = review_detour(game, stop, review);
    }
    if (status != HANOI_OK) {
        hanoi_review_clear(review);
    }
    return status;
}

void hanoi_review_clear(hanoi_review *review) {
    mpz_clears(review->shortest, review->remaining, NULL);
}
