/* What all requests share. Apart from the atomic counters it is read-only while threads run. */
#ifndef SERVER_SERVICE_H
#define SERVER_SERVICE_H

#include "core/text/blocks.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/settings.h"

typedef struct {
    settings settings;
    log_level log_level;
    hanoi_lengths *lengths;
    block_store *blocks;
    metrics metrics;
    _Atomic uint64_t large_buffers; /* in use by responses */
    atomic_bool draining;
} service;

#endif
