#include "server/http/worker.h"

#include "server/http/clock.h"
#include "server/http/dispatch.h"
#include "server/http/head.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/random.h>

enum { SWEEP_INTERVAL = 200 * MILLISECOND, REPLY_CACHE_BYTES = 6 << 20 /* over all workers */ };

static void open_connection(worker *self, struct MHD_Connection *http, void **context) {
    connection *opened = connection_new(self->server, &self->shared, http);
    if (opened) {
        LIST_INSERT_HEAD(&self->connections, opened, link);
        self->arriving--;
    } else {
        shutdown(MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                 SHUT_RDWR);
    }
    *context = opened;
}

static void forget(worker *self, connection *closed) {
    if (closed->phase == PHASE_LINGERING && closed->socket >= 0) {
        (void)epoll_ctl(self->lingerers, EPOLL_CTL_DEL, closed->socket, NULL);
        close(closed->socket);
    }
    LIST_REMOVE(closed, link);
    free(closed);
    self->load--;
}

static bool linger(worker *self, connection *closing) {
    struct epoll_event readable = {EPOLLIN, {closing}};
    return connection_linger(closing) &&
           epoll_ctl(self->lingerers, EPOLL_CTL_ADD, closing->socket, &readable) == 0;
}

static void on_connection(void *state, struct MHD_Connection *http, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    worker *self = state;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        open_connection(self, http, context);
    } else if (*context && !linger(self, *context)) {
        forget(self, *context);
    }
}

static void serve_lingerers(worker *self) {
    struct epoll_event ready[16];
    for (int i = epoll_wait(self->lingerers, ready, COUNT_OF(ready), 0); i > 0; i--) {
        if (!connection_keep_lingering(ready[i - 1].data.ptr)) {
            forget(self, ready[i - 1].data.ptr);
        }
    }
}

static void *on_request_line(void *state, const char *target, struct MHD_Connection *http) {
    worker *self = state;
    connection *client =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client) {
        dispatch_begin(client, target, self->next_id++);
    }
    return client;
}

/* Finds the connection that has been quiet longest, and publishes since when. */
static connection *find_quietest(worker *self) {
    connection *each, *found = NULL;
    LIST_FOREACH(each, &self->connections, link) {
        found = each->is_quiet && (!found || each->since < found->since) ? each : found;
    }
    self->quiet_since = found ? found->since : UINT64_MAX;
    return found;
}

static void evict(worker *self) {
    connection *quietest = find_quietest(self);
    if (quietest && connection_evict(quietest, clock_now())) {
        self->server->evictions++;
    }
    find_quietest(self);
}

/* Returns false once the inbox is closed. */
static bool read_events(worker *self) {
    static const struct sockaddr_in UNUSED = {.sin_family = AF_INET};
    inbox_event events[64];
    ssize_t size = read(self->shared.inbox.read_end, events, sizeof events);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof events[0]; i++) {
        if (events[i].kind == INBOX_RESUME) {
            MHD_resume_connection(events[i].answered);
        } else if (events[i].kind == INBOX_EVICT) {
            evict(self);
        } else {
            self->arriving++;
            /* On failure it closes the socket, which is all there is to do. */
            (void)MHD_add_connection(self->daemon, events[i].socket,
                                     (const struct sockaddr *)&UNUSED, sizeof UNUSED);
        }
    }
    return size != 0;
}

static void sweep(worker *self, uint64_t now) {
    connection *each;
    LIST_FOREACH(each, &self->connections, link) {
        connection_check(each, now);
    }
    find_quietest(self);
}

/* In milliseconds. */
static int poll_timeout(worker *self) {
    MHD_UNSIGNED_LONG_LONG timeout;
    if (MHD_get_timeout(self->daemon, &timeout) == MHD_YES && timeout == 0) {
        return 0;
    }
    return LIST_EMPTY(&self->connections) ? -1 : SWEEP_INTERVAL / MILLISECOND;
}

/* The waiting is done here, and MHD_run never blocks. libmicrohttpd's own epoll loop stalls when
 * exactly 128 events are ready, because it then waits for more. */
static void *run(void *state) {
    worker *self = state;
    struct pollfd sources[] = {
        {self->shared.inbox.read_end, POLLIN, 0},
        {self->lingerers, POLLIN, 0},
        {MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0}};
    for (uint64_t next_sweep = 0;;) {
        bool ready = poll(sources, COUNT_OF(sources), poll_timeout(self)) > 0;
        if (ready && sources[0].revents && !read_events(self)) {
            break;
        }
        if (ready && sources[1].revents) {
            serve_lingerers(self);
        }
        (void)MHD_run(self->daemon); /* fails only for a daemon with threads of its own */
        if (self->arriving > 0) {    /* these could not be opened */
            self->load -= self->arriving;
            self->arriving = 0;
        }
        turns_end_pass(&self->shared.turns);
        uint64_t now = clock_now();
        if (now >= next_sweep) {
            sweep(self, now);
            next_sweep = now + SWEEP_INTERVAL;
        }
    }
    return NULL;
}

static struct MHD_Daemon *start_daemon(worker *self) {
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0,
                            NULL, NULL, dispatch_continue, NULL, MHD_OPTION_CONNECTION_LIMIT,
                            (unsigned)self->server->settings.max_connections * 2,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
                            MHD_OPTION_URI_LOG_CALLBACK, on_request_line, self,
                            MHD_OPTION_NOTIFY_COMPLETED, dispatch_end, NULL, MHD_OPTION_END);
}

static void release(worker *self) {
    MHD_stop_daemon(self->daemon);
    for (connection *each = LIST_FIRST(&self->connections), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        forget(self, each);
    }
    reply_cache_clear(&self->shared.replies);
    close(self->lingerers);
    close(self->shared.inbox.read_end);
}

int worker_start(worker *self, server_shared *owner) {
    int ends[2];
    if (getentropy(&self->next_id, sizeof self->next_id) != 0 || pipe2(ends, O_CLOEXEC) != 0) {
        return errno;
    }
    self->server = owner;
    self->shared.inbox = (inbox){.read_end = ends[0], .write_end = ends[1]};
    self->shared.replies.room = REPLY_CACHE_BYTES / owner->settings.threads;
    self->quiet_since = UINT64_MAX;
    self->lingerers = epoll_create1(EPOLL_CLOEXEC);
    self->daemon = self->lingerers < 0 ? NULL : start_daemon(self);
    /* libmicrohttpd gives no cause. With room for its descriptors, it can only lack memory. */
    int failure = self->lingerers < 0 ? errno
                  : self->daemon      ? pthread_create(&self->thread, NULL, run, self)
                                      : ENOMEM;
    if (failure) {
        close(self->shared.inbox.write_end);
        release(self);
    }
    return failure;
}

void worker_stop(worker *self) {
    close(self->shared.inbox.write_end);
    pthread_join(self->thread, NULL);
    release(self);
}
