#include "core/read/memo.h"

#include <string.h>

enum { SLOTS = 1 << MEMO_BITS };

/* The text, with a line end in place of any digits where the step is due. Empty if too long. */
static span key_of(const memo *known, span text, char key[MEMO_MAX_TEXT]) {
    size_t at = known->step_at;
    if (text.size > MEMO_MAX_TEXT) {
        return span_of("");
    }
    size_t digits = known->has_steps && at < text.size ? span_digits(span_after(text, at)) : 0;
    if (digits == 0) {
        return text;
    }
    memcpy(key, text.data, at);
    key[at] = '\n';
    memcpy(key + at + 1, text.data + at + digits, text.size - at - digits);
    return (span){key, text.size - digits + 1};
}

static size_t hash_of(span key) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    uint64_t hash = 0, word;
    size_t at = 0;
    for (; at + sizeof word <= key.size; at += sizeof word) {
        memcpy(&word, key.data + at, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * odd;
    }
    for (; at < key.size; at++) {
        hash = hash * 33 + (unsigned char)key.data[at];
    }
    return (hash ^ hash >> 32) * odd >> (64 - MEMO_BITS);
}

/* The slot that holds the key, or the free one where it belongs. */
static memo_entry *slot_for(memo *known, span key) {
    for (size_t i = hash_of(key);; i = (i + 1) % SLOTS) {
        memo_entry *slot = &known->slots[i];
        if (slot->size == 0 ||
            (slot->size == key.size && memcmp(slot->text, key.data, key.size) == 0)) {
            return slot;
        }
    }
}

const hanoi_attempt *memo_find(memo *known, span text) {
    char buffer[MEMO_MAX_TEXT];
    const memo_entry *slot = slot_for(known, key_of(known, text, buffer));
    return slot->size > 0 ? &slot->move : NULL;
}

void memo_add(memo *known, span text, span step, const hanoi_attempt *move) {
    if (known->count == SLOTS / 2) {
        memset(known, 0, sizeof *known);
    }
    known->has_steps = step.size > 0;
    known->step_at = known->has_steps ? (size_t)(step.data - text.data) : 0;
    char buffer[MEMO_MAX_TEXT];
    span key = key_of(known, text, buffer);
    memo_entry *slot = slot_for(known, key);
    if (key.size > 0 && slot->size == 0) {
        slot->size = span_drain(&key, slot->text, MEMO_MAX_TEXT);
        slot->move = *move;
        known->count++;
    }
}
