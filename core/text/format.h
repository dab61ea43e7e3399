/* The formats in which moves are read. A document is
 *
 *   opening  move  separator  move  …  closing
 */
#ifndef CORE_TEXT_FORMAT_H
#define CORE_TEXT_FORMAT_H

#include "core/base/span.h"
#include "core/puzzle/task.h"

typedef enum {
    FORMAT_JSON,
    FORMAT_NDJSON,
    FORMAT_JUNGOL,
    FORMAT_KOREAN,
    FORMAT_ENGLISH,
    FORMAT_BAEKJOON,
    READABLE_COUNT
} format_id;

typedef struct {
    const char *name;
    const char *content_type;
    /* A line without its end, where D, F and T stand for the disk and the pegs it goes from and
     * to. NULL where jansson writes the move. */
    const char *pattern;
    const char *example;
    const char *opening, *separator, *closing;
    bool counted;    /* the first line is the number of moves */
    bool names_disk; /* otherwise all moves have the same width, so byte ranges work */
} format_info;

extern const format_info READABLE_FORMATS[READABLE_COUNT];

/* Whether jansson reads its moves. The others are lines, read by their pattern. */
static inline bool format_is_json(format_id format) {
    return format == FORMAT_JSON || format == FORMAT_NDJSON;
}

#endif
