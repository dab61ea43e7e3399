/* Describes a guess as a notation that the user could have given. */
#ifndef CORE_GUESS_DESCRIBE_H
#define CORE_GUESS_DESCRIBE_H

#include "core/read/match.h"

/* Sets the dialect's notation to the template of a move as it was written, or to a plain one if
 * that text cannot be a template. */
void describe_template(const page_t *page, const match_t *example, dialect_t *dialect);

/* The named format that writes a template's moves, or NULL. */
const format *describe_format(const char *template, bool is_list, bool is_counted);

#endif
