#include "server/http/router.h"

#include "core/puzzle/search.h"
#include "server/http/cors.h"

#include <string.h>

static bool is_prefix(const route *row) {
    return strchr(row->path, '*') != NULL;
}

static const char *allowed_methods(const route *row) {
    return row->method == METHOD_GET ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}

void router_find(request *asked) {
    for (size_t i = 0; i < ROUTE_COUNT && !asked->path_has_nul; i++) {
        size_t size = strlen(ROUTES[i].path);
        if (strncmp(asked->path, ROUTES[i].path, is_prefix(&ROUTES[i]) ? size - 1 : size + 1) ==
            0) {
            asked->route = &ROUTES[i];
            return;
        }
    }
}

bool router_not_found(problem *error) {
    char routes[512];
    builder out = builder_over(routes, sizeof routes);
    for (size_t i = 0; i < ROUTE_COUNT; i++) {
        if (!is_prefix(&ROUTES[i])) {
            builder_printf(&out, "%s%s %s", i > 0 ? ", " : "",
                           ROUTES[i].method == METHOD_GET ? "GET" : "POST", ROUTES[i].path);
        }
    }
    return problem_set(error, PROBLEM_NOT_FOUND, "There is no such path. The routes are %s.",
                       routes);
}

static bool make_plan(request *asked) {
    const hanoi_puzzle *puzzle = &asked->query.puzzle;
    hanoi_status status = hanoi_plan_new(asked->service->lengths, puzzle, &asked->plan);
    if (status == HANOI_SEARCH_TOO_LARGE && !asked->route->plan_is_optional) {
        return problem_set(&asked->problem, PROBLEM_SEARCH_TOO_LARGE,
                           "On %d pegs, positions other than towers are solved by a search of at "
                           "most %d disks, and %d would have to move. Use fewer disks, 3 pegs, or "
                           "a tower at both ends.",
                           puzzle->pegs, hanoi_search_max_disks(puzzle->pegs),
                           hanoi_puzzle_largest_misplaced(puzzle));
    }
    return status != HANOI_NO_MEMORY || problem_no_memory(&asked->problem);
}

bool router_prepare(request *asked, const query_field *fields, size_t count) {
    const route *row = asked->route;
    if (!row) {
        return router_not_found(&asked->problem);
    }
    if (asked->method == METHOD_OPTIONS) {
        return true;
    }
    if ((asked->method == METHOD_HEAD ? METHOD_GET : asked->method) != row->method) {
        return problem_set(&asked->problem, PROBLEM_METHOD_NOT_ALLOWED, "Use one of %s for %s.",
                           allowed_methods(row), row->path);
    }
    if (row->takes && !(query_parse(&asked->query, fields, count, row->takes, &asked->problem) &&
                        make_plan(asked))) {
        return false;
    }
    return !row->begin_upload || row->begin_upload(asked);
}

void router_answer(request *asked, reply *out) {
    reply_init(out);
    if (asked->problem.code == PROBLEM_NONE && asked->method == METHOD_OPTIONS) {
        out->status = 204;
        reply_add(out, "Allow", allowed_methods(asked->route));
        cors_add_preflight(asked, out, allowed_methods(asked->route));
    } else if (asked->problem.code != PROBLEM_NONE || !asked->route->answer(asked, out)) {
        reply_problem(out, &asked->problem);
        if (out->status == 405) {
            reply_add(out, "Allow", allowed_methods(asked->route));
        }
    }
}
