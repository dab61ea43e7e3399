#include "core/text/blocks.h"

#include "core/text/deflate.h"
#include "core/text/render.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Deflated blocks are small and slow to build, so plain ones must not push them out. */
enum { PLAIN_CAPACITY = 6 << 20, DEFLATED_CAPACITY = 4 << 20 };

struct block_store {
    cache *plain, *deflated; /* each value is a block's summary, then its bytes */
};

block_store *blocks_new(void) {
    block_store *store = calloc(1, sizeof *store);
    if (store && !((store->plain = cache_new(PLAIN_CAPACITY)) &&
                   (store->deflated = cache_new(DEFLATED_CAPACITY)))) {
        blocks_free(store);
        return NULL;
    }
    return store;
}

void blocks_free(block_store *store) {
    if (store) {
        cache_free(store->plain);
        cache_free(store->deflated);
        free(store);
    }
}

static void copy_stencil(span value, void *context) {
    block_set *set = context;
    if ((set->shape = malloc(value.size))) {
        memcpy(set->shape, value.data, value.size);
    }
}

/* The stencil is kept too, under number 0: it takes longer to make than a small answer. */
bool blocks_open(block_set *set, block_store *store, const notation *style, int pegs) {
    builder name = builder_over(set->name, sizeof set->name);
    builder_add(&name, style->format->name ? style->format->name : style->template);
    builder_add(&name, "\n");
    notation_add_labels(&name, style, pegs);
    set->store = store;
    set->format = style->format;
    set->shape = NULL;
    set->key = (cache_key){{name.data, name.size}, span_hash((span){name.data, name.size}), 0};
    if (!cache_find(store->plain, &set->key, copy_stencil, set) &&
        (set->shape = stencil_new(style, pegs))) {
        cache_add(store->plain, &set->key, (span){(const char *)set->shape, set->shape->size});
    }
    return set->shape != NULL;
}

void blocks_close(block_set *set) {
    free(set->shape);
}

/* Writes the block's summary and bytes at the start of `scratch`, whose second half is for its
 * text. Returns their size, or 0 when out of memory. */
static size_t build(const block_set *set, block which, char *scratch, size_t half) {
    renderer out;
    render_init(&out, set->shape, which.splitter, NULL, scratch + half);
    render_task(&out, which.tower);
    span text = span_after((span){out.output, out.size},
                           which.is_first ? strlen(set->format->separator) : 0);
    block_summary summary = {(uint32_t)text.size, 0, 0};
    size_t size;
    if (which.is_deflated) {
        summary.crc = (uint32_t)crc32_z(0, (const Bytef *)text.data, text.size);
        summary.crc_shift = (uint32_t)crc32_combine_gen((z_off_t)text.size);
        /* Text on more pegs repeats in short stretches, over which the best level takes long. */
        bool has_three_pegs = __builtin_popcount(which.tower.spares) == 1;
        size = deflate_piece(text, has_three_pegs ? DEFLATE_SMALL : DEFLATE_USUAL,
                             scratch + sizeof summary);
    } else {
        size = span_drain(&text, scratch + sizeof summary, text.size);
    }
    memcpy(scratch, &summary, sizeof summary);
    return size > 0 ? sizeof summary + size : 0;
}

typedef struct {
    size_t first, max;
    char *out;
    block_copy *copy;
} order;

static void copy_block(span value, void *context) {
    const order *wanted = context;
    span rest = span_after(value, sizeof(block_summary) + wanted->first);
    memcpy(&wanted->copy->summary, value.data, sizeof(block_summary));
    wanted->copy->size = span_drain(&rest, wanted->out, wanted->max);
    wanted->copy->is_last = rest.size == 0;
}

bool blocks_copy(const block_set *set, block which, size_t first, char *out, size_t max,
                 block_copy *copy) {
    cache *store = which.is_deflated ? set->store->deflated : set->store->plain;
    cache_key key = set->key;
    key.number =
        stencil_identify(set->shape, which.tower) << 8 | which.splitter.rules << 1 | which.is_first;
    order wanted = {first, max, out, copy};
    copy->was_built = !cache_find(store, &key, copy_block, &wanted);
    if (!copy->was_built) {
        return true;
    }
    size_t half = hanoi_task_length64(which.splitter, which.tower) *
                      stencil_widest(set->shape, which.tower, 0) +
                  sizeof(block_summary) + DEFLATE_MAX_GROWTH;
    char *scratch = malloc(2 * half);
    span value = {scratch, scratch ? build(set, which, scratch, half) : 0};
    if (value.size > 0) {
        cache_add(store, &key, value);
        copy_block(value, &wanted);
    }
    free(scratch);
    return value.size > 0;
}
