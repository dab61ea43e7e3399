#include "server/message/problem.h"

#include "core/base/json.h"

#define NO_MEMORY "Memory ran out. Try again shortly."

const char PROBLEM_NO_MEMORY_BODY[] = "{\"title\":\"Internal Server Error\",\"status\":500,"
                                      "\"code\":\"internal_error\",\"detail\":\"" NO_MEMORY "\"}\n";

static const struct {
    unsigned status;
    const char *title, *code;
} KINDS[] = {
    [PROBLEM_MISSING_PARAMETER] = {400, "Bad Request", "missing_parameter"},
    [PROBLEM_INVALID_PARAMETER] = {400, "Bad Request", "invalid_parameter"},
    [PROBLEM_UNKNOWN_PARAMETER] = {400, "Bad Request", "unknown_parameter"},
    [PROBLEM_CONFLICTING_PARAMETERS] = {400, "Bad Request", "conflicting_parameters"},
    [PROBLEM_MALFORMED_BODY] = {400, "Bad Request", "malformed_body"},
    [PROBLEM_MALFORMED_REQUEST] = {400, "Bad Request", "malformed_request"},
    [PROBLEM_NOT_FOUND] = {404, "Not Found", "not_found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method_not_allowed"},
    [PROBLEM_PRECONDITION_FAILED] = {412, "Precondition Failed", "precondition_failed"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "Content Too Large", "body_too_large"},
    [PROBLEM_URI_TOO_LONG] = {414, "URI Too Long", "uri_too_long"},
    [PROBLEM_UNSUPPORTED_ENCODING] = {415, "Unsupported Media Type", "unsupported_encoding"},
    [PROBLEM_HEADERS_TOO_LARGE] = {431, "Request Header Fields Too Large", "headers_too_large"},
    [PROBLEM_RANGE_NOT_SATISFIABLE] = {416, "Range Not Satisfiable", "range_not_satisfiable"},
    [PROBLEM_TOO_MANY_MOVES] = {422, "Unprocessable Content", "too_many_moves"},
    [PROBLEM_SEARCH_TOO_LARGE] = {422, "Unprocessable Content", "search_too_large"},
    [PROBLEM_INTERNAL_ERROR] = {500, "Internal Server Error", "internal_error"},
    [PROBLEM_BUSY] = {503, "Service Unavailable", "busy"},
};

bool problem_with(problem *error, problem_code code, json_t *members, const char *format, ...) {
    char detail[PROBLEM_MAX_DETAIL];
    builder out = builder_over(detail, sizeof detail);
    va_list values;
    va_start(values, format);
    builder_vprintf(&out, format, values);
    va_end(values);
    problem_clear(error);
    *error = (problem){.code = code, .members = members};
    return json_object_set_new(members, "detail", json_string(detail)) != 0 &&
           problem_no_memory(error);
}

bool problem_no_memory(problem *error) {
    problem_clear(error);
    error->code = PROBLEM_INTERNAL_ERROR;
    return false;
}

bool problem_busy(problem *error, const char *detail) {
    problem_set(error, PROBLEM_BUSY, "%s", detail);
    return problem_add_header(error, "Retry-After", "1");
}

bool problem_add_header(problem *error, const char *name, const char *format, ...) {
    builder out = builder_over(error->header_value, sizeof error->header_value);
    va_list values;
    va_start(values, format);
    builder_vprintf(&out, format, values);
    va_end(values);
    error->header = name;
    return false;
}

void problem_clear(problem *error) {
    json_decref(error->members);
    *error = (problem){0};
}

unsigned problem_status(const problem *error) {
    return KINDS[error->code].status;
}

const char *problem_detail(const problem *error) {
    const json_t *detail = json_object_get(error->members, "detail");
    return detail ? json_string_value(detail) : NO_MEMORY;
}

json_t *problem_json(const problem *error) {
    json_t *whole = json_pack("{sssiss}", "title", KINDS[error->code].title, "status",
                              (int)problem_status(error), "code", KINDS[error->code].code);
    return jsontext_join(whole, json_incref(error->members));
}
