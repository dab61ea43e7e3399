/* A document is the whole text of a window in some notation, made a buffer at a time. Plain text is
 * all rendered. For gzip it comes as blocks, with runs of rendered text between them:
 *
 *   [ run ][    block    ][ run ][    block    ][ run ]
 */
#ifndef CORE_WRITE_DOCUMENT_H
#define CORE_WRITE_DOCUMENT_H

#include "core/write/blocks.h"
#include "core/write/window.h"

typedef struct {
    const block_set *blocks;
    uint64_t size;       /* its bytes in all, which are counted without making any text */
    uint64_t moves_read; /* whole */

    /* The rest is private. */
    uint64_t bytes_left, moves_left;
    span opening, closing; /* what is left of them */
    size_t skip; /* bytes to drop from the next task: those read, or before the document's start */
    char opening_text[24];
    step_counter step;
    hanoi_cursor cursor;
} document;

/* The plan and the set must outlive the document, which must not be copied. */
void document_init(document *text, const block_set *blocks, window moves);

/* Narrows an unread document to `size` bytes from byte `first`. Its stencil must be even. */
void document_narrow(document *text, uint64_t first, uint64_t size);

/* Fills the buffer unless the document ends first, and returns the size. A caller that copies
 * blocks, from a document that was not narrowed, gives `next`. The read then also stops at a block,
 * which it passes and sets `*next` to. */
size_t document_read(document *text, char *out, size_t max, block *next);

#endif
