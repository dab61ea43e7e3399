/* A stencil is a notation made ready for writing. It has a move's text for each pair of pegs,
 * with its separator in front or its line end behind, and gaps where the numbers go:
 *
 *   {step}. disk {disk}: {from} -> {to}     ▯". disk "▯": A -> C\n"
 *
 * It holds no pointers, so it can be copied. */
#ifndef CORE_WRITE_STENCIL_H
#define CORE_WRITE_STENCIL_H

#include "core/base/count.h"
#include "core/solve/task.h"
#include "core/write/notation.h"

/* The most bytes in a move without its numbers, and with them. */
enum {
    STENCIL_MAX_TEXT = NOTATION_MAX_TEMPLATE + 2 * NOTATION_MAX_LABEL,
    STENCIL_MAX_MOVE = STENCIL_MAX_TEXT + COUNT_MAX_DIGITS
};

typedef struct {
    uint16_t at;      /* in `texts` */
    uint16_t size;    /* without the numbers */
    uint16_t gaps[2]; /* in that text */
} stencil_pair;

typedef struct {
    size_t size; /* of the stencil itself */
    bool names_disk, names_step;
    int gap_count;
    template_field gap_fields[2];
    size_t narrowest, widest; /* of the texts */
    stencil_pair pairs[HANOI_MAX_PEGS][HANOI_MAX_PEGS];
    char texts[];
} stencil_t;

/* The number of the next move, in decimal. */
typedef struct {
    size_t size;
    char digits[COUNT_MAX_DIGITS];
} step_counter;

/* For the caller to free. Returns NULL when out of memory. */
stencil_t *stencil_new(const notation_t *notation, int pegs);

/* Whether all moves are equally wide, so that a byte's move can be found. */
bool stencil_is_even(const stencil_t *stencil);

/* The most bytes in a move of the task, if its step has that many digits. */
size_t stencil_widest(const stencil_t *stencil, hanoi_task task, size_t step_digits);

/* A key for a tower's text: under the same rules, two towers with one key are written alike, but
 * for their step numbers. It is never 0, and has 56 bits. */
uint64_t stencil_identify(const stencil_t *stencil, hanoi_task tower);

/* Writes a move and returns the end. `step` may be NULL if the stencil names none. */
char *stencil_write(const stencil_t *stencil, hanoi_task move, const step_counter *step, char *out);

void step_counter_advance(step_counter *step);

#endif
