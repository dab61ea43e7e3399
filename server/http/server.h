/* The HTTP server. One thread accepts clients, and deals them out to the workers. Each module here
 * uses only those to its right:
 *
 *   server ─► worker ─► dispatch ─► send ─► connection ─► exchange
 *                          └──────► head ────────────────────┘
 */
#ifndef SERVER_HTTP_SERVER_H
#define SERVER_HTTP_SERVER_H

#include "server/http/shared.h"

/* Its owner zeroes it, and fills in `shared` and `listener`. */
typedef struct {
    server_shared shared;
    int listener; /* a listening socket */

    pthread_t acceptor;
    atomic_bool accepting;
    struct worker *workers;
    size_t worker_count;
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
