#include "core/read/plain.h"

#include "core/read/terms.h"

#include <sys/param.h>

/* Each `find` below returns the index of the first thing that is not plain, or else this. */
static const size_t NOWHERE = SIZE_MAX;

/* MIN is a macro, and would run a search twice. */
static size_t earlier_of(size_t one, size_t other) {
    return MIN(one, other);
}

/* By the answer's labels, or by the usual ones: 0 1 2, 1 2 3, A B C and X Y Z. */
static bool is_any_label(const scan_t *scan, const slot_t *slot) {
    int pegs = scan->transcript.game.puzzle->pegs, letter = slot->symbol - SYMBOL_LETTER;
    bool is_first_letter = letter >= 0 && letter < pegs;
    bool is_last_letter = letter >= 'x' - 'a' && letter <= 'z' - 'a';
    return scan->dialect.pegs[slot->symbol] || slot->symbol <= pegs || is_first_letter ||
           is_last_letter;
}

/* Among letters and names. The word "a" counts once, however often it is used. */
static size_t find_second_peg(const scan_t *scan, const page_t *page) {
    const slot_t *first = NULL;
    for (const slot_t *slot = page->slots; slot->start < page->size; slot++) {
        if (slot->is_number || !is_any_label(scan, slot)) {
            continue;
        }
        if (first && !(slot_is_word_a(first) && slot_is_word_a(slot))) {
            return slot->start;
        }
        first = slot;
    }
    return NOWHERE;
}

/* As in "2 disks". */
static bool counts_disks(const page_t *page, const slot_t *slot) {
    return page_has_after(page, slot, TERMS_DISKS);
}

/* n and the total may be the numbers of pegs too, so those count only if they share a line. */
static size_t find_two_numbered_pegs(const scan_t *scan, const page_t *page) {
    const slot_t *previous = NULL;
    for (const slot_t *slot = page->slots; slot->start < page->size; slot++) {
        if (!slot->is_number || !is_any_label(scan, slot) || counts_disks(page, slot)) {
            continue;
        }
        if (previous && !page_has_newline(page, (range_t){previous->end, slot->start})) {
            return slot->start;
        }
        previous = slot;
    }
    return NOWHERE;
}

static size_t find_peg(const scan_t *scan, const page_t *page, range_t range) {
    for (const slot_t *slot = page_slot(page, range.start); slot->start < range.end; slot++) {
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

static size_t median_of(size_t one, size_t two, size_t three) {
    return MIN(MAX(MIN(one, two), three), MAX(one, two));
}

/* A last answer may call the pegs by their roles, whatever the moves before it call them. */
static size_t find_second_role(const page_t *page) {
    size_t source = find_term(page, TERMS_SOURCE " " TERMS_LEFT);
    size_t spare = find_term(page, TERMS_SPARE);
    size_t target = find_term(page, TERMS_TARGET " " TERMS_RIGHT);
    return median_of(source, spare, target);
}

/* The answer's own list opens before the moves and closes after them. So a bracket that closes
 * before them, or opens after them, belongs to another list. */
static size_t find_list(const page_t *page, side_t side) {
    return find_term(page, side == BEFORE_MOVES ? "] }" : "[ {");
}

/* What stands before the answer's own list closes is one more item of it. */
static size_t find_last_item(const page_t *page) {
    size_t end = find_term(page, "]");
    for (size_t index = 0; end != NOWHERE && index < end; index++) {
        if (!span_byte_is_in(page->text[index], "\n,;)}")) {
            return index;
        }
    }
    return NOWHERE;
}

/* A missing value stands where a peg would, so beside a peg or another such it makes a move. */
static bool is_move_without_value(const scan_t *scan, const page_t *page, range_t line) {
    size_t last = page_find(page, line, TERMS_NO_VALUE);
    if (last == 0) {
        return false;
    }
    bool lacks_another = page_find(page, (range_t){line.start, last - 1}, TERMS_NO_VALUE) > 0;
    return lacks_another || find_peg(scan, page, line) != NOWHERE;
}

static size_t find_move_without_value(const scan_t *scan, const page_t *page) {
    for (size_t index = 0; index < page->size;) {
        range_t line = page_line(page, index);
        if (is_move_without_value(scan, page, line)) {
            return line.start;
        }
        index = line.end + 1;
    }
    return NOWHERE;
}

/* What a wording has after the first of its pegs. */
static span gap_after_first_peg(const wording_t *wording) {
    int field = 0;
    while (wording->fields[field] != MEANS_FROM && wording->fields[field] != MEANS_TO) {
        field++;
    }
    return wording_gap(wording, field + 1);
}

/* A move that was cut off names one peg, and ends its line with some of what should follow that. */
static size_t find_cut_move(const scan_t *scan, const page_t *page) {
    span due = gap_after_first_peg(&scan->dialect.wordings[0]);
    for (const slot_t *slot = page->slots; slot->start < page->size; slot++) {
        if (slot->is_number || !scan->dialect.pegs[slot->symbol]) {
            continue;
        }
        range_t line = page_line(page, slot->start);
        span rest = page_text(page, (range_t){slot->end, line.end});
        bool has_begun = rest.size > 0 || slot->start == line.start;
        if (has_begun && span_equals(rest, span_start(due, rest.size))) {
            return slot->start;
        }
    }
    return NOWHERE;
}

static size_t find_sign_of_move(const scan_t *scan, const leftover_t *leftover, side_t side,
                                const page_t *page) {
    size_t found = earlier_of(find_second_peg(scan, page), find_two_numbered_pegs(scan, page));
    found = earlier_of(found, find_term(page, TERMS_RIGHT_ARROW " " TERMS_LEFT_ARROW));
    found = earlier_of(found, find_list(page, side));
    found = earlier_of(found, find_move_without_value(scan, page));
    found = earlier_of(found, find_cut_move(scan, page));
    if (side == AFTER_MOVES) {
        found = earlier_of(found, find_second_role(page));
        found = earlier_of(found, find_last_item(page));
    }
    /* The last move has named its two pegs, so the rest of its line may name none. */
    if (side == AFTER_MOVES && leftover->place.line == scan->lines_with_moves.last) {
        found = earlier_of(found, find_peg(scan, page, page_line(page, 0)));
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
        found = earlier_of(found, find_other_number(scan, side, scratch));
    }
    if (found != NOWHERE || leftover->is_long) {
        doubt_kind kind = side == BEFORE_MOVES ? DOUBT_EARLIER_ANSWER : DOUBT_OTHER_LINES;
        size_t offset = found == NOWHERE ? 0 : scratch->offsets[found];
        transcript_doubt(&scan->transcript, kind, leftover_quote(leftover, offset));
    }
}

bool plain_may_precede_move(const page_t *page, range_t before) {
    if (before.start == before.end) {
        return true;
    }
    size_t last = page->offsets[before.end - 1];
    span end = {page->written.data + last, page->offsets[before.end] - last};
    return span_has(end, "\n") || page_ends_with(page, before, TERMS_PROMPT_END);
}
