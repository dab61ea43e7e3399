/* The HTTP server. One thread accepts clients, and deals them out to the workers. */
#ifndef SERVER_HTTP_SERVER_H
#define SERVER_HTTP_SERVER_H

#include "server/http/pool.h"
#include "server/message/route.h"

#include <time.h>

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };

/* Microseconds on a clock that never steps. */
static inline uint64_t clock_now(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now); /* fails only for an unknown clock */
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec / 1000;
}

typedef enum {
    ENDED_COMPLETE,
    ENDED_CLIENT_LEFT,
    ENDED_TIMEOUT,
    ENDED_SHUTDOWN,
    ENDED_REFUSED, /* broken HTTP, or an upload far over the limit */
    ENDED_ERROR
} ending;

/* What the server's owner learns of a request. */
typedef struct {
    char id[MAX_REQUEST_ID + 1];            /* visible ASCII */
    char method[24], path[256], query[256]; /* as by builder_add_encoded, and cut to fit */
    const route *route;                     /* or NULL */
    unsigned status;                        /* 0 if the service gave no answer */
    uint64_t bytes;                         /* of the body, as handed to the connection */
    uint64_t items;                         /* as the reply counted them */
    uint64_t duration;                      /* microseconds */
    ending ending;
} outcome;

typedef struct {
    const char *host, *cors_origins;
    uint64_t port, threads;
    uint64_t search_threads, search_queue; /* the pool's, for deferred answers */
    uint64_t max_body, max_connections, chunk_above;
    uint64_t timeout, idle_timeout; /* seconds */
} http_settings;

/* Its owner zeroes it, and fills in the members down to `owner`. */
typedef struct {
    http_settings settings;
    int listener; /* a listening socket */
    const route *routes;
    void *context; /* for the handlers */

    void (*on_outcome)(void *owner, const outcome *ended); /* on the workers' threads */
    void (*on_full)(void *owner); /* on one thread, for as long as a client finds no room */
    void *owner;

    pthread_t acceptor;
    struct worker *workers;
    size_t worker_count;
    pool pool;
    _Atomic uint64_t large_buffers; /* now in use */
    _Atomic uint64_t evictions, reused_replies;
    atomic_bool accepting, draining;
} server;

/* Starts every thread, but leaves clients waiting in the kernel's queue. SIGPIPE must be ignored.
 * Returns 0 or an error number. */
int server_start(server *self);

/* Lets the clients in. */
void server_accept(server *self);

/* The open connections, with those on their way to a worker. */
uint64_t server_load(const server *self);

/* Refuses new clients, and closes each connection once it is idle. */
void server_drain(server *self);

/* Cuts the connections that a drain has left, and frees what the server holds. */
void server_stop(server *self);

#endif
