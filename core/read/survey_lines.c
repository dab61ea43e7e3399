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

/* Reads the most common shapes, with and without a prompt. Returns how many have a reading. */
static size_t find_candidates(survey *look) {
    size_t count = 0, at = 0;
    for (int tries = 0; tries < SURVEY_MAX_TRIES && count < SURVEY_MAX_READINGS; tries++) {
        candidate *next = &look->candidates[count];
        if (census_next(&look->all, &at, &next->plain.rows) &&
            columns_read(&look->given, &next->plain)) {
            next->prompted.rows = next->plain.rows;
            next->has_prompt = census_add_prompt(&look->all, &next->prompted.rows) &&
                               columns_read(&look->given, &next->prompted);
            count++;
        }
    }
    return count;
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

static finding finding_of(const reading *found) {
    const row *rows = found->rows.rows;
    return (finding){
        1, {*found}, NULL, rows->raw, found->rows.count, rows[rows->peers - 1].raw.data, {0}};
}

/* A recursion's base case moves the smallest disk, which is every other move. If it has a sentence
 * of its own, the two count together, if they play through or plainly are moves. */
static bool join(survey *look, const candidate *base, const reading *step, finding *out) {
    bool lacks_first = base->plain.rows.rows->place > step->rows.rows->place;
    if ((lacks_first && !base->has_prompt) || base->plain.names.first != step->names.first ||
        !alternate(&base->plain.rows, &step->rows, lacks_first)) {
        return false;
    }
    *out = finding_of(lacks_first ? &base->prompted : &base->plain);
    reading *first = &out->readings[0];
    out->readings[1] = *step;
    first->play = columns_play(&look->given, out->readings, 2);
    out->moves += step->rows.count;
    bool are_plain = first->is_directed && step->is_directed && !first->spare && !step->spare &&
                     first->rows.count > step->rows.count && first->play.played >= 3;
    out->count = first->play.through || are_plain ? 2 : 0;
    return out->count > 0;
}

/* A candidate's reading, or NULL if its rows are more likely something else than moves. */
static const reading *moves_of(const survey *look, const candidate *next) {
    bool prompted = next->has_prompt && !doubt_prompt(&look->given, &next->plain, &next->prompted);
    const reading *found = prompted ? &next->prompted : &next->plain;
    return doubt_moves(&look->given, found, look->all.items) ? NULL : found;
}

/* Earlier moves that are no fewer than the chosen ones have as good a claim, so the chosen ones are
 * their rival in turn. */
static void weigh_rival_lines(finding *chosen, const reading *found) {
    finding other = finding_of(found);
    if (survey_are_rivals(chosen, &other)) {
        chosen->rival = other.example;
    } else if (survey_are_rivals(&other, chosen) && other.moves >= chosen->moves &&
               found->is_directed) {
        chosen->rival = chosen->example;
    }
}

/* Takes the most common shape that plays through, or else the most common that is like moves. */
void survey_lines(survey *look) {
    finding *out = &look->in_lines;
    count_lines(look);
    const candidate *first = look->candidates, *end = first + find_candidates(look);
    for (const candidate *base = first; base < end; base++) {
        for (const candidate *step = first; step < end; step++) {
            if (step != base && join(look, base, &step->plain, out)) {
                return;
            }
        }
    }
    for (const candidate *next = first; next < end; next++) {
        const reading *found = moves_of(look, next);
        if (found && (out->count == 0 || (found->play.through && !out->readings[0].play.through))) {
            *out = finding_of(found);
            out->doubt = doubt_meaning(&look->given, &out->readings[0]);
        }
    }
    for (const candidate *next = first; next < end && out->count > 0; next++) {
        const reading *found = moves_of(look, next);
        if (found) {
            weigh_rival_lines(out, found);
        }
    }
}
