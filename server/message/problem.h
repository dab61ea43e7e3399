/* Why a request is refused. The caller owns the struct; a zeroed one means no problem. */
#ifndef SERVER_MESSAGE_PROBLEM_H
#define SERVER_MESSAGE_PROBLEM_H

#include "core/base/builder.h"

#include <jansson.h>

typedef enum {
    PROBLEM_NONE,
    PROBLEM_MISSING_PARAMETER,
    PROBLEM_INVALID_PARAMETER,
    PROBLEM_UNKNOWN_PARAMETER,
    PROBLEM_CONFLICTING_PARAMETERS,
    PROBLEM_MALFORMED_BODY,
    PROBLEM_MALFORMED_REQUEST,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_PRECONDITION_FAILED,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_URI_TOO_LONG,
    PROBLEM_UNSUPPORTED_ENCODING,
    PROBLEM_HEADERS_TOO_LARGE,
    PROBLEM_RANGE_NOT_SATISFIABLE,
    PROBLEM_TOO_MANY_MOVES,
    PROBLEM_SEARCH_TOO_LARGE,
    PROBLEM_INTERNAL_ERROR,
    PROBLEM_BUSY
} problem_code;

typedef struct {
    problem_code code;
    json_t *members; /* all but title, status and code; NULL when out of memory */
    const char *header;
    char header_value[32];
} problem;

enum { PROBLEM_MAX_DETAIL = 6 * 1024 }; /* the longest holds a total and a URL */

/* Each of these replaces any earlier problem, and returns false for its caller to pass on. A
 * detail must be UTF-8. `members` is an object, which the problem takes over. */
bool problem_with(problem *error, problem_code code, json_t *members, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
#define problem_set(error, code, ...) problem_with(error, code, json_object(), __VA_ARGS__)
#define problem_in_parameter(error, code, name, ...)                                               \
    problem_with(error, code, json_pack("{ss}", "parameter", name), __VA_ARGS__)
bool problem_no_memory(problem *error);
bool problem_busy(problem *error, const char *detail);

/* Adds the one header that a problem may have, and returns false. */
bool problem_add_header(problem *error, const char *name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void problem_clear(problem *error);

unsigned problem_status(const problem *error);

const char *problem_detail(const problem *error);

/* As in RFC 9457, or NULL when out of memory. */
json_t *problem_json(const problem *error);

/* The body of a 500, which needs no memory. */
extern const char PROBLEM_NO_MEMORY_BODY[];

#endif
