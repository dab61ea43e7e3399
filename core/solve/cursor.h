/* A cursor walks a plan without storing its moves. It keeps a stack of the parts that are left
 * of the task under way, and splits the top one only as far as its caller needs.
 *
 *   plan:   task 0   task 1   task 2   task 3 …
 *                      │        ▲ next
 *   stack:  [ last part, …, the part that comes first ]
 */
#ifndef CORE_SOLVE_CURSOR_H
#define CORE_SOLVE_CURSOR_H

#include "core/solve/plan.h"

/* Each split trades a task for at most five, whose towers have fewer disks. */
enum { HANOI_CURSOR_STACK = (HANOI_MAX_PARTS - 1) * HANOI_MAX_DISKS + 1 };

/* It takes 32 KB, of which a small puzzle touches little. So do not clear or copy one. */
typedef struct {
    const hanoi_plan *plan;
    int next, depth;
    hanoi_task stack[HANOI_CURSOR_STACK];
} hanoi_cursor;

/* Stands before the first move. The plan must outlive the cursor. */
void hanoi_cursor_init(hanoi_cursor *cursor, const hanoi_plan *plan);

/* Passes `distance` moves, or all that are left, in steps linear in the number of disks. Unless
 * `position` is NULL, those moves are applied to it. */
void hanoi_cursor_seek(hanoi_cursor *cursor, mpz_srcptr distance, uint8_t *position);

/* Seeks the move that is `left` moves ahead, but stops at each tower that holds it, outermost
 * first. It gives that tower, and leaves in `left` how many of its moves come before the one
 * sought. Returns false when there is no further tower. */
bool hanoi_cursor_enter(hanoi_cursor *cursor, mpz_ptr left, hanoi_task *tower);

/* Shows the next task, split until it has at most `max_moves` (1 or more, below UINT64_MAX).
 * Returns its length, or 0 at the end. A task of length 1 is always a move. */
uint64_t hanoi_cursor_peek(hanoi_cursor *cursor, uint64_t max_moves, hanoi_task *task);

/* Passes the task that was just shown. */
void hanoi_cursor_skip(hanoi_cursor *cursor);

/* Takes the next move, or returns false at the end. */
bool hanoi_cursor_next(hanoi_cursor *cursor, hanoi_task *move);

#endif
