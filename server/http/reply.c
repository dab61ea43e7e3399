#include "server/http/reply.h"

#include "core/base/json.h"

#include <assert.h>
#include <string.h>

void reply_init(reply *out) {
    memset(out, 0, offsetof(reply, value_storage));
    out->status = 200;
    out->bytes = "";
    out->values = builder_over(out->value_storage, sizeof out->value_storage);
}

void reply_add(reply *out, const char *name, const char *value) {
    assert(out->header_count < REPLY_MAX_HEADERS);
    out->headers[out->header_count++] = (reply_header){name, value};
}

builder *reply_compose(reply *out, const char *name) {
    builder_add_span(&out->values, (span){"", 1}); /* keeps the NUL of the value before */
    reply_add(out, name, out->values.data + out->values.size);
    return &out->values;
}

bool reply_json(reply *out, json_t *value) {
    size_t size = jsontext_write(value, out->text, sizeof out->text - 1);
    out->text[size] = '\n';
    out->content_type = "application/json";
    out->bytes = out->text;
    out->size = size + 1;
    return size > 0;
}

void reply_problem(reply *out, const problem *error) {
    reply_init(out);
    out->status = problem_status(error);
    if (!reply_json(out, problem_json(error))) {
        out->status = 500;
        out->bytes = PROBLEM_NO_MEMORY_BODY;
        out->size = strlen(PROBLEM_NO_MEMORY_BODY);
    } else if (error->code == PROBLEM_BUSY) {
        reply_add(out, "Retry-After", "1");
    } else if (error->code == PROBLEM_RANGE_NOT_SATISFIABLE) {
        builder *range = reply_compose(out, "Content-Range");
        builder_add(range, "bytes */");
        builder_add_number(range, error->size);
    }
    out->content_type = "application/problem+json";
}
