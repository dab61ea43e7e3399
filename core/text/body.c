#include "core/text/body.h"

#include "core/base/builder.h"
#include "core/text/render.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct body {
    block_store *blocks;
    format_id format;
    const format_moves *moves;
    hanoi_splitter splitter;
    hanoi_cursor *cursor;
    uint64_t moves_left, moves_read, bytes_left;
    span pending; /* goes out before anything else: the opening, a block or `held` */
    span closing;
    size_t skip; /* bytes to drop from the next move: its separator, or up to a range's start */
    char held[FORMAT_MAX_MOVE];
};

static hanoi_cursor *open_cursor(window moves) {
    hanoi_cursor *cursor = hanoi_cursor_new(moves.plan);
    if (cursor) {
        hanoi_cursor_seek(cursor, moves.offset, NULL);
    }
    return cursor;
}

/* Adds a byte for each digit of a disk's number after its first. */
static bool count_extra_digits(window moves, uint64_t *size) {
    hanoi_cursor *cursor = open_cursor(moves);
    if (!cursor) {
        return false;
    }
    for (uint64_t left = moves.count; left > 0; hanoi_cursor_skip(cursor)) {
        hanoi_task task;
        left -= hanoi_cursor_peek(cursor, left, &task);
        for (int disk = 10; disk <= HANOI_MAX_DISKS; disk *= 10) {
            *size += hanoi_task_moves_from_disk(moves.plan->splitter, task, disk);
        }
    }
    hanoi_cursor_free(cursor);
    return true;
}

body *body_new(block_store *blocks, format_id format, window moves) {
    const format_info *info = &FORMATS[format];
    body *text = malloc(sizeof *text);
    if (!text) {
        return NULL;
    }
    *text = (body){.blocks = blocks,
                   .format = format,
                   .moves = blocks_moves(blocks, format),
                   .splitter = moves.plan->splitter,
                   .cursor = open_cursor(moves),
                   .moves_left = moves.count,
                   .closing = span_of(info->closing),
                   .skip = moves.count > 0 ? strlen(info->separator) : 0};
    builder opening = builder_over(text->held, sizeof text->held);
    builder_add(&opening, info->opening);
    if (info->counted) {
        builder_add_number(&opening, moves.count);
        builder_add(&opening, "\n");
    }
    text->pending = (span){opening.data, opening.size};
    text->bytes_left = opening.size + moves.count * format_moves_width(text->moves, 1) -
                       text->skip + text->closing.size;
    if (!text->cursor || (info->names_disk && !count_extra_digits(moves, &text->bytes_left))) {
        body_free(text);
        return NULL;
    }
    return text;
}

void body_free(body *text) {
    if (text) {
        hanoi_cursor_free(text->cursor);
        free(text);
    }
}

uint64_t body_size(const body *text) {
    return text->bytes_left;
}

uint64_t body_moves_read(const body *text) {
    return text->moves_read;
}

void body_narrow(body *text, uint64_t first, uint64_t size) {
    size_t in_opening = MIN(first, text->pending.size), width = text->moves->width;
    uint64_t into_moves = first - in_opening + text->skip;
    text->pending = span_after(text->pending, in_opening);
    text->skip = into_moves % width;
    text->moves_left -= into_moves / width;
    text->moves_left = MIN(text->moves_left, (text->skip + size + width - 1) / width);
    text->bytes_left = size;
    mpz_t distance;
    mpz_init_set_ui(distance, into_moves / width);
    hanoi_cursor_seek(text->cursor, distance, NULL);
    mpz_clear(distance);
}

static void pass(body *text, uint64_t moves) {
    hanoi_cursor_skip(text->cursor);
    text->moves_left -= moves;
    text->moves_read += moves;
}

/* Sets the next move aside, because only a part of it is wanted, or fits. */
static void hold_move(body *text) {
    hanoi_task move;
    pass(text, hanoi_cursor_peek(text->cursor, 1, &move));
    size_t size = (size_t)(format_moves_write(text->moves, move, text->held) - text->held);
    text->pending = span_after((span){text->held, size}, text->skip);
    text->skip = 0;
}

static bool take_block(body *text, hanoi_task tower, const block **next) {
    const block *found = blocks_get(text->blocks, text->format, text->splitter, tower);
    if (next) {
        *next = found;
    } else if (found) {
        text->pending = span_after(found->text, text->skip);
        text->skip = 0;
    }
    return found != NULL;
}

/* Takes the next task: as a block if it has one, else as much of it as fits in `room`. A block
 * that is handed over must be wanted whole. */
static bool take_task(body *text, renderer *out, size_t room, const block **next) {
    uint64_t max_moves = MIN(text->moves_left, blocks_max_moves(text->blocks, text->format));
    hanoi_task task;
    uint64_t length = hanoi_cursor_peek(text->cursor, max_moves, &task);
    if (blocks_cover(task) && (!next || text->skip == 0)) {
        pass(text, length);
        return take_block(text, task, next);
    }
    uint64_t fitting = room / render_widest_move(text->moves, task);
    if (text->skip > 0 || fitting == 0) {
        hold_move(text);
    } else {
        pass(text, hanoi_cursor_peek(text->cursor, MIN(length, fitting), &task));
        render_task(out, task);
    }
    return true;
}

ssize_t body_read(body *text, char *out, size_t max, const block **next) {
    renderer run;
    render_init(&run, text->moves, text->splitter, out);
    max = MIN(max, text->bytes_left);
    while (run.size < max && !(next && *next)) {
        if (text->pending.size > 0 || text->moves_left == 0) {
            span *source = text->pending.size > 0 ? &text->pending : &text->closing;
            run.size += span_drain(source, out + run.size, max - run.size);
        } else if (!take_task(text, &run, max - run.size, next)) {
            return -1;
        }
    }
    text->bytes_left -= run.size + (next && *next ? (*next)->text.size : 0);
    return (ssize_t)run.size;
}
