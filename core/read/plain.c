#include "core/read/plain.h"

#include "core/read/terms.h"

#include <sys/param.h>

/* Each `find` below returns the index of the first thing that is not plain, or else this. */
static const size_t NOWHERE = SIZE_MAX;

/* By the answer's labels, or by the usual ones: 0 1 2, 1 2 3, A B C and X Y Z. */
static bool is_any_label(const scan_t *scan, const slot_t *slot) {
    int pegs = scan->transcript.game.puzzle->pegs, letter = slot->symbol - SYMBOL_LETTER;
    bool is_first_letter = letter >= 0 && letter < pegs;
    bool is_last_letter = letter >= 'x' - 'a' && letter <= 'z' - 'a';
    return scan->dialect.pegs[slot->symbol] || slot->symbol <= pegs || is_first_letter ||
           is_last_letter;
}

static bool is_article(const slot_t *slot) {
    return slot->symbol == SYMBOL_LETTER && !slot->is_capital;
}

/* Among letters and names. The word "a" counts once, however often it is used. */
static size_t find_second_peg(const scan_t *scan, const page_t *page) {
    const slot_t *first = NULL;
    for (const slot_t *slot = page->slots; slot->start < page->size; slot++) {
        if (slot->is_number || !is_any_label(scan, slot)) {
            continue;
        }
        if (first && !(is_article(first) && is_article(slot))) {
            return slot->start;
        }
        first = slot;
    }
    return NOWHERE;
}

/* n and the total may be the numbers of pegs too, so those count only if they share a line. */
static size_t find_two_numbered_pegs(const scan_t *scan, const page_t *page) {
    const slot_t *previous = NULL;
    for (const slot_t *slot = page->slots; slot->start < page->size; slot++) {
        if (!slot->is_number || !is_any_label(scan, slot)) {
            continue;
        }
        if (previous && !page_has_newline(page, (range_t){previous->end, slot->start})) {
            return slot->start;
        }
        previous = slot;
    }
    return NOWHERE;
}

/* The last move has named its two pegs, so the rest of its line may name none. */
static size_t find_peg_on_first_line(const scan_t *scan, const page_t *page) {
    range_t line = page_line(page, 0);
    for (const slot_t *slot = page->slots; slot->start < line.end; slot++) {
        if (is_any_label(scan, slot)) {
            return slot->start;
        }
    }
    return NOWHERE;
}

static size_t find_term(const page_t *page, const char *terms) {
    for (size_t end = 1; end <= page->size; end++) {
        if (page_ends_with(page, (range_t){0, end}, terms)) {
            return end - 1;
        }
    }
    return NOWHERE;
}

/* A last answer may call the pegs by their roles, whatever the moves before it call them. */
static size_t find_second_role(const page_t *page) {
    size_t source = find_term(page, TERMS_SOURCE " " TERMS_LEFT);
    size_t spare = find_term(page, TERMS_SPARE);
    size_t target = find_term(page, TERMS_TARGET " " TERMS_RIGHT);
    size_t first_of_two = MIN(source, target), second_of_two = MAX(source, target);
    return MIN(MAX(first_of_two, spare), second_of_two); /* the second earliest of the three */
}

/* The answer's own list opens before the moves and closes after them. Any other does not. */
static size_t find_list(const page_t *page, side_t side) {
    return find_term(page, side == BEFORE_MOVES ? "] }" : "[ {");
}

static size_t find_sign_of_move(const scan_t *scan, const leftover_t *leftover, side_t side,
                                const page_t *page) {
    size_t found = MIN(find_second_peg(scan, page), find_two_numbered_pegs(scan, page));
    found = MIN(found, find_term(page, TERMS_RIGHT_ARROW " " TERMS_LEFT_ARROW));
    found = MIN(found, find_list(page, side));
    if (side == AFTER_MOVES) {
        found = MIN(found, find_second_role(page));
    }
    if (side == AFTER_MOVES && leftover->place.line == scan->lines_with_moves.last) {
        found = MIN(found, find_peg_on_first_line(scan, page));
    }
    return found;
}

static bool is_number(const page_t *page, const slot_t *slot, uint64_t number) {
    return slot_is_whole_number(slot) && (uint64_t)page_number(page, slot) == number;
}

static bool has_number(const page_t *page, range_t line, uint64_t number) {
    for (const slot_t *slot = page_slot(page, line.start); slot->start < line.end; slot++) {
        if (is_number(page, slot, number)) {
            return true;
        }
    }
    return false;
}

static size_t find_other_number(const scan_t *scan, side_t side, const page_t *page) {
    uint64_t total = scan->transcript.moves, n = (uint64_t)scan->transcript.game.puzzle->disks;
    for (const slot_t *slot = page->slots; slot->start < page->size;) {
        range_t line = page_line(page, slot->start);
        bool allows_n = side == BEFORE_MOVES || has_number(page, line, total);
        for (; slot->start < line.end; slot++) {
            bool is_allowed =
                is_number(page, slot, total) || (allows_n && is_number(page, slot, n));
            if (slot->is_number && !is_allowed) {
                return slot->start;
            }
        }
    }
    return NOWHERE;
}

void plain_check(scan_t *scan, const leftover_t *leftover, side_t side, page_t *scratch) {
    lexicon_t lexicon = scan->dialect.lexicon;
    lexicon.splits &= ~(SPLIT_NUMBERS | SPLIT_DIGITS); /* a total is one number */
    lex(scratch, leftover_text(leftover), &lexicon);
    size_t found = find_sign_of_move(scan, leftover, side, scratch);
    if (transcript_is_solved(&scan->transcript)) { /* a wrong total cannot change a failure */
        found = MIN(found, find_other_number(scan, side, scratch));
    }
    if (found != NOWHERE || leftover->is_long) {
        doubt_kind kind = side == BEFORE_MOVES ? DOUBT_EARLIER_ANSWER : DOUBT_OTHER_LINES;
        size_t offset = found == NOWHERE ? 0 : scratch->offsets[found];
        transcript_doubt(&scan->transcript, kind, leftover_quote(leftover, offset));
    }
}

bool plain_ends_as_prompt(const page_t *page, range_t before) {
    if (before.start == before.end) {
        return true;
    }
    size_t last = page->offsets[before.end - 1];
    span end = {page->written.data + last, page->offsets[before.end] - last};
    return span_has(end, "\n") || page_ends_with(page, before, TERMS_PROMPT_END);
}
