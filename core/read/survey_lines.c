#include "core/read/doubt.h"
#include "core/read/survey.h"

static bool is_line_end(char byte) {
    return byte == '\r' || byte == '\n';
}

/* The line that the cutter has just ended, with the spaces around it. */
static span raw_line(const survey *look) {
    span line = survey_item(look);
    while (line.size > 0 && line.data > look->head.data && !is_line_end(line.data[-1])) {
        line = (span){line.data - 1, line.size + 1};
    }
    line.size -= line.size > 0 && is_line_end(line.data[line.size - 1]);
    return line;
}

static void count_lines(survey *look) {
    const span *list = look->lists, *end = list + (look->in_list.count > 0 ? look->list_count : 0);
    cutter *cut = &look->cut;
    census_clear(&look->all);
    survey_load(look, look->head);
    while (!census_is_full(&look->all) &&
           (cutter_collect_line(cut) || (!look->is_cut && cut->kind != ITEM_NONE))) {
        cutter_take(cut);
        while (list < end && list->data + list->size <= cut->origin) {
            list++;
        }
        bool is_in_list = list < end && list->data < cut->at && list->data + list->size > cut->at;
        if (!is_in_list) {
            census_add(&look->all, raw_line(look), cut->first_line);
        }
    }
    census_sort(&look->all);
    look->given.is_list = false;
    look->given.is_cut = look->is_cut || census_is_full(&look->all);
}

static bool with_prompt(survey *look, const reading *plain, reading *out) {
    out->rows = plain->rows;
    return census_add_prompt(&look->all, &out->rows) && columns_read(&look->given, out);
}

/* Whether the rows of `odd` come before, between and after those of `even`. */
static bool alternate(const table *odd, const table *even, bool lacks_first) {
    size_t odd_count = odd->count + lacks_first;
    bool in_turn = odd_count == even->count || odd_count == even->count + 1;
    for (size_t i = 0; in_turn && i < even->count; i++) {
        uint32_t place = even->rows[i].place;
        in_turn = (i < lacks_first || odd->rows[i - lacks_first].place < place) &&
                  (i + 1 == odd_count || place < odd->rows[i + 1 - lacks_first].place);
    }
    return in_turn;
}

/* A recursion's base case moves the smallest disk, which is every other move. If it has a sentence
 * of its own, the two count together, but only if they play through. */
static bool join(survey *look, const reading *base, const reading *step, finding *out) {
    bool lacks_first = base->rows.rows->place > step->rows.rows->place;
    if (base == step || base->names.first != step->names.first ||
        !alternate(&base->rows, &step->rows, lacks_first)) {
        return false;
    }
    out->readings[0] = *base;
    out->readings[1] = *step;
    if (lacks_first && !with_prompt(look, base, &out->readings[0])) {
        return false;
    }
    out->readings[0].play = columns_play(&look->given, out->readings, 2);
    out->moves = out->readings[0].rows.count + step->rows.count;
    out->count = out->readings[0].play.through ? 2 : 0;
    return out->count > 0;
}

/* Takes the most common shape that plays through, or else the most common that is like moves. */
void survey_lines(survey *look) {
    finding *out = &look->in_lines;
    count_lines(look);
    reading *readings = look->readings;
    size_t count = 0;
    int tries = SURVEY_MAX_TRIES;
    for (size_t at = 0; count < SURVEY_MAX_READINGS && tries-- > 0 &&
                        census_next(&look->all, &at, &readings[count].rows);) {
        count += columns_read(&look->given, &readings[count]);
    }
    for (size_t base = 0; base < count; base++) {
        for (size_t step = 0; step < count; step++) {
            if (join(look, &readings[base], &readings[step], out)) {
                return;
            }
        }
    }
    for (reading *found = readings; found < readings + count; found++) {
        reading prompted;
        if (with_prompt(look, found, &prompted) && !doubt_prompt(&look->given, found, &prompted)) {
            *found = prompted;
        }
        if (!doubt_moves(&look->given, found, look->all.items) &&
            (out->count == 0 || (found->play.through && !out->readings[0].play.through))) {
            *out = (finding){1, {*found}, NULL, found->rows.rows->raw, found->rows.count};
            out->doubt = doubt_meaning(&look->given, &out->readings[0]);
        }
    }
}
