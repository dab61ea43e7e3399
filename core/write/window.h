/* A window is a run of a plan's moves. Its text is measured without being written. */
#ifndef CORE_WRITE_WINDOW_H
#define CORE_WRITE_WINDOW_H

#include "core/solve/cursor.h"
#include "core/write/stencil.h"

/* `count` moves of a plan, starting at `offset`. They must exist. */
typedef struct {
    const hanoi_plan *plan;
    mpz_srcptr offset;
    uint64_t count;
} window;

#define WINDOW_MAX_MOVES ((uint64_t)1 << 56)

/* The most moves that keep the text below 2^63 bytes. For each named format, without labels, that
 * is over WINDOW_MAX_MOVES. */
uint64_t window_max_moves(const stencil_t *stencil, const hanoi_plan *plan);

/* Puts the cursor before the first move. */
void window_open(window moves, hanoi_cursor *cursor);

/* Sets the counter to the number of the first move. */
void window_first_step(window moves, step_counter *step);

/* The bytes of the moves. */
uint64_t window_measure(window moves, const stencil_t *stencil);

#endif
