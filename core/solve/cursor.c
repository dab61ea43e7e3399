#include "core/solve/cursor.h"

#include <string.h>

void hanoi_cursor_init(hanoi_cursor *cursor, const hanoi_plan *plan) {
    cursor->plan = plan;
    cursor->next = cursor->depth = 0;
}

static bool top(hanoi_cursor *cursor, hanoi_task *task) {
    if (cursor->depth == 0) {
        if (cursor->next == cursor->plan->count) {
            return false;
        }
        cursor->stack[cursor->depth++] = cursor->plan->tasks[cursor->next++];
    }
    *task = cursor->stack[cursor->depth - 1];
    return true;
}

static void split_top(hanoi_cursor *cursor) {
    hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(cursor->plan->splitter, cursor->stack[--cursor->depth], parts);
    while (count > 0) {
        cursor->stack[cursor->depth++] = parts[--count];
    }
}

/* Passes the top task, if it has at most `left` moves, and takes them from that. */
static bool pass(hanoi_cursor *cursor, hanoi_task task, mpz_ptr left) {
    mpz_srcptr length = hanoi_task_length(cursor->plan->splitter, task);
    if (mpz_cmp(length, left) > 0) {
        return false;
    }
    mpz_sub(left, left, length);
    hanoi_cursor_skip(cursor);
    return true;
}

void hanoi_cursor_seek(hanoi_cursor *cursor, mpz_srcptr distance, uint8_t *position) {
    mpz_t left;
    mpz_init_set(left, distance);
    hanoi_task task;
    while (mpz_sgn(left) > 0 && top(cursor, &task)) {
        if (!pass(cursor, task, left)) {
            split_top(cursor);
        } else if (position) {
            memset(position + task.disk - 1, task.to, task.count);
        }
    }
    mpz_clear(left);
}

bool hanoi_cursor_enter(hanoi_cursor *cursor, mpz_ptr left, hanoi_task *tower) {
    do {
        if (!top(cursor, tower)) {
            return false;
        }
    } while (pass(cursor, *tower, left));
    if (hanoi_task_is_move(*tower)) {
        return false;
    }
    split_top(cursor);
    return true;
}

uint64_t hanoi_cursor_peek(hanoi_cursor *cursor, uint64_t max_moves, hanoi_task *task) {
    while (top(cursor, task)) {
        if (hanoi_task_is_move(*task)) {
            return 1;
        }
        uint64_t length = hanoi_task_length64(cursor->plan->splitter, *task);
        if (length > 1 && length <= max_moves) {
            return length;
        }
        split_top(cursor);
    }
    return 0;
}

void hanoi_cursor_skip(hanoi_cursor *cursor) {
    cursor->depth--;
}

bool hanoi_cursor_next(hanoi_cursor *cursor, hanoi_task *move) {
    if (hanoi_cursor_peek(cursor, 1, move) == 0) {
        return false;
    }
    hanoi_cursor_skip(cursor);
    return true;
}
