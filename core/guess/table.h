/* A table is the first few places on a page that have the same run of gaps. Each place is a row of
 * slots, and what the columns hold shows what they mean.
 *
 *   Step 1: disk 1 from A to C        1  1  A  C
 *   Step 2: disk 2 from A to B        2  2  A  B
 *   Step 3: disk 1 from C to B        3  1  C  B
 */
#ifndef CORE_GUESS_TABLE_H
#define CORE_GUESS_TABLE_H

#include "core/read/dialect.h"

enum { TABLE_MAX_ROWS = 64, TABLE_MAX_COLUMNS = WORDING_MAX_FIELDS };

typedef struct {
    const page_t *page;
    int row_count, column_count;
    const slot_t *rows[TABLE_MAX_ROWS]; /* the first slot of each */
} table_t;

static inline const slot_t *table_cell(const table_t *table, int row, int column) {
    return table->rows[row] + column;
}

/* A cell of the middle row, which is the least likely to be a heading or a remark. */
static inline const slot_t *table_example(const table_t *table, int column) {
    return table_cell(table, table->row_count / 2, column);
}

/* The text from one column to a later one, in that row. */
static inline range_t table_between(const table_t *table, int left, int right) {
    return (range_t){table_example(table, left)->end, table_example(table, right)->start};
}

/* A few rows may be faulty, or no moves at all, so four in five will do. */
static inline bool is_most(int count, int of) {
    return 5 * count >= 4 * of;
}

#endif
