/* Folding is the lexer's first step. It rewrites the characters that people type in several ways,
 * so that the lexer can go by single bytes:
 *
 *   Ａ → A    Д → д    ৩ → 3    e + ´ → é    \u00e9 → é    “ → a space    ESC [31m → spaces
 *
 * Each character keeps its offset, and one that becomes shorter is padded. */
#ifndef CORE_READ_FOLD_H
#define CORE_READ_FOLD_H

#include "core/base/span.h"

/* What a byte of folded text is. They have a bit each, so that they can form sets. */
typedef enum {
    BYTE_SIGN = 1,
    BYTE_DIGIT = 2,
    BYTE_CAPITAL = 4,   /* from A to Z */
    BYTE_LETTER = 8,    /* any other letter of an alphabet */
    BYTE_SYLLABLE = 16, /* of Chinese, Japanese or Korean, whose words may touch */
    BYTE_BLANK = 32,    /* a space, a quote or a mark of emphasis */
    BYTE_NEWLINE = 64,
    BYTE_CONTINUATION = 128, /* not the first byte of its character */
    BYTE_PADDING = 256,
    BYTE_END = 512
} byte_kind;

/* The folded text ends in this many bytes of BYTE_END, so that the lexer can look ahead. */
enum { FOLD_ROOM = 8 };

enum { FOLD_CACHE_BITS = 8 };

typedef struct {
    uint16_t kinds[UINT8_MAX + 1]; /* the byte_kind of each byte */

    /* utf8proc is slow, and an answer has few different characters. */
    struct {
        uint32_t written;
        uint8_t folded[4];
    } cache[1 << FOLD_CACHE_BITS];
} folder_t;

void folder_init(folder_t *folder);

/* The text may hold any bytes. `folded` gets as many, and FOLD_ROOM more. */
void fold(folder_t *folder, span written, uint8_t *folded);

#endif
