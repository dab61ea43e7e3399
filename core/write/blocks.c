#include "core/write/blocks.h"

#include "core/write/render.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* A block is rendered from at most BLOCK_BYTES of text, which takes about a millisecond to deflate.
 * The result is a hundredth of that size, so where there are few different towers, up to MAX_JOINED
 * blocks are joined into a longer one, which saves look-ups. */
enum { BLOCK_BYTES = 128 * 1024, MAX_JOINED = 8 };

/* Texts up to this size go out uncompressed, as deflate's "stored" blocks. For a move or two,
 * setting up zlib's 256 KB of state would cost more than all the rest of a gzip response. */
enum { MAX_STORED_SMALL = 64, MAX_STORED_FAST = 600 };

static size_t store_piece(span text, char *out) {
    const unsigned char header[] = {0, (unsigned char)text.size, (unsigned char)(text.size >> 8),
                                    (unsigned char)~text.size, (unsigned char)(~text.size >> 8)};
    memcpy(mempcpy(out, header, sizeof header), text.data, text.size);
    return sizeof header + text.size;
}

size_t deflate_piece(span text, deflate_level level, char *out) {
    if (text.size <= (level == DEFLATE_FAST ? MAX_STORED_FAST : MAX_STORED_SMALL)) {
        return store_piece(text, out);
    }
    z_stream stream = {.next_in = (const Bytef *)text.data,
                       .avail_in = (uInt)text.size,
                       .next_out = (Bytef *)out,
                       .avail_out = (uInt)text.size + DEFLATE_MAX_GROWTH};
    if (deflateInit2(&stream, (int)level, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        return 0;
    }
    bool whole = deflate(&stream, Z_FULL_FLUSH) == Z_OK && stream.avail_out > 0;
    (void)deflateEnd(&stream); /* reports that the stream was not finished, as intended */
    return whole ? stream.total_out : 0;
}

/* The stencil is cached too, under number 0: it takes longer to make than a small answer. */
bool blocks_open(block_set *set, cache *shared, const notation_t *notation, int pegs) {
    builder name = builder_over(set->name, sizeof set->name);
    builder_add(&name, notation->format->name ? notation->format->name : notation->template);
    builder_add(&name, "\n");
    notation_add_labels(&name, notation, pegs);
    set->shared = shared;
    set->format = notation->format;
    set->key = (cache_key){{name.data, name.size}, span_hash((span){name.data, name.size}), 0};
    span cached = cache_borrow(shared, &set->key);
    if (cached.size > 0) {
        if ((set->stencil = malloc(cached.size))) {
            memcpy(set->stencil, cached.data, cached.size);
        }
        cache_hand_back(shared);
    } else if ((set->stencil = stencil_new(notation, pegs))) {
        cache_add(shared, &set->key, (span){(const char *)set->stencil, set->stencil->size});
    }
    return set->stencil != NULL;
}

void blocks_close(block_set *set) {
    free(set->stencil);
}

static uint64_t max_rendered(const block_set *set) {
    return BLOCK_BYTES / (set->stencil->widest + set->stencil->names_disk);
}

/* A solution on 3 pegs has only six towers of each size. */
uint64_t blocks_max_moves(const block_set *set, hanoi_task tower) {
    bool are_few = tower.disk == 1 && (tower.spares | 1U << tower.from | 1U << tower.to) == 0xE;
    return max_rendered(set) * (are_few ? MAX_JOINED : 1);
}

/* CRC-32's polynomial, and the polynomial 1, with the lowest power in the highest bit. */
static const uint32_t CRC_MODULUS = 0xEDB88320, CRC_ONE = 0x80000000;

/* crc32_combine would work the factor out each time, which takes longer than to copy the block.
 * zlib has a call that takes the factor only from 1.2.12 on. */
uint32_t blocks_extend_crc(uint32_t crc, block_summary next) {
    uint32_t product = 0;
    for (uint32_t power = CRC_ONE; power > 0; power >>= 1) {
        product ^= next.crc_factor & power ? crc : 0;
        crc = crc >> 1 ^ (crc & 1 ? CRC_MODULUS : 0);
    }
    return product ^ next.text_crc;
}

/* A block as the cache holds it. */
typedef struct {
    block_summary summary;
    char bytes[];
} built_block;

static built_block *render(const block_set *set, block which) {
    size_t max = hanoi_task_length64(which.splitter, which.tower) *
                 stencil_widest(set->stencil, which.tower, 0);
    built_block *made = malloc(sizeof *made + 2 * max + DEFLATE_MAX_GROWTH);
    if (!made) {
        return NULL;
    }
    renderer out;
    render_init(&out, set->stencil, which.splitter, NULL, made->bytes + max + DEFLATE_MAX_GROWTH);
    render_task(&out, which.tower);
    span text = span_after((span){out.output, out.size},
                           which.is_first ? strlen(set->format->separator) : 0);
    /* Text on more pegs repeats in short stretches, over which the best level takes long. */
    deflate_level level =
        __builtin_popcount(which.tower.spares) > 1 ? DEFLATE_USUAL : DEFLATE_SMALL;
    made->summary =
        (block_summary){(uint32_t)deflate_piece(text, level, made->bytes), (uint32_t)text.size,
                        .text_crc = (uint32_t)crc32_z(0, (const Bytef *)text.data, text.size)};
    return made;
}

static built_block *join(const block_set *set, block which) {
    hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(which.splitter, which.tower, parts);
    size_t max = hanoi_task_length64(which.splitter, which.tower) *
                 stencil_widest(set->stencil, which.tower, 0);
    built_block *made = malloc(sizeof *made + max); /* far more than is needed, or touched */
    if (made) {
        made->summary = (block_summary){0};
    }
    for (int i = 0; made && i < count; i++) {
        block part = {which.splitter, parts[i], which.is_first && i == 0};
        block_summary *whole = &made->summary;
        block_copy copy;
        if (!blocks_copy(set, part, 0, made->bytes + whole->size, max - whole->size, &copy) ||
            !copy.is_last) {
            free(made);
            return NULL;
        }
        whole->size += copy.summary.size;
        whole->text_size += copy.summary.text_size;
        whole->text_crc = blocks_extend_crc(whole->text_crc, copy.summary);
    }
    return made;
}

static void copy_block(span value, size_t first, char *out, size_t max, block_copy *copy) {
    span rest = span_after(value, sizeof(block_summary) + first);
    memcpy(&copy->summary, value.data, sizeof(block_summary));
    copy->size = span_drain(&rest, out, max);
    copy->is_last = rest.size == 0;
}

bool blocks_copy(const block_set *set, block which, size_t first, char *out, size_t max,
                 block_copy *copy) {
    cache_key key = set->key;
    key.number = stencil_identify(set->stencil, which.tower) << 8 | which.splitter.rules << 1 |
                 which.is_first;
    span cached = cache_borrow(set->shared, &key);
    copy->was_built = cached.size == 0;
    if (!copy->was_built) {
        copy_block(cached, first, out, max, copy);
        cache_hand_back(set->shared);
        return true;
    }
    bool is_long = hanoi_task_length64(which.splitter, which.tower) > max_rendered(set);
    built_block *made = is_long ? join(set, which) : render(set, which);
    bool is_built = made && made->summary.size > 0;
    if (is_built) {
        made->summary.crc_factor = (uint32_t)crc32_combine(CRC_ONE, 0, made->summary.text_size);
        span value = {(const char *)made, sizeof *made + made->summary.size};
        cache_add(set->shared, &key, value);
        copy_block(value, first, out, max, copy);
    }
    free(made);
    return is_built;
}
