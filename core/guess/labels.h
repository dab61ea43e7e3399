/* Finds what a table calls its pegs, and which is which. */
#ifndef CORE_GUESS_LABELS_H
#define CORE_GUESS_LABELS_H

#include "core/guess/layout.h"

typedef enum {
    LABELS_NONE,        /* the columns do not hold pegs */
    LABELS_KNOWN,       /* they are the usual ones, have an order, or say their roles */
    LABELS_UNSURE_ORDER /* they are in the order in which the moves play best */
} labels_outcome;

/* Whether at least half of the pegs in a table are those that the dialect has already. */
bool labels_fit(const table_t *table, const layout_t *layout, const dialect_t *dialect);

/* Sets the dialect's pegs, and the labels of its notation. */
labels_outcome labels_choose(const table_t *table, const layout_t *layout,
                             const hanoi_puzzle *puzzle, dialect_t *dialect);

#endif
