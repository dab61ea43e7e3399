/* libmicrohttpd's callbacks for a request, whose context is the connection. They take the request
 * to its route, and the reply to send.c. */
#ifndef SERVER_HTTP_DISPATCH_H
#define SERVER_HTTP_DISPATCH_H

#include "server/http/connection.h"

/* The request line has come. The other arguments are as for head_read_target. */
void dispatch_begin(connection *client, const char *target, uint64_t number);

/* Called once with the headers, once for each part of an upload, and once more at its end.
 * That last call comes again when a deferred answer is ready. */
enum MHD_Result dispatch_continue(void *unused, struct MHD_Connection *http, const char *path,
                                  const char *method_name, const char *version, const char *part,
                                  size_t *part_size, void **context);

/* The request is over, whole or not. */
void dispatch_end(void *unused, struct MHD_Connection *http, void **context,
                  enum MHD_RequestTerminationCode code);

#endif
