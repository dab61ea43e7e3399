/* Which other sites' scripts may read answers, by --cors-origins. */
#ifndef SERVER_HTTP_CORS_H
#define SERVER_HTTP_CORS_H

#include "server/message/reply.h"

bool cors_setting_is_valid(const char *origins);

/* Whether answers differ by the request's Origin. */
bool cors_varies(const char *origins);

/* For every answer. `methods` is given for one to OPTIONS, and is otherwise NULL. */
void cors_add(const char *origins, span origin, const char *methods, reply *out);

#endif
