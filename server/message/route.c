#include "server/message/route.h"

#include <string.h>

const route *route_find(const route *table, const char *path) {
    for (const route *row = table; row->path; row++) {
        size_t size = strcspn(row->path, "*");
        if (strncmp(path, row->path, size) == 0 && (row->path[size] || !path[size])) {
            return row;
        }
    }
    return NULL;
}

const char *route_methods(const route *row) {
    return row->method == METHOD_GET ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}

bool route_not_found(const route *table, problem *error) {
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
