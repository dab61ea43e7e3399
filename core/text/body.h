/* A body is a window of a solution, as a document in some format, read a buffer at a time. Most
 * of a long one is copied from blocks; the runs of text between them are rendered:
 *
 *   [ run ][    block    ][ run ][    block    ][ run ]
 */
#ifndef CORE_TEXT_BODY_H
#define CORE_TEXT_BODY_H

#include "core/puzzle/cursor.h"
#include "core/text/blocks.h"

#include <sys/types.h>

/* Keeps the size of any body below 2^63. */
#define BODY_MAX_MOVES ((uint64_t)1 << 56)

/* `count` moves of a plan, starting at `offset`. They must exist. */
typedef struct {
    const hanoi_plan *plan;
    mpz_srcptr offset;
    uint64_t count;
} window;

typedef struct body body;

/* The plan and the store must outlive the body. Returns NULL when out of memory. */
body *body_new(block_store *blocks, format_id format, window moves);
void body_free(body *text);

/* The bytes that `body_read` has yet to give. No text is made to find this out. */
uint64_t body_size(const body *text);

/* The moves that have been read, in whole or in part. */
uint64_t body_moves_read(const body *text);

/* Narrows an unread body to `size` bytes from byte `first`. The format must not name disks. */
void body_narrow(body *text, uint64_t first, uint64_t size);

/* Fills the buffer unless the body ends first. Returns the size, or -1 when out of memory.
 *
 * A caller that deals with blocks itself passes `next`, pointing at NULL. The read then stops at
 * a block, and hands that over instead of copying it. The body must not have been narrowed. */
ssize_t body_read(body *text, char *out, size_t max, const block **next);

#endif
