/* Adds the headers that every answer has, and gives a reply to libmicrohttpd. */
#ifndef SERVER_HTTP_SEND_H
#define SERVER_HTTP_SEND_H

#include "server/http/connection.h"

/* Finds whether the worker has a cached reply for the request, so that it needs no handler. */
bool send_finds_cached(connection *client);

/* Queues that one, or else the exchange's. Returns false if nothing could be queued; the connection
 * must then close. */
bool send_reply(connection *client);

#endif
