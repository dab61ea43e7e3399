#include "core/text/memo.h"

#include <string.h>

enum { SLOTS = 1 << MEMO_BITS };

/* The slot that holds the text, or the free one where it belongs. */
static memo_entry *slot_for(memo *known, const char *text, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash * 33 + (unsigned char)text[i];
    }
    for (size_t i = hash * 0x9E3779B97F4A7C15U >> (64 - MEMO_BITS);; i = (i + 1) % SLOTS) {
        memo_entry *slot = &known->slots[i];
        if (slot->size == 0 || (slot->size == size && memcmp(slot->text, text, size) == 0)) {
            return slot;
        }
    }
}

const hanoi_attempt *memo_find(memo *known, span text) {
    const memo_entry *slot = slot_for(known, text.data, text.size);
    return slot->size > 0 ? &slot->move : NULL;
}

void memo_add(memo *known, span text, const hanoi_attempt *move) {
    if (text.size > MEMO_MAX_TEXT) {
        return;
    }
    if (known->count == SLOTS / 2) {
        memset(known, 0, sizeof *known);
    }
    memo_entry *slot = slot_for(known, text.data, text.size);
    slot->size = text.size;
    memcpy(slot->text, text.data, text.size);
    slot->move = *move;
    known->count++;
}
