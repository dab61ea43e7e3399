/* The one way out: adds the headers that every answer has, and gives a reply to libmicrohttpd. */
#ifndef SERVER_HTTP_SEND_H
#define SERVER_HTTP_SEND_H

#include "server/http/connection.h"

/* Returns false if nothing could be queued; the connection must then close. */
bool send_reply(connection *client);

#endif
