#include "core/judge/game.h"

#include <string.h>

void hanoi_game_init(hanoi_game *game, hanoi_solver *solver, const hanoi_puzzle *puzzle) {
    *game = (hanoi_game){.puzzle = puzzle, .solver = solver, .checkpoint = *puzzle};
    hanoi_board_init(&game->board, puzzle);
}

void hanoi_game_clear(hanoi_game *game) {
    hanoi_plan_free(game->solution);
}

void hanoi_game_restart(hanoi_game *game) {
    hanoi_game_clear(game);
    hanoi_game_init(game, game->solver, game->puzzle);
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

/* Forgets the moves so far, if they lie on a shortest way. */
static void slide_trail(hanoi_game *game) {
    hanoi_puzzle left = *game->puzzle;
    hanoi_board_position(&game->board, left.start);
    hanoi_plan *rest = NULL;
    if (!game->solution) {
        game->status = hanoi_solve(game->solver, game->puzzle, NULL, &game->solution);
    }
    if (game->solution) {
        game->status = hanoi_solve(game->solver, &left, NULL, &rest);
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
    uint64_t at = game->played++ - game->forgotten;
    if (at < HANOI_GAME_TRAIL) {
        game->trail[at] = (hanoi_hop){(unsigned)move->from & 0xF, (unsigned)move->to & 0xF};
    }
    if (at == HANOI_GAME_TRAIL - 1 && game->board.pegs == 3) {
        slide_trail(game);
    }
}

static void note(hanoi_mistake *mistake, uint64_t move, const hanoi_board *board,
                 hanoi_attempt made) {
    if (!made.names_disk && made.from >= 1 && made.from <= board->pegs) {
        made.disk = board->top[made.from];
        made.names_disk = made.disk != 0;
    }
    mistake->move = move;
    mistake->made = made;
    hanoi_board_position(board, mistake->position);
}

/* The detour is where the trail's moves leave the solution that follows them farthest. */
static hanoi_status find_detour(const hanoi_game *game, const atomic_bool *stop,
                                hanoi_review *review) {
    uint64_t since = game->played - game->forgotten;
    hanoi_guide trail = {game->trail, since < HANOI_GAME_TRAIL ? (int)since : HANOI_GAME_TRAIL};
    hanoi_plan *closest;
    hanoi_status status = hanoi_solve_along(game->solver, &game->checkpoint, trail, stop, &closest);
    hanoi_cursor cursor;
    hanoi_cursor_init(&cursor, closest);
    hanoi_board board;
    hanoi_board_init(&board, &game->checkpoint);
    for (int i = 0; status == HANOI_OK && i < trail.count; i++) {
        hanoi_attempt hop = {.from = trail.hops[i].from, .to = trail.hops[i].to};
        hanoi_task due;
        bool more = hanoi_cursor_next(&cursor, &due);
        if (!more || due.from != hop.from || due.to != hop.to) {
            review->knows_detour = true;
            note(&review->detour, game->forgotten + (uint64_t)i + 1, &board, hop);
            review->detour.better = more ? due : (hanoi_task){0};
            break;
        }
        hanoi_board_play(&board, &hop);
    }
    hanoi_plan_free(closest);
    return status;
}

/* Frame–Stewart is unproven on 5 pegs or more, but no search within any bound beats it. */
static bool within_reach(const hanoi_game *game, const hanoi_puzzle *puzzle) {
    return puzzle->pegs == 3 || hanoi_puzzle_largest_misplaced(puzzle) <=
                                    hanoi_solver_max_disks(game->solver, puzzle->pegs);
}

/* Past the search's bound there is no plan, which is no failure. */
static hanoi_status measure(const hanoi_game *game, const hanoi_puzzle *puzzle,
                            const atomic_bool *stop, mpz_ptr total, hanoi_plan **plan) {
    hanoi_status status = hanoi_solve(game->solver, puzzle, stop, plan);
    if (*plan) {
        mpz_set(total, (*plan)->total);
    }
    return status == HANOI_SEARCH_TOO_LARGE ? HANOI_OK : status;
}

static hanoi_status review_rest(const hanoi_game *game, const atomic_bool *stop,
                                hanoi_review *review) {
    hanoi_puzzle left = *game->puzzle;
    hanoi_board_position(&game->board, left.start);
    hanoi_plan *rest;
    hanoi_status status = measure(game, &left, stop, review->remaining, &rest);
    review->knows_remaining = rest && (rest->proven || within_reach(game, &left));
    if (game->violation != HANOI_LEGAL) {
        note(&review->illegal, game->played + 1, &game->board, game->refused);
        review->illegal.violation = game->violation;
    }
    if (game->violation != HANOI_LEGAL && review->knows_remaining) {
        hanoi_cursor cursor;
        hanoi_cursor_init(&cursor, rest);
        hanoi_cursor_next(&cursor, &review->illegal.better);
    }
    hanoi_plan_free(rest);
    return status;
}

static hanoi_status fill(const hanoi_game *game, const atomic_bool *stop, hanoi_review *review) {
    hanoi_plan *whole;
    hanoi_status status = measure(game, game->puzzle, stop, review->shortest, &whole);
    review->knows_shortest = whole != NULL;
    review->proven = whole && whole->proven;
    hanoi_plan_free(whole);
    status = status == HANOI_OK ? review_rest(game, stop, review) : status;
    if (status != HANOI_OK) {
        return status;
    }
    bool reachable = within_reach(game, game->puzzle);
    review->knows_detour = (review->proven || reachable) && review->knows_remaining &&
                           adds_up(game->played, review->remaining, review->shortest);
    return reachable && !review->knows_detour ? find_detour(game, stop, review) : HANOI_OK;
}

hanoi_status hanoi_game_review(const hanoi_game *game, const atomic_bool *stop,
                               hanoi_review *review) {
    *review = (hanoi_review){0};
    mpz_inits(review->shortest, review->remaining, NULL);
    hanoi_status status = game->status == HANOI_OK ? fill(game, stop, review) : game->status;
    if (status != HANOI_OK) {
        hanoi_review_clear(review);
    }
    return status;
}

void hanoi_review_clear(hanoi_review *review) {
    mpz_clears(review->shortest, review->remaining, NULL);
}
