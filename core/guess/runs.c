#include "core/guess/runs.h"

#include <string.h>
#include <sys/param.h>

enum { MAX_GAP_SIZE = 100, TALLY_BITS = 9 };

/* As in "], [". */
static bool parts_items(span gap) {
    const char *comma = gap.size > 2 ? memchr(gap.data + 1, ',', gap.size - 2) : NULL;
    return comma && span_byte_is_in(comma[-1], ")]}") && span_byte_is_in(comma[1], "([{");
}

/* A move keeps to its line, and to its item of a list. */
static uint32_t hash_gap_before(const page_t *page, const slot_t *slot) {
    span gap = page_text(page, (range_t){slot[-1].end, slot->start});
    if (gap.size > MAX_GAP_SIZE || memchr(gap.data, '\n', gap.size) || parts_items(gap)) {
        return 0;
    }
    uint32_t hash = (uint32_t)span_hash(gap);
    return (slot->is_number ? ~hash : hash) | 1U;
}

void runs_init(runs_t *runs, const page_t *page) {
    runs->page = page;
    runs->longest = 0;
    runs->gaps[0] = runs->gaps[page->slot_count] = 0;
    memset(runs->covers, 0, page->slot_count * sizeof *runs->covers);
    int size = 1;
    for (size_t slot = 1; slot < page->slot_count; slot++) {
        runs->gaps[slot] = hash_gap_before(page, &page->slots[slot]);
        size = runs->gaps[slot] == 0 ? 1 : size + 1;
        runs->longest = MAX(runs->longest, size);
    }
}

/* The hash of the run of `size` slots that starts at a slot, or 0 if there is none. */
static uint32_t run_at(const runs_t *runs, size_t first, int size) {
    uint32_t run = 0;
    for (size_t slot = first + 1; slot < first + (size_t)size; slot++) {
        if (runs->gaps[slot] == 0) {
            return 0;
        }
        run = run * 31 + runs->gaps[slot];
    }
    return run;
}

/* A bucket of a hash table. Runs that collide there take a vote, in Boyer and Moore's way, so that
 * the commoner one keeps it. */
typedef struct {
    uint32_t run, votes;
} bucket_t;

static void vote(bucket_t *bucket, uint32_t run) {
    if (bucket->votes == 0) {
        bucket->run = run;
    }
    if (bucket->run == run) {
        bucket->votes++;
    } else {
        bucket->votes--;
    }
}

static bucket_t *find_commonest(bucket_t *tally, size_t count) {
    bucket_t *commonest = tally;
    for (bucket_t *bucket = tally; bucket < tally + count; bucket++) {
        if (bucket->votes > commonest->votes) {
            commonest = bucket;
        }
    }
    return commonest;
}

static void fill_table(const runs_t *runs, uint32_t run, int size, table_t *table) {
    *table = (table_t){runs->page, .column_count = size};
    for (size_t slot = 0; slot < runs->page->slot_count && table->row_count < TABLE_MAX_ROWS;) {
        if (run_at(runs, slot, size) == run) {
            table->rows[table->row_count++] = &runs->page->slots[slot];
            slot += (size_t)size;
        } else {
            slot++;
        }
    }
}

int runs_tabulate(const runs_t *runs, int size, table_t tables[RUNS_MAX_TABLES]) {
    bucket_t tally[1 << TALLY_BITS] = {0};
    for (size_t slot = 0; slot < runs->page->slot_count; slot++) {
        uint32_t run = run_at(runs, slot, size);
        if (run != 0) {
            vote(&tally[hash_index(run, TALLY_BITS)], run);
        }
    }
    int count = 0;
    while (count < RUNS_MAX_TABLES) {
        bucket_t *commonest = find_commonest(tally, COUNT_OF(tally));
        if (commonest->votes == 0) {
            break;
        }
        fill_table(runs, commonest->run, size, &tables[count++]);
        commonest->votes = 0;
    }
    return count;
}

static size_t index_of(const runs_t *runs, const slot_t *slot) {
    return (size_t)(slot - runs->page->slots);
}

/* How a table's rows lie on a line that holds several moves. */
typedef enum {
    ROW_IS_ONE_MOVE, /* "A>B" in "A>B, A>C" */
    ROW_SPANS_MOVES, /* "A>B, A" there */
    ROW_IS_AMBIGUOUS /* any part of "1 2 1 3 2 3", whose gaps do not show where a move ends */
} row_fit;

/* Whether each gap within and around the example row equals the one so many slots later. */
static bool gaps_repeat(const runs_t *runs, const table_t *table, int period) {
    const uint32_t *gaps = &runs->gaps[index_of(runs, table_example(table, 0))];
    int gap_count = table->column_count + 1; /* with the one before the row, and the one after */
    return memcmp(gaps, gaps + period, (size_t)(gap_count - period) * sizeof *gaps) == 0;
}

/* Gaps repeat with each move, so a row in which they do is longer than a move. */
static row_fit find_fit(const runs_t *runs, const table_t *table) {
    for (int period = 1; period < table->column_count; period++) {
        if (gaps_repeat(runs, table, period)) {
            return period == 1 ? ROW_IS_AMBIGUOUS : ROW_SPANS_MOVES;
        }
    }
    return ROW_IS_ONE_MOVE;
}

/* Whether a row lies within one row of a wider table, which has nearly as many rows. */
static bool is_explained(const runs_t *runs, const table_t *table) {
    const cover_t *wider = &runs->covers[index_of(runs, table_example(table, 0))];
    return wider->column_count > table->column_count &&
           wider->column + table->column_count <= wider->column_count &&
           is_most(wider->row_count, table->row_count);
}

bool runs_need_trying(const runs_t *runs, const table_t *table) {
    return find_fit(runs, table) != ROW_SPANS_MOVES && !is_explained(runs, table);
}

/* An ambiguous row may yet be two moves, so it rules out no narrower table. */
void runs_mark_explained(runs_t *runs, const table_t *table) {
    if (find_fit(runs, table) != ROW_IS_ONE_MOVE) {
        return;
    }
    for (int row = 0; row < table->row_count; row++) {
        for (int column = 0; column < table->column_count; column++) {
            runs->covers[index_of(runs, table_cell(table, row, column))] =
                (cover_t){(uint8_t)column, (uint8_t)table->column_count, (uint8_t)table->row_count};
        }
    }
}
