#include "core/guess/conclude.h"

#include "core/guess/describe.h"
#include "core/guess/terms.h"

#include <sys/param.h>

static excerpt_t quote_line(const page_t *page, place_t place, size_t index) {
    return excerpt_of_line(page->written, place, page->offsets[index]);
}

/* A lone move may be a prompt or a remark, unless the page holds no word and no other slot. */
static bool is_lone_move_in_text(const page_t *page, const candidate_t *best) {
    bool has_other_slots = page->slot_count != candidate_count_fields(best);
    return best->trial.moves == 1 && (page_has_words(page, page_whole(page)) || has_other_slots);
}

static bool has_disk_within(const page_t *page, range_t range) {
    for (const slot_t *slot = page_slot(page, range.start); slot->start < range.end; slot++) {
        if (terms_may_be_disk(page, slot)) {
            return true;
        }
    }
    return false;
}

/* A number that every move has in its lead or its tail may be a faulty program's disk. */
static bool hides_disk(const page_t *page, const match_t *match) {
    return has_disk_within(page, (range_t){match->range.start, match->first_field->start}) ||
           has_disk_within(page, (range_t){match->last_field->end, match->range.end});
}

/* A peg that is part of the wording may belong to a second move, as in "A to B, then B to A". */
static bool hides_peg(const page_t *page, const dialect_t *dialect, const match_t *match) {
    int pegs = 0;
    for (const slot_t *slot = page_slot(page, match->range.start); slot < match->next_slot;
         slot++) {
        if (!slot->is_number && !slot_is_word_a(slot) && dialect->pegs[slot->symbol]) {
            pegs++;
        }
    }
    int pegs_in_fields = match->has_spare ? 3 : 2;
    return pegs > pegs_in_fields;
}

static void swap_pegs(wording_t *wording) {
    for (int field = 0; field < wording->field_count; field++) {
        if (wording->fields[field] == MEANS_FROM) {
            wording->fields[field] = MEANS_TO;
        } else if (wording->fields[field] == MEANS_TO) {
            wording->fields[field] = MEANS_FROM;
        }
    }
}

/* Moves that show no direction are read with the source first, even if that fails. Returns whether
 * they would do much better the other way round, in the notation `other`. */
static bool plays_better_backward(const guesser_t *guesser, candidate_t best, notation_t *other) {
    size_t legal_forward = best.trial.legal;
    if (best.is_directed || best.trial.is_solved) {
        return false;
    }
    for (int i = 0; i < best.dialect.wording_count; i++) {
        swap_pegs(&best.dialect.wordings[i]);
    }
    candidate_try(&best, guesser->puzzle, guesser->page);
    const trial_t *trial = &best.trial;
    if (trial->legal <= legal_forward || trial->legal < MIN(trial->moves, DRAFT_TELLING_MOVES)) {
        return false;
    }
    describe_template(guesser->page, &trial->example, &best.dialect);
    *other = best.dialect.notation;
    return true;
}

/* The number that stands alone on the line above a move, or NULL. */
static const slot_t *find_count(const page_t *page, const match_t *first) {
    size_t start = first->range.start;
    if (start == 0 || page->text[start - 1] != '\n') {
        return NULL;
    }
    range_t above = page_line(page, start - 1);
    const slot_t *slot = page_slot(page, above.start);
    bool is_alone = slot->start == above.start && slot->end == above.end;
    return is_alone && slot_is_whole_number(slot) && page_number(page, slot) >= 0 ? slot : NULL;
}

/* In Baekjoon's format, a count that equals n may be an echo of the input instead. */
static void name_format(const guesser_t *guesser, const trial_t *trial, place_t place,
                        guess_t *guess) {
    const page_t *page = guesser->page;
    const char *template = guess->dialect.notation.template;
    const slot_t *count = find_count(page, &trial->first);
    guess->format = describe_format(template, match_opens_list(page, &trial->first), count != NULL);
    if (!guess->format || !count) {
        return;
    }
    guess->declared = (uint64_t)page_number(page, count);
    if (guess->declared == (uint64_t)guesser->puzzle->disks && guess->declared > 1) {
        guess->format = NULL;
        guess->doubts[DOUBT_EARLIER_ANSWER] = quote_line(page, place, count->start);
    }
}

void conclude_answer(const guesser_t *guesser, const candidate_t *best, place_t place,
                     guess_t *guess) {
    const page_t *page = guesser->page;
    const trial_t *trial = &best->trial;
    excerpt_t first = quote_line(page, place, trial->first.range.start);
    bounds_t bounds = {page->offsets[trial->first.range.start],
                       page->offsets[trial->last.range.end]};
    *guess = (guess_t){best->dialect, bounds, .line = first.line};
    guess->dialect.disks = trial->disks;
    describe_template(page, &trial->example, &guess->dialect);
    name_format(guesser, trial, place, guess);

    if (best->has_unsure_order) {
        guess->doubts[DOUBT_PEG_NAMES] = first;
    }
    if (trial->disks.offset != 0) {
        guess->doubts[DOUBT_DISK_NUMBERS] = first;
    }
    bool may_be_reversed = plays_better_backward(guesser, *best, &guess->other);
    bool hides_field =
        hides_disk(page, &trial->example) || hides_peg(page, &best->dialect, &trial->example);
    if (may_be_reversed || hides_field || best->has_unsure_columns) {
        guess->doubts[DOUBT_COLUMNS] = first;
    }
    /* If a lone move that shows its direction fails, the program has more likely crashed. */
    if ((trial->is_solved || !best->is_directed) && is_lone_move_in_text(page, best)) {
        guess->doubts[DOUBT_STRAY_MOVE] = first;
    }
}

/* Boards show the smallest disks again and again, and disks make a third of their slots or more. */
static bool shows_boards(const page_t *page, int disks) {
    size_t ones = 0, twos = 0, all_disks = 0;
    for (const slot_t *slot = page->slots; slot->start < page->size; slot++) {
        int64_t number = page_number(page, slot);
        if (number == 1) {
            ones++;
        } else if (number == 2) {
            twos++;
        }
        if (number >= 1 && number <= disks) {
            all_disks++;
        }
    }
    return ones > 1 && twos > 1 && 3 * all_disks >= page->slot_count;
}

void conclude_nothing(const guesser_t *guesser, const findings_t *findings, span text,
                      place_t place, guess_t *guess) {
    page_t *page = guesser->page;
    lex(page, text, &guesser->requested->lexicon);
    span all = span_trim(page_text(page, page_whole(page)));
    *guess = (guess_t){.dialect = *guesser->requested};
    if (span_equals(all, span_of("[]"))) {
        guess->format = format_named(span_of("json"));
    } else if (span_equals(all, span_of("0"))) {
        guess->format = format_named(span_of("baekjoon"));
    } else if (findings->has_one_peg) {
        guess->refusal = REFUSAL_ONE_PEG;
        guess->refused = excerpt_of_line(text, place, findings->one_peg_at);
    } else if (shows_boards(page, guesser->puzzle->disks)) {
        guess->refusal = REFUSAL_BOARDS;
    }
}
