/* A writer may count the disks from 0, or from the largest. We count from 1 at the smallest. */
#ifndef CORE_READ_NUMBERING_H
#define CORE_READ_NUMBERING_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed one is ours. */
typedef struct {
    int offset; /* our number for the writer's 0 */
    bool is_reversed;
} numbering_t;

/* A number that is far past any disk's is left alone, so that it cannot overflow. */
static inline bool numbering_applies(int64_t number) {
    return number > INT32_MIN && number < INT32_MAX;
}

static inline int64_t numbering_read(numbering_t numbering, int64_t written) {
    if (!numbering_applies(written)) {
        return written;
    }
    return numbering.is_reversed ? numbering.offset - written : numbering.offset + written;
}

static inline int64_t numbering_write(numbering_t numbering, int64_t disk) {
    if (!numbering_applies(disk)) {
        return disk;
    }
    return numbering.is_reversed ? numbering.offset - disk : disk - numbering.offset;
}

#endif
