#include "core/write/document.h"

#include "core/write/render.h"

#include <string.h>
#include <sys/param.h>

/* Within a task of so many moves, a step gains fewer digits than this. */
enum { MAX_TASK = 99999, STEP_GROWTH = 6 };

void document_init(document *text, const block_set *blocks, window moves) {
    const format *layout = blocks->format;
    memset(text, 0, offsetof(document, step.digits)); /* the rest is written before use */
    window_open(moves, &text->cursor);
    text->blocks = blocks;
    text->moves_left = moves.count;
    text->skip = moves.count > 0 ? strlen(layout->separator) : 0;
    builder opening = builder_over(text->opening_text, sizeof text->opening_text);
    builder_add(&opening, layout->opening);
    if (layout->counted) {
        builder_add_number(&opening, moves.count);
        builder_add(&opening, "\n");
    }
    text->opening = (span){opening.data, opening.size};
    text->closing = span_of(layout->closing);
    text->size =
        opening.size + window_measure(moves, blocks->stencil) - text->skip + text->closing.size;
    text->bytes_left = text->size;
    if (blocks->stencil->names_step && moves.count > 0) {
        window_first_step(moves, &text->step);
    }
}

void document_narrow(document *text, uint64_t first, uint64_t size) {
    size_t in_opening = MIN(first, text->opening.size), width = text->blocks->stencil->widest;
    uint64_t into_moves = first - in_opening + text->skip;
    text->opening = span_after(text->opening, in_opening);
    text->skip = into_moves % width;
    text->moves_left -= into_moves / width;
    text->moves_left = MIN(text->moves_left, (text->skip + size + width - 1) / width);
    text->size = text->bytes_left = size;
    mpz_t distance;
    mpz_init_set_ui(distance, into_moves / width);
    hanoi_cursor_seek(&text->cursor, distance, NULL);
    mpz_clear(distance);
}

static void pass(document *text, uint64_t moves) {
    hanoi_cursor_skip(&text->cursor);
    text->skip = 0;
    text->moves_left -= moves;
    text->moves_read += moves;
}

/* Passes the next block and sets `*next` to it, unless a single move comes first. */
static bool take_block(document *text, block *next) {
    hanoi_task task = hanoi_task_tower(1, 1, 2, 3); /* of the kind that has the longest blocks */
    hanoi_cursor_peek(&text->cursor, MIN(text->moves_left, blocks_max_moves(text->blocks, task)),
                      &task);
    uint64_t length = hanoi_cursor_peek(
        &text->cursor, MIN(text->moves_left, blocks_max_moves(text->blocks, task)), &task);
    if (length > 1) {
        *next = (block){text->cursor.plan->splitter, task, .is_first = text->skip > 0};
        pass(text, length);
    }
    return length > 1;
}

/* For a move of which only a part is wanted, or fits. */
static void take_part_of_move(document *text, renderer *out, size_t room) {
    char whole[STENCIL_MAX_MOVE];
    hanoi_task move;
    hanoi_cursor_peek(&text->cursor, 1, &move);
    char *end = stencil_write(out->stencil, move, out->step, whole);
    span rest = span_after((span){whole, (size_t)(end - whole)}, text->skip);
    size_t size = span_drain(&rest, out->output + out->size, room);
    out->size += size;
    text->skip += size;
    if (rest.size == 0) {
        pass(text, 1);
        if (out->step) {
            step_counter_advance(out->step);
        }
    }
}

/* Renders as much of the next task as fits. */
static void take_rendered(document *text, renderer *out, size_t room) {
    hanoi_task task;
    uint64_t length =
        hanoi_cursor_peek(&text->cursor, MIN(text->moves_left, MIN(room, MAX_TASK)), &task);
    uint64_t fitting = room / stencil_widest(out->stencil, task, text->step.size + STEP_GROWTH);
    if (text->skip > 0 || fitting == 0) {
        take_part_of_move(text, out, room);
    } else {
        pass(text, length > fitting ? hanoi_cursor_peek(&text->cursor, fitting, &task) : length);
        render_task(out, task);
    }
}

size_t document_read(document *text, char *out, size_t max, block *next) {
    const stencil_t *stencil = text->blocks->stencil;
    renderer run;
    render_init(&run, stencil, text->cursor.plan->splitter,
                stencil->names_step ? &text->step : NULL, out);
    max = MIN(max, text->bytes_left);
    run.size = span_drain(&text->opening, out, max);
    while (run.size < max && text->moves_left > 0) {
        if (next && !stencil->names_step && take_block(text, next)) {
            return run.size;
        }
        take_rendered(text, &run, max - run.size);
    }
    run.size += span_drain(&text->closing, out + run.size, max - run.size);
    text->bytes_left -= run.size;
    return run.size;
}
