#include "server/http/head.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_TARGET = 8192, PAIR_COST = 64 /* libmicrohttpd's record of a name and value */ };

static void record(char *array, size_t capacity, span text) {
    builder out = builder_over(array, capacity);
    builder_add_encoded(&out, text);
}

static size_t count_arguments(span query) {
    size_t count = 0;
    for (; query.size > 0; count++) {
        span_cut_trimmed(&query, '&');
    }
    return count;
}

void head_read_target(exchange *current, const char *target, uint64_t number) {
    span whole = span_of(target), query = whole, path = span_cut_trimmed(&query, '?');
    builder id = builder_over(current->outcome.id, sizeof current->outcome.id);
    builder_add_hex(&id, number);
    record(current->outcome.path, sizeof current->outcome.path, path);
    record(current->outcome.query, sizeof current->outcome.query, query);
    current->key = builder_over(current->key_storage, sizeof current->key_storage);
    builder_add_span(&current->key, whole);
    current->head_cost = whole.size;
    current->path_has_nul = span_has(path, "%00"); /* decoded, the path would seem to end there */

    if (whole.size > MAX_TARGET || count_arguments(query) > REQUEST_MAX_ARGUMENTS) {
        problem_set(&current->reply.problem, PROBLEM_URI_TOO_LONG,
                    "Keep the path and query within %d bytes and %d parameters.", MAX_TARGET,
                    REQUEST_MAX_ARGUMENTS);
        /* libmicrohttpd is about to split this text, which is its own buffer. A few hundred
         * arguments would use up the memory that the answer's headers need, so hide them. */
        if (query.size > 0) {
            *(char *)query.data = '\0';
        }
    }
}

/* How many letters, digits and such marks the text starts with. */
static size_t run_of(span text, const char *marks) {
    size_t size = 0;
    while (size < text.size && text.data[size] &&
           (isalnum((unsigned char)text.data[size]) || strchr(marks, text.data[size]))) {
        size++;
    }
    return size;
}

static bool is_token(span name) {
    return name.size > 0 && run_of(name, "!#$%&'*+-.^_`|~") == name.size;
}

/* With sizes, because %00 puts a NUL inside a parameter's name or value. */
static enum MHD_Result take_pair(void *context, enum MHD_ValueKind kind, const char *name,
                                 size_t name_size, const char *value, size_t value_size) {
    exchange *current = context;
    request *asked = &current->request;
    argument pair = {{name, name_size}, {value ? value : "", value_size}};
    current->head_cost += PAIR_COST + (kind == MHD_GET_ARGUMENT_KIND ? 0 : name_size + value_size);
    if (kind == MHD_GET_ARGUMENT_KIND && asked->argument_count < REQUEST_MAX_ARGUMENTS) {
        asked->arguments[asked->argument_count++] = pair;
    } else if (kind == MHD_HEADER_KIND) {
        /* 0.9.75 joins a folded header's second line to a copy of its name, further on in memory.
         * That would hide a Content-Length, and let a body pass as the next request. */
        bool is_folded = value && (uintptr_t)value < (uintptr_t)name;
        current->has_bad_header |= is_folded || !is_token(pair.name);
        if (!headers_add(&asked->headers, pair.name, pair.value)) {
            problem_no_memory(&current->reply.problem);
        }
    }
    return MHD_YES;
}

/* A target may be a whole URL (RFC 9112, 3.2.2). */
static const char *without_authority(const char *target) {
    if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0) {
        return target;
    }
    const char *path = strchr(strchr(target, '/') + 2, '/');
    return path ? path : "/";
}

static const route *find_route(const route *table, const char *path) {
    for (const route *row = table; row->path; row++) {
        size_t size = strcspn(row->path, "*");
        if (strncmp(path, row->path, size) == 0 && (row->path[size] || !path[size])) {
            return row;
        }
    }
    return NULL;
}

void head_read(exchange *current, struct MHD_Connection *http, const route *routes,
               const char *path, const char *method_name, const char *version) {
    static const char *const METHODS[METHOD_OTHER] = {"GET", "HEAD", "POST", "OPTIONS"};
    request *asked = &current->request;
    while (asked->method < METHOD_OTHER && strcmp(method_name, METHODS[asked->method]) != 0) {
        asked->method++;
    }
    record(current->outcome.method, sizeof current->outcome.method, span_of(method_name));
    current->http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    asked->path = without_authority(path);
    asked->route = current->path_has_nul ? NULL : find_route(routes, asked->path);
    MHD_get_connection_values_n(http, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND,
                                take_pair, current);
    span id = headers_request_id(&asked->headers);
    if (id.size > 0) {
        builder out = builder_over(current->outcome.id, sizeof current->outcome.id);
        builder_add_span(&out, id);
    }
}

/* A name, or an address in brackets, and perhaps a port (RFC 3986). */
static bool is_host(span text) {
    size_t size = run_of(text, "-._~%!$&'()*+,;=");
    if (text.size > 0 && text.data[0] == '[') {
        size = 1 + run_of(span_after(text, 1), ":.%-_~");
        if (size == 1 || size == text.size || text.data[size++] != ']') {
            return false;
        }
    }
    span port = span_after(text, size);
    return port.size == 0 ||
           (port.data[0] == ':' && span_digits(span_after(port, 1)) == port.size - 1);
}

static bool check_framing(const header_set *headers, bool http_1_0, uint64_t *length,
                          problem *error) {
    bool sized = headers_have(headers, HEADER_CONTENT_LENGTH);
    bool encoded = headers_have(headers, HEADER_TRANSFER_ENCODING);
    const char *advice = NULL;
    *length = 0;
    if (headers_have(headers, HEADER_HOST) ? !is_host(headers->values[HEADER_HOST]) : !http_1_0) {
        advice = "Send one Host header, with one host and perhaps a port.";
    } else if (sized && encoded) {
        advice = "Send Content-Length or Transfer-Encoding, not both.";
    } else if (sized && !span_number(headers->values[HEADER_CONTENT_LENGTH], length)) {
        advice = "Send one Content-Length, with one number.";
    } else if (encoded && (http_1_0 || !span_is_any_case(headers->values[HEADER_TRANSFER_ENCODING],
                                                         "chunked"))) {
        advice = "Send no Transfer-Encoding but chunked, once, in HTTP/1.1.";
    }
    return !advice || problem_set(error, PROBLEM_MALFORMED_REQUEST, "%s", advice);
}

bool head_check(exchange *current, uint64_t *length) {
    problem *error = &current->reply.problem;
    if (current->head_cost > HEAD_LIMIT && error->code != PROBLEM_URI_TOO_LONG) {
        return problem_set(error, PROBLEM_HEADERS_TOO_LARGE,
                           "The URL and the headers count as %zu bytes, and may have %d. Cookies "
                           "count twice: clear those of this site.",
                           current->head_cost, HEAD_LIMIT);
    }
    if (current->has_bad_header) {
        return problem_set(error, PROBLEM_MALFORMED_REQUEST,
                           "Put each header on one line, and name it by a token: letters, digits "
                           "and hyphens, say.");
    }
    return check_framing(&current->request.headers, current->http_1_0, length, error) &&
           error->code != PROBLEM_INTERNAL_ERROR;
}

/* Other values, such as the "utf-8" that some clients send by mistake, leave the body readable. */
bool head_check_coding(const header_set *headers, problem *error) {
    static const char *const CODINGS[] = {"gzip", "x-gzip",   "deflate",   "br",
                                          "zstd", "compress", "x-compress"};
    for (span rest = headers->values[HEADER_CONTENT_ENCODING]; rest.size > 0;) {
        size_t found =
            span_index_any_case(span_cut_trimmed(&rest, ','), CODINGS, COUNT_OF(CODINGS));
        if (found < COUNT_OF(CODINGS)) {
            problem_set(error, PROBLEM_UNSUPPORTED_ENCODING,
                        "The body has Content-Encoding: %s. Send it uncompressed.", CODINGS[found]);
            return problem_add_header(error, "Accept-Encoding", "identity");
        }
    }
    return true;
}
