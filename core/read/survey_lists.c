#include "core/read/brackets.h"
#include "core/read/doubt.h"
#include "core/read/survey.h"

#include <ctype.h>
#include <string.h>

enum { MAX_ROWS = 512 };

/* Notes where each list is, from its opener to its end. */
static void find_lists(survey *look) {
    list_finder finder = {0};
    survey_load(look, look->head);
    const char *start = NULL;
    for (list_event event = LIST_GROUP; event != LIST_WAITS;) {
        bool was_inside = finder.place == INSIDE_LIST;
        event = list_next(&finder, &look->cut);
        if (event == LIST_GROUP && !was_inside) {
            start = finder.origin;
            look->list_count++;
        }
        if (event == LIST_GROUP || was_inside) {
            look->lists[look->list_count - 1] = (span){start, (size_t)(look->cut.at - start)};
        }
    }
}

/* Adds a list's first groups to the census. Returns whether the list is closed. */
static bool count_groups(survey *look, span list, list_tally *tally) {
    list_finder finder = {0};
    list_event event;
    survey_load(look, list);
    while ((event = list_next(&finder, &look->cut)) == LIST_GROUP) {
        list_count(tally, finder.text);
        if (tally->groups <= MAX_ROWS) {
            census_add(&look->all, survey_item(look), 0);
        }
    }
    return event == LIST_CLOSED;
}

static bool most_common(survey *look, table *out) {
    census_sort(&look->all);
    return census_next(&look->all, &(size_t){0}, out);
}

/* Returns whether that took a try. */
static bool read_list(survey *look, span list, finding *out) {
    list_tally tally = {0};
    census_clear(&look->all);
    bool closed = count_groups(look, list, &tally);
    reading *found = &out->readings[0];
    tally.moves = most_common(look, &found->rows) ? found->rows.count : 0;
    if (tally.moves == 0 || !list_is_of_moves(&tally, closed, look->given.puzzle->pegs)) {
        return false;
    }
    look->given.is_cut = tally.groups > MAX_ROWS || !closed;
    if (columns_read(&look->given, found) && !doubt_moves(&look->given, found, tally.groups)) {
        out->count = 1;
        out->example = found->rows.rows->raw;
        out->moves = tally.groups;
        out->last = list.data + list.size - 1;
        out->doubt = doubt_meaning(&look->given, found);
    }
    return true;
}

/* Whether a list is part of a sentence, as an example is, rather than set apart as an answer. */
static bool is_quoted(span head, span list) {
    const char *before = list.data, *after = list.data + list.size, *end = head.data + head.size;
    while (before > head.data && strchr(" `*", before[-1])) {
        before--;
    }
    while (after < end && strchr(" `*,", *after)) {
        after++;
    }
    return (before > head.data &&
            (isalpha((unsigned char)before[-1]) || strchr(".,", before[-1]))) ||
           (after < end && isalpha((unsigned char)*after));
}

/* Why a last list that does not play through might not be the whole answer, or NULL. */
static const char *doubt_last(survey *look, span list) {
    const finding *last = &look->in_list;
    list_tally tally = {0};
    census_clear(&look->all);
    for (size_t i = 0; i < look->list_count; i++) {
        count_groups(look, look->lists[i], &tally);
    }
    reading *whole = &look->candidates->plain;
    look->given.is_cut = false;
    if (!most_common(look, &whole->rows) || whole->rows.count <= last->moves ||
        !columns_read(&look->given, whole)) {
        return NULL;
    }
    size_t count = whole->rows.count;
    if (count > 2 * last->moves && is_quoted(look->head, list)) {
        return "the last list counts, but it seems to be only an example";
    }
    bool starts_midway = last->readings[0].play.played == 0 && whole->play.played > 0;
    return (whole->play.through || starts_midway) &&
                   whole->rows.rows[count - 1].raw.data >= list.data
               ? "the moves seem to be shared among several lists, of which only the last counts"
               : NULL;
}

void survey_lists(survey *look) {
    finding *out = &look->in_list;
    find_lists(look);
    look->given.is_list = true;
    int tries = SURVEY_MAX_TRIES;
    size_t at = look->list_count;
    while (at > 0 && out->count == 0 && tries > 0) {
        tries -= read_list(look, look->lists[--at], out);
    }
    if (out->count > 0 && !out->readings[0].play.through) {
        const char *doubt = doubt_last(look, look->lists[at]);
        out->doubt = doubt ? doubt : out->doubt;
    }
}
