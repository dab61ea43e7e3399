/* The routes, and what their handlers share. Each request's `context` is an api. */
#ifndef SERVER_API_API_H
#define SERVER_API_API_H

#include "core/solve/solver.h"
#include "core/write/blocks.h"
#include "server/api/query.h"

#define HANOID_VERSION "3.0.0"

typedef struct {
    uint64_t max_moves, max_streams, max_search;
} api_limits;

typedef struct {
    api_limits limits;
    hanoi_solver *solver;
    cache *blocks;
    _Atomic uint64_t streams; /* long bodies now being sent */

    void (*write_metrics)(void *owner, builder *out);
    void *owner;
} api;

enum { ROUTE_COUNT = 12 };

extern const route ROUTES[];

/* The files built into the binary. embed.sh writes these. */
typedef struct {
    const char *name; /* without its folder; NULL ends the table */
    span plain, gzipped;
} embedded_file;

extern const embedded_file EMBEDDED_FILES[];
extern const char EMBEDDED_FOLDER[]; /* /web/…/, named by a hash of them all */

/* Readies a zeroed api. Returns false when out of memory. Clear it either way. */
bool api_init(api *shared, api_limits limits);
void api_clear(api *shared);

/* Parses the query, and returns its puzzle's plan for the caller to free. With NULL, the reply has
 * a problem or is deferred. */
hanoi_plan *api_plan(const request *asked, query *parsed, reply *out);

/* Returns true for HANOI_OK. Otherwise it defers the reply, if a search is needed, or sets its
 * problem. `disks` is how many a search would have to move. */
bool api_accept(const request *asked, hanoi_status status, int disks, int pegs, reply *out);

handler solve_answer, count_answer, state_answer, verify_begin, verify_answer;
handler random_answer, file_answer;

#endif
