#include "core/write/gzip.h"

#include <sys/param.h>
#include <zlib.h>

/* What one read may deflate, so that other connections wait little: about this much of runs, or
 * one large block, or a few small ones. */
enum { MAX_RUN = 32 * 1024, MIN_BLOCK_COST = 2 * 1024 };

/* Deflate, with no name, time or flags. */
static const char HEADER[] = "\x1f\x8b\x08\0\0\0\0\0\0\xff";

void gzip_init(gzip_stream *stream, document *plain) {
    *stream = (gzip_stream){plain, .pending = {HEADER, sizeof HEADER - 1}};
}

/* An empty last deflate block, then the checksum and the size, low bytes first. */
static void finish(gzip_stream *stream) {
    stream->trailer[0] = 3;
    for (int i = 0; i < 4; i++) {
        stream->trailer[2 + i] = (unsigned char)(stream->crc >> 8 * i);
        stream->trailer[6 + i] = (unsigned char)(stream->size >> 8 * i);
    }
    stream->pending = (span){(const char *)stream->trailer, sizeof stream->trailer};
    stream->ended = true;
}

/* These two return the bytes written, or -1, and add what they deflated to `*work`. */
static ssize_t write_run(gzip_stream *stream, char *out, size_t room, size_t *work) {
    char run[MAX_RUN];
    size_t max = MIN(MAX_RUN - *work, room - DEFLATE_MAX_GROWTH);
    span text = {run, document_read(stream->plain, run, max, &stream->next)};
    size_t written = text.size > 0 ? deflate_piece(text, DEFLATE_FAST, out) : 0;
    stream->crc = (uint32_t)crc32_z(stream->crc, (const Bytef *)run, text.size);
    stream->size += (uint32_t)text.size;
    *work += text.size;
    if (text.size < max && stream->next.tower.count == 0) {
        finish(stream);
    }
    return text.size > 0 && written == 0 ? -1 : (ssize_t)written;
}

static ssize_t write_block(gzip_stream *stream, char *out, size_t room, size_t *work) {
    block_copy copy;
    if (!blocks_copy(stream->plain->blocks, stream->next, stream->copied, out, room, &copy)) {
        return -1;
    }
    stream->copied += copy.size;
    *work += copy.was_built ? MAX(copy.summary.text_size, MIN_BLOCK_COST) : 0;
    if (copy.is_last) {
        stream->crc = blocks_extend_crc(stream->crc, copy.summary);
        stream->size += copy.summary.text_size;
        stream->next.tower.count = 0;
        stream->copied = 0;
    }
    return (ssize_t)copy.size;
}

ssize_t gzip_read(gzip_stream *stream, char *out, size_t max) {
    if (max < GZIP_MIN_READ) {
        return -1;
    }
    size_t size = span_drain(&stream->pending, out, max), work = 0;
    while (!stream->ended && max - size >= GZIP_MIN_READ && work < MAX_RUN / 2) {
        ssize_t written = (stream->next.tower.count > 0 ? write_block : write_run)(
            stream, out + size, max - size, &work);
        if (written < 0) {
            return -1;
        }
        size += (size_t)written;
        size += span_drain(&stream->pending, out + size, max - size);
    }
    return (ssize_t)size;
}
