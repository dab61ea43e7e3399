#include "core/read/truth.h"

#include "core/read/terms.h"

/* Moves differ only in their fields, so the first few show any word that the others hold. */
enum { MOVES_TO_SEARCH = 7 };

/* Two wordings that take turns are each used twice in this many moves. */
enum { MIN_MOVES_OF_TWO_WORDINGS = 4 };

/* The first step is 0 or 1. */
static bool takes_next_step(truth_t *truth, int64_t step) {
    bool is_next = truth->has_step ? step > 0 && step - 1 == truth->step : step == 0 || step == 1;
    truth->has_step = true;
    truth->step = step;
    return is_next;
}

static bool is_spare(const match_t *match) {
    return match->spare != 0 && match->spare != match->move.from && match->spare != match->move.to;
}

static bool has_true_fields(truth_t *truth, const match_t *match) {
    if (match->has_step && !takes_next_step(truth, match->step)) {
        return false;
    }
    return !match->has_unknown && (!match->has_spare || is_spare(match));
}

void truth_check(truth_t *truth, scan_t *scan, const page_t *page, const match_t *match,
                 range_t text) {
    uint64_t number = scan->transcript.moves;
    bool lacks_value = number <= MOVES_TO_SEARCH && page_find(page, text, TERMS_NO_VALUE);
    if (lacks_value || !has_true_fields(truth, match)) {
        scan_doubt(scan, DOUBT_COLUMNS, page, match->range);
    }
    bool is_out_of_turn =
        scan->dialect.wording_count > 1 && number > 1 && match->wording == truth->wording;
    if (is_out_of_turn || !match->has_lead || !match->has_tail) {
        scan_doubt(scan, DOUBT_STRAY_MOVE, page, match->range);
    }
    truth->wording = match->wording;
}

/* A wording that is used once may be the other one with some text added. */
void truth_finish(scan_t *scan) {
    transcript_t *transcript = &scan->transcript;
    bool is_few = transcript->moves > 1 && transcript->moves < MIN_MOVES_OF_TWO_WORDINGS;
    if (scan->dialect.wording_count > 1 && is_few) {
        transcript_doubt(transcript, DOUBT_STRAY_MOVE, transcript->written[1]);
    }
}
