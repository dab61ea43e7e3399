/* A client's connection: its request, and how long it may take over each phase.
 *
 *   HEADERS ──► UPLOAD ──► (DEFERRED) ──► RESPONSE ──► IDLE ─┐
 *      ▲─────────────────────────────────────────────────────┘
 *
 * libmicrohttpd has one timeout, which any byte resets, so the deadlines are kept here.
 */
#ifndef SERVER_HTTP_CONNECTION_H
#define SERVER_HTTP_CONNECTION_H

#include "server/http/carrier.h"
#include "server/http/turns.h"

#include <microhttpd.h>

typedef enum { PHASE_HEADERS, PHASE_UPLOAD, PHASE_DEFERRED, PHASE_RESPONSE, PHASE_IDLE } phase;

/* One request and its reply, from the request line to the last byte. */
typedef struct {
    uint64_t started;
    uint64_t received; /* bytes of upload */
    bool http_1_0, path_has_nul, has_large_buffer;
    job job; /* while it is deferred; the request and the reply are then the pool's */
    outcome outcome;
    request request;
    reply reply; /* a problem found at any time waits here until the request has been read */
} exchange;

/* What a worker's connections share. */
typedef struct {
    turns turns;
    int inbox; /* takes letters, from any thread */
} lane;

typedef struct {
    int socket;                  /* of a new client */
    struct connection *answered; /* or else one whose deferred answer is ready */
} letter;

typedef struct connection {
    LIST_ENTRY(connection) link;
    lane *lane;
    carrier *carrier;
    struct MHD_Connection *http;
    uint64_t next_round;
    int socket;
    phase phase;
    uint64_t since;    /* when the phase began, or a transfer last made progress */
    uint64_t progress; /* a sum of byte counts, as last seen */
    bool has_unread;   /* at the last check, in an upload that had not moved */
    bool has_request;  /* from its request line until it ends */
    exchange exchange;
} connection;

/* For the caller to free. Returns NULL when out of memory. */
connection *connection_new(carrier *shared, lane *worker_lane, struct MHD_Connection *http);

void connection_enter(connection *client, phase next, uint64_t now);

/* Cuts the connection, and stops its job, if it is overdue or abandoned. libmicrohttpd then
 * closes it. */
void connection_check(connection *client, uint64_t now);

#endif
