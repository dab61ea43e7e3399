#include "core/read/place_log.h"

#include <stdlib.h>

/* A delta is stored as its distance times DELTA_KINDS, plus its kind. */
typedef enum {
    DELTA_RIGHT,          /* by some columns */
    DELTA_DOWN,           /* by some lines, to the same column */
    DELTA_DOWN_TO_COLUMN, /* by some lines, to the column that is stored next */
    DELTA_KINDS
} delta_kind;

/* Numbers are varints: each byte holds 7 bits, lowest first, and MORE if another byte follows. */
enum { MORE = 0x80, MAX_DELTA_SIZE = 20, GROWTH = 16 * 1024 + MAX_DELTA_SIZE };

static void put_number(place_log_t *log, uint64_t number) {
    for (; number >= MORE; number /= MORE) {
        log->bytes[log->size++] = (uint8_t)(MORE + number % MORE);
    }
    log->bytes[log->size++] = (uint8_t)number;
}

static uint64_t take_number(const uint8_t **next) {
    uint8_t byte = *(*next)++;
    return byte < MORE ? byte : byte % MORE + take_number(next) * MORE;
}

static void put_delta(place_log_t *log, delta_kind kind, uint64_t distance) {
    put_number(log, distance * DELTA_KINDS + kind);
}

void place_log_empty(place_log_t *log) {
    log->size = 0;
    log->last = (place_t){0};
}

bool place_log_add(place_log_t *log, place_t place) {
    if (log->size + MAX_DELTA_SIZE > log->capacity) {
        uint8_t *grown = realloc(log->bytes, log->capacity + GROWTH);
        if (!grown) {
            return false;
        }
        log->bytes = grown;
        log->capacity += GROWTH;
    }
    if (place.line == log->last.line) {
        put_delta(log, DELTA_RIGHT, place.column - log->last.column);
    } else if (place.column == log->last.column) {
        put_delta(log, DELTA_DOWN, place.line - log->last.line);
    } else {
        put_delta(log, DELTA_DOWN_TO_COLUMN, place.line - log->last.line);
        put_number(log, place.column);
    }
    log->last = place;
    return true;
}

place_t place_log_get(const place_log_t *log, uint64_t index) {
    place_t place = {0};
    const uint8_t *next = log->bytes;
    for (uint64_t i = 0; i <= index; i++) {
        uint64_t delta = take_number(&next), distance = delta / DELTA_KINDS;
        delta_kind kind = delta % DELTA_KINDS;
        if (kind == DELTA_RIGHT) {
            place.column += distance;
        } else {
            place.line += distance;
        }
        if (kind == DELTA_DOWN_TO_COLUMN) {
            place.column = take_number(&next);
        }
    }
    return place;
}
