/* A block is the text of a small tower on pegs 1 to 3, both plain and deflated. There are six for
 * each size, rule and format. Each is built on first use and never changes, so threads share
 * them without a lock and nothing is evicted. */
#ifndef CORE_TEXT_BLOCKS_H
#define CORE_TEXT_BLOCKS_H

#include "core/text/format.h"

typedef struct {
    span text;
    span deflated; /* a piece, as in deflate.h */
    uint32_t crc;  /* of the text */
} block;

typedef struct block_store block_store;

/* Returns NULL when out of memory. */
block_store *blocks_new(void);
void blocks_free(block_store *store);

const format_moves *blocks_moves(const block_store *store, format_id format);

/* The most moves in a block of this format. */
uint64_t blocks_max_moves(const block_store *store, format_id format);

/* Whether a task of no more moves than that has a block. */
bool blocks_cover(hanoi_task task);

/* The block of such a task, or NULL when out of memory. */
const block *blocks_get(block_store *store, format_id format, hanoi_splitter splitter,
                        hanoi_task tower);

#endif
