/* A notation is how moves are written: a format or a template, and the pegs' labels.
 *
 *   opening  move  separator  move  …  closing
 *             └─ "{step}. disk {disk}: {from} -> {to}"
 */
#ifndef CORE_WRITE_NOTATION_H
#define CORE_WRITE_NOTATION_H

#include "core/base/builder.h"
#include "core/puzzle/puzzle.h"

enum { NOTATION_MAX_TEMPLATE = 200, NOTATION_MAX_LABEL = 32 };

typedef struct {
    const char *name; /* NULL for a client's template */
    const char *content_type;
    const char *template;                      /* one move, without a line end */
    const char *opening, *separator, *closing; /* with no separator, each move ends a line */
    bool is_json;                              /* each move is a JSON value */
    bool counted;                              /* the first line is the number of moves */
    bool is_saved; /* by browsers, which cannot show it; its name is its extension */
} format;

enum { FORMAT_COUNT = 7 };

/* The named formats. The first is json. */
extern const format FORMATS[FORMAT_COUNT];

/* NULL if there is none of that name. */
const format *format_named(span name);

/* A zeroed notation says nothing, and its pegs are 1, 2, 3… */
typedef struct {
    const format *format; /* NULL until a format or a template is set */
    char template[NOTATION_MAX_TEMPLATE + 1];
    bool has_labels;
    char labels[HANOI_MAX_PEGS][NOTATION_MAX_LABEL + 1];
} notation_t;

void notation_set_format(notation_t *notation, const format *named);

/* These two return false for a bad value, and add to `rule` what it must be or do, such as
 * "hold {to} once". */
bool notation_set_template(notation_t *notation, span template, builder *rule);
bool notation_set_labels(notation_t *notation, span list, int pegs, builder *rule);

/* Labels the pegs with `first` and the characters after it. */
void notation_label_in_row(notation_t *notation, char first, int pegs);

/* The label of a peg, which counts from 1. */
const char *notation_label(const notation_t *notation, int peg);

/* With commas between, as `notation_set_labels` takes them. */
void notation_add_labels(builder *out, const notation_t *notation, int pegs);

/* Whether JSON holds the labels as numbers. */
bool notation_labels_are_numbers(const notation_t *notation);

typedef enum { FIELD_FROM, FIELD_TO, FIELD_DISK, FIELD_STEP, FIELD_NONE } template_field;

extern const char *const TEMPLATE_FIELDS[FIELD_NONE];

/* Takes the literal text before the next field, and that field, out of a valid template. Returns
 * FIELD_NONE with the text after the last one. */
template_field template_next(span *rest, span *literal);

bool notation_has(const notation_t *notation, template_field field);

#endif
