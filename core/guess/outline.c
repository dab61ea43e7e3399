#include "core/guess/outline.h"

#include <stdlib.h>
#include <sys/param.h>

/* Of a lead or a tail. */
enum { MAX_SIZE = 80 };

static const char OPENING_BRACKETS[] = "([{", CLOSING_BRACKETS[] = ")]}";
static const char CLAUSE_ENDS[] = ",;.|)]}";

static size_t end_of_row(const table_t *table, int row) {
    return table_cell(table, row, table->column_count - 1)->end;
}

/* Whether a row exists, and is on the same line as the one before it. */
static bool joins_previous(const table_t *table, int row) {
    return row > 0 && row < table->row_count &&
           !page_has_newline(table->page,
                             (range_t){end_of_row(table, row - 1), table->rows[row]->start});
}

static size_t common_prefix(const page_t *page, range_t one, range_t other) {
    size_t size = 0, max = MIN(one.end - one.start, other.end - other.start);
    while (size < max && page->text[one.start + size] == page->text[other.start + size]) {
        size++;
    }
    return size;
}

static size_t common_suffix(const page_t *page, range_t one, range_t other) {
    size_t size = 0, max = MIN(one.end - one.start, other.end - other.start);
    while (size < max && page->text[one.end - size - 1] == page->text[other.end - size - 1]) {
        size++;
    }
    return size;
}

/* Whether an index lies between two of the brackets, as in "[[": a list's own and its item's. */
static bool is_between(const page_t *page, size_t index, const char *brackets) {
    return span_byte_is_in(page->text[index - 1], brackets) &&
           span_byte_is_in(page->text[index], brackets);
}

/* Where moves share a line, this finds the index at which a row's move starts, and so where the
 * move before it ends. That is after the last sign between them that ends a clause. If there is
 * none, the text before the first row shows how a move starts:
 *
 *   Go A to B, go A to C         Go A to B now go A to C now
 *             ^                                ^ since the first row also follows "go"
 */
static size_t find_joint(const table_t *table, int row) {
    const page_t *page = table->page;
    range_t between = {end_of_row(table, row - 1), table->rows[row]->start};
    for (size_t index = between.end; index > between.start; index--) {
        if (span_byte_is_in(page->text[index - 1], CLAUSE_ENDS)) {
            return index;
        }
    }
    range_t before_first = {0, table->rows[0]->start};
    return between.end - common_suffix(page, between, before_first);
}

/* A lead goes back to the line's start or to the joint, but leaves out a list's own bracket. */
static range_t lead_of(const table_t *table, int row) {
    const page_t *page = table->page;
    size_t end = table->rows[row]->start, start = end;
    size_t floor = joins_previous(table, row) ? find_joint(table, row) : 0;
    while (start > floor && end - start < MAX_SIZE && page->text[start - 1] != '\n' &&
           !is_between(page, start, OPENING_BRACKETS)) {
        start--;
    }
    return (range_t){start, end};
}

/* A tail goes on to the line's end or to the joint, but leaves out a list's own bracket. On a
 * shared line it also leaves out a comma or the like, which the last move would lack. */
static range_t tail_of(const table_t *table, int row) {
    const page_t *page = table->page;
    bool shares_line = joins_previous(table, row + 1);
    const char *stops = shares_line ? ",;|" : "\n";
    size_t start = end_of_row(table, row), end = start;
    size_t joint = shares_line ? find_joint(table, row + 1) : page->size;
    size_t limit = MIN(joint, start + MAX_SIZE);
    while (end < limit && !span_byte_is_in(page->text[end], stops) &&
           !is_between(page, end, CLOSING_BRACKETS)) {
        end++;
    }
    return (range_t){start, end};
}

static int compare_sizes(const void *one, const void *other) {
    size_t first = *(const size_t *)one, second = *(const size_t *)other;
    if (first == second) {
        return 0;
    }
    return first < second ? -1 : 1;
}

static void sort_sizes(size_t *sizes, int count) {
    qsort(sizes, (size_t)count, sizeof *sizes, compare_sizes);
}

/* The size that two thirds of the rows reach. That is two of the three moves for 2 disks, and more
 * than the half that a base case prints. */
static size_t size_of_most(size_t *sizes, int count) {
    sort_sizes(sizes, count);
    return sizes[count / 3];
}

/* These two give as much of the middle row's lead, or tail, as most rows have, in whole tokens. */

static span shared_lead(const table_t *table) {
    range_t lead = lead_of(table, table->row_count / 2);
    size_t sizes[TABLE_MAX_ROWS];
    for (int row = 0; row < table->row_count; row++) {
        sizes[row] = common_suffix(table->page, lead_of(table, row), lead);
    }
    lead.start = lead.end - size_of_most(sizes, table->row_count);
    while (lead.start < lead.end && table->page->boundaries[lead.start] == WITHIN_TOKEN) {
        lead.start++;
    }
    return page_text(table->page, lead);
}

static span shared_tail(const table_t *table) {
    range_t tail = tail_of(table, table->row_count / 2);
    size_t sizes[TABLE_MAX_ROWS];
    for (int row = 0; row < table->row_count; row++) {
        sizes[row] = common_prefix(table->page, tail_of(table, row), tail);
    }
    tail.end = tail.start + size_of_most(sizes, table->row_count);
    while (tail.start < tail.end && table->page->boundaries[tail.end] == WITHIN_TOKEN) {
        tail.end--;
    }
    return page_text(table->page, tail);
}

/* The first column is always a field. */
bool outline_wording(const table_t *table, const layout_t *layout, wording_t *wording) {
    *wording = (wording_t){0};
    for (int column = 0, previous = 0; column < table->column_count; column++) {
        if (!layout->is_field[column]) {
            continue;
        }
        span gap = column == 0 ? shared_lead(table)
                               : page_text(table->page, table_between(table, previous, column));
        if (!wording_add_gap(wording, gap)) {
            return false;
        }
        wording_add_field(wording, layout->meanings[column]);
        previous = column;
    }
    return wording_add_gap(wording, shared_tail(table));
}

/* In a list, a line end might merely close a comment, so brackets are counted there. The usual
 * count is the upper quartile, so that a line after every other move is usual, and a rare heading
 * is not. */
spacing_t outline_spacing(const table_t *table) {
    const page_t *page = table->page;
    const char *item_end = page->text + tail_of(table, (table->row_count - 1) / 2).end;
    bool is_list_of_lists = item_end[-1] == ']' && item_end[0] == ',';
    spacing_t spacing = {.divider = is_list_of_lists ? ']' : '\n'};
    int count = table->row_count - 1;
    size_t dividers[TABLE_MAX_ROWS] = {0};
    for (int row = 0; row < count; row++) {
        range_t between = {tail_of(table, row).end, table->rows[row + 1]->start};
        dividers[row] = spacing_count(spacing, page, between);
    }
    sort_sizes(dividers, count);
    spacing.usual = dividers[MAX(count - 1, 0) * 3 / 4];
    return spacing;
}
