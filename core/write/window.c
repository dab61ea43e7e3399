#include "core/write/window.h"

#include <string.h>

enum { NOTE_BITS = 12 };

typedef struct {
    uint64_t tower, size;
} note;

uint64_t window_max_moves(const stencil_t *stencil, const hanoi_plan *plan) {
    hanoi_task largest = hanoi_task_move(HANOI_MAX_DISKS, 1, 2);
    return INT64_MAX / (stencil_widest(stencil, largest, mpz_sizeinbase(plan->total, 10)) + 1);
}

void window_open(window moves, hanoi_cursor *cursor) {
    hanoi_cursor_init(cursor, moves.plan);
    hanoi_cursor_seek(cursor, moves.offset, NULL);
}

void window_first_step(window moves, step_counter *step) {
    builder out = builder_over(step->digits, sizeof step->digits);
    builder_add_count(&out, moves.offset);
    step->size = out.size;
    step_counter_advance(step);
}

/* Each step has a digit for each power of ten that it has reached. */
static uint64_t step_digits(window moves) {
    step_counter first;
    window_first_step(moves, &first);
    uint64_t digits = moves.count * first.size;
    mpz_t power, shorter;
    mpz_inits(power, shorter, NULL);
    for (mpz_ui_pow_ui(power, 10, first.size);; mpz_mul_ui(power, power, 10)) {
        mpz_sub(shorter, power, moves.offset);
        mpz_sub_ui(shorter, shorter, 1);
        if (mpz_cmp_ui(shorter, moves.count) >= 0) {
            break;
        }
        digits += moves.count - mpz_get_ui(shorter);
    }
    mpz_clears(power, shorter, NULL);
    return digits;
}

/* The bytes of a task without its numbers, where labels differ in width. */
static uint64_t text_size(const stencil_t *stencil, hanoi_splitter splitter, hanoi_task task,
                          note *notes) {
    if (hanoi_task_is_move(task)) {
        return stencil->pairs[task.from - 1][task.to - 1].size;
    }
    task.disk = 1;
    uint64_t tower = stencil_identify(stencil, task), size = 0;
    note *known = &notes[hash_index(tower, NOTE_BITS)];
    if (known->tower != tower) {
        hanoi_task parts[HANOI_MAX_PARTS];
        for (int i = hanoi_task_split(splitter, task, parts); i > 0; i--) {
            size += text_size(stencil, splitter, parts[i - 1], notes);
        }
        *known = (note){tower, size};
    }
    return known->size;
}

/* What differs from move to move: the disks' digits after their first, and uneven labels. */
static uint64_t measure_tasks(window moves, const stencil_t *stencil) {
    bool is_uneven = stencil->narrowest < stencil->widest;
    note notes[1 << NOTE_BITS];
    memset(notes, 0, is_uneven ? sizeof notes : 0);
    hanoi_cursor cursor;
    window_open(moves, &cursor);
    uint64_t size = 0;
    for (uint64_t left = moves.count; left > 0; hanoi_cursor_skip(&cursor)) {
        hanoi_task task;
        uint64_t length = hanoi_cursor_peek(&cursor, left, &task);
        left -= length;
        for (int disk = 10; stencil->names_disk && disk <= HANOI_MAX_DISKS; disk *= 10) {
            size += hanoi_task_moves_from_disk(moves.plan->splitter, task, disk);
        }
        if (is_uneven) {
            size +=
                text_size(stencil, moves.plan->splitter, task, notes) - length * stencil->narrowest;
        }
    }
    return size;
}

uint64_t window_measure(window moves, const stencil_t *stencil) {
    uint64_t size = moves.count * (stencil->narrowest + stencil->names_disk);
    if (stencil->names_step && moves.count > 0) {
        size += step_digits(moves);
    }
    return stencil_is_even(stencil) ? size : size + measure_tasks(moves, stencil);
}
