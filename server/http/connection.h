/* A client's connection: its request, and how long it may take over each phase.
 *
 *   HEADERS ──► UPLOAD ──► (DEFERRED) ──► RESPONSE ──► IDLE ─┬─► (LINGERING)
 *      ▲─────────────────────────────────────────────────────┘
 *
 * libmicrohttpd has one timeout, which any byte resets, so the deadlines are kept here.
 */
#ifndef SERVER_HTTP_CONNECTION_H
#define SERVER_HTTP_CONNECTION_H

#include "server/http/exchange.h"
#include "server/http/inbox.h"
#include "server/http/shared.h"
#include "server/http/turns.h"

/* What the connections of one worker share. Other threads may use only the inbox. */
typedef struct {
    inbox inbox;
    turns turns;
    reply_cache replies;
} worker_shared;

typedef enum {
    PHASE_HEADERS,
    PHASE_UPLOAD,
    PHASE_DEFERRED,
    PHASE_RESPONSE,
    PHASE_IDLE,
    PHASE_LINGERING
} phase;

typedef struct connection {
    LIST_ENTRY(connection) link;
    server_shared *server;
    worker_shared *worker;
    struct MHD_Connection *http;
    uint64_t next_round; /* in which its response may take a turn */
    int socket;
    phase phase;
    uint64_t since;    /* when the phase began; a transfer's progress moves it on */
    uint64_t progress; /* of a response: a sum of byte counts, as last seen */
    uint64_t jam;      /* at the last check of an upload, the first byte that lay unread; or 0 */
    uint64_t dropped, dropping_since; /* the bytes of a refused request */
    bool is_quiet;    /* since the last check: it has no request, and all answers have arrived */
    bool has_request; /* from its request line until it ends */
    exchange exchange;
} connection;

/* For the caller to free. Returns NULL when out of memory. */
connection *connection_new(server_shared *server, worker_shared *worker,
                           struct MHD_Connection *http);

void connection_enter(connection *client, phase next, uint64_t now);

/* Cuts the connection, and stops its job, if it is overdue or abandoned. libmicrohttpd then
 * closes it. */
void connection_check(connection *client, uint64_t now);

/* Cuts a quiet connection, unless a request has just come. Returns whether it did. */
bool connection_evict(connection *client, uint64_t now);

/* Counts a part of an upload. Each byte puts the deadline off a little, so a trickle still meets
 * it. */
void connection_receive(connection *client, size_t size, uint64_t now);

/* Counts bytes of a refused request, which are read only so that its client gets to the answer.
 * Returns false once there have been too many, or for too long. */
bool connection_drop(connection *client, size_t size, uint64_t now);

/* To close a socket that is still receiving would reset it, and the client would lose its answer.
 * So when libmicrohttpd is about to, this takes over a copy of the socket and returns true. */
bool connection_linger(connection *client);

/* Drops what a lingering client has sent. Returns false when it is time to close the socket. */
bool connection_keep_lingering(connection *client);

#endif
