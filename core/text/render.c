#include "core/text/render.h"

#include <string.h>

void render_init(renderer *out, const format_moves *moves, hanoi_splitter splitter, char *output) {
    out->moves = moves;
    out->splitter = splitter;
    out->output = output;
    out->size = 0;
    out->has_notes = false; /* most renderers see no tower, and need not clear 32 KB */
}

size_t render_widest_move(const format_moves *moves, hanoi_task task) {
    return format_moves_width(moves, task.disk + task.count - 1);
}

/* Equal for two towers exactly when their text is, and never 0. */
static uint64_t identify(const renderer *out, hanoi_task tower) {
    uint64_t disk = out->moves->format->names_disk ? tower.disk : 0;
    return disk << 48 | (uint64_t)tower.count << 32 | (uint64_t)tower.spares << 16 |
           (uint64_t)tower.from << 8 | tower.to;
}

void render_task(renderer *out, hanoi_task task) {
    size_t at = out->size;
    if (hanoi_task_is_move(task)) {
        out->size = (size_t)(format_moves_write(out->moves, task, out->output + at) - out->output);
        return;
    }
    if (!out->has_notes) {
        memset(out->notes, 0, sizeof out->notes);
        out->has_notes = true;
    }
    uint64_t tower = identify(out, task);
    render_note *note = &out->notes[tower * 0x9E3779B97F4A7C15U >> (64 - RENDER_NOTE_BITS)];
    if (note->tower == tower) {
        memcpy(out->output + at, out->output + note->at, note->size);
        out->size += note->size;
        return;
    }
    hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(out->splitter, task, parts);
    for (int i = 0; i < count; i++) {
        render_task(out, parts[i]);
    }
    *note = (render_note){tower, (uint32_t)at, (uint32_t)(out->size - at)};
}
