/* Helps a student see why a program's output cannot be read. */
#ifndef CORE_TEXT_ADVICE_H
#define CORE_TEXT_ADVICE_H

#include "core/base/builder.h"
#include "core/text/format.h"

typedef struct {
    format_id format;
    span text;      /* where reading stopped, with its whitespace collapsed */
    bool first;     /* no move was read before it */
    bool in_array;  /* it follows the bracket that opens a json document */
    bool only_line; /* no line end came before it or after it */
} unreadable;

/* The start of the text, to show to its author. Empty if it is not printable UTF-8. */
span advice_excerpt(span text);

/* Adds a sentence, after a space, if the cause is a usual one. */
void advice_add(builder *out, unreadable input);

#endif
