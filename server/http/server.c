#include "server/http/server.h"

#include "server/http/clock.h"
#include "server/http/worker.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PAUSE = 5 * MILLISECOND };

struct server {
    carrier *carrier;
    int listener;
    pthread_t acceptor;
    size_t worker_count;
    worker *workers[];
};

uint64_t server_load(const server *running) {
    uint64_t total = 0;
    for (size_t i = 0; i < running->worker_count; i++) {
        total += worker_load(running->workers[i]);
    }
    return total;
}

/* The worker for which `measure` is least. */
static worker *least(const server *running, uint64_t (*measure)(const worker *)) {
    worker *found = running->workers[0];
    for (size_t i = 1; i < running->worker_count; i++) {
        found = measure(running->workers[i]) < measure(found) ? running->workers[i] : found;
    }
    return found;
}

/* libmicrohttpd's own pool can give one worker every connection, so this thread deals them out.
 * At the limit, or out of descriptors, clients wait in the kernel's queue. */
static void *accept_clients(void *argument) {
    server *running = argument;
    while (!running->carrier->draining) {
        bool room = server_load(running) < running->carrier->settings.max_connections;
        int client = room ? accept4(running->listener, NULL, NULL, SOCK_CLOEXEC) : -1;
        if (client >= 0) {
            worker_adopt(least(running, worker_load), client);
        } else {
            usleep(PAUSE);
        }
    }
    return NULL;
}

server *server_start(carrier *shared, int listener) {
    size_t threads = shared->settings.threads;
    server *running = malloc(sizeof *running + threads * sizeof(worker *));
    if (!running || !(shared->pool = pool_start(shared->settings.search_threads,
                                                shared->settings.search_queue))) {
        free(running);
        return NULL;
    }
    *running = (server){.carrier = shared, .listener = listener};
    while (running->worker_count < threads &&
           (running->workers[running->worker_count] = worker_start(shared))) {
        running->worker_count++;
    }
    int failure = running->worker_count < threads
                      ? errno
                      : pthread_create(&running->acceptor, NULL, accept_clients, running);
    if (failure || running->worker_count < threads) {
        server_stop(running);
        errno = failure;
        return NULL;
    }
    return running;
}

void server_drain(server *running) {
    running->carrier->draining = true;
    shutdown(running->listener, SHUT_RDWR); /* refuses clients, and wakes the acceptor */
    pthread_join(running->acceptor, NULL);
}

void server_stop(server *running) {
    pool_stop(running->carrier->pool);
    for (size_t i = 0; i < running->worker_count; i++) {
        worker_stop(running->workers[i]);
    }
    pool_free(running->carrier->pool);
    free(running);
}
