/* The formats in which moves are written and read. A document is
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
    FORMAT_COUNT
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

extern const format_info FORMATS[FORMAT_COUNT];

/* Whether jansson reads its moves. The others are lines, read by their pattern. */
static inline bool format_is_json(format_id format) {
    return format == FORMAT_JSON || format == FORMAT_NDJSON;
}

/* The most bytes in a move, with its separator or line end. */
enum { FORMAT_MAX_MOVE = 64 };

/* A format's text for every pair of pegs, with the separator in front and the disk left out. */
typedef struct {
    const format_info *format;
    size_t width;   /* of each text */
    size_t disk_at; /* where the disk's digits go */
    char texts[HANOI_MAX_PEGS][HANOI_MAX_PEGS][FORMAT_MAX_MOVE];
} format_moves;

/* Returns false when out of memory. */
bool format_moves_init(format_moves *moves, format_id format);

/* The bytes in a move of `disk`. */
size_t format_moves_width(const format_moves *moves, int disk);

/* Writes a move, after its separator, and returns the end. */
char *format_moves_write(const format_moves *moves, hanoi_task move, char *out);

#endif
