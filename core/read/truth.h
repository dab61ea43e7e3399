/* Point 2 of a sure pass: each move is true. The game checks a move's pegs and its disk, and this
 * checks the rest of it. A move must also be worded as the others are, or it might be a heading. */
#ifndef CORE_READ_TRUTH_H
#define CORE_READ_TRUTH_H

#include "core/read/scan.h"

/* What it keeps from one move to the next. It starts zeroed. */
typedef struct {
    bool has_step;
    int64_t step;
    int wording;
} truth_t;

/* Raises any doubt about the move that the scan has just played. `text` is that move with any
 * margins. */
void truth_check(truth_t *truth, scan_t *scan, const page_t *page, const match_t *match,
                 range_t text);

/* Raises any doubt that only the whole answer shows. */
void truth_finish(scan_t *scan);

#endif
