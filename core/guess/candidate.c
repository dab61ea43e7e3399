#include "core/guess/candidate.h"

#include <sys/param.h>

/* A sample holds no longer tower. */
enum { MAX_DISKS_IN_SAMPLE = 15 };

/* What each move adds to a score. A field that is understood weighs as much as a sign of the
 * direction or a doubt, and each of those as much as a legal move with the right disk. */
enum { FOR_FIELD = 2, FOR_DIRECTION = 2, AGAINST_DOUBT = 2, AGAINST_LOOSE_WORDING = 1 };

size_t candidate_count_fields(const candidate_t *candidate) {
    return candidate->trial.all.matches * (size_t)candidate->dialect.wordings[0].field_count;
}

/* Boards have pairs of numbers too, but then other slots stand between most of them. */
static bool are_among_boards(const trial_t *trial) {
    return 2 * trial->all.slots_among > trial->all.matches;
}

/* One or two pairs are part of some other text if they stand among words or other slots. One slot
 * may be their count. */
static bool are_in_prose(const candidate_t *candidate, const page_t *page) {
    const trial_t *trial = &candidate->trial;
    bool is_among_words = !match_opens_list(page, &trial->first) &&
                          page_has_words(page, page_line(page, trial->first.range.start));
    return is_among_words || page->slot_count > candidate_count_fields(candidate) + 1;
}

/* Matches are believed to be moves if they show a direction or play well, and otherwise only if
 * they stand by themselves. */
static bool is_believable(const candidate_t *candidate, const page_t *page) {
    const trial_t *trial = &candidate->trial;
    if (trial->moves == 0) {
        return false;
    }
    if (candidate->is_directed || candidate->is_whole || trial->legal >= DRAFT_TELLING_MOVES) {
        return true;
    }
    return trial->moves >= DRAFT_MIN_MOVES ? !are_among_boards(trial)
                                           : !are_in_prose(candidate, page);
}

static bool has_right_length(const hanoi_puzzle *puzzle, size_t moves) {
    return hanoi_puzzle_is_usual(puzzle) && puzzle->disks <= MAX_DISKS_IN_SAMPLE &&
           moves == (1U << puzzle->disks) - 1;
}

void candidate_try(candidate_t *candidate, const hanoi_puzzle *puzzle, const page_t *page) {
    trial_t trial = trial_play(&(setting_t){puzzle, page, &candidate->dialect, candidate->spacing});
    size_t enough = (size_t)MIN(puzzle->disks, DRAFT_MIN_MOVES);
    candidate->trial = trial;
    candidate->is_whole = trial.is_solved || (trial.is_tower && trial.moves >= enough);
    candidate->has_right_length = has_right_length(puzzle, trial.moves);
    candidate->is_believable = is_believable(candidate, page);
}

/* How much of the page a candidate explains. */
static int64_t score_of(const candidate_t *candidate) {
    const trial_t *trial = &candidate->trial;
    int64_t each_move = FOR_FIELD * candidate->known_fields;
    if (candidate->is_directed) {
        each_move += FOR_DIRECTION;
    }
    if (candidate->has_unsure_columns) {
        each_move -= AGAINST_DOUBT;
    }
    if (candidate->dialect.wordings[0].is_loose) {
        each_move -= AGAINST_LOOSE_WORDING;
    }
    /* Labels that were put in the order that plays best get no credit for playing well. */
    size_t for_play = candidate->has_unsure_order ? 0 : trial->legal + trial->right_disks;
    return each_move * (int64_t)trial->moves + (int64_t)for_play;
}

int candidate_compare(const candidate_t *one, const candidate_t *other) {
    /* The merits, in the order in which they count. */
    const int64_t merits[][2] = {
        {one->is_believable, other->is_believable},
        {one->is_whole, other->is_whole},
        {one->has_right_length, other->has_right_length},
        {score_of(one), score_of(other)},
        {-(int64_t)one->trial.interruptions, -(int64_t)other->trial.interruptions},
        {!one->has_unsure_order, !other->has_unsure_order},
        {(int64_t)one->trial.legal, (int64_t)other->trial.legal},
    };
    for (size_t i = 0; i < COUNT_OF(merits); i++) {
        if (merits[i][0] != merits[i][1]) {
            return merits[i][0] > merits[i][1] ? 1 : -1;
        }
    }
    return 0;
}
