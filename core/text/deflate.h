/* Pieces of a deflate stream that stand alone: each ends on a byte, refers to nothing before it
 * and is not the last, so any sequence of them is a valid stream. */
#ifndef CORE_TEXT_DEFLATE_H
#define CORE_TEXT_DEFLATE_H

#include "core/base/span.h"

/* The most by which a piece of up to 256 KiB outgrows its text. */
enum { DEFLATE_MAX_GROWTH = 96 };

typedef enum { DEFLATE_FAST = 1, DEFLATE_USUAL = 6, DEFLATE_SMALL = 9 } deflate_level;

/* `out` needs room for the text plus DEFLATE_MAX_GROWTH. Returns the piece's size, or 0 when out
 * of memory. */
size_t deflate_piece(span text, deflate_level level, char *out);

#endif
