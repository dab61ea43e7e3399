/* Outlines the moves in a table: where each starts and ends, and what usually stands between two.
 * The table has only the gaps between a move's fields, so the lead and the tail are found here:
 *
 *   Move A to C, please.       the row is A and C
 *   └lead┘     └──tail─┘
 */
#ifndef CORE_GUESS_OUTLINE_H
#define CORE_GUESS_OUTLINE_H

#include "core/guess/drafts.h"
#include "core/guess/layout.h"

/* The wording that most of the rows share. Returns false if that is too long. */
bool outline_wording(const table_t *table, const layout_t *layout, wording_t *wording);

spacing_t outline_spacing(const table_t *table);

#endif
