/* Why a request is refused. The caller owns the struct; a zeroed one means no problem. */
#ifndef SERVER_HTTP_PROBLEM_H
#define SERVER_HTTP_PROBLEM_H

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
    PROBLEM_RANGE_NOT_SATISFIABLE,
    PROBLEM_TOO_MANY_MOVES,
    PROBLEM_SEARCH_TOO_LARGE,
    PROBLEM_INTERNAL_ERROR,
    PROBLEM_BUSY
} problem_code;

typedef struct {
    problem_code code;
    char parameter[128]; /* or empty */
    uint64_t line;       /* or 0 */
    uint64_t size;       /* of the body that a range missed */
    char detail[4096];   /* the longest holds a total and a URL with two positions */
} problem;

/* Each of these returns false, for its caller to pass on. Clients' text goes into a detail only
 * through builder_add_encoded. */
bool problem_set(problem *error, problem_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool problem_in_parameter(problem *error, problem_code code, const char *parameter,
                          const char *format, ...) __attribute__((format(printf, 4, 5)));
bool problem_no_memory(problem *error);

unsigned problem_status(const problem *error);

/* As in RFC 9457, or NULL when out of memory. */
json_t *problem_json(const problem *error);

/* The body of a 500, which needs no memory. */
extern const char PROBLEM_NO_MEMORY_BODY[];

#endif
