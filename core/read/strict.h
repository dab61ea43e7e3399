/* A named format is read as a template is, and each move is then compared with what /solve would
 * have written for it. Only whitespace may differ. */
#ifndef CORE_READ_STRICT_H
#define CORE_READ_STRICT_H

#include "core/read/scan.h"
#include "core/write/stencil.h"

typedef struct {
    stencil *sheet; /* for the caller to make and free */
    bool is_open, is_closed, is_broken;
} strict;

/* Plays a page that begins where the last call stopped. Returns how many written bytes it took. */
size_t strict_play(strict *frame, scan *in, const page *text, bool is_last);

#endif
