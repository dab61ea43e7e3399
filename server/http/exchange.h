/* An exchange is one request and its reply, from the request line to the last byte. */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "server/http/outcome.h"
#include "server/http/pool.h"
#include "server/http/reply_cache.h"

typedef struct {
    uint64_t started;
    uint64_t received; /* bytes of upload */
    size_t head_cost;  /* what its line and headers take of the connection's memory */
    bool http_1_0, path_has_nul, has_bad_header, has_large_buffer;
    bool is_unread;       /* it was answered before its end */
    job job;              /* while it is deferred; the request and the reply are then the pool's */
    reply_slot *slot;     /* where its reply is to be cached, or NULL */
    cached_reply *cached; /* that it is sending, or NULL */
    builder key;          /* in the reply cache; it is full if it was too long */
    outcome outcome;
    request request;
    reply reply; /* a problem found at any time waits here until the request has been read */
    char key_storage[REPLY_CACHE_MAX_KEY];
} exchange;

#endif
