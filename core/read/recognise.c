#include "core/read/recognise.h"

#include "core/read/advice.h"
#include "core/read/brackets.h"
#include "core/read/describe.h"
#include "core/read/doubt.h"
#include "core/read/tidy.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_READINGS = 8, MAX_LIST_ROWS = 512, MAX_TRIES = 32 };

typedef struct {
    int count; /* of readings; 0 if nothing was found */
    reading readings[2];
    const char *doubt;
    span example; /* the first row, which outlasts the census */
    uint64_t moves;
} finding;

typedef struct {
    span head;
    bool is_cut;
    setting given;
    census all;
    cutter cut;
    int tries; /* that are left, at reading a table */
    size_t list_count;
    span *lists;
    reading readings[MAX_READINGS];
    finding in_list, in_lines;
} survey;

/* Notes where each list is, from its opener to its end. */
static void find_lists(survey *look) {
    list_finder finder = {0};
    cutter_init(&look->cut, true);
    cutter_load(&look->cut, look->head);
    const char *last = NULL;
    for (list_event event = LIST_GROUP; event != LIST_WAITS;) {
        bool was_inside = finder.place == INSIDE_LIST;
        event = list_next(&finder, &look->cut);
        if (event == LIST_GROUP && !was_inside) {
            last = finder.origin;
            look->list_count++;
        }
        if (event == LIST_GROUP || was_inside) {
            look->lists[look->list_count - 1] = (span){last, (size_t)(look->cut.at - last)};
        }
    }
}

/* The item that the cutter has just ended, as the head has it. */
static span raw_item(const cutter *cut) {
    return (span){cut->origin, cut->overlong ? 0 : (size_t)(cut->at - cut->origin)};
}

static void read_list(survey *look, span list, finding *out) {
    list_finder finder = {0};
    list_tally tally = {0};
    list_event event;
    census_clear(&look->all);
    cutter_init(&look->cut, true);
    cutter_load(&look->cut, list);
    while ((event = list_next(&finder, &look->cut)) == LIST_GROUP) {
        list_count(&tally, finder.text);
        if (tally.groups <= MAX_LIST_ROWS) {
            census_add(&look->all, raw_item(&look->cut), 0);
        }
    }
    census_sort(&look->all);
    look->given.is_list = true;
    look->given.is_cut = tally.groups > MAX_LIST_ROWS || event != LIST_CLOSED;
    reading *found = &out->readings[0];
    if (!census_next(&look->all, &(size_t){0}, &found->rows)) {
        return;
    }
    tally.moves = found->rows.count;
    if (list_is_of_moves(&tally, event == LIST_CLOSED, look->given.puzzle->pegs) &&
        look->tries-- > 0 && columns_read(&look->given, found) &&
        !doubt_moves(&look->given, found, tally.groups)) {
        out->count = 1;
        out->example = found->rows.rows->raw;
        out->moves = tally.groups;
        out->doubt = doubt_meaning(&look->given, found);
    }
}

static bool is_line_end(char byte) {
    return byte == '\r' || byte == '\n';
}

/* The line that the cutter has just ended, with the spaces around it. */
static span raw_line(const survey *look) {
    span line = raw_item(&look->cut);
    while (line.size > 0 && line.data > look->head.data && !is_line_end(line.data[-1])) {
        line = (span){line.data - 1, line.size + 1};
    }
    line.size -= line.size > 0 && is_line_end(line.data[line.size - 1]);
    return line;
}

/* Where there is a list of moves, the lines of lists are left out. */
static void count_lines(survey *look) {
    const span *list = look->lists, *end = list + (look->in_list.count > 0 ? look->list_count : 0);
    cutter *cut = &look->cut;
    census_clear(&look->all);
    cutter_init(cut, true);
    cutter_load(cut, look->head);
    while (look->all.count < CENSUS_MAX_ROWS &&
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
    look->given.is_cut = look->is_cut || look->all.count == CENSUS_MAX_ROWS;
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
static void read_lines(survey *look, finding *out) {
    reading *readings = look->readings;
    size_t count = 0;
    look->tries = MAX_TRIES;
    for (size_t at = 0; count < MAX_READINGS && look->tries-- > 0 &&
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
        if (!found->play.through && with_prompt(look, found, &prompted) &&
            (prompted.play.played > found->play.played || doubt_meaning(&look->given, &prompted))) {
            with_prompt(look, found, &prompted);
            *found = prompted;
        }
        if (!doubt_moves(&look->given, found, look->all.items) &&
            (out->count == 0 || (found->play.through && !out->readings[0].play.through))) {
            *out = (finding){1, {*found}, NULL, found->rows.rows->raw, found->rows.count};
            out->doubt = doubt_meaning(&look->given, &out->readings[0]);
        }
    }
}

static void refuse_nothing(survey *look, answer *out) {
    cutter *cut = &look->cut;
    cutter_init(cut, true);
    cutter_load(cut, look->head);
    bool only_line = !cutter_collect_line(cut);
    char tidied[ITEM_MAX];
    span line = span_trim(tidy(cutter_take(cut), tidied, NULL));
    builder error = answer_refuse(out, cut->first_line);
    if (cut->size == 0) {
        builder_add(&error, "the body is empty.");
        return;
    }
    builder_add(&error, look->is_cut ? "found no moves in the first 64 KiB" : "found no moves");
    advice_quote(&error, ", starting from ", line);
    builder_add(&error, ".");
    if (!advice_add_cause(&error, line, only_line)) {
        builder_add(&error, " If the pegs are not 1 2 3, 0 1 2, A B C or X Y Z, name them in "
                            "order, as in labels=left,middle,right. Or say what a move looks "
                            "like, as in template=\"{from} to {to}\".");
    }
}

static void refuse_doubt(const survey *look, const finding *found, const dialect *speech,
                         answer *out) {
    span example = found->example;
    uint64_t line = 1;
    for (const char *at = look->head.data; at < example.data; at++) {
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    char tidied[ITEM_MAX + 1];
    builder error = answer_refuse(out, line);
    builder_add(&error, found->doubt);
    advice_quote(&error, ", as in ", span_trim(tidy(example, tidied, NULL)));
    if (speech->in_lists) {
        builder_add(&error, ". List each move as [from, to] or [disk, from, to], and give "
                            "format=json or format=triples.");
    } else {
        builder_add(&error, ". To settle it, give a template, such as ");
        advice_add_notation(&error, &speech->style, speech->names.pegs);
        builder_add(&error, ".");
    }
}

static void adopt(const finding *found, dialect *speech) {
    const reading *first = &found->readings[0];
    const field *fields = first->rows.form.fields;
    speech->names = first->names;
    speech->sentence_count = found->count;
    for (int i = 0; i < found->count; i++) {
        speech->sentences[i] = found->readings[i].said;
    }
    speech->prompt_line = first->rows.prompt_line;
    speech->is_bare = first->rows.form.size == 2 && fields[1].at == fields[0].size + 1;
    describe(&found->readings[found->count - 1], speech->in_lists, &speech->style);
}

static void conclude(survey *look, dialect *speech, answer *out) {
    find_lists(look);
    look->tries = MAX_TRIES;
    finding *list = &look->in_list, *lines = &look->in_lines;
    for (size_t i = look->list_count; i > 0 && list->count == 0 && look->tries > 0; i--) {
        read_list(look, look->lists[i - 1], list);
    }
    if (list->count == 0 || !list->readings[0].play.through) {
        count_lines(look);
        read_lines(look, lines);
    }
    speech->in_lists = list->count > 0 && (lines->count == 0 || lines->moves <= list->moves);
    const finding *found = speech->in_lists ? list : lines;
    if (found->count == 0) {
        refuse_nothing(look, out);
        return;
    }
    adopt(found, speech);
    if (found->doubt) {
        refuse_doubt(look, found, speech, out);
    }
}

bool recognise(span head, bool is_cut, dialect *speech, answer *out) {
    survey *look = calloc(1, sizeof *look);
    if (!look) {
        return false;
    }
    alphabet names = speech->names;
    look->head = head;
    look->is_cut = is_cut;
    look->given = (setting){.puzzle = out->game.puzzle, .names = &names};
    look->lists = malloc((head.size / 3 + 1) * sizeof *look->lists);
    bool has_memory = census_init(&look->all, &names, head.size) && look->lists;
    if (has_memory) {
        conclude(look, speech, out);
    }
    census_free(&look->all);
    free(look->lists);
    free(look);
    return has_memory;
}
