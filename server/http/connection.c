#include "server/http/connection.h"

#include "server/http/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/param.h>

enum {
    CLOSED = 7,
    CLOSE_WAIT = 8,                 /* TCP's states, whose header clashes with linux/tcp.h */
    KERNEL_TICK = 20 * MILLISECOND, /* more than the error in the kernel's times */
    LINGERING_SILENCE = 5 * SECOND,
    MAX_DROPPED = 256 << 20,  /* bytes, on top of twice the limit on an upload */
    GRACE = 100 * MILLISECOND /* for a request, or an answer, that is about to come */
};

/* Bytes a second. A language model that writes into a pipe is faster. */
enum { MIN_UPLOAD_RATE = 32 };

connection *connection_new(server_shared *server, worker_shared *worker,
                           struct MHD_Connection *http) {
    connection *client = calloc(1, sizeof *client);
    if (client) {
        client->server = server;
        client->worker = worker;
        client->http = http;
        client->socket =
            MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        connection_enter(client, PHASE_HEADERS, clock_now());
    }
    return client;
}

void connection_enter(connection *client, phase next, uint64_t now) {
    client->phase = next;
    client->since = now;
    client->is_quiet = false;
}

/* Zeros where the kernel does not tell: gVisor counts no bytes and keeps no times. */
static struct tcp_info tcp_info_of(const connection *client) {
    struct tcp_info tcp = {0};
    (void)getsockopt(client->socket, IPPROTO_TCP, TCP_INFO, &tcp, &(socklen_t){sizeof tcp});
    return tcp;
}

/* 1 if there are bytes that libmicrohttpd has not read, 0 at the end of file, else -1. */
static ssize_t peek(const connection *client) {
    char unread;
    return recv(client->socket, &unread, 1, MSG_PEEK | MSG_DONTWAIT);
}

/* libmicrohttpd misses an end of file that arrives together with the last bytes, and does not
 * watch a suspended connection at all. A client that only closes its sending side looks the same,
 * so it gets a moment for its answer. */
static bool is_abandoned(const connection *client, const struct tcp_info *tcp, uint64_t now) {
    if (client->phase == PHASE_DEFERRED) {
        return tcp->tcpi_state == CLOSED ||
               (tcp->tcpi_state == CLOSE_WAIT && now - client->since >= GRACE);
    }
    return client->phase != PHASE_RESPONSE && tcp->tcpi_state == CLOSE_WAIT && peek(client) == 0;
}

/* When a chunk's size line fills its buffer, libmicrohttpd stops reading, and spins. That shows as
 * the same byte lying unread at two checks: a worker that is merely busy does read in between. */
static bool is_jammed(connection *client, const struct tcp_info *tcp) {
    uint64_t before = client->jam, received = tcp->tcpi_bytes_received;
    int unread = 0;
    bool has_unread = client->phase == PHASE_UPLOAD && received > 0 &&
                      ioctl(client->socket, FIONREAD, &unread) == 0 && unread > 0 &&
                      tcp_info_of(client).tcpi_bytes_received == received; /* none came between */
    client->jam = has_unread ? received - (uint64_t)unread : 0;
    return before != 0 && client->jam == before;
}

/* The kernel sees what no callback reports: a request line that trickles in, and a slow reader
 * who takes long over one buffer. */
static void note_activity(connection *client, const struct tcp_info *tcp, uint64_t now) {
    uint64_t silence = (uint64_t)tcp->tcpi_last_data_recv * MILLISECOND;
    uint64_t progress = tcp->tcpi_bytes_acked + client->exchange.outcome.bytes;
    if (client->phase == PHASE_IDLE) {
        if (tcp->tcpi_bytes_received > 0 && silence + KERNEL_TICK < now - client->since) {
            connection_enter(client, PHASE_HEADERS, now - silence);
        }
    } else if (client->phase == PHASE_RESPONSE && progress != client->progress) {
        client->progress = progress;
        client->since = now;
    }
    client->is_quiet = !client->has_request && tcp->tcpi_notsent_bytes == 0 &&
                       tcp->tcpi_unacked == 0 &&
                       (client->phase == PHASE_IDLE || tcp->tcpi_bytes_received == 0);
}

/* A drain also waits for what the kernel has yet to deliver, because a container's network ends
 * with the process. */
static uint64_t time_limit(const connection *client, const struct tcp_info *tcp) {
    const http_settings *limits = &client->server->settings;
    if (client->phase == PHASE_DEFERRED) {
        return UINT64_MAX;
    }
    if (client->server->draining && !client->has_request && tcp->tcpi_notsent_bytes == 0 &&
        tcp->tcpi_unacked == 0) {
        return GRACE;
    }
    if (client->phase == PHASE_LINGERING &&
        tcp->tcpi_last_data_recv >= LINGERING_SILENCE / MILLISECOND) {
        return LINGERING_SILENCE;
    }
    return (client->phase == PHASE_IDLE ? limits->idle_timeout : limits->timeout) * SECOND;
}

/* Either call fails only if the connection is already gone. */
static void cut(connection *client, ending cause) {
    static const struct linger DISCARD_UNSENT = {.l_onoff = 1};
    if (client->phase == PHASE_RESPONSE) {
        (void)setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &DISCARD_UNSENT,
                         sizeof DISCARD_UNSENT);
    }
    (void)shutdown(client->socket, SHUT_RDWR);
    client->exchange.outcome.ending = cause;
    if (client->phase == PHASE_DEFERRED &&
        pool_cancel(&client->server->pool, &client->exchange.job)) {
        MHD_resume_connection(client->http);
    }
}

void connection_check(connection *client, uint64_t now) {
    struct tcp_info tcp = tcp_info_of(client);
    note_activity(client, &tcp, now);
    if (is_abandoned(client, &tcp, now)) {
        cut(client, ENDED_CLIENT_LEFT);
    } else if (is_jammed(client, &tcp)) {
        cut(client, ENDED_REFUSED);
    } else if (now - client->since >= time_limit(client, &tcp)) {
        cut(client, ENDED_TIMEOUT);
    }
}

bool connection_evict(connection *client, uint64_t now) {
    connection_check(client, now);
    bool is_evicted = client->is_quiet && peek(client) < 0;
    if (is_evicted) {
        cut(client, ENDED_TIMEOUT);
    }
    client->is_quiet = false;
    return is_evicted;
}

void connection_receive(connection *client, size_t size, uint64_t now) {
    client->exchange.received += size;
    client->since = MIN(now, client->since + size * SECOND / MIN_UPLOAD_RATE);
}

bool connection_drop(connection *client, size_t size, uint64_t now) {
    const http_settings *limits = &client->server->settings;
    if (client->dropped == 0) {
        client->dropping_since = now;
    }
    client->dropped += size;
    return client->dropped <= 2 * limits->max_body + MAX_DROPPED &&
           now - client->dropping_since < limits->timeout * SECOND;
}

bool connection_linger(connection *client) {
    ssize_t unread = peek(client);
    if (unread == 0 || (unread < 0 && !client->exchange.is_unread)) {
        return false;
    }
    client->socket = fcntl(client->socket, F_DUPFD_CLOEXEC, 0);
    client->http = NULL;
    connection_enter(client, PHASE_LINGERING, clock_now());
    return client->socket >= 0;
}

bool connection_keep_lingering(connection *client) {
    char unused[64 * 1024]; /* MSG_TRUNC leaves it untouched */
    ssize_t size = recv(client->socket, unused, sizeof unused, MSG_DONTWAIT | MSG_TRUNC);
    return size < 0 ? errno == EAGAIN
                    : size > 0 && connection_drop(client, (size_t)size, clock_now());
}
