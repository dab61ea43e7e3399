/* Leftover is a stretch of text that holds no move: what stands before the first, or since the
 * latest. It may span many pages, and only its start is kept. */
#ifndef CORE_READ_LEFTOVER_H
#define CORE_READ_LEFTOVER_H

#include "core/read/place.h"

/* Longer text is never plain. */
enum { LEFTOVER_MAX = 4096 };

typedef struct {
    place_t place; /* of the text's start */
    size_t size;   /* 0 while there is none */
    bool is_long;  /* more followed than blanks */
    char text[LEFTOVER_MAX];
} leftover_t;

void leftover_empty(leftover_t *leftover);

/* Adds the next piece of what was written, which stands at `place`. */
void leftover_add(leftover_t *leftover, span piece, place_t place);

static inline span leftover_text(const leftover_t *leftover) {
    return (span){leftover->text, leftover->size};
}

/* The line that holds an offset of the text. */
static inline excerpt_t leftover_quote(const leftover_t *leftover, size_t offset) {
    return excerpt_of_line(leftover_text(leftover), leftover->place, offset);
}

#endif
