/* The table of routes, and the two handlers that are too small for a file of their own. */
#include "server/api/api.h"

static bool health_answer(request *asked, reply *out) {
    (void)asked;
    return reply_json(out, json_pack("{ssss}", "status", "ok", "version", HANOID_VERSION));
}

static bool metrics_answer(request *asked, reply *out) {
    const api *shared = asked->context;
    char text[REPLY_MAX_TEXT];
    builder report = builder_over(text, sizeof text);
    shared->write_metrics(shared->owner, &report);
    return reply_copy(out, "text/plain; version=0.0.4; charset=utf-8", (span){text, report.size});
}

const route ROUTES[] = {
    {"/solve", METHOD_GET, TAKES_PUZZLE | TAKES_NOTATION | TAKES(OFFSET) | TAKES(LIMIT),
     solve_answer, .summary = "list the moves", .compresses = true},
    {"/count", METHOD_GET, TAKES_PUZZLE, count_answer, .summary = "count the moves"},
    {"/state", METHOD_GET, TAKES_PUZZLE | TAKES(STEP) | TAKES(CALLS) | TAKES(LIMIT), state_answer,
     .summary = "show the position after some moves"},
    {"/verify", METHOD_POST, TAKES_PUZZLE | TAKES_NOTATION | TAKES(ASSUME) | TAKES(REPORT),
     verify_answer, verify_begin,
     .summary = "check the moves in a file or on standard input; exit with 1 if they fall short"},
    {"/random", METHOD_GET, TAKES_ALL_BUT_START | TAKES(SEED) | TAKES(MOVES), random_answer,
     .summary = "draw a starting position"},
    {"/health", METHOD_GET, .answer = health_answer},
    {"/metrics", METHOD_GET, .answer = metrics_answer},
    {"/openapi.yaml", METHOD_GET, .answer = file_answer, .compresses = true},
    {"/", METHOD_GET, .answer = file_answer, .compresses = true},
    {"/docs", METHOD_GET, .answer = file_answer, .compresses = true},
    {"/docs/*", METHOD_GET, .answer = file_answer},
    {"/web/*", METHOD_GET, .answer = file_answer, .compresses = true},
    {0},
};

_Static_assert(COUNT_OF(ROUTES) == ROUTE_COUNT + 1, "ROUTE_COUNT must match the table");
