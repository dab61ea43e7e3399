#include "core/guess/guess.h"

#include "core/guess/lexicons.h"
#include "core/guess/trim.h"

#include <stdlib.h>
#include <sys/param.h>

/* How many answers, in different wordings, are sought one after another. */
enum { MAX_ANSWERS = 8 };

/* The work that may go into finding the first answer, and how much is added for each later one. In
 * all, that takes less time than reading 20 disks in JSON. */
enum { FIRST_BUDGET = 3 * 1000 * 1000, LATER_BUDGET = 200 * 1000 };

/* Pegs count from 1 in an array that starts with a pair, and holds only numbers. */
static bool is_plain_json(span text) {
    static const char FIRST_PAIR[] = "[[,]";
    const char *due = FIRST_PAIR;
    for (size_t at = 0; at < text.size; at++) {
        bool is_punctuation = span_byte_is_in(text.data[at], "[],");
        if (!is_punctuation && !span_byte_is_in(text.data[at], "-0123456789 \t\r\n")) {
            return false;
        }
        if (is_punctuation && *due != '\0') {
            if (text.data[at] != *due) {
                return false;
            }
            due++;
        }
    }
    return *due == '\0';
}

/* Moves that are fewer than half of an earlier answer are an example or a remark, unless they solve
 * the puzzle or stand by themselves. */
static bool replaces(const trial_t *later, uint64_t earlier_moves) {
    bool stands_alone =
        later->moves >= DRAFT_MIN_MOVES && later->legal > 0 && later->slots_beside == 0;
    return 2 * later->moves >= earlier_moves || later->is_solved || stands_alone;
}

/* Moves may go on past an end of the sample if they come within two strides of it. */
static bool is_near(const trial_t *trial, size_t distance) {
    return distance <= 2 * trial->longest_stride;
}

static bool began_earlier(const page_t *page, const trial_t *trial) {
    return trial->moves > 1 && is_near(trial, page->offsets[trial->first.range.start]) &&
           !match_opens_list(page, &trial->first);
}

/* Each search finds the best answer in what follows the one before. */
static void find_last_answer(guesser_t *guesser, sample_t sample, span text, guess_t *guess) {
    uint64_t moves = sample.earlier_moves;
    for (int i = 0; i < MAX_ANSWERS && (i == 0 || span_trim(text).size > 0); i++) {
        size_t offset = (size_t)(text.data - sample.text.data);
        place_t place = place_after(sample.place, (span){sample.text.data, offset});
        findings_t findings = lexicons_search(guesser, text);
        if (!findings.best.is_believable) {
            if (i == 0) {
                conclude_nothing(guesser, &findings, text, place, guess);
            }
            return;
        }
        const trial_t *trial = &findings.best.trial;
        span rest = span_after(text, guesser->page->offsets[trial->last.range.end]);
        if (i == 0 && !sample.starts_body && began_earlier(guesser->page, trial)) {
            moves = trial->moves; /* only the end of an answer, which a later one may yet replace */
        } else if (replaces(trial, moves)) {
            moves = trial->moves;
            conclude_answer(guesser, &findings.best, place, guess);
            /* An answer that is not yet solved may resume after any amount of text. */
            bool may_go_on = !sample.ends_body && (!trial->is_solved || is_near(trial, rest.size));
            if (may_go_on) {
                guess->bounds.end = BOUNDS_OPEN;
            }
            guess->bounds = bounds_shifted(guess->bounds, offset);
        }
        text = rest;
        guesser->budget = MAX(guesser->budget, 0) + LATER_BUDGET;
    }
}

bool guess_answer(const hanoi_puzzle *puzzle, const dialect_t *requested, sample_t sample,
                  page_t *scratch, guess_t *guess) {
    guesser_t *guesser = malloc(sizeof *guesser);
    if (!guesser) {
        return false;
    }
    span text = sample.starts_body ? sample.text : trim_start(sample.text);
    text = sample.ends_body ? text : trim_end(text);
    guesser->puzzle = puzzle;
    guesser->requested = requested;
    guesser->keeps_pegs =
        requested->notation.has_labels || (sample.starts_body && is_plain_json(text));
    guesser->page = scratch;
    guesser->budget = FIRST_BUDGET;
    *guess = (guess_t){.dialect = *requested};
    find_last_answer(guesser, sample, text, guess);
    free(guesser);
    return true;
}
