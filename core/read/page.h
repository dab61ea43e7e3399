/* A page is up to 64 KiB of an answer, as the lexer leaves it: folded text without blanks, in which
 * the slots are marked. A slot is a number, a lone letter or a peg's name.
 *
 *   written   Step 4: disk 3 from "A" to "C"
 *   text      step4:disk3fromatoc
 *   slots         ^     ^    ^  ^
 *
 * Whatever one `print` wrote has the same gaps between its slots. An index counts bytes of the
 * page's text, and an offset counts bytes of what was written. */
#ifndef CORE_READ_PAGE_H
#define CORE_READ_PAGE_H

#include "core/puzzle/puzzle.h"
#include "core/read/fold.h"

/* The text has room after its end, so that a gap can be compared there without a check. */
enum { PAGE_MAX = UINT16_MAX - 1, PAGE_ROOM = 256 };

/* A symbol says in one byte what a slot holds. The numbers from 0 to 99 are their own symbols. */
enum {
    SYMBOL_NUMBER = 100, /* any other whole number */
    SYMBOL_FRACTION,
    SYMBOL_LETTER,                    /* a, and then the other 25 */
    SYMBOL_NAME = SYMBOL_LETTER + 26, /* the first name that the lexer was given, and so on */
    SYMBOL_COUNT = SYMBOL_NAME + HANOI_MAX_PEGS
};

#define PAGE_HUGE_NUMBER INT64_MIN

typedef struct {
    uint16_t start, end;
    uint8_t symbol;
    bool is_number, is_capital;
} slot_t;

/* The indexes from `start` up to `end`. */
typedef struct {
    size_t start, end;
} range_t;

/* A token is a word, a sign, a number or a lone letter. A syllable counts as a word. */
typedef enum { WITHIN_TOKEN, STARTS_TOKEN, STARTS_WORD } token_boundary;

typedef struct {
    span written;
    size_t size, slot_count;
    char text[PAGE_MAX + PAGE_ROOM];

    /* For each index, and for the text's end. */
    uint16_t offsets[PAGE_MAX + 1];
    uint8_t boundaries[PAGE_MAX + 1];

    slot_t slots[PAGE_MAX + 1]; /* and then one that starts past any text */

    folder_t folder;
    uint8_t folded[PAGE_MAX + FOLD_ROOM];
} page_t;

/* For the caller to free. Returns NULL when out of memory. */
page_t *page_new(void);

static inline span page_text(const page_t *page, range_t range) {
    return (span){page->text + range.start, range.end - range.start};
}

static inline range_t page_whole(const page_t *page) {
    return (range_t){0, page->size};
}

static inline range_t slot_range(const slot_t *slot) {
    return (range_t){slot->start, slot->end};
}

/* It is English for "one" and Spanish for "to", and so not always a peg. */
static inline bool slot_is_word_a(const slot_t *slot) {
    return slot->symbol == SYMBOL_LETTER && !slot->is_capital;
}

static inline bool slot_is_whole_number(const slot_t *slot) {
    return slot->is_number && slot->symbol != SYMBOL_FRACTION;
}

/* Reads a number with any sign, point and exponent. Returns false unless it is surely whole. Plain
 * digits past 2^63-1 give PAGE_HUGE_NUMBER. */
bool page_parse_number(span text, int64_t *number);

/* 0 for a slot that is no whole number. */
int64_t page_number(const page_t *page, const slot_t *slot);

/* A range that is not empty, as it was written, without the blanks around it. */
span page_written(const page_t *page, range_t range);

/* The same, with the quotes and spaces that adjoin it on its line. */
span page_written_wide(const page_t *page, range_t range);

/* The first index that was written at `offset` or later. */
size_t page_index(const page_t *page, size_t offset);

/* The first slot that starts at `index` or later. */
const slot_t *page_slot(const page_t *page, size_t index);

/* The line that holds `index`, without its line end. */
range_t page_line(const page_t *page, size_t index);

/* Where the token that holds `index` ends. */
size_t page_token_end(const page_t *page, size_t index);

bool page_has_newline(const page_t *page, range_t range);

/* Whether any were written within a range that is not empty. */
bool page_has_blanks(const page_t *page, range_t range);

bool page_has_words(const page_t *page, range_t range);

/* Terms are folded, have spaces between them, and match only whole tokens. */

/* Whether a range ends in one of the terms. */
bool page_ends_with(const page_t *page, range_t range, const char *terms);

/* Whether the token after a slot is one of the terms. */
bool page_has_after(const page_t *page, const slot_t *slot, const char *terms);

/* Where the last of the terms in a range ends, or 0. */
size_t page_find(const page_t *page, range_t range, const char *terms);

#endif
