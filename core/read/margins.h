/* A template may leave out some of each line. What it leaves out are the move's margins:
 *
 *   Move disk 2 from A to B, please.       with the template "{from} to {to}"
 *   └─────left─────┘       └─right─┘
 *
 * They count as part of the move if every move has the same ones, numbers and separators aside.
 * Between two moves on one line, the first separator stands for the line's end. */
#ifndef CORE_READ_MARGINS_H
#define CORE_READ_MARGINS_H

#include "core/read/match.h"

/* The tokens of a margin, with all numbers alike and with no separators. */
typedef struct {
    size_t count;
    uint64_t hash;
} margin_t;

/* A zeroed one has no margins. */
typedef struct {
    margin_t left, right;
    bool are_uneven; /* some move lacked one */
} margins_t;

/* Takes them from the text between the first move and the second. Returns false if the page has
 * no second move. */
bool margins_learn(margins_t *margins, const dialect_t *dialect, const page_t *page, match_t first);

/* These take the margin off text that comes before a move, or after one. If it is not there,
 * they leave the text as it is, and the margins are uneven. */
void margins_strip_left(margins_t *margins, const page_t *page, range_t *before);
void margins_strip_right(margins_t *margins, const page_t *page, range_t *after);

/* Where the right margin would end, after a move that ends at `index`. */
size_t margins_right_end(const margins_t *margins, const page_t *page, size_t index);

#endif
