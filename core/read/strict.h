/* A named format is read strictly, as a judge would read it. Its moves are matched like any others,
 * and each is then compared with what /solve would have written for it. Only whitespace may differ,
 * and how the strings of JSON are escaped. Anything else is refused. */
#ifndef CORE_READ_STRICT_H
#define CORE_READ_STRICT_H

#include "core/read/scan.h"
#include "core/write/stencil.h"

/* A format opens with a bracket or a count, or with nothing. Only an array closes. */
typedef enum { STRICT_BEFORE_MOVES, STRICT_IN_MOVES, STRICT_AFTER_ARRAY } strict_stage;

typedef struct {
    stencil_t *stencil; /* for the caller to make and free */
    strict_stage stage;
    bool is_broken; /* at text that is not in the format */
} strict_t;

/* Reads a page, and returns the offset at which the next is to start. */
size_t strict_read(strict_t *strict, scan_t *scan, const page_t *page, bool is_last);

#endif
