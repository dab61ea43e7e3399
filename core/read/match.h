/* The matcher finds a dialect's moves on a page, be they lines, phrases or the items of a list. */
#ifndef CORE_READ_MATCH_H
#define CORE_READ_MATCH_H

#include "core/puzzle/board.h"
#include "core/read/dialect.h"

/* A move on a page, and so a place from which to go on. */
typedef struct {
    hanoi_attempt move;
    bool has_step, has_spare, has_unknown; /* such fields */
    int64_t step, spare;
    range_t range;
    const slot_t *first_field, *last_field, *next_slot;
    int wording; /* which of the dialect's */
    bool has_lead, has_tail;
} match_t;

/* No move, but a place from which to find those that start at `index` or later. */
match_t match_start(const page_t *page, size_t index);

/* Goes on to the next move. Returns false if there is none, and the match is then of no use. */
bool match_next(const dialect_t *dialect, const page_t *page, match_t *match);

/* Whether a move is the first item of a list. */
static inline bool match_opens_list(const page_t *page, const match_t *match) {
    return match->range.start > 0 && page->text[match->range.start - 1] == '[';
}

/* Separators are line ends, commas, semicolons and full stops, but an ellipsis is none. */
static inline bool match_starts_with_separator(span text) {
    if (text.size == 0) {
        return false;
    }
    char first = text.data[0];
    bool is_full_stop = first == '.' && (text.size == 1 || text.data[1] != '.');
    return first == '\n' || first == ',' || first == ';' || is_full_stop;
}

/* A text without the separators at its start. */
static inline span match_skip_separators(span text) {
    while (match_starts_with_separator(text)) {
        text = span_after(text, 1);
    }
    return text;
}

#endif
