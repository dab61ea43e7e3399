/* Where something stands in an answer, and what is written there. */
#ifndef CORE_READ_PLACE_H
#define CORE_READ_PLACE_H

#include "core/base/span.h"

enum { EXCERPT_MAX = 160 };

/* Both count from 1, and a column counts characters. */
typedef struct {
    uint64_t line, column;
} place_t;

/* The start of some of the answer's text, as it was written. It may hold any bytes. */
typedef struct {
    uint64_t line, column; /* 0 if there is none */
    size_t size;
    char text[EXCERPT_MAX];
} excerpt_t;

/* The offsets between which an answer's moves start. */
typedef struct {
    uint64_t start, end;
} bounds_t;

/* An end that lies past any text. */
#define BOUNDS_OPEN UINT64_MAX

/* The same bounds, in a text that starts `distance` bytes earlier. */
bounds_t bounds_shifted(bounds_t bounds, uint64_t distance);

/* Where a text ends, if it starts at `start`. */
place_t place_after(place_t start, span text);

excerpt_t excerpt_of(span text, place_t place);

/* Marks a place, and quotes nothing. */
excerpt_t excerpt_at(place_t place);

/* Quotes the line that holds the byte at `offset`, in a text that starts at `start`. */
excerpt_t excerpt_of_line(span text, place_t start, size_t offset);

static inline span excerpt_text(const excerpt_t *excerpt) {
    return (span){excerpt->text, excerpt->size};
}

#endif
