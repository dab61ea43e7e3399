/* Counters that every thread adds to, and their Prometheus text. Zeroed metrics are ready. */
#ifndef SERVER_METRICS_H
#define SERVER_METRICS_H

#include "core/base/builder.h"
#include "server/outcome.h"

#include <stdatomic.h>

enum { METRICS_MAX_ROUTES = 12, METRICS_STATUSES = 600, METRICS_BUCKETS = 12 };

typedef struct {
    _Atomic uint64_t requests[METRICS_STATUSES];
    _Atomic uint64_t durations[METRICS_BUCKETS + 1]; /* each in its first bucket only */
    _Atomic uint64_t duration_sum;                   /* microseconds */
} route_metrics;

typedef struct {
    route_metrics routes[METRICS_MAX_ROUTES];
    _Atomic uint64_t bytes, moves;
    _Atomic uint64_t connections, streams; /* open now */
} metrics;

void metrics_record(metrics *all, const outcome *request);

/* `routes` holds the label of each route. */
void metrics_write(const metrics *all, const char *const *routes, size_t count, builder *out);

#endif
