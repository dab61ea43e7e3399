/* A reader plays one dialect, from one place in a body to another. It guesses nothing, and never
 * starts again. Whatever dialect and places it is handed, a pass with no doubt means:
 *
 *   1. From the first move to the last there are only moves and separators.   reader.c, margins.c
 *   2. Each move is true.                                                     truth.c
 *   3. The text before and after the moves is plain.                          plain.c
 *
 * A named format is held to more than that, by strict.c. */
#ifndef CORE_READ_READER_H
#define CORE_READ_READER_H

#include "core/read/leftover.h"
#include "core/read/margins.h"
#include "core/read/strict.h"
#include "core/read/truth.h"

/* A move is shorter than this, so the last so many bytes of a page wait for the next. */
enum { READER_OVERLAP = 2048 };

/* How far a reader has come in a body. Another can take over from there. */
typedef struct {
    uint64_t offset;
    place_t place;
    line_tally_t lines_with_text;
} bookmark_t;

typedef struct {
    scan_t scan;
    bounds_t bounds;
    uint64_t offset; /* in the body, of the current page */

    strict_t strict; /* has a stencil only for a named format */
    truth_t truth;
    margins_t margins;
    bool is_right_margin_due; /* the text to come starts at a move's end */
    bool is_list;             /* a bracket opens the moves, so another must close them */
    leftover_t before, since; /* the text before the first move, and since the latest */
} reader_t;

/* The solver and the puzzle must outlive the reader. Returns false when out of memory. Clear it
 * either way. */
bool reader_init(reader_t *reader, hanoi_solver *solver, const hanoi_puzzle *puzzle,
                 const dialect_t *dialect, bounds_t bounds, bookmark_t start);
void reader_clear(reader_t *reader);

/* Reads on from its bookmark, and returns how many bytes it took. The text is the rest of the body,
 * all of which it takes, or else nearly PAGE_MAX bytes of that. */
size_t reader_read(reader_t *reader, span text, bool is_last, page_t *scratch);

bookmark_t reader_bookmark(const reader_t *reader);

/* Whether it has met something after which more text would change nothing. */
bool reader_has_stopped(const reader_t *reader);

/* Settles the transcript, once all has been read. */
void reader_finish(reader_t *reader, page_t *scratch);

#endif
