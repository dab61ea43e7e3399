/* The running service: a listener, a thread that accepts, and the workers that it feeds. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/settings.h"

typedef struct server server;

/* Starts to serve and logs where. On failure it returns NULL and says why in `error`. The caller
 * must have ignored SIGPIPE and seeded jansson. */
server *server_start(const settings *chosen, builder *error);

uint16_t server_port(const server *running);

/* Refuses new clients, gives responses under way their time, cuts the rest, and frees all. */
void server_stop(server *running);

#endif
