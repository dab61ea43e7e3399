/* Fills a request from its head, which is its line and headers. It refuses heads that RFC 9112
 * calls invalid or ambiguous, and libmicrohttpd lets through. */
#ifndef SERVER_HTTP_HEAD_H
#define SERVER_HTTP_HEAD_H

#include "server/http/exchange.h"

/* libmicrohttpd keeps a request's head and its answer's in one pool, which it clears after each.
 * The first may take HEAD_LIMIT of it. */
enum { HEAD_LIMIT = 32 * 1024, CONNECTION_MEMORY = HEAD_LIMIT + 8 * 1024 };

/* `target` is not yet decoded; `number` makes the request's id. */
void head_read_target(exchange *current, const char *target, uint64_t number);

/* Also finds the route, in `routes`. */
void head_read(exchange *current, struct MHD_Connection *http, const route *routes,
               const char *path, const char *method_name, const char *version);

/* Returns false, with the reply's problem set, if the body cannot be read after such a head. Sets
 * `*length` to the Content-Length, or 0. */
bool head_check(exchange *current, uint64_t *length);

/* Refuses an upload that is compressed. */
bool head_check_coding(const header_set *headers, problem *error);

#endif
