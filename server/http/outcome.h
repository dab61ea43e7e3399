/* An outcome is what the server's owner learns of a request, once that has ended. */
#ifndef SERVER_HTTP_OUTCOME_H
#define SERVER_HTTP_OUTCOME_H

#include "server/message/route.h"

typedef enum {
    ENDED_COMPLETE,
    ENDED_CLIENT_LEFT,
    ENDED_TIMEOUT,
    ENDED_SHUTDOWN,
    ENDED_REFUSED, /* broken HTTP, or an upload far over the limit */
    ENDED_ERROR
} ending;

typedef struct {
    char id[MAX_REQUEST_ID + 1];            /* visible ASCII */
    char method[24], path[256], query[256]; /* as by builder_add_encoded, and cut to fit */
    const route *route;                     /* or NULL */
    unsigned status;                        /* 0 if the service gave no answer */
    uint64_t bytes;                         /* of the body, as handed to the connection */
    uint64_t items;                         /* as the reply counted them */
    uint64_t duration;                      /* microseconds */
    ending ending;
} outcome;

#endif
