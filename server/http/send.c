#include "server/http/send.h"

#include "core/base/quota.h"
#include "server/http/clock.h"
#include "server/http/cors.h"

#include <sys/param.h>

/* A body up to WHOLE_BUFFER is fastest in one write. Longer ones fill their buffers over and over,
 * and those of many clients crowd each other out of the cache if they are any larger. */
enum { WHOLE_BUFFER = 256 * 1024, STREAM_BUFFER = TURNS_BYTES_PER_PASS, SMALL_BUFFER = 32 * 1024 };

/* How much is read ahead of a body of unknown size: enough for 20 disks in gzip. */
enum { AHEAD_BUFFER = 64 * 1024 };

/* Bounds what clients that stop reading can hold. Responses past it use small buffers. */
enum { MAX_LARGE_BUFFERS = 64 };

static bool has_body(const exchange *current) {
    unsigned status = current->reply.status;
    return current->request.method != METHOD_HEAD && status != 304 && status != 204;
}

static bool is_chunked(const connection *client) {
    uint64_t size = client->exchange.reply.body.size;
    return !client->exchange.http_1_0 &&
           (size == REPLY_UNKNOWN_SIZE || size > client->server->settings.chunk_above);
}

/* libmicrohttpd allocates and clears all of it, even where it will use none: chunks go through
 * the connection's own memory. */
static size_t buffer_size(connection *client) {
    exchange *current = &client->exchange;
    uint64_t size = current->reply.body.size;
    if (!has_body(current) || is_chunked(client)) {
        return 1;
    }
    current->has_large_buffer =
        size > SMALL_BUFFER && quota_take(&client->server->large_buffers, MAX_LARGE_BUFFERS);
    if (!current->has_large_buffer) {
        return MAX(1, MIN(size, SMALL_BUFFER));
    }
    return size > WHOLE_BUFFER ? STREAM_BUFFER : size;
}

static ssize_t read_part(void *state, uint64_t position, char *buffer, size_t max) {
    connection *client = state;
    exchange *current = &client->exchange;
    if (!turns_take(&client->worker->turns, &client->next_round, max)) {
        return 0; /* libmicrohttpd asks again in its next pass, without waiting */
    }
    reply_body *body = &current->reply.body;
    uint64_t began = clock_now();
    ssize_t size = body->start.size > 0 ? (ssize_t)span_drain(&body->start, buffer, max)
                                        : body->read(body->state, buffer, max);
    client->worker->turns.busy += clock_now() - began;
    if (size < 0) {
        current->outcome.ending = ENDED_ERROR;
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    current->outcome.bytes = position + (uint64_t)size;
    return size > 0 ? size : MHD_CONTENT_READER_END_OF_STREAM;
}

/* A HEAD or 304 that has no length to state must not say "chunked" either: Python would wait for
 * a body, and libmicrohttpd 0.9.75 would send one. That version has to close the connection. */
static struct MHD_Response *create_unframed(connection *client) {
#if MHD_VERSION >= 0x01000000
    (void)client;
    return MHD_create_response_empty(MHD_RF_HEAD_ONLY_RESPONSE);
#else
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1, read_part, client, NULL);
    if (response && !MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END)) {
        MHD_destroy_response(response);
        return NULL;
    }
    return response;
#endif
}

/* A body that can be read whole leaves in one write with its headers, and has a length. One of
 * unknown size may be slow to make, so in a busy pass it waits for its turn instead. */
static void read_ahead(connection *client, size_t capacity) {
    reply *out = &client->exchange.reply;
    turns *shared = &client->worker->turns;
    if (out->body.size == capacity) {
        reply_read_ahead(out, capacity);
    } else if (out->body.size == REPLY_UNKNOWN_SIZE && shared->busy < TURNS_TIME_PER_PASS) {
        uint64_t began = clock_now();
        reply_read_ahead(out, AHEAD_BUFFER);
        shared->busy += clock_now() - began;
    }
}

static struct MHD_Response *create_response(connection *client) {
    exchange *current = &client->exchange;
    reply *out = &current->reply;
    size_t capacity = out->body.read ? buffer_size(client) : 0;
    if (out->body.read && has_body(current) && out->problem.code == PROBLEM_NONE) {
        read_ahead(client, capacity);
    }
    if (out->problem.code != PROBLEM_NONE) {
        reply_explain(out);
    }
    if (is_chunked(client) && !has_body(current)) {
        return create_unframed(client);
    }
    if (out->body.read) {
        return MHD_create_response_from_callback(out->body.size, capacity, read_part, client, NULL);
    }
    current->outcome.bytes = has_body(current) ? out->body.size : 0;
    if (current->slot && out->status == 200 && out->cache_control && !is_chunked(client)) {
        current->cached =
            reply_cache_add(&client->worker->replies, current->slot,
                            (span){current->key.data, current->key.size}, out->body.size);
    }
    return MHD_create_response_from_buffer(out->body.size, (char *)out->body.start.data,
                                           current->cached ? MHD_RESPMEM_MUST_COPY
                                                           : MHD_RESPMEM_PERSISTENT);
}

static void add_common_headers(const connection *client, const request *asked, reply *out) {
    static const char *const VARY[2][2] = {{NULL, "Origin"},
                                           {"Accept-Encoding", "Accept-Encoding, Origin"}};
    const char *origins = client->server->settings.cors_origins;
    const char *vary = VARY[asked->route && asked->route->compresses][cors_varies(origins)];
    if (out->content_type && out->status != 304) {
        reply_add(out, "Content-Type", out->content_type);
    }
    reply_add(out, "Cache-Control", out->cache_control ? out->cache_control : "no-store");
    if (vary) {
        reply_add(out, "Vary", vary);
    }
    cors_add(origins, asked->headers.values[HEADER_ORIGIN],
             out->status == 204 ? route_methods(asked->route) : NULL, out);
    reply_add(out, "X-Content-Type-Options", "nosniff");
    if (client->server->draining) {
        reply_add(out, "Connection", "close");
    }
    if (is_chunked(client) && has_body(&client->exchange)) {
        reply_add(out, "Transfer-Encoding", "chunked");
    }
}

/* With all its headers but the request's id. Returns NULL when out of memory. */
static struct MHD_Response *finish_response(connection *client) {
    exchange *current = &client->exchange;
    reply *out = &current->reply;
    struct MHD_Response *response = create_response(client);
    add_common_headers(client, &current->request, out);
    for (size_t i = 0; response && i < out->header_count; i++) {
        if (!MHD_add_response_header(response, out->headers[i].name, out->headers[i].value)) {
            MHD_destroy_response(response);
            response = NULL;
        }
    }
    if (current->cached) {
        current->cached->response = response;
        current->cached->items = out->items;
    }
    return response;
}

/* The key has the target already. No header's value holds a line end. */
bool send_finds_cached(connection *client) {
    exchange *current = &client->exchange;
    const header_set *headers = &current->request.headers;
    builder *key = &current->key;
    builder_add(key, current->http_1_0 ? "\n0" : "\n1");
    builder_add_span(key, headers->values[HEADER_ACCEPT_ENCODING]);
    builder_add(key, "\n");
    builder_add_span(key, headers->values[HEADER_ORIGIN]);
    if (current->request.method == METHOD_GET && key->size + 1 < key->capacity &&
        !headers_have(headers, HEADER_RANGE) && !headers_have(headers, HEADER_IF_MATCH) &&
        !headers_have(headers, HEADER_IF_NONE_MATCH) && !client->server->draining) {
        current->cached = reply_cache_take(&client->worker->replies, (span){key->data, key->size},
                                           &current->slot);
    }
    return current->cached != NULL;
}

/* A cached response still has the id of the request that it last answered. */
static bool set_id(struct MHD_Response *response, const char *id) {
    static const char NAME[] = "X-Request-Id";
    const char *earlier = MHD_get_response_header(response, NAME);
    return (!earlier || MHD_del_response_header(response, NAME, earlier)) &&
           MHD_add_response_header(response, NAME, id);
}

bool send_reply(connection *client) {
    exchange *current = &client->exchange;
    struct MHD_Response *response;
    if (current->cached) {
        response = current->cached->response;
        current->outcome.bytes = current->cached->bytes;
        client->server->reused_replies++;
    } else {
        response = finish_response(client);
    }
    bool ready = response && set_id(response, current->outcome.id) &&
                 MHD_queue_response(client->http, current->reply.status, response);
    if (!current->cached) {
        MHD_destroy_response(response);
    }
    if (ready) {
        current->outcome.status = current->reply.status;
    } else {
        current->outcome.ending = ENDED_ERROR;
    }
    return ready;
}
