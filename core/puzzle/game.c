#include "core/puzzle/game.h"

#include "core/puzzle/cursor.h"
#include "core/puzzle/search.h"

void hanoi_game_init(hanoi_game *game, const hanoi_lengths *lengths, const hanoi_puzzle *puzzle) {
    *game = (hanoi_game){.puzzle = puzzle, .lengths = lengths, .checkpoint = *puzzle};
    hanoi_board_init(&game->board, puzzle);
}

static hanoi_puzzle left_on(const hanoi_game *game, const hanoi_board *board) {
    hanoi_puzzle left = *game->puzzle;
    hanoi_board_position(board, left.start);
    return left;
}

/* The board after the first moves of the window. */
static hanoi_board replay(const hanoi_game *game, int moves) {
    hanoi_board board;
    hanoi_board_init(&board, &game->checkpoint);
    for (int i = 0; i < moves; i++) {
        hanoi_board_play(&board,
                         &(hanoi_attempt){.from = game->window[i].from, .to = game->window[i].to});
    }
    return board;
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

/* Whether a board, `moves` after the checkpoint, is on a way as short as the checkpoint's plan. */
static hanoi_status keeps_up(const hanoi_game *game, const hanoi_plan *best,
                             const hanoi_board *board, int moves, bool *on_way) {
    hanoi_puzzle left = left_on(game, board);
    *on_way = false;
    if (hanoi_puzzle_largest_misplaced(&left) > best->moving_disks) {
        return HANOI_OK; /* a disk has moved that never needs to, perhaps past the search's bound */
    }
    hanoi_plan *rest;
    hanoi_status status = hanoi_plan_new(game->lengths, &left, &rest);
    *on_way = rest && adds_up((uint64_t)moves, rest->total, best->total);
    hanoi_plan_free(rest);
    return status;
}

static hanoi_status slide_window(hanoi_game *game) {
    hanoi_plan *best;
    bool on_way = false;
    hanoi_status status = hanoi_plan_new(game->lengths, &game->checkpoint, &best);
    if (status == HANOI_OK) {
        status = keeps_up(game, best, &game->board, HANOI_GAME_WINDOW, &on_way);
    }
    if (on_way) {
        hanoi_board_position(&game->board, game->checkpoint.start);
        game->forgotten = game->played;
    }
    hanoi_plan_free(best);
    return status;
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
    if (at < HANOI_GAME_WINDOW) {
        game->window[at] = (hanoi_hop){(uint8_t)move->from, (uint8_t)move->to};
    }
    if (at == HANOI_GAME_WINDOW - 1 && game->board.pegs == 3) {
        game->status = slide_window(game);
    }
}

/* Counts the window's moves before the detour, which must be among them. */
static hanoi_status bisect(const hanoi_game *game, int *good) {
    hanoi_plan *best;
    hanoi_status status = hanoi_plan_new(game->lengths, &game->checkpoint, &best);
    uint64_t since = game->played - game->forgotten;
    int bad = since < HANOI_GAME_WINDOW ? (int)since : HANOI_GAME_WINDOW;
    if (best && mpz_cmp_si(best->total, bad) < 0) {
        bad = (int)mpz_get_si(best->total) + 1;
    }
    for (*good = 0; status == HANOI_OK && bad - *good > 1;) {
        int middle = (*good + bad) / 2;
        hanoi_board board = replay(game, middle);
        bool on_way;
        status = keeps_up(game, best, &board, middle, &on_way);
        *(on_way ? good : &bad) = middle;
    }
    hanoi_plan_free(best);
    return status;
}

static hanoi_status find_detour(const hanoi_game *game, hanoi_review *review) {
    int good;
    hanoi_status status = bisect(game, &good);
    if (status != HANOI_OK) {
        return status;
    }
    hanoi_board board = replay(game, good);
    hanoi_hop taken = game->window[good];
    review->knows_detour = true;
    review->detour = game->forgotten + (uint64_t)good + 1;
    review->taken = hanoi_task_move(board.top[taken.from], taken.from, taken.to);

    hanoi_puzzle left = left_on(game, &board);
    hanoi_plan *rest;
    status = hanoi_plan_new(game->lengths, &left, &rest);
    hanoi_cursor *cursor = rest ? hanoi_cursor_new(rest) : NULL;
    if (cursor) {
        hanoi_cursor_next(cursor, &review->better);
    } else if (rest) {
        status = HANOI_NO_MEMORY;
    }
    hanoi_cursor_free(cursor);
    hanoi_plan_free(rest);
    return status;
}

static bool within_reach(const hanoi_puzzle *puzzle) {
    return puzzle->pegs == 3 ||
           hanoi_puzzle_largest_misplaced(puzzle) <= hanoi_search_max_disks(puzzle->pegs);
}

static hanoi_status measure(const hanoi_game *game, const hanoi_puzzle *puzzle, mpz_ptr total,
                            bool *known, bool *proven) {
    hanoi_plan *plan;
    hanoi_status status = hanoi_plan_new(game->lengths, puzzle, &plan);
    *known = plan != NULL;
    *proven = plan && plan->proven;
    if (plan) {
        mpz_set(total, plan->total);
    }
    hanoi_plan_free(plan);
    return status == HANOI_SEARCH_TOO_LARGE ? HANOI_OK : status;
}

static hanoi_status fill(const hanoi_game *game, hanoi_review *review) {
    hanoi_puzzle left = left_on(game, &game->board);
    bool proven;
    hanoi_status status =
        measure(game, game->puzzle, review->shortest, &review->knows_shortest, &review->proven);
    if (status == HANOI_OK) {
        status = measure(game, &left, review->remaining, &review->knows_remaining, &proven);
    }
    if (status != HANOI_OK) {
        return status;
    }
    review->knows_remaining = proven || within_reach(&left);
    bool reachable = within_reach(game->puzzle);
    review->knows_detour = (review->proven || reachable) && review->knows_remaining &&
                           adds_up(game->played, review->remaining, review->shortest);
    return reachable && !review->knows_detour ? find_detour(game, review) : HANOI_OK;
}

hanoi_status hanoi_game_review(const hanoi_game *game, hanoi_review *review) {
    *review = (hanoi_review){0};
    mpz_inits(review->shortest, review->remaining, NULL);
    hanoi_status status = game->status == HANOI_OK ? fill(game, review) : game->status;
    if (status != HANOI_OK) {
        hanoi_review_clear(review);
    }
    return status;
}

void hanoi_review_clear(hanoi_review *review) {
    mpz_clears(review->shortest, review->remaining, NULL);
}
