/* Shows a faulty recursion as data, in words and as code. We have not seen the program, and people
 * order their parameters as they like, so pegs go by their roles. Fixed pegs have their labels. */
#ifndef SERVER_VERDICT_RECURSION_H
#define SERVER_VERDICT_RECURSION_H

#include "core/judge/recursion.h"
#include "core/write/notation.h"

#include <jansson.h>

/* The faults, in the order of the parts. NULL when out of memory. */
json_t *recursion_faults(const hanoi_recursion *code);

/* The `lines` of the code, each with its `mark` and `text`, and a `note` to show under them. NULL
 * when out of memory. */
json_t *recursion_listing(const hanoi_recursion *code, const notation *style);

/* A sentence or two for each fault, with a space before each. */
void recursion_explain(const hanoi_recursion *code, const notation *style, builder *out);

#endif
