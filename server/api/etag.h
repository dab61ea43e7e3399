/* Validators and conditional requests, for the answers that depend on the query alone. */
#ifndef SERVER_API_ETAG_H
#define SERVER_API_ETAG_H

#include "server/api/query.h"

typedef struct {
    char text[32];
} etag;

/* The same for every way of spelling the query, and on every replica. */
etag etag_of(const request *asked, const query *parsed, bool gzipped);

/* For a reply that is all bytes. */
etag etag_of_body(const reply *out);

/* Makes the reply cacheable under the tag, and a 304 if the client has that one. Returns false,
 * with the problem set, if If-Match fails. */
bool etag_check(const request *asked, etag tag, reply *out);

#endif
