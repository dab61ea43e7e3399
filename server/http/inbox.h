/* A worker's inbox: the pipe through which other threads post it events. */
#ifndef SERVER_HTTP_INBOX_H
#define SERVER_HTTP_INBOX_H

#include <microhttpd.h>
#include <stdbool.h>
#include <unistd.h>

typedef struct {
    int read_end;
    int write_end; /* closing it stops the worker */
} inbox;

typedef struct {
    enum { INBOX_ADD_CLIENT, INBOX_RESUME, INBOX_EVICT } kind;
    int socket;                      /* of a new client, whom the worker's `load` already counts */
    struct MHD_Connection *answered; /* to resume, now that its deferred answer is ready */
} inbox_event;

static inline bool inbox_post(const inbox *to, inbox_event event) {
    return write(to->write_end, &event, sizeof event) == sizeof event;
}

#endif
