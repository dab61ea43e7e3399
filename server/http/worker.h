/* A worker is a thread with an event loop and a libmicrohttpd daemon of its own. No other thread
 * touches its connections, so they need no locks: other threads post it events instead. */
#ifndef SERVER_HTTP_WORKER_H
#define SERVER_HTTP_WORKER_H

#include "server/http/connection.h"

typedef struct worker {
    /* Any thread may use these. */
    _Atomic uint64_t load;        /* its connections, with those on their way to it */
    _Atomic uint64_t quiet_since; /* of the one that has been idle longest, or UINT64_MAX */

    server_shared *server;
    worker_shared shared;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    LIST_HEAD(, connection) connections;
    int lingerers;     /* an epoll set of connections that libmicrohttpd is done with */
    uint64_t arriving; /* connections given to libmicrohttpd and not yet open */
    uint64_t next_id;  /* of a request; it starts at random, so that workers and replicas differ */
} worker;

/* Starts a zeroed worker. Returns 0 or an error number. */
int worker_start(worker *self, server_shared *owner);

/* Cuts the connections that are left, and ends the thread. The pool must have stopped:
 * libmicrohttpd panics if a connection is still suspended. */
void worker_stop(worker *self);

#endif
