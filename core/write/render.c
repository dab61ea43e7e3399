#include "core/write/render.h"

#include <string.h>
#include <sys/param.h>

void render_init(renderer *out, const stencil_t *stencil, hanoi_splitter splitter,
                 step_counter *step, char *output) {
    out->stencil = stencil;
    out->step = step;
    out->splitter = splitter;
    out->output = output;
    out->size = 0;
    memset(out->has_note, 0, sizeof out->has_note);
}

/* Towers often recur a few bytes past a multiple of 4 KiB. At such a distance `rep movs` is ten
 * times slower on AMD's Zen 3. glibc takes it for over 2 KiB, and gcc for a bounded memcpy. */
static void copy_in_parts(char *to, const char *from, size_t size) {
    enum { PART = 2048 };
    for (size_t done = 0; done < size; done += PART) {
        memmove(to + done, from + done, MIN(size - done, PART));
    }
}

static void render_parts(renderer *out, hanoi_task tower) {
    hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(out->splitter, tower, parts);
    for (int i = 0; i < count; i++) {
        render_task(out, parts[i]);
    }
}

static void render_once(renderer *out, hanoi_task task) {
    size_t at = out->size;
    uint64_t tower = stencil_identify(out->stencil, task);
    size_t index = hash_index(tower, RENDER_NOTE_BITS);
    render_note *note = &out->notes[index];
    if (out->has_note[index] && note->tower == tower) {
        copy_in_parts(out->output + at, out->output + note->at, note->size);
        out->size += note->size;
    } else {
        render_parts(out, task);
        *note = (render_note){tower, (uint32_t)at, (uint32_t)(out->size - at)};
        out->has_note[index] = true;
    }
}

void render_task(renderer *out, hanoi_task task) {
    if (hanoi_task_is_move(task)) {
        char *end = stencil_write(out->stencil, task, out->step, out->output + out->size);
        out->size = (size_t)(end - out->output);
        if (out->step) {
            step_counter_advance(out->step);
        }
    } else if (out->step) {
        render_parts(out, task);
    } else {
        render_once(out, task);
    }
}
