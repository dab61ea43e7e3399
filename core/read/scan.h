/* A scan goes through an answer's pages once, in order. It plays each move that it is handed, and
 * keeps count of the lines and columns. */
#ifndef CORE_READ_SCAN_H
#define CORE_READ_SCAN_H

#include "core/read/match.h"
#include "core/read/transcript.h"

/* How many lines hold something, and the last of them. */
typedef struct {
    uint64_t count, last;
} line_tally_t;

typedef struct {
    transcript_t transcript;
    dialect_t dialect;

    size_t offset; /* how far it has come in the current page */
    place_t place; /* of that offset */
    line_tally_t lines_with_text, lines_with_moves;
    bool has_skipped; /* some text, on any line */
} scan_t;

/* Goes on to an offset in the page, and returns its place. */
place_t scan_advance(scan_t *scan, const page_t *page, size_t offset);

/* Goes on to the offset at which the next page is to start. */
void scan_turn_page(scan_t *scan, const page_t *page, size_t offset);

void scan_play(scan_t *scan, const page_t *page, const match_t *match);

/* Passes over text that holds no move. */
void scan_skip(scan_t *scan, const page_t *page, range_t range);

/* Doubts the move that was just played, and quotes this range for it. */
void scan_doubt(scan_t *scan, doubt_kind kind, const page_t *page, range_t range);

#endif
