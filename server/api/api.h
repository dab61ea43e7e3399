/* The routes, and what their handlers share. Each request's `context` is an api. */
#ifndef SERVER_API_API_H
#define SERVER_API_API_H

#include "core/puzzle/plan.h"
#include "core/text/blocks.h"
#include "server/message/route.h"

#include <stdatomic.h>

typedef struct {
    uint64_t max_moves, max_streams;
} api_limits;

typedef struct {
    api_limits limits;
    hanoi_lengths *lengths;
    block_store *blocks;
    _Atomic uint64_t streams; /* long bodies now being sent */
    _Atomic uint64_t moves_sent;

    void (*write_metrics)(void *owner, builder *out);
    void *owner;
} api;

enum { ROUTE_COUNT = 10 };

extern const route ROUTES[];

/* Readies a zeroed api. Returns false when out of memory. Clear it either way. */
bool api_init(api *shared, api_limits limits);
void api_clear(api *shared);

/* The puzzle's plan, for the caller to free, or NULL with the reply's problem set. */
hanoi_plan *api_plan(const request *asked, const hanoi_puzzle *puzzle, reply *out);

handler solve_answer, count_answer, state_answer, verify_begin, verify_answer;
handler health_answer, metrics_answer, file_answer;

#endif
