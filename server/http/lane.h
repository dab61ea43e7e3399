/* What a worker's connections share, and the way to reach it from another thread. */
#ifndef SERVER_HTTP_LANE_H
#define SERVER_HTTP_LANE_H

#include "server/http/turns.h"

#include <unistd.h>

typedef struct {
    turns turns;
    int inbox; /* a pipe of letters */
} lane;

typedef struct {
    enum { LETTER_CLIENT, LETTER_ANSWERED, LETTER_MAKE_ROOM } kind;
    int socket;                  /* of a new client */
    struct connection *answered; /* whose deferred answer is ready */
} letter;

static inline bool lane_post(const lane *to, letter sent) {
    return write(to->inbox, &sent, sizeof sent) == sizeof sent;
}

#endif
