#include "core/read/leftover.h"

void leftover_empty(leftover_t *leftover) {
    leftover->size = 0;
    leftover->is_long = false;
}

void leftover_add(leftover_t *leftover, span piece, place_t place) {
    if (leftover->size == 0) {
        leftover->place = place;
    }
    size_t room = LEFTOVER_MAX - leftover->size;
    leftover->size += span_drain(&piece, leftover->text + leftover->size, room);
    if (span_trim(piece).size > 0) {
        leftover->is_long = true;
    }
}
