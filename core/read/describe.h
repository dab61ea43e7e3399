/* Says what a reading is, as a notation that /solve takes. */
#ifndef CORE_READ_DESCRIBE_H
#define CORE_READ_DESCRIBE_H

#include "core/read/columns.h"

/* Sets the format or template, and any labels that were guessed. A template is a row's own text, so
 * that it writes the same bytes, or a plain one where that text cannot be a template. */
void describe(const reading *found, bool is_list, notation *style);

#endif
