#include "core/guess/lexicons.h"

#include "core/guess/names.h"
#include "core/guess/trim.h"

/* Other lexicons are first tried on so many bytes at either end of the text. */
enum { PREVIEW_SIZE = 4096 };

/* What finding names takes from the budget. */
enum { COST_OF_NAMES_PER_BYTE = 64 };

static const int SPLITS[] = {SPLIT_NUMBERS, SPLIT_CAPITALS, SPLIT_DIGITS};

/* So many legal moves are an answer, though a sample may not hold all of it. */
enum { MANY_MOVES = 64 };

/* No other lexicon is likely to do better. Names that say their order are so telling that the moves
 * need not even be legal. */
static bool is_convincing(const candidate_t *candidate) {
    const trial_t *trial = &candidate->trial;
    bool is_whole_answer = candidate->is_whole && trial->moves >= DRAFT_MIN_MOVES;
    bool has_telling_names = candidate->dialect.lexicon.name_count == HANOI_MIN_PEGS &&
                             !candidate->has_unsure_order && candidate->has_right_length;
    return trial->legal >= MANY_MOVES || is_whole_answer || has_telling_names;
}

/* Any word has letters and any number has digits, so moves in split text must stand by themselves.
 * Those in split digits must also begin legally. */
static bool is_credible(const candidate_t *candidate) {
    const trial_t *trial = &candidate->trial;
    bool begins_legally = trial->legal == trial->moves || trial->legal >= DRAFT_MIN_MOVES;
    if (!candidate->is_believable) {
        return false;
    }
    switch (candidate->dialect.lexicon.splits) {
    case SPLIT_CAPITALS:
        return trial->slots_beside == 0;
    case SPLIT_NUMBERS:
        return trial->interruptions == 0;
    case SPLIT_DIGITS:
        return trial->interruptions == 0 && begins_legally;
    default:
        return true;
    }
}

/* Puts a lexicon's candidate in place of the best so far, if it is better. */
static bool improves(guesser_t *guesser, span text, const lexicon_t *lexicon, candidate_t *best) {
    candidate_t found = wordings_search(guesser, text, lexicon).best;
    if (!is_credible(&found) || candidate_compare(&found, best) <= 0) {
        return false;
    }
    *best = found;
    return true;
}

/* Returns whether one of them reads the text better than the best so far. */
static bool try_other_lexicons(guesser_t *guesser, span text, candidate_t *best) {
    lexicon_t lexicons[NAMES_MAX_LEXICONS + COUNT_OF(SPLITS)];
    int count = 0;
    if (!guesser->keeps_pegs && guesser->budget > 0) {
        guesser->budget -= (int64_t)text.size * COST_OF_NAMES_PER_BYTE;
        lex(guesser->page, text, &guesser->requested->lexicon);
        count = names_find(guesser->page, guesser->puzzle->pegs, lexicons);
    }
    for (size_t i = 0; i < COUNT_OF(SPLITS); i++) {
        lexicons[count] = guesser->requested->lexicon;
        lexicons[count++].splits = SPLITS[i];
    }
    bool has_improved = false;
    for (int i = 0; i < count && !is_convincing(best); i++) {
        if (improves(guesser, text, &lexicons[i], best)) {
            has_improved = true;
        }
    }
    return has_improved;
}

/* The lexicon that reads a preview best is then tried on the whole text. */
static void try_preview(guesser_t *guesser, span text, span preview, candidate_t *best) {
    if (is_convincing(best)) {
        return;
    }
    candidate_t in_preview = wordings_search(guesser, preview, &guesser->requested->lexicon).best;
    if (try_other_lexicons(guesser, preview, &in_preview)) {
        improves(guesser, text, &in_preview.dialect.lexicon, best);
    }
}

findings_t lexicons_search(guesser_t *guesser, span text) {
    findings_t findings = wordings_search(guesser, text, &guesser->requested->lexicon);
    candidate_t *best = &findings.best;
    if (is_convincing(best)) {
        return findings;
    }
    if (text.size <= PREVIEW_SIZE) {
        try_other_lexicons(guesser, text, best);
    } else {
        try_preview(guesser, text, trim_end((span){text.data, PREVIEW_SIZE}), best);
        try_preview(guesser, text, trim_start(span_after(text, text.size - PREVIEW_SIZE)), best);
    }
    if (best->is_believable) {
        lex(guesser->page, text, &best->dialect.lexicon);
    }
    return findings;
}
