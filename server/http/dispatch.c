#include "server/http/dispatch.h"

#include "server/http/clock.h"
#include "server/http/head.h"
#include "server/http/send.h"

#include <inttypes.h>
#include <string.h>

void dispatch_begin(connection *client, const char *target, uint64_t number) {
    exchange *current = &client->exchange;
    memset(current, 0, offsetof(exchange, request.arguments)); /* the rest is written before use */
    reply_init(&current->reply);
    current->request.context = client->server->context;
    current->started = clock_now();
    client->has_request = true;
    client->is_quiet = false;
    client->dropped = 0;
    if (client->phase == PHASE_IDLE) {
        connection_enter(client, PHASE_HEADERS, current->started);
    }
    head_read_target(current, target, number);
}

static bool check_upload_size(connection *client, uint64_t size) {
    uint64_t max = client->server->settings.max_body;
    return size <= max || problem_set(&client->exchange.reply.problem, PROBLEM_BODY_TOO_LARGE,
                                      "Send a body of at most %" PRIu64 " bytes.", max);
}

static bool refuse_path(const route *table, problem *error) {
    char routes[512];
    builder out = builder_over(routes, sizeof routes);
    for (const route *row = table; row->path; row++) {
        if (!strchr(row->path, '*')) {
            builder_printf(&out, "%s%s %s", row > table ? ", " : "",
                           row->method == METHOD_GET ? "GET" : "POST", row->path);
        }
    }
    return problem_set(error, PROBLEM_NOT_FOUND, "There is no such path. The routes are %s.",
                       routes);
}

static bool enter_route(const route *table, request *asked, reply *out) {
    const route *row = asked->route;
    if (!row) {
        return refuse_path(table, &out->problem);
    }
    if (asked->method == METHOD_OPTIONS) {
        out->status = 204;
        reply_add(out, "Allow", route_methods(row));
        return true;
    }
    if ((asked->method == METHOD_HEAD ? METHOD_GET : asked->method) != row->method) {
        problem_set(&out->problem, PROBLEM_METHOD_NOT_ALLOWED, "Use one of %s for %s.",
                    route_methods(row), row->path);
        return problem_add_header(&out->problem, "Allow", "%s", route_methods(row));
    }
    return !row->begin ||
           (head_check_coding(&asked->headers, &out->problem) && row->begin(asked, out));
}

static void run_deferred(void *context) {
    exchange *current = &((connection *)context)->exchange;
    current->request.route->answer(&current->request, &current->reply);
}

/* The inbox outlasts the pool, and no signal reaches this thread, so the post cannot fail. */
static void hand_back(void *context) {
    connection *client = context;
    (void)inbox_post(&client->worker->inbox, (inbox_event){INBOX_RESUME, .answered = client->http});
}

/* Returns false, with a problem, if the pool has no room. */
static bool defer(connection *client) {
    exchange *current = &client->exchange;
    reply_clear(&current->reply);
    current->job = (job){run_deferred, hand_back, .context = client};
    current->request.stop = &current->job.stop;
    if (!pool_submit(&client->server->pool, &current->job)) {
        return problem_busy(&current->reply.problem,
                            "Too many searches are waiting. Try again shortly.");
    }
    connection_enter(client, PHASE_DEFERRED, clock_now());
    MHD_suspend_connection(client->http);
    return true;
}

static bool answer(connection *client) {
    request *asked = &client->exchange.request;
    reply *out = &client->exchange.reply;
    if (client->phase == PHASE_DEFERRED) {
        if (client->exchange.job.stop) {
            return false;
        }
    } else if (out->problem.code == PROBLEM_NONE && asked->method != METHOD_OPTIONS &&
               !send_finds_cached(client) && !asked->route->answer(asked, out) &&
               out->is_deferred && defer(client)) {
        return true;
    }
    connection_enter(client, PHASE_RESPONSE, clock_now());
    return send_reply(client);
}

/* libmicrohttpd closes the connection after an answer that is queued in this first call. So a
 * problem waits for the last call, unless the body cannot be read or the client has not yet sent
 * it, as with "Expect: 100-continue". */
static bool admit(connection *client) {
    exchange *current = &client->exchange;
    const problem *error = &current->reply.problem;
    uint64_t length = 0;
    connection_enter(client, PHASE_UPLOAD, clock_now());
    bool is_readable = head_check(current, &length) && check_upload_size(client, length);
    if (error->code == PROBLEM_NONE) {
        enter_route(client->server->routes, &current->request, &current->reply);
    }
    bool is_asking =
        span_is_any_case(current->request.headers.values[HEADER_EXPECT], "100-continue");
    current->is_unread = !is_readable || (is_asking && error->code != PROBLEM_NONE);
    return !current->is_unread || answer(client);
}

/* No answer can be queued in mid-upload, so the rest of one that is too large is dropped. */
static bool receive(connection *client, span part) {
    exchange *current = &client->exchange;
    const upload *sink = &current->request.upload;
    uint64_t now = clock_now();
    connection_receive(client, part.size, now);
    if (current->received > client->server->settings.max_body &&
        !connection_drop(client, part.size, now)) {
        current->outcome.ending = ENDED_REFUSED;
        return false;
    }
    if (check_upload_size(client, current->received) &&
        current->reply.problem.code == PROBLEM_NONE && sink->write) {
        sink->write(sink->state, part);
    }
    return true;
}

enum MHD_Result dispatch_continue(void *unused, struct MHD_Connection *http, const char *path,
                                  const char *method_name, const char *version, const char *part,
                                  size_t *part_size, void **context) {
    (void)unused;
    connection *client = *context;
    if (!client) {
        return MHD_NO;
    }
    if (client->phase == PHASE_HEADERS) {
        head_read(&client->exchange, http, client->server->routes, path, method_name, version);
        return admit(client) ? MHD_YES : MHD_NO;
    }
    span received = {part, *part_size};
    *part_size = 0;
    return (received.size > 0 ? receive(client, received) : answer(client)) ? MHD_YES : MHD_NO;
}

static ending ending_of(const exchange *current, enum MHD_RequestTerminationCode code) {
    if (current->outcome.ending != ENDED_COMPLETE) { /* the service ended it, and said why */
        return current->outcome.ending;
    }
    if (code == MHD_REQUEST_TERMINATED_DAEMON_SHUTDOWN || current->job.stop) {
        return ENDED_SHUTDOWN;
    }
    if (current->outcome.status == 0 && code == MHD_REQUEST_TERMINATED_WITH_ERROR) {
        return ENDED_REFUSED; /* by libmicrohttpd, without an answer */
    }
    return code == MHD_REQUEST_TERMINATED_COMPLETED_OK ? ENDED_COMPLETE : ENDED_CLIENT_LEFT;
}

static void note_answer_by_library(connection *client) {
    exchange *current = &client->exchange;
    const union MHD_ConnectionInfo *queued =
        MHD_get_connection_info(client->http, MHD_CONNECTION_INFO_HTTP_STATUS);
    if (queued && queued->http_status < 600) {
        current->outcome.status = queued->http_status;
        current->outcome.ending = ENDED_REFUSED;
        current->is_unread = true;
    }
}

void dispatch_end(void *unused, struct MHD_Connection *http, void **context,
                  enum MHD_RequestTerminationCode code) {
    (void)unused;
    (void)http;
    connection *client = *context;
    if (!client || !client->has_request) {
        return;
    }
    exchange *current = &client->exchange;
    outcome *result = &current->outcome;
    uint64_t now = clock_now();
    result->items = current->cached ? current->cached->items : current->reply.items;
    if (current->cached) {
        current->cached->is_in_use = false;
    }
    reply_clear(&current->reply);
    request_clear(&current->request);
    if (current->has_large_buffer) {
        client->server->large_buffers--;
    }
    if (result->status == 0) {
        note_answer_by_library(client);
    }
    result->route = current->request.route;
    result->duration = now - current->started;
    result->ending = ending_of(current, code);
    client->server->on_outcome(client->server->owner, result);
    client->has_request = false;
    connection_enter(client, PHASE_IDLE, now);
}
