/* From a notation to a dialect, and back. */
#ifndef CORE_READ_TEMPLATE_H
#define CORE_READ_TEMPLATE_H

#include "core/read/dialect.h"
#include "core/write/stencil.h"

/* Takes the labels and the template that a notation has. Returns false when out of memory. */
bool template_compile(const hanoi_puzzle *puzzle, const notation *style, page *scratch,
                      dialect *speech, clash *found);

/* Sets the dialect's style to the template of a move, or to a plain one if its text cannot be a
 * template. */
void template_describe(const page *in, const sighting *example, dialect *speech);

/* The named format that writes a template's moves, if any. JSON may have other spaces and quotes.
 */
const format *template_format(const char *template, bool is_list, bool is_counted);

#endif
