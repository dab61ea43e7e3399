/* What all of a server's threads and connections share. */
#ifndef SERVER_HTTP_SHARED_H
#define SERVER_HTTP_SHARED_H

#include "server/http/outcome.h"
#include "server/http/pool.h"
#include "server/http/settings.h"

/* The server's owner zeroes it, and fills in the members down to `owner`. */
typedef struct {
    http_settings settings;
    const route *routes;
    void *context; /* for the handlers */

    void (*on_outcome)(void *owner, const outcome *ended); /* on the workers' threads */
    void (*on_full)(void *owner); /* on one thread, for as long as a client finds no room */
    void *owner;

    pool pool;
    _Atomic uint64_t large_buffers; /* now in use */
    _Atomic uint64_t evictions, reused_replies;
    atomic_bool draining;
} server_shared;

#endif
