#include "server/service.h"

#include "core/base/json.h"
#include "server/http/clock.h"
#include "server/http/socket.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

enum { WARNING_INTERVAL = 10 * SECOND };

struct service {
    settings settings;
    log_level log_level;
    spool *log;
    uint64_t next_warning;
    _Atomic uint64_t cut_requests;
    api api;
    server server;
    metrics metrics;
};

static void record(void *owner, const outcome *ended) {
    service *running = owner;
    metrics_record(&running->metrics, ended);
    if (ended->ending == ENDED_SHUTDOWN) {
        running->cut_requests++;
    }
    if (log_level_of(ended) >= running->log_level) {
        log_request(running->log, ended);
    }
}

/* A line that cannot be made for lack of memory is left out. */
static void report(const service *running, log_level level, const char *message, json_t *members) {
    if (level >= running->log_level) {
        (void)log_event(running->log, level, message, members);
    } else {
        json_decref(members);
    }
}

static void warn_of_limit(void *owner) {
    service *running = owner;
    uint64_t now = clock_now();
    if (now >= running->next_warning) {
        running->next_warning = now + WARNING_INTERVAL;
        report(running, LOG_WARN, "at the connection limit",
               json_pack("{sIsI}", "max_connections",
                         (json_int_t)running->settings.http.max_connections, "evicted",
                         (json_int_t)running->server.shared.evictions));
    }
}

static void write_metrics(void *owner, builder *out) {
    const service *running = owner;
    metrics_write(&running->metrics, &running->api, &running->server, running->log, out);
}

/* Raises the limit on descriptors to fit the settings, or else lowers the settings to fit it.
 * Returns whether there is room for a connection. */
static bool fit_descriptors(settings *chosen) {
    rlim_t others = 15 + 5 * chosen->http.threads, wanted = chosen->http.max_connections + others;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return false;
    }
    if (limit.rlim_cur >= wanted) {
        return true;
    }
    limit.rlim_cur = MIN(wanted, limit.rlim_max);
    if (limit.rlim_cur < wanted) {
        uint64_t connections = chosen->http.max_connections = limit.rlim_cur - others;
        chosen->api.max_streams = MIN(chosen->api.max_streams, MAX(1, connections * 3 / 4));
    }
    return limit.rlim_cur > others && setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

static bool announce(const service *running) {
    char url[80];
    builder out = builder_over(url, sizeof url);
    socket_add_url(&out, running->settings.http.host, service_port(running));
    json_t *members = json_pack("{ssss}", "url", url, "version", HANOID_VERSION);
    return log_event(running->log, LOG_INFO, "listening",
                     jsontext_join(members, settings_json(&running->settings)));
}

/* Returns 0 or an error number. */
static int launch(service *running, const settings *wanted, int listener) {
    settings *chosen = &running->settings;
    *chosen = *wanted;
    running->log_level = log_level_named(chosen->log_level);
    if (!fit_descriptors(chosen)) {
        return EMFILE;
    }
    if (!(running->log = spool_start())) {
        return errno;
    }
    running->api = (api){.write_metrics = write_metrics, .owner = running};
    running->server = (server){.listener = listener,
                               .shared = {.settings = chosen->http,
                                          .routes = ROUTES,
                                          .context = &running->api,
                                          .on_outcome = record,
                                          .on_full = warn_of_limit,
                                          .owner = running}};
    if (!api_init(&running->api, chosen->api)) {
        return ENOMEM;
    }
    int failure = server_start(&running->server);
    if (failure) {
        return failure;
    }
    /* The first log line comes when nothing else can fail, and before any request's line can. */
    if (!announce(running)) {
        server_drain(&running->server);
        server_stop(&running->server);
        return ENOMEM;
    }
    server_accept(&running->server);
    return 0;
}

static void release(service *running) {
    if (running) {
        api_clear(&running->api);
        spool_stop(running->log);
        free(running);
    }
}

service *service_start(settings chosen) {
    int listener = socket_listen(chosen.http.host, &chosen.http.port);
    if (listener < 0) {
        output_error("cannot listen on %s, port %u: %s", chosen.http.host,
                     (unsigned)chosen.http.port, strerror(errno));
        return NULL;
    }
    service *running = calloc(1, sizeof *running);
    int failure = running ? launch(running, &chosen, listener) : ENOMEM;
    if (failure) {
        output_error("cannot start: %s", strerror(failure));
        close(listener);
        release(running);
    }
    return failure ? NULL : running;
}

uint16_t service_port(const service *running) {
    return (uint16_t)running->settings.http.port;
}

static json_t *count_open(const service *running) {
    return json_pack("{sI}", "connections", (json_int_t)server_load(&running->server));
}

void service_stop(service *running, const sigset_t *hurry) {
    static const struct timespec PAUSE = {.tv_nsec = 5 * 1000 * 1000};
    uint64_t deadline = clock_now() + running->settings.drain * SECOND;
    server_drain(&running->server);
    report(running, LOG_INFO, "draining", count_open(running));
    while (server_load(&running->server) > 0 && clock_now() < deadline &&
           sigtimedwait(hurry, NULL, &PAUSE) < 0) {
    }
    if (server_load(&running->server) > 0) {
        report(running, LOG_WARN, "cutting", count_open(running));
    }
    server_stop(&running->server);
    close(running->server.listener);
    report(running, running->cut_requests > 0 ? LOG_WARN : LOG_INFO, "stopped",
           json_pack("{sI}", "cut_requests", (json_int_t)running->cut_requests));
    release(running);
}
