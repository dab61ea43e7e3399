#include "core/text/deflate.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* Shorter texts are stored. For a move or two between blocks, setting up zlib's 256 KB of state
 * would cost more than all the rest of a gzip response. */
enum { MAX_STORED_SMALL = 64, MAX_STORED_FAST = 600 };

static size_t store(span text, char *out) {
    const unsigned char header[] = {0, (unsigned char)text.size, (unsigned char)(text.size >> 8),
                                    (unsigned char)~text.size, (unsigned char)(~text.size >> 8)};
    memcpy(mempcpy(out, header, sizeof header), text.data, text.size);
    return sizeof header + text.size;
}

size_t deflate_piece(span text, deflate_level level, char *out) {
    if (text.size <= (level == DEFLATE_FAST ? MAX_STORED_FAST : MAX_STORED_SMALL)) {
        return store(text, out);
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
