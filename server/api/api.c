#include "server/api/api.h"

#include "core/puzzle/search.h"
#include "server/api/query.h"

const route ROUTES[] = {
    {"/solve", METHOD_GET, solve_answer,
     .takes = TAKES_PUZZLE | TAKES_NOTATION | TAKES(OFFSET) | TAKES(LIMIT),
     .summary = "list the moves", .compresses = true},
    {"/count", METHOD_GET, count_answer, .takes = TAKES_PUZZLE, .summary = "count the moves"},
    {"/state", METHOD_GET, state_answer, .takes = TAKES_PUZZLE | TAKES(STEP),
     .summary = "show the position after some moves"},
    {"/verify", METHOD_POST, verify_answer, verify_begin, .takes = TAKES_PUZZLE | TAKES_NOTATION,
     .summary = "check the moves on standard input; exit with 1 if they fall short"},
    {"/health", METHOD_GET, .answer = health_answer},
    {"/metrics", METHOD_GET, .answer = metrics_answer},
    {"/openapi.yaml", METHOD_GET, .answer = file_answer},
    {"/", METHOD_GET, .answer = file_answer},
    {"/docs", METHOD_GET, .answer = file_answer},
    {"/web/*", METHOD_GET, .answer = file_answer},
    {0},
};

_Static_assert(COUNT_OF(ROUTES) == ROUTE_COUNT + 1, "ROUTE_COUNT must match the table");

bool api_init(api *shared, api_limits limits) {
    shared->limits = limits;
    return (shared->lengths = hanoi_lengths_new()) && (shared->blocks = blocks_new());
}

void api_clear(api *shared) {
    blocks_free(shared->blocks);
    hanoi_lengths_free(shared->lengths);
}

hanoi_plan *api_plan(const request *asked, const hanoi_puzzle *puzzle, reply *out) {
    const api *shared = asked->context;
    hanoi_plan *plan;
    hanoi_status status = hanoi_plan_new(shared->lengths, puzzle, &plan);
    if (status == HANOI_SEARCH_TOO_LARGE) {
        problem_set(&out->problem, PROBLEM_SEARCH_TOO_LARGE,
                    "On %d pegs, positions other than towers are solved by a search of at "
                    "most %d disks, and %d would have to move. Use fewer disks, 3 pegs, or "
                    "a tower at both ends.",
                    puzzle->pegs, hanoi_search_max_disks(puzzle->pegs),
                    hanoi_puzzle_largest_misplaced(puzzle));
    } else if (status != HANOI_OK) {
        problem_no_memory(&out->problem);
    }
    return plan;
}
