#include "core/guess/layout.h"

#include "core/guess/terms.h"

#include <sys/param.h>

/* What each sign adds to a layout's evidence. What the writer says outweighs what a column looks
 * like, and the faintest signs only break ties. */
enum {
    FOR_DISK_IN_HEADER = 21, /* more than all the rest */
    FOR_SURE_DISK = 8,       /* more than a direction, since "disk 1 to 3" has one too */
    FOR_DIRECTION = 4,
    FOR_LIKELY_DISK = 2,
    FOR_FROM_BEFORE_PEG = 2,
    FOR_FAINT_SIGN = 1
};

/* What closes a step's number, as in "3. A to C". */
#define TERMS_STEP_END ": . , ) ] | -"

static int left_peg(const layout_t *layout) {
    return MIN(layout->from, layout->to);
}

static int right_peg(const layout_t *layout) {
    return MAX(layout->from, layout->to);
}

static int find_column(const survey_t *survey, const layout_t *layout, meaning_t meaning) {
    for (int index = 0; index < survey->table->column_count; index++) {
        if (layout->is_field[index] && layout->meanings[index] == meaning) {
            return index;
        }
    }
    return -1;
}

static void set_meaning(layout_t *layout, int index, meaning_t meaning) {
    layout->is_field[index] = true;
    layout->meanings[index] = meaning;
    if (meaning != MEANS_UNKNOWN) {
        layout->known_fields++;
    }
}

static bool may_be_peg(const survey_t *survey, int index) {
    const column_t *column = &survey->columns[index];
    return !column->is_surely_step && !column->is_surely_disk;
}

static bool is_name(const survey_t *survey, int index) {
    return table_example(survey->table, index)->symbol >= SYMBOL_NAME;
}

static bool are_written_alike(const survey_t *survey, int left, int right) {
    const column_t *one = &survey->columns[left], *other = &survey->columns[right];
    return one->is_numeric == other->is_numeric && one->is_capital == other->is_capital &&
           is_name(survey, left) == is_name(survey, right);
}

static bool may_be_pegs(const survey_t *survey, int left, int right) {
    const table_t *table = survey->table;
    bool counts_one_disk = survey->columns[left].is_constant &&
                           terms_count_one_disk(table->page, table_cell(table, 0, left));
    return may_be_peg(survey, left) && may_be_peg(survey, right) && !counts_one_disk &&
           are_written_alike(survey, left, right);
}

/* The last column before the right peg that varies, or else the left peg. */
static int last_field_before(const survey_t *survey, int left, int right) {
    int index = right - 1;
    while (index > left && survey->columns[index].is_constant) {
        index--;
    }
    return index;
}

/* The source comes first, unless the last word before the second peg or else a header says
 * otherwise. */
static void place_pegs(const survey_t *survey, int left, int right, layout_t *layout) {
    const table_t *table = survey->table;
    range_t gap = table_between(table, last_field_before(survey, left, right), right);
    size_t forward = page_find(table->page, gap, TERMS_FORWARD);
    size_t backward = page_find(table->page, gap, TERMS_BACKWARD);
    bool has_word = forward || backward;
    bool is_backward =
        has_word ? backward > forward : survey->header.to_at < survey->header.from_at;
    layout->from = is_backward ? right : left;
    layout->to = is_backward ? left : right;
    layout->is_directed = has_word || survey->header.from_at;
    set_meaning(layout, layout->from, MEANS_FROM);
    set_meaning(layout, layout->to, MEANS_TO);
}

static int evidence_for_pegs(const survey_t *survey, const layout_t *layout) {
    int left = left_peg(layout), right = right_peg(layout);
    range_t before = {0, table_example(survey->table, left)->start};
    const struct {
        bool holds;
        int weight;
    } signs[] = {
        {layout->is_directed, FOR_DIRECTION},
        {page_ends_with(survey->table->page, before, "from"), FOR_FROM_BEFORE_PEG},
        {right == left + 1, FOR_FAINT_SIGN},
        {last_field_before(survey, left, right) == left, FOR_FAINT_SIGN},
        {!survey->columns[left].is_constant, FOR_FAINT_SIGN},
        {!survey->columns[right].is_constant, FOR_FAINT_SIGN},
    };
    int evidence = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        evidence += signs[i].holds ? signs[i].weight : 0;
    }
    return evidence;
}

/* Whether a column stands among the pegs where the header has the word for a disk. */
static bool is_disk_in_header(const survey_t *survey, const layout_t *layout, int index) {
    const header_t *header = &survey->header;
    const column_t *column = &survey->columns[index];
    if (!header->disk_at || !column->is_numeric || column->counts_up) {
        return false;
    }
    bool follows_left = header->disk_at > MIN(header->from_at, header->to_at);
    bool follows_right = header->disk_at > MAX(header->from_at, header->to_at);
    return (index > left_peg(layout)) == follows_left &&
           (index > right_peg(layout)) == follows_right;
}

static bool is_likely_disk(const survey_t *survey, const layout_t *layout, int index) {
    const column_t *column = &survey->columns[index];
    return column->is_called_disk || column->runs_like_disks ||
           is_disk_in_header(survey, layout, index);
}

/* Small numbers that nothing else explains are a faulty program's disks, unless they come last. */
static bool may_be_disk(const survey_t *survey, const layout_t *layout, int index) {
    const column_t *column = &survey->columns[index];
    bool may_vary = !column->is_constant || survey->table->row_count == 1;
    bool is_small_number = column->is_numeric && column->is_small && !column->counts_up;
    return is_small_number && may_vary && index < right_peg(layout);
}

/* Whether a column names the third peg, as in "A to C using B". The three symbols then have the
 * same sum in each row. */
static bool is_spare(const survey_t *survey, const layout_t *layout, int index) {
    const table_t *table = survey->table;
    bool ends_lone_move = table->row_count == 1 && layout->is_directed && index > right_peg(layout);
    if (survey->columns[index].is_constant && !ends_lone_move) {
        return false;
    }
    int thirds = 0, usual_sum = 0;
    for (int row = 0; row < table->row_count; row++) {
        const slot_t *slot = table_cell(table, row, index);
        const slot_t *from = table_cell(table, row, layout->from);
        const slot_t *to = table_cell(table, row, layout->to);
        int sum = slot->symbol + from->symbol + to->symbol;
        usual_sum = row == 0 ? sum : usual_sum;
        bool is_other = slot->symbol != from->symbol && slot->symbol != to->symbol;
        if (is_other && slot->is_number == from->is_number && sum == usual_sum) {
            thirds++;
        }
    }
    /* Numbers may do so by chance. */
    return survey->columns[index].is_numeric ? thirds == table->row_count
                                             : is_most(thirds, table->row_count);
}

static void place_disk(const survey_t *survey, int index, layout_t *layout) {
    set_meaning(layout, index, MEANS_DISK);
    if (is_disk_in_header(survey, layout, index)) {
        layout->evidence += FOR_DISK_IN_HEADER;
    }
    if (is_likely_disk(survey, layout, index)) {
        layout->evidence += FOR_LIKELY_DISK;
    }
    bool is_between_pegs = left_peg(layout) < index && index < right_peg(layout);
    if (survey->columns[index].is_surely_disk) {
        layout->evidence += FOR_SURE_DISK;
    } else if (is_between_pegs && !layout->is_directed) {
        layout->has_unsure_columns = true;
    }
    if (survey->header.step_at && !survey->header.disk_at) {
        layout->has_unsure_columns = true;
    }
}

static void place_spare(const survey_t *survey, int index, layout_t *layout) {
    set_meaning(layout, index, MEANS_SPARE);
    const table_t *table = survey->table;
    bool stands_as_disk_would = survey->columns[index].is_numeric && index < left_peg(layout);
    bool stands_as_target_would =
        index > 0 && page_find(table->page, table_between(table, index - 1, index), TERMS_FORWARD);
    if (!layout->is_directed || stands_as_disk_would || stands_as_target_would) {
        layout->has_unsure_columns = true;
    }
}

/* Gives a meaning to a column that is neither of the move's pegs. One that never varies, and is no
 * disk, is left as part of a gap. */
static void place_other(const survey_t *survey, int index, layout_t *layout) {
    const table_t *table = survey->table;
    const column_t *column = &survey->columns[index];
    bool lacks_disk = find_column(survey, layout, MEANS_DISK) < 0;
    bool lacks_step = find_column(survey, layout, MEANS_STEP) < 0;
    bool looks_like_disk = is_likely_disk(survey, layout, index);
    bool looks_like_step = column->is_called_step || (column->counts_up && !looks_like_disk);
    if (looks_like_step && lacks_step) {
        set_meaning(layout, index, MEANS_STEP);
    } else if (!looks_like_disk && is_spare(survey, layout, index)) {
        place_spare(survey, index, layout);
    } else if (lacks_disk && (looks_like_disk || may_be_disk(survey, layout, index))) {
        place_disk(survey, index, layout);
    } else if (!column->is_constant) {
        set_meaning(layout, index, MEANS_UNKNOWN);
        layout->has_unsure_columns = true;
    } else if (terms_may_be_disk(table->page, table_cell(table, 0, index))) {
        layout->has_unsure_columns = true;
    }
}

static bool is_known_field(const layout_t *layout, int index) {
    return layout->is_field[index] && layout->meanings[index] != MEANS_UNKNOWN;
}

/* In "Move 7 from A to C" the step may be a counter that was printed as the disk. The same holds if
 * the header names a disk. */
static bool step_may_be_disk(const survey_t *survey, const layout_t *layout) {
    const table_t *table = survey->table;
    int step = find_column(survey, layout, MEANS_STEP);
    if (step < 0 || step == table->column_count - 1 ||
        find_column(survey, layout, MEANS_DISK) >= 0) {
        return false;
    }
    range_t after = table_between(table, step, step + 1);
    bool runs_into_words =
        page_has_words(table->page, after) && !page_find(table->page, after, TERMS_STEP_END);
    return survey->header.disk_at || runs_into_words;
}

/* "Move disk 1 to 3" may name two pegs, but not if the move has another field as well. */
static bool peg_may_be_disk(const survey_t *survey, const layout_t *layout) {
    const column_t *columns = survey->columns;
    return layout->known_fields > 2 &&
           (columns[layout->from].is_called_disk || columns[layout->to].is_called_disk);
}

/* Returns false if the first or the last column has no known meaning. A narrower table will then
 * have the same moves. */
static bool lay_out(const survey_t *survey, int left, int right, layout_t *layout) {
    *layout = (layout_t){0};
    place_pegs(survey, left, right, layout);
    layout->evidence = evidence_for_pegs(survey, layout);
    int last = survey->table->column_count - 1;
    /* From the right, since a disk stands nearer to the pegs than a step does. */
    for (int index = last; index >= 0; index--) {
        if (index != left && index != right) {
            place_other(survey, index, layout);
        }
    }
    if (step_may_be_disk(survey, layout) || peg_may_be_disk(survey, layout)) {
        layout->has_unsure_columns = true;
    }
    return is_known_field(layout, 0) && is_known_field(layout, last);
}

int layouts_find(const survey_t *survey, layout_t layouts[LAYOUTS_MAX]) {
    int count = 0, most_evidence = 0;
    for (int right = 1; right < survey->table->column_count; right++) {
        for (int left = 0; left < right; left++) {
            layout_t layout;
            if (!may_be_pegs(survey, left, right) || !lay_out(survey, left, right, &layout)) {
                continue;
            }
            if (layout.evidence > most_evidence) {
                most_evidence = layout.evidence;
                count = 0;
            }
            if (layout.evidence == most_evidence && count < LAYOUTS_MAX) {
                layouts[count++] = layout;
            }
        }
    }
    return count;
}
