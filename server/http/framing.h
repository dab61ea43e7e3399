/* Refuses the requests that RFC 9112 calls invalid or ambiguous, and libmicrohttpd lets through. */
#ifndef SERVER_HTTP_FRAMING_H
#define SERVER_HTTP_FRAMING_H

#include "server/message/headers.h"
#include "server/message/problem.h"

/* Whether a header's name is valid. */
bool framing_is_token(span name);

/* Sets `*length` to the Content-Length, or 0. */
bool framing_check(const header_set *headers, bool http_1_0, uint64_t *length, problem *error);

/* Refuses an upload that is compressed. */
bool framing_check_coding(const header_set *headers, problem *error);

#endif
