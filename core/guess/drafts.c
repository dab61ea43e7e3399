#include "core/guess/drafts.h"

#include <sys/param.h>

/* The moves that follow a break. */
typedef struct {
    hanoi_attempt moves[DRAFT_TELLING_MOVES];
    size_t count;
    size_t unbroken; /* how many of them come before the next break */
} lookahead_t;

size_t spacing_count(spacing_t spacing, const page_t *page, range_t range) {
    size_t count = 0;
    for (size_t index = range.start; index < range.end; index++) {
        if (page->text[index] == spacing.divider) {
            count++;
        }
    }
    return count;
}

bool draft_play(draft_t *draft, const hanoi_attempt *move) {
    hanoi_attempt pegs = {.from = move->from, .to = move->to};
    if (draft->legal == draft->moves && hanoi_board_play(&draft->board, &pegs) == HANOI_LEGAL) {
        draft->legal++;
    }
    draft->moves++;
    return draft->legal == draft->moves;
}

bool draft_has_break(const setting_t *setting, size_t previous_end, const match_t *match) {
    range_t between = {previous_end, match->range.start};
    return spacing_count(setting->spacing, setting->page, between) > setting->spacing.usual ||
           match_opens_list(setting->page, match);
}

static lookahead_t look_ahead(const setting_t *setting, match_t match) {
    lookahead_t ahead = {{match.move}, .count = 1, .unbroken = 1};
    size_t previous_end = match.range.end;
    while (ahead.count < DRAFT_TELLING_MOVES &&
           match_next(setting->dialect, setting->page, &match)) {
        if (ahead.unbroken == ahead.count && !draft_has_break(setting, previous_end, &match)) {
            ahead.unbroken++;
        }
        ahead.moves[ahead.count++] = match.move;
        previous_end = match.range.end;
    }
    return ahead;
}

/* How many of the moves ahead would be legal, if they went on from a draft. */
static size_t count_legal(const draft_t *draft, const lookahead_t *ahead) {
    draft_t copy = *draft;
    size_t count = 0;
    while (count < ahead->count && draft_play(&copy, &ahead->moves[count])) {
        count++;
    }
    return count;
}

/* After a solution it takes 3 moves to start a new answer, or fewer if the solution had fewer. They
 * must be legal from the start, or else follow each other with no break, as a wrong answer's do. */
static draft_choice choose_after_solution(const draft_t *draft, const lookahead_t *ahead,
                                          size_t legal_afresh) {
    size_t enough = MIN(draft->moves, DRAFT_MIN_MOVES);
    return legal_afresh >= enough || ahead->unbroken >= enough ? DRAFT_STARTS_AFRESH
                                                               : DRAFT_IS_REMARK;
}

draft_choice draft_choose(const setting_t *setting, const draft_t *empty, const draft_t *draft,
                          match_t match) {
    lookahead_t ahead = look_ahead(setting, match);
    size_t legal_afresh = count_legal(empty, &ahead);
    if (draft->legal == draft->moves && hanoi_board_is_at_goal(&draft->board, setting->puzzle)) {
        return choose_after_solution(draft, &ahead, legal_afresh);
    }
    /* One or two legal moves replace only a draft that is as short. */
    bool may_restart = legal_afresh >= DRAFT_MIN_MOVES || draft->moves < DRAFT_MIN_MOVES;
    bool plays_better_afresh = legal_afresh > count_legal(draft, &ahead);
    return may_restart && plays_better_afresh ? DRAFT_STARTS_AFRESH : DRAFT_GOES_ON;
}
