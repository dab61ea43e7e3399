/* A writer may count the disks from 0, or from the largest. We count from 1 at the smallest. */
#ifndef CORE_READ_NUMBERING_H
#define CORE_READ_NUMBERING_H

#include "core/puzzle/puzzle.h"

/* A zeroed one is ours. */
typedef struct {
    int offset; /* our number for the writer's 0 */
    bool is_reversed;
} numbering_t;

/* These leave a number alone if no disk could have it. */

static inline int64_t numbering_read(numbering_t numbering, int64_t written) {
    if (written < 0 || written > HANOI_MAX_DISKS) {
        return written;
    }
    return numbering.is_reversed ? numbering.offset - written : numbering.offset + written;
}

static inline int64_t numbering_write(numbering_t numbering, int64_t disk) {
    if (disk < 0 || disk > HANOI_MAX_DISKS) {
        return disk;
    }
    return numbering.is_reversed ? numbering.offset - disk : disk - numbering.offset;
}

#endif
