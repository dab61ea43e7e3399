/* Remembers what texts parsed to. A solution repeats a few dozen different moves, and looking one
 * up is far quicker than parsing it. A move's number is left out of its text, or none would repeat.
 * A zeroed memo is empty. */
#ifndef CORE_READ_MEMO_H
#define CORE_READ_MEMO_H

#include "core/base/span.h"
#include "core/puzzle/board.h"

enum { MEMO_BITS = 8, MEMO_MAX_TEXT = 112 };

typedef struct {
    size_t size; /* 0 in a free slot */
    uint64_t hash;
    hanoi_attempt move;
    char text[MEMO_MAX_TEXT];
} memo_entry;

typedef struct {
    size_t count;
    bool has_steps;
    size_t step_at; /* where the last text added had its number, and so the next may */
    char key[MEMO_MAX_TEXT];
    memo_entry slots[1 << MEMO_BITS];
} memo;

const hanoi_attempt *memo_find(memo *known, span text);

/* `step` is the part of the text that is the move's number: a whole run of digits, or empty.
 * Ignores a long text, and starts afresh when it is half full. */
void memo_add(memo *known, span text, span step, const hanoi_attempt *move);

#endif
