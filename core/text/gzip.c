#include "core/text/gzip.h"

#include "core/text/deflate.h"

#include <sys/param.h>
#include <zlib.h>

/* About the most text that one read deflates, so that other connections wait under 1 ms. */
enum { MAX_RUN = 32 * 1024 };

/* Deflate, with no name, time or flags. */
static const char HEADER[] = "\x1f\x8b\x08\0\0\0\0\0\0\xff";

void gzip_init(gzip_stream *stream, body *plain) {
    *stream = (gzip_stream){.plain = plain, .pending = {HEADER, sizeof HEADER - 1}};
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

/* Deflates the next run into `out` and lines up the block after it. Returns the bytes written,
 * or -1, and takes the run's size off `*allowance`. */
static ssize_t advance(gzip_stream *stream, char *out, size_t room, size_t *allowance) {
    char run[MAX_RUN];
    const block *next = NULL;
    size_t max = MIN(*allowance, room - DEFLATE_MAX_GROWTH), written = 0;
    ssize_t size = body_read(stream->plain, run, max, &next);
    if (size > 0) {
        written = deflate_piece((span){run, (size_t)size}, DEFLATE_FAST, out);
        stream->crc = (uint32_t)crc32_z(stream->crc, (const Bytef *)run, (size_t)size);
        stream->size += (uint32_t)size;
        *allowance -= (size_t)size;
    }
    if (size < 0 || (size > 0 && written == 0)) {
        return -1;
    }
    if (next) {
        stream->pending = next->deflated;
        stream->crc = (uint32_t)crc32_combine(stream->crc, next->crc, (z_off_t)next->text.size);
        stream->size += (uint32_t)next->text.size;
    } else if ((size_t)size < max) {
        finish(stream);
    }
    return (ssize_t)written;
}

ssize_t gzip_read(gzip_stream *stream, char *out, size_t max) {
    if (max < GZIP_MIN_READ) {
        return -1;
    }
    size_t size = span_drain(&stream->pending, out, max), allowance = MAX_RUN;
    while (!stream->ended && max - size >= GZIP_MIN_READ && allowance > MAX_RUN / 2) {
        ssize_t written = advance(stream, out + size, max - size, &allowance);
        if (written < 0) {
            return -1;
        }
        size += (size_t)written;
        size += span_drain(&stream->pending, out + size, max - size);
    }
    return (ssize_t)size;
}
