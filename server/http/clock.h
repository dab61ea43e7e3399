/* The clock for deadlines and durations, which are all in microseconds. */
#ifndef SERVER_HTTP_CLOCK_H
#define SERVER_HTTP_CLOCK_H

#include <stdint.h>
#include <time.h>

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };

/* It never steps, as the time of day may. */
static inline uint64_t clock_now(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now); /* fails only for an unknown clock */
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec / 1000;
}

#endif
