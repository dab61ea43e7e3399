/* Point 3 of a sure pass: the text before and after the moves is plain. Plain text is short, names
 * at most one peg, and holds no arrow, no list and no broken move. Its only numbers are the total
 * and n, and after the moves n may stand only on a line with the total. */
#ifndef CORE_READ_PLAIN_H
#define CORE_READ_PLAIN_H

#include "core/read/leftover.h"
#include "core/read/scan.h"

typedef enum { BEFORE_MOVES, AFTER_MOVES } side_t;

/* Raises a doubt if the text on one side of a finished scan's moves is not plain. */
void plain_check(scan_t *scan, const leftover_t *leftover, side_t side, page_t *scratch);

/* Whether the text before the first move leaves it its own line, or else ends as a prompt does. */
bool plain_may_precede_move(const page_t *page, range_t before);

#endif
