#include "server/metrics.h"

#include "server/http/clock.h"

#include <inttypes.h>

/* From a small answer to a long download, in microseconds. */
static const uint64_t BUCKET_LIMITS[METRICS_BUCKETS] = {
    100, 500, 1000, 5000, 10000, 50000, 100000, 500000, 1000000, 5000000, 30000000, 300000000};

void metrics_record(metrics *all, const outcome *ended) {
    route_metrics *counts = &all->routes[ended->route ? ended->route - ROUTES : ROUTE_COUNT];
    size_t bucket = 0;
    while (bucket < METRICS_BUCKETS && ended->duration > BUCKET_LIMITS[bucket]) {
        bucket++;
    }
    counts->requests[ended->status]++;
    counts->durations[bucket]++;
    counts->duration_sum += ended->duration;
    all->bytes += ended->bytes;
    all->moves += ended->items;
}

static void describe(builder *out, const char *name, const char *type, const char *help) {
    builder_printf(out, "# HELP hanoi_%s %s\n# TYPE hanoi_%s %s\n", name, help, name, type);
}

static void write_single(builder *out, const char *name, const char *type, const char *help,
                         uint64_t value) {
    describe(out, name, type, help);
    builder_printf(out, "hanoi_%s %" PRIu64 "\n", name, value);
}

static void write_requests(builder *out, const route_metrics *counts, const char *label) {
    for (int status = 0; status < METRICS_STATUSES; status++) {
        uint64_t count = counts->requests[status];
        if (count > 0) {
            builder_printf(out, "hanoi_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                           label, status, count);
        }
    }
}

static void write_durations(builder *out, const route_metrics *counts, const char *label) {
    static const char NAME[] = "hanoi_request_duration_seconds";
    uint64_t count = 0;
    for (size_t bucket = 0; bucket <= METRICS_BUCKETS; bucket++) {
        count += counts->durations[bucket];
        builder_printf(out, "%s_bucket{route=\"%s\",le=\"", NAME, label);
        if (bucket < METRICS_BUCKETS) {
            builder_printf(out, "%g", (double)BUCKET_LIMITS[bucket] / SECOND);
        } else {
            builder_add(out, "+Inf");
        }
        builder_printf(out, "\"} %" PRIu64 "\n", count);
    }
    builder_printf(out, "%s_sum{route=\"%s\"} %.6f\n%s_count{route=\"%s\"} %" PRIu64 "\n", NAME,
                   label, (double)counts->duration_sum / SECOND, NAME, label, count);
}

static const char *label_of(const route *row) {
    return row->path ? row->path : "other";
}

void metrics_write(const metrics *all, const api *shared, const server *http, const spool *log,
                   builder *out) {
    describe(out, "requests_total", "counter", "Requests that ended; status 0 got no answer.");
    for (size_t i = 0; i <= ROUTE_COUNT; i++) {
        write_requests(out, &all->routes[i], label_of(&ROUTES[i]));
    }
    describe(out, "request_duration_seconds", "histogram", "From request line to last byte.");
    for (size_t i = 0; i <= ROUTE_COUNT; i++) {
        write_durations(out, &all->routes[i], label_of(&ROUTES[i]));
    }
    write_single(out, "sent_bytes_total", "counter", "Body bytes of ended requests.", all->bytes);
    write_single(out, "sent_moves_total", "counter", "Moves of ended requests.", all->moves);
    write_single(out, "reused_replies_total", "counter", "Requests that a cached reply answered.",
                 http->shared.reused_replies);
    write_single(out, "open_connections", "gauge", "Connections now open.", server_load(http));
    write_single(out, "open_streams", "gauge", "Bodies over 256 KiB now being sent.",
                 shared->streams);
    hanoi_tally tally = hanoi_solver_tally(shared->solver);
    write_single(out, "searches_total", "counter", "Searches begun.", tally.searches);
    write_single(out, "reused_plans_total", "counter", "Searches that a cached plan saved.",
                 tally.reused);
    write_single(out, "open_searches", "gauge", "Requests that now search, or wait to.",
                 http->shared.pool.load);
    write_single(out, "evicted_connections_total", "counter",
                 "Idle connections closed to make room.", http->shared.evictions);
    write_single(out, "dropped_log_lines_total", "counter", "Lines that the output did not take.",
                 spool_dropped(log));
    describe(out, "build_info", "gauge", "The version, as a label.");
    builder_add(out, "hanoi_build_info{version=\"" HANOID_VERSION "\"} 1\n");
}
