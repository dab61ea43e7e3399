#include "core/read/match.h"

#include <string.h>

static inline bool has_gap(const page_t *page, size_t index, span gap) {
    if (gap.size <= 1) { /* as most are, and a call would double their time */
        return gap.size == 0 || page->text[index] == gap.data[0];
    }
    return memcmp(page->text + index, gap.data, gap.size) == 0;
}

/* A peg that does not exist makes an illegal move. It keeps its number only if the pegs go by
 * theirs. */
static inline bool read_peg(const dialect_t *dialect, const page_t *page, const slot_t *slot,
                            int64_t *peg) {
    *peg = dialect->pegs[slot->symbol];
    if (*peg != 0) {
        return true;
    }
    if (!dialect->notation.has_labels) {
        *peg = page_number(page, slot);
    }
    if (slot->is_number) {
        return dialect->takes_numbers && slot_is_whole_number(slot);
    }
    return dialect->takes_letters;
}

/* Returns false if the slot cannot mean that. */
static inline bool read_field(const dialect_t *dialect, const page_t *page, const slot_t *slot,
                              meaning_t meaning, match_t *match) {
    if (meaning == MEANS_FROM || meaning == MEANS_TO) {
        return read_peg(dialect, page, slot,
                        meaning == MEANS_FROM ? &match->move.from : &match->move.to);
    }
    switch (meaning) {
    case MEANS_DISK:
        match->move.disk = numbering_read(dialect->disks, page_number(page, slot));
        match->move.names_disk = true;
        return slot_is_whole_number(slot);
    case MEANS_STEP:
        match->step = page_number(page, slot);
        match->has_step = true;
        return slot_is_whole_number(slot);
    case MEANS_SPARE:
        match->spare = dialect->pegs[slot->symbol];
        match->has_spare = true;
        return true;
    default:
        match->has_unknown = true;
        return true;
    }
}

/* A gap may hold slots, such as the "a" of "de A a C". They are compared as its text. */
static inline const slot_t *skip_slots(const slot_t *slot, size_t end) {
    while (slot->start < end) {
        slot++;
    }
    return slot;
}

/* Reads the fields and the gaps between them. Returns the last field, or NULL. */
static inline const slot_t *read_fields(const dialect_t *dialect, const wording_t *wording,
                                        const page_t *page, const slot_t *slot, match_t *match) {
    match->move.names_disk = match->has_step = match->has_spare = match->has_unknown = false;
    for (int field = 0; read_field(dialect, page, slot, wording->fields[field], match);) {
        if (++field == wording->field_count) {
            return slot;
        }
        span gap = wording_gap(wording, field);
        size_t start = slot->end, end = start + gap.size;
        slot = skip_slots(slot + 1, end);
        if (slot->start != end || !has_gap(page, start, gap)) {
            break;
        }
    }
    return NULL;
}

/* A sentence or a list may end without the separator that ends its other moves, so a guessed tail
 * may lack that. Returns false if the rest is missing. */
static inline bool find_tail(const dialect_t *dialect, const page_t *page, size_t index,
                             span *tail) {
    if (has_gap(page, index, *tail)) {
        return true;
    }
    if (dialect->is_given || !match_starts_with_separator(span_after(*tail, tail->size - 1))) {
        return false;
    }
    tail->size--;
    return has_gap(page, index, *tail);
}

/* Tries a wording with its first field in a slot. The lead may not reach into the last move. */
static inline bool match_at(const dialect_t *dialect, int index, const page_t *page,
                            const slot_t *first, match_t *match) {
    const wording_t *wording = &dialect->wordings[index];
    span lead = wording_gap(wording, 0), tail = wording_gap(wording, wording->field_count);
    bool has_lead = first->start >= match->range.end + lead.size &&
                    has_gap(page, first->start - lead.size, lead);
    if (!has_lead && !wording->is_loose) {
        return false;
    }
    const slot_t *last = read_fields(dialect, wording, page, first, match);
    if (!last) {
        return false;
    }
    bool has_tail = find_tail(dialect, page, last->end, &tail);
    if (!has_tail && !wording->is_loose) {
        return false;
    }
    match->range.start = has_lead ? first->start - lead.size : first->start;
    match->range.end = has_tail ? last->end + tail.size : last->end;
    match->first_field = first;
    match->last_field = last;
    match->next_slot = skip_slots(last + 1, match->range.end);
    match->wording = index;
    match->has_lead = has_lead;
    match->has_tail = has_tail;
    return true;
}

match_t match_start(const page_t *page, size_t index) {
    return (match_t){.range = {index, index}, .next_slot = page_slot(page, index)};
}

__attribute__((flatten)) bool match_next(const dialect_t *dialect, const page_t *page,
                                         match_t *match) {
    const slot_t *end = page->slots + page->slot_count;
    for (const slot_t *first = match->next_slot; first < end; first++) {
        for (int index = 0; index < dialect->wording_count; index++) {
            if (match_at(dialect, index, page, first, match)) {
                return true;
            }
        }
    }
    return false;
}
