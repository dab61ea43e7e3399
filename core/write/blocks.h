/* A block is the text of a tower, deflated to a piece. A piece ends on a byte, refers to nothing
 * before it and is not the last, so any sequence of pieces is a valid deflate stream.
 *
 * Blocks are built on first use and kept in a cache that all threads share. A reader only ever
 * copies from one, so a client that stalls pins none. */
#ifndef CORE_WRITE_BLOCKS_H
#define CORE_WRITE_BLOCKS_H

#include "core/base/cache.h"
#include "core/write/stencil.h"

enum { BLOCKS_CAPACITY = 4 << 20 }; /* for their cache */

/* The most by which a piece of up to 256 KiB outgrows its text. */
enum { DEFLATE_MAX_GROWTH = 96 };

typedef enum { DEFLATE_FAST = 1, DEFLATE_USUAL = 6, DEFLATE_SMALL = 9 } deflate_level;

/* `out` needs room for the text plus DEFLATE_MAX_GROWTH. Returns the piece's size, or 0 when out
 * of memory. */
size_t deflate_piece(span text, deflate_level level, char *out);

/* The blocks of one notation, for one reader. */
typedef struct {
    cache *shared;
    const format *format;
    stencil_t *stencil;
    cache_key key; /* its text points to `name` */
    char name[NOTATION_MAX_TEMPLATE + HANOI_MAX_PEGS * (NOTATION_MAX_LABEL + 1) + 16];
} block_set;

/* Returns false when out of memory. Close the set either way. */
bool blocks_open(block_set *set, cache *shared, const notation_t *notation, int pegs);
void blocks_close(block_set *set);

typedef struct {
    hanoi_splitter splitter;
    hanoi_task tower; /* of no disks, where there is no block */
    bool is_first;    /* in its document, so that it has no separator in front */
} block;

typedef struct {
    uint32_t size, text_size, text_crc;
    uint32_t crc_factor; /* by which its text multiplies the checksum of what came before */
} block_summary;

/* The CRC-32 of a text that has `crc`, followed by the block's. */
uint32_t blocks_extend_crc(uint32_t crc, block_summary next);

typedef struct {
    size_t size;
    bool is_last;   /* it reaches the block's end */
    bool was_built; /* for this copy, which took far longer for it */
    block_summary summary;
} block_copy;

/* The most moves in a block of such a tower. */
uint64_t blocks_max_moves(const block_set *set, hanoi_task tower);

/* Copies up to `max` bytes of a block, from byte `first`. Returns false when out of memory. */
bool blocks_copy(const block_set *set, block which, size_t first, char *out, size_t max,
                 block_copy *copy);

#endif
