/* A log of places, each later than the one before. It keeps only the delta from one to the next,
 * which mostly takes one byte. */
#ifndef CORE_READ_PLACE_LOG_H
#define CORE_READ_PLACE_LOG_H

#include "core/read/place.h"

/* A zeroed one is empty. */
typedef struct {
    uint8_t *bytes; /* for the owner to free */
    size_t size, capacity;
    place_t last;
} place_log_t;

void place_log_empty(place_log_t *log);

/* Returns false when out of memory. */
bool place_log_add(place_log_t *log, place_t place);

/* The index counts from 0, and must be of a place that was added. */
place_t place_log_get(const place_log_t *log, uint64_t index);

#endif
