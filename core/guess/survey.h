/* A survey says what a table's columns look like, and what any header calls them. */
#ifndef CORE_GUESS_SURVEY_H
#define CORE_GUESS_SURVEY_H

#include "core/guess/table.h"

typedef struct {
    bool is_numeric, is_capital, is_constant;
    bool is_small;                       /* mostly no larger than n */
    bool counts_up;                      /* 1 2 3 4, as steps do */
    bool runs_like_disks;                /* 1 2 1 3 1 2 1, and no other column does so better */
    bool is_called_disk, is_called_step; /* by the words before it */
    bool is_surely_disk, is_surely_step; /* and so no peg */
} column_t;

/* Where a header such as "to,from,disk" has each word, which gives their order. It is 0 for a word
 * that is missing, and all are 0 if there is no header. */
typedef struct {
    size_t from_at, to_at, disk_at, step_at;
} header_t;

typedef struct {
    const table_t *table;
    column_t columns[TABLE_MAX_COLUMNS];
    header_t header;
} survey_t;

survey_t survey_table(const table_t *table, const hanoi_puzzle *puzzle);

/* Whether the rows seem to name a disk and a single peg, as in "disk 1 to C". */
bool survey_shows_one_peg(const survey_t *survey);

#endif
