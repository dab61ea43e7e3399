/* A run is the gaps between some consecutive slots. Each move of one wording has the same run, so
 * the commonest runs on a page are where to look for moves. */
#ifndef CORE_GUESS_RUNS_H
#define CORE_GUESS_RUNS_H

#include "core/guess/table.h"

enum { RUNS_MAX_TABLES = 6 };

/* Where a slot stands in the table that has explained it. It is zeroed if none has. */
typedef struct {
    uint8_t column, column_count, row_count;
} cover_t;

typedef struct {
    const page_t *page;
    int longest; /* the most slots in any run */

    /* For each slot, a hash of the gap before it and of whether it is a number. That is 0 if no
     * move could span the gap. */
    uint32_t gaps[PAGE_MAX + 1];

    cover_t covers[PAGE_MAX]; /* for each slot */
} runs_t;

void runs_init(runs_t *runs, const page_t *page);

/* Makes a table of each of the commonest runs of so many slots, and returns how many it made. */
int runs_tabulate(const runs_t *runs, int size, table_t tables[RUNS_MAX_TABLES]);

/* Whether a table is worth trying. It is not if its rows reach from one move into the next, or if a
 * wider table has explained them. */
bool runs_need_trying(const runs_t *runs, const table_t *table);

void runs_mark_explained(runs_t *runs, const table_t *table);

#endif
