/* Makes a dialect from what the user gave: a format or a template, and labels. */
#ifndef CORE_READ_TEMPLATE_H
#define CORE_READ_TEMPLATE_H

#include "core/read/dialect.h"

/* Why a notation would be misread. Zeroed, it would not. */
typedef struct {
    int peg, taken_for; /* a label that folds to another peg's, or to nothing */
    bool runs_together; /* a template whose fields cannot be told apart */
} clash_t;

/* A notation with no format gives a dialect with no wording. Returns false with a clash, or else
 * when out of memory. */
bool template_compile(const hanoi_puzzle *puzzle, const notation_t *notation, dialect_t *dialect,
                      clash_t *clash);

#endif
