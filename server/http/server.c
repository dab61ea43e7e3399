#include "server/http/server.h"

#include "server/http/clock.h"
#include "server/http/worker.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

enum {
    ACCEPT_PAUSE = 5 * MILLISECOND,
    EVICTION_PAUSE = MILLISECOND / 5,
    MAX_EVICTION_PAUSES = 500,
    MIN_IDLE = 200 * MILLISECOND, /* a connection that has been idle for less is likely in use */
    MAX_POLL = 250 /* milliseconds; under gVisor, a listener's shutdown does not end a poll */
};

uint64_t server_load(const server *self) {
    uint64_t total = 0;
    for (size_t i = 0; i < self->worker_count; i++) {
        total += self->workers[i].load;
    }
    return total;
}

static bool has_room(const server *self) {
    return server_load(self) < self->shared.settings.max_connections;
}

/* Closes the connection that has been idle longest, and waits a while to see it go. */
static bool make_room(const server *self) {
    const worker *holder = self->workers;
    for (const worker *each = holder; each < self->workers + self->worker_count; each++) {
        holder = each->quiet_since < holder->quiet_since ? each : holder;
    }
    uint64_t since = holder->quiet_since;
    bool is_asked = since != UINT64_MAX && clock_now() - since >= MIN_IDLE &&
                    inbox_post(&holder->shared.inbox, (inbox_event){.kind = INBOX_EVICT});
    for (int i = 0; is_asked && !has_room(self) && i < MAX_EVICTION_PAUSES; i++) {
        usleep(EVICTION_PAUSE);
    }
    self->shared.on_full(self->shared.owner);
    return has_room(self);
}

/* libmicrohttpd's own pool can give one worker every connection. This picks the least loaded. */
static void hand_over(server *self, int client) {
    worker *taker = self->workers;
    for (worker *each = taker; each < self->workers + self->worker_count; each++) {
        taker = each->load < taker->load ? each : taker;
    }
    taker->load++;
    if (!inbox_post(&taker->shared.inbox, (inbox_event){INBOX_ADD_CLIENT, .socket = client})) {
        close(client);
        taker->load--;
    }
}

/* With no room, or out of descriptors, clients wait in the kernel's queue. */
static void *accept_clients(void *state) {
    server *self = state;
    for (;;) {
        bool is_wanted = poll(&(struct pollfd){self->listener, POLLIN, 0}, 1, MAX_POLL) > 0;
        if (self->shared.draining) {
            return NULL;
        }
        bool is_welcome = is_wanted && self->accepting && (has_room(self) || make_room(self));
        int client = is_welcome ? accept4(self->listener, NULL, NULL, SOCK_CLOEXEC) : -1;
        if (client >= 0) {
            hand_over(self, client);
        } else {
            usleep(ACCEPT_PAUSE);
        }
    }
}

int server_start(server *self) {
    const http_settings *chosen = &self->shared.settings;
    if (!(self->workers = calloc(chosen->threads, sizeof(worker)))) {
        return ENOMEM;
    }
    int failure = pool_start(&self->shared.pool, chosen->search_threads, chosen->search_queue);
    while (!failure && self->worker_count < chosen->threads) {
        failure = worker_start(&self->workers[self->worker_count], &self->shared);
        self->worker_count += !failure;
    }
    if (failure || (failure = pthread_create(&self->acceptor, NULL, accept_clients, self))) {
        server_stop(self);
    }
    return failure;
}

void server_accept(server *self) {
    self->accepting = true;
}

void server_drain(server *self) {
    self->shared.draining = true;
    shutdown(self->listener, SHUT_RDWR); /* refuses clients, and wakes the acceptor */
    pthread_join(self->acceptor, NULL);
}

void server_stop(server *self) {
    pool_stop(&self->shared.pool);
    for (size_t i = 0; i < self->worker_count; i++) {
        worker_stop(&self->workers[i]);
    }
    free(self->workers);
}
