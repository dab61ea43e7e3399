#include "server/service.h"

#include "core/base/json.h"
#include "server/api/version.h"
#include "server/http/clock.h"
#include "server/http/server.h"
#include "server/http/socket.h"
#include "server/log.h"
#include "server/metrics.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PAUSE = 5 * MILLISECOND };

struct service {
    settings settings;
    log_level log_level;
    int listener;
    api api;
    carrier carrier;
    server *server;
    metrics metrics;
};

static void record(void *owner, const outcome *ended) {
    service *running = owner;
    metrics_record(&running->metrics, ended);
    if (running->log_level == LOG_INFO) {
        log_request(ended);
    }
}

static void write_metrics(void *owner, builder *out) {
    const service *running = owner;
    metrics_write(&running->metrics, &running->api, &running->carrier, out);
}

/* Raises the limit on descriptors to fit the settings, or else lowers the settings to fit it. */
static bool fit_descriptors(http_settings *chosen) {
    rlim_t others = 16 + 4 * chosen->threads, wanted = chosen->max_connections + others;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return false;
    }
    if (limit.rlim_cur >= wanted) {
        return true;
    }
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    chosen->max_connections = limit.rlim_cur - others;
    errno = EMFILE;
    return limit.rlim_cur > others && setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

static bool announce(const service *running) {
    char url[80];
    builder out = builder_over(url, sizeof url);
    socket_add_url(&out, running->settings.http.host, service_port(running));
    json_t *fields = json_pack("{ssss}", "url", url, "version", HANOID_VERSION);
    return log_event(LOG_INFO, "listening",
                     jsontext_join(fields, settings_json(&running->settings)));
}

/* Sets errno on failure. The first log line is written before any request's can be. */
static bool launch(service *running) {
    settings *chosen = &running->settings;
    running->log_level = log_level_named(chosen->log_level);
    if (!fit_descriptors(&chosen->http) || !api_init(&running->api, chosen->api)) {
        return false;
    }
    running->api.write_metrics = write_metrics;
    running->api.owner = running;
    running->carrier =
        (carrier){chosen->http, ROUTES, &running->api, record, log_flush, .owner = running};
    return announce(running) &&
           (running->server = server_start(&running->carrier, running->listener));
}

static void release(service *running) {
    close(running->listener);
    api_clear(&running->api);
    free(running);
    log_flush();
}

service *service_start(const settings *chosen, builder *error) {
    service *running = calloc(1, sizeof *running);
    if (!running) {
        builder_printf(error, "cannot start: %s", strerror(errno));
        return NULL;
    }
    uint16_t port = (uint16_t)chosen->http.port;
    running->listener = socket_listen(chosen->http.host, &port);
    running->settings = *chosen;
    running->settings.http.port = port;
    if (running->listener < 0) {
        builder_printf(error, "cannot listen on %s, port %u: %s", chosen->http.host, port,
                       strerror(errno));
    } else if (launch(running)) {
        return running;
    } else {
        builder_printf(error, "cannot start: %s", strerror(errno));
    }
    release(running);
    return NULL;
}

uint16_t service_port(const service *running) {
    return (uint16_t)running->settings.http.port;
}

/* A line that cannot be made for lack of memory is left out. */
static void report(const service *running, log_level level, const char *message) {
    uint64_t open = server_load(running->server);
    if (open > 0 && level >= running->log_level) {
        (void)log_event(level, message, json_pack("{sI}", "connections", (json_int_t)open));
    }
}

void service_stop(service *running) {
    uint64_t deadline = clock_now() + running->settings.drain * SECOND;
    server_drain(running->server);
    report(running, LOG_INFO, "draining");
    while (server_load(running->server) > 0 && clock_now() < deadline) {
        usleep(PAUSE);
    }
    report(running, LOG_WARN, "cutting");
    server_stop(running->server);
    release(running);
}
