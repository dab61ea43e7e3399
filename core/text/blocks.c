#include "core/text/blocks.h"

#include "core/text/deflate.h"
#include "core/text/render.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Three blocks and a send buffer fit in a core's second-level cache. No move is under 4 bytes,
 * so no block has over 15 disks. */
enum { BLOCK_BYTES = 128 * 1024, MAX_DISKS = 15 };
enum { SLOTS = FORMAT_COUNT * HANOI_RULES_COUNT * MAX_DISKS * 3 * 3 };

struct block_store {
    format_moves moves[FORMAT_COUNT];
    _Atomic(block *) slots[SLOTS];
};

block_store *blocks_new(void) {
    block_store *store = calloc(1, sizeof *store);
    for (format_id format = 0; store && format < FORMAT_COUNT; format++) {
        if (!format_moves_init(&store->moves[format], format)) {
            free(store);
            return NULL;
        }
    }
    return store;
}

void blocks_free(block_store *store) {
    for (size_t i = 0; store && i < SLOTS; i++) {
        free(store->slots[i]);
    }
    free(store);
}

const format_moves *blocks_moves(const block_store *store, format_id format) {
    return &store->moves[format];
}

uint64_t blocks_max_moves(const block_store *store, format_id format) {
    return BLOCK_BYTES / format_moves_width(&store->moves[format], 1);
}

bool blocks_cover(hanoi_task task) {
    return task.disk == 1 && (task.spares | 1U << task.from | 1U << task.to) == 0xE;
}

/* Puts a block and its bytes in one allocation. */
static block *pack(span text, span deflated) {
    block *made = malloc(sizeof *made + text.size + deflated.size);
    if (made) {
        char *bytes = (char *)(made + 1);
        memcpy(mempcpy(bytes, text.data, text.size), deflated.data, deflated.size);
        *made = (block){{bytes, text.size},
                        {bytes + text.size, deflated.size},
                        (uint32_t)crc32_z(0, (const Bytef *)text.data, text.size)};
    }
    return made;
}

static block *build(const format_moves *moves, hanoi_splitter splitter, hanoi_task tower) {
    size_t max = hanoi_task_length64(splitter, tower) * render_widest_move(moves, tower);
    char *scratch = malloc(2 * max + DEFLATE_MAX_GROWTH);
    if (!scratch) {
        return NULL;
    }
    renderer out;
    render_init(&out, moves, splitter, scratch);
    render_task(&out, tower);
    span text = {scratch, out.size};
    span deflated = {scratch + max, deflate_piece(text, DEFLATE_SMALL, scratch + max)};
    block *made = deflated.size > 0 ? pack(text, deflated) : NULL;
    free(scratch);
    return made;
}

const block *blocks_get(block_store *store, format_id format, hanoi_splitter splitter,
                        hanoi_task tower) {
    size_t size = (format * HANOI_RULES_COUNT + splitter.rules) * MAX_DISKS + tower.count - 1;
    _Atomic(block *) *slot = &store->slots[(size * 3 + tower.from - 1) * 3 + tower.to - 1];
    block *found = atomic_load(slot);
    if (found) {
        return found;
    }
    block *made = build(&store->moves[format], splitter, tower);
    if (made && !atomic_compare_exchange_strong(slot, &found, made)) {
        free(made); /* another thread was first */
        return found;
    }
    return made;
}
