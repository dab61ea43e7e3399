/* A document as one gzip member. Its towers are blocks, deflated once, so they are only copied, and
 * their checksums combined. Just the runs between them are deflated as they go out. */
#ifndef CORE_WRITE_GZIP_H
#define CORE_WRITE_GZIP_H

#include "core/write/document.h"

#include <sys/types.h>

/* The smallest buffer that `gzip_read` can work with. */
enum { GZIP_MIN_READ = 112 };

typedef struct {
    document *plain;
    uint32_t crc, size; /* of the plain text so far; the size wraps, as gzip's does */
    span pending;       /* the header or the trailer */
    block next;         /* that is being copied, if any */
    size_t copied;      /* of that block */
    bool ended;
    unsigned char trailer[10];
} gzip_stream;

void gzip_init(gzip_stream *stream, document *plain);

/* Returns the size read, 0 at the end, or -1 when out of memory or `max` is too small. */
ssize_t gzip_read(gzip_stream *stream, char *out, size_t max);

#endif
