/* The HTTP server's address, threads and limits. */
#ifndef SERVER_HTTP_SETTINGS_H
#define SERVER_HTTP_SETTINGS_H

#include <stdint.h>

typedef struct {
    const char *host, *cors_origins;
    uint64_t port, threads;
    uint64_t search_threads, search_queue; /* the pool's, for deferred answers */
    uint64_t max_body, max_connections, chunk_above;
    uint64_t timeout, idle_timeout; /* seconds */
} http_settings;

#endif
