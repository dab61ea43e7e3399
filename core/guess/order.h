/* Three ways to tell which of an answer's own labels is which peg. */
#ifndef CORE_GUESS_ORDER_H
#define CORE_GUESS_ORDER_H

#include "core/guess/layout.h"

/* For each peg, a slot that holds its label, or NULL if no move names it. */
typedef struct {
    const slot_t *slots[HANOI_MAX_PEGS];
    int count; /* of those that are not NULL */
} lineup_t;

/* These two return false, and leave the lineup alone, if the labels do not show their order. */

/* By places, as in left and right, or by roles, as in S and D. */
bool order_by_meaning(const page_t *page, const hanoi_puzzle *puzzle, lineup_t *lineup);

/* Evenly spaced numbers, as in 10 20 30, or letters in a row, as in P Q R. */
bool order_by_value(const page_t *page, int pegs, lineup_t *lineup);

/* In whichever order the table's moves play best. That can make a wrong answer right. */
void order_by_play(const table_t *table, const layout_t *layout, const hanoi_puzzle *puzzle,
                   lineup_t *lineup);

#endif
