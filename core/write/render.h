/* A renderer writes tasks as text. Towers recur, so it notes where it wrote each one and copies
 * that text the next time. Its notes point into the output and last only as long as that does.
 * Text with steps never recurs. */
#ifndef CORE_WRITE_RENDER_H
#define CORE_WRITE_RENDER_H

#include "core/write/stencil.h"

enum { RENDER_NOTE_BITS = 11 };

typedef struct {
    uint64_t tower;
    uint32_t at, size;
} render_note;

typedef struct {
    const stencil_t *stencil;
    step_counter *step; /* which it advances; NULL if the stencil names none */
    hanoi_splitter splitter;
    char *output;
    size_t size;                          /* written so far */
    bool has_note[1 << RENDER_NOTE_BITS]; /* far quicker to clear than the notes */
    render_note notes[1 << RENDER_NOTE_BITS];
} renderer;

void render_init(renderer *out, const stencil_t *stencil, hanoi_splitter splitter,
                 step_counter *step, char *output);

/* Appends the task's moves. The output must have room for them. */
void render_task(renderer *out, hanoi_task task);

#endif
