/* A request's life, as libmicrohttpd's callbacks report it. Their context is the connection. */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "server/http/connection.h"

/* The request line has come. The other arguments are as for head_read_target. */
void exchange_begin(connection *client, const char *target, uint64_t number);

/* Called once with the headers, once for each part of an upload, and once more at its end.
 * That last call comes again when a deferred answer is ready. */
enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *http, const char *path,
                                  const char *method_name, const char *version, const char *part,
                                  size_t *part_size, void **context);

/* The request is over, whole or not. */
void exchange_end(void *unused, struct MHD_Connection *http, void **context,
                  enum MHD_RequestTerminationCode code);

#endif
