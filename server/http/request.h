/* Everything that one request holds, from its request line to its last byte. */
#ifndef SERVER_HTTP_REQUEST_H
#define SERVER_HTTP_REQUEST_H

#include "core/puzzle/plan.h"
#include "server/http/headers.h"
#include "server/http/query.h"
#include "server/service.h"

#include <sys/types.h>

typedef enum { METHOD_GET, METHOD_HEAD, METHOD_POST, METHOD_OPTIONS, METHOD_OTHER } method;

/* Fills a buffer with the next part of a body. Returns its size, 0 at the end, or -1. */
typedef ssize_t body_reader(void *state, char *out, size_t max);

typedef struct request {
    service *service;
    uint64_t started;
    outcome outcome;

    method method;
    bool http_1_0;
    bool path_has_nul;
    const char *path; /* decoded */
    header_set headers;
    const struct route *route; /* NULL if there is none for the path */
    hanoi_plan *plan;          /* of its puzzle; NULL if the search would be too large */
    uint64_t received;         /* bytes of upload */

    void *state; /* the route's own */
    body_reader *read;
    char *buffer; /* a body that was read whole */
    bool has_stream_slot, has_large_buffer;

    query query;     /* for a route that takes a puzzle */
    problem problem; /* found at any time, and answered once the request has been read */
} request;

void request_init(request *asked, service *shared, uint64_t now);

/* Frees what the request holds, apart from the route's state, and gives back its slots. */
void request_clear(request *asked);

/* Each returns false if all are taken. */
bool request_take_stream_slot(request *asked);
bool request_take_large_buffer(request *asked);

#endif
