#include "core/guess/outline.h"

#include <stdlib.h>
#include <sys/param.h>

/* Of a lead or a trail. */
enum { MAX_SIZE = 80 };

static const char OPENING_BRACKETS[] = "([{", CLOSING_BRACKETS[] = ")]}";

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

/* A lead goes back to the line's start, or where moves share a line, to the end of a clause. If
 * nothing ends one, the text before the first row shows how much is lead and how much is trail. */
static range_t lead_of(const table_t *table, int row) {
    const page_t *page = table->page;
    bool shares_line = joins_previous(table, row);
    const char *enders = shares_line ? ",;.|)]}" : "\n";
    size_t floor = row > 0 ? end_of_row(table, row - 1) : 0;
    size_t end = table->rows[row]->start, start = end;
    while (start > floor && end - start < MAX_SIZE &&
           !span_byte_is_in(page->text[start - 1], enders) &&
           !is_between(page, start, OPENING_BRACKETS)) {
        start--;
    }
    if (shares_line && start == floor) {
        range_t before_first = {0, table->rows[0]->start};
        start = end - common_suffix(page, (range_t){floor, end}, before_first);
    }
    return (range_t){start, end};
}

/* A trail goes on to the line's end, or where moves share a line, to the end of a clause. */
static range_t trail_of(const table_t *table, int row) {
    const page_t *page = table->page;
    bool shares_line = joins_previous(table, row + 1);
    size_t start = end_of_row(table, row), end = start;
    size_t limit = shares_line ? lead_of(table, row + 1).start : page->size;
    while (end < limit && end - start < MAX_SIZE &&
           !span_byte_is_in(page->text[end], shares_line ? ",;|" : "\n")) {
        end++;
        bool ends_clause = shares_line && span_byte_is_in(page->text[end - 1], ".)]}");
        if (ends_clause || is_between(page, end, CLOSING_BRACKETS)) {
            break;
        }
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

/* The size that two thirds of the rows reach. */
static size_t size_of_most(size_t *sizes, int count) {
    sort_sizes(sizes, count);
    return sizes[count / 3];
}

/* These two give as much of the middle row's lead, or trail, as most rows have, in whole tokens. */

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

static span shared_trail(const table_t *table) {
    range_t trail = trail_of(table, table->row_count / 2);
    size_t sizes[TABLE_MAX_ROWS];
    for (int row = 0; row < table->row_count; row++) {
        sizes[row] = common_prefix(table->page, trail_of(table, row), trail);
    }
    trail.end = trail.start + size_of_most(sizes, table->row_count);
    while (trail.start < trail.end && table->page->boundaries[trail.end] == WITHIN_TOKEN) {
        trail.end--;
    }
    return page_text(table->page, trail);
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
    return wording_add_gap(wording, shared_trail(table));
}

/* In a list, a line end may only close a comment, so brackets are counted there. The usual count is
 * one that three quarters of the rows keep within. */
spacing_t outline_spacing(const table_t *table) {
    const page_t *page = table->page;
    const char *item_end = page->text + trail_of(table, (table->row_count - 1) / 2).end;
    spacing_t spacing = {.divider = item_end[-1] == ']' && item_end[0] == ',' ? ']' : '\n'};
    int count = table->row_count - 1;
    size_t dividers[TABLE_MAX_ROWS] = {0};
    for (int row = 0; row < count; row++) {
        range_t between = {trail_of(table, row).end, table->rows[row + 1]->start};
        dividers[row] = spacing_count(spacing, page, between);
    }
    sort_sizes(dividers, count);
    spacing.usual = dividers[MAX(count - 1, 0) * 3 / 4];
    return spacing;
}
