/* A quota bounds how many of something, such as large buffers, all threads hold at once. */
#ifndef CORE_BASE_QUOTA_H
#define CORE_BASE_QUOTA_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Adds one to a count that threads share, unless it is at `max`. Returns whether it did. */
static inline bool quota_take(_Atomic uint64_t *taken, uint64_t max) {
    uint64_t seen = *taken;
    while (seen < max && !atomic_compare_exchange_weak(taken, &seen, seen + 1)) {
    }
    return seen < max;
}

#endif
