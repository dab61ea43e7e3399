#include "core/guess/survey.h"

#include "core/guess/terms.h"

#include <sys/param.h>

/* Fewer than MIN_ROWS show no pattern. In fewer than MANY_ROWS, pegs can count up, or run like
 * disks, by chance. */
enum { MIN_ROWS = 3, MANY_ROWS = 5 };

enum { MAX_HEADER_SIZE = 60 };

/* A line that has any of these is a sentence, and no header. */
#define TERMS_PROSE "the of : ? ."

/* What a heading may add to its word, as in "From peg". */
#define TERMS_FILLER "peg rod tower pole number id"

static int64_t number_in(const table_t *table, int row, int column) {
    return page_number(table->page, table_cell(table, row, column));
}

static bool mostly_counts_up(const table_t *table, int column) {
    int rises = 0;
    for (int row = 1; row < table->row_count; row++) {
        int64_t number = number_in(table, row, column);
        if (number > 0 && number - 1 == number_in(table, row - 1, column)) {
            rises++;
        }
    }
    return is_most(rises, table->row_count - 1);
}

/* A list that is numbered in parts counts from 1 under each heading. */
static bool counts_up_in_parts(const table_t *table, int column) {
    for (int row = 1; row < table->row_count; row++) {
        const slot_t *above = table_cell(table, row - 1, column);
        const slot_t *slot = table_cell(table, row, column);
        size_t next_line = page_line(table->page, above->end).end + 1;
        bool has_heading = page_has_newline(table->page, (range_t){next_line, slot->start});
        if (slot->symbol != (has_heading ? 1 : above->symbol + 1)) {
            return false;
        }
    }
    return true;
}

/* How many rows have the disk that a tower's solution moves there: 1 2 1 3 1 2 1, and so on. The
 * smallest disk may have any number, and the others may count up or down from it. */
static int count_rows_like_disks(const table_t *table, int column) {
    int up = 0, down = 0;
    uint64_t smallest = (uint64_t)number_in(table, 0, column);
    for (int row = 0; row < table->row_count; row++) {
        uint64_t number = (uint64_t)number_in(table, row, column);
        uint64_t smaller_disks = (uint64_t)__builtin_ctz((unsigned)row + 1);
        if (number == smallest + smaller_disks) {
            up++;
        }
        if (number == smallest - smaller_disks) {
            down++;
        }
    }
    return MAX(up, down);
}

/* Fills in all that one column shows by itself. */
static column_t survey_column(const table_t *table, int index, const hanoi_puzzle *puzzle) {
    const slot_t *example = table_example(table, index);
    int64_t example_number = page_number(table->page, example);
    int rows = table->row_count, numbers = 0, capitals = 0, alike = 0, small = 0;
    for (int row = 0; row < rows; row++) {
        const slot_t *slot = table_cell(table, row, index);
        int64_t number = page_number(table->page, slot);
        if (slot->is_number) {
            numbers++;
        }
        if (slot->is_capital) {
            capitals++;
        }
        if (number <= puzzle->disks) {
            small++;
        }
        if (slot->symbol == example->symbol && number == example_number) {
            alike++;
        }
    }
    column_t column = {.is_numeric = is_most(numbers, rows),
                       .is_capital = 2 * capitals > rows,
                       .is_constant = alike == rows,
                       .is_small = 2 * small > rows,
                       .is_called_disk =
                           example->is_number && terms_call_disk(table->page, example)};
    if (column.is_numeric && !column.is_constant && rows >= MIN_ROWS) {
        column.counts_up = mostly_counts_up(table, index) || counts_up_in_parts(table, index);
    }
    column.is_called_step =
        example->is_number && page_ends_with(table->page, (range_t){0, example->start}, TERMS_STEP);
    bool is_too_long_for_pegs = rows >= MANY_ROWS && rows > puzzle->pegs;
    column.is_surely_step = column.is_called_step || (column.counts_up && is_too_long_for_pegs);
    return column;
}

/* "disk 1 2 3 4" and "disk 7 7 7 7" are a faulty program's disks. But in "move disk 1 to 3", where
 * the number runs in no such way, it may be a peg. */
static bool is_surely_disk(const table_t *table, const column_t *column, bool shows_pattern,
                           int rows_like_disks) {
    if (column->is_called_disk) {
        bool runs_in_some_way = column->runs_like_disks || column->counts_up || column->is_constant;
        return !shows_pattern || runs_in_some_way;
    }
    return rows_like_disks == table->row_count && table->row_count >= MANY_ROWS;
}

static void find_disks(survey_t *survey, const hanoi_puzzle *puzzle) {
    const table_t *table = survey->table;
    bool is_classic_tower =
        puzzle->rules == HANOI_CLASSIC && hanoi_puzzle_is_between_towers(puzzle);
    bool shows_pattern = is_classic_tower && table->row_count >= MIN_ROWS;
    int like_disks[TABLE_MAX_COLUMNS] = {0}, most = 0;
    for (int index = 0; index < table->column_count; index++) {
        if (shows_pattern && survey->columns[index].is_numeric) {
            like_disks[index] = count_rows_like_disks(table, index);
            most = MAX(most, like_disks[index]);
        }
    }
    for (int index = 0; index < table->column_count; index++) {
        column_t *column = &survey->columns[index];
        column->runs_like_disks = like_disks[index] == most && is_most(most, table->row_count);
        column->is_surely_disk =
            is_surely_disk(table, column, shows_pattern && puzzle->pegs == 3, like_disks[index]);
    }
}

/* It is empty for the page's first line. */
static range_t line_above(const page_t *page, range_t line) {
    return line.start > 0 ? page_line(page, line.start - 1) : (range_t){0};
}

static int count_headings(const page_t *page, range_t line) {
    int count = 0;
    for (size_t start = line.start, end; start < line.end; start = end) {
        end = page_token_end(page, start);
        range_t token = {start, end};
        if (page_has_words(page, token) && !page_ends_with(page, token, TERMS_FILLER)) {
            count++;
        }
    }
    return count;
}

static bool is_prose(const page_t *page, range_t line) {
    return line.end - line.start >= MAX_HEADER_SIZE || page_find(page, line, TERMS_PROSE);
}

/* A header stands above the first row, or above the rule of a Markdown table. It has no more
 * headings than the table has columns, give or take one, or it would be a title. */
static header_t find_header(const table_t *table) {
    const page_t *page = table->page;
    range_t line = line_above(page, page_line(page, table->rows[0]->start));
    if (!page_has_words(page, line)) {
        line = line_above(page, line);
    }
    if (is_prose(page, line) || count_headings(page, line) > table->column_count + 1) {
        return (header_t){0};
    }
    header_t header = {.from_at = page_find(page, line, "from " TERMS_SOURCE),
                       .to_at = page_find(page, line, "to " TERMS_TARGET),
                       .disk_at = page_find(page, line, TERMS_DISK),
                       .step_at = page_find(page, line, TERMS_STEP)};
    return header.from_at && header.to_at ? header : (header_t){0};
}

survey_t survey_table(const table_t *table, const hanoi_puzzle *puzzle) {
    survey_t survey = {table, .header = find_header(table)};
    for (int index = 0; index < table->column_count; index++) {
        survey.columns[index] = survey_column(table, index, puzzle);
    }
    find_disks(&survey, puzzle);
    return survey;
}

bool survey_shows_one_peg(const survey_t *survey) {
    const column_t *columns = survey->columns;
    return survey->table->column_count == 2 && !columns[0].counts_up &&
           columns[0].is_surely_disk != columns[1].is_surely_disk;
}
