/* GET /random: a starting position, drawn from a seed. */
#include "core/solve/random.h"
#include "core/base/json.h"
#include "core/write/encode.h"
#include "server/api/api.h"
#include "server/api/etag.h"

#include <sys/random.h>

static bool draw_at_distance(const request *asked, query *parsed, span seed, reply *out) {
    const api *shared = asked->context;
    hanoi_puzzle *puzzle = &parsed->puzzle;
    char digits[COUNT_ROOM];
    mpz_t most;
    mpz_init(most);
    hanoi_status status =
        hanoi_random_start_at(shared->solver, puzzle, seed, parsed->moves.value, asked->stop, most);
    mpz_get_str(digits, 10, most);
    mpz_clear(most);
    if (status == HANOI_TOO_FAR) {
        return VALUE_MUST(query_name(asked, PARAMETER_MOVES), &out->problem,
                          "be at most %s, the distance of the farthest whole tower.", digits);
    }
    return api_accept(asked, status, puzzle->disks, puzzle->pegs, out);
}

static bool describe(const hanoi_puzzle *puzzle, span seed, mpz_srcptr total, reply *out) {
    jsontext_member members[] = {
        {"seed", json_stringn(seed.data, seed.size)},
        {"start", encode_position(puzzle, puzzle->start)},
        {"goal", encode_position(puzzle, puzzle->goal)},
        {"total", total ? encode_count(total) : json_null()},
    };
    return reply_json(out, jsontext_object(members, COUNT_OF(members)));
}

static bool draw(const request *asked, query *parsed, span seed, reply *out) {
    const api *shared = asked->context;
    hanoi_puzzle *puzzle = &parsed->puzzle;
    if (parsed->has_moves) {
        return draw_at_distance(asked, parsed, seed, out) &&
               describe(puzzle, seed, parsed->moves.value, out);
    }
    hanoi_random_start(puzzle, seed);
    hanoi_plan *plan;
    hanoi_status status = hanoi_solve(shared->solver, puzzle, asked->stop, &plan);
    bool answered = (status == HANOI_SEARCH_TOO_LARGE ||
                     api_accept(asked, status, puzzle->disks, puzzle->pegs, out)) &&
                    describe(puzzle, seed, plan ? plan->total : NULL, out);
    hanoi_plan_free(plan);
    return answered;
}

bool random_answer(request *asked, reply *out) {
    query parsed;
    if (!query_parse(&parsed, asked, &out->problem)) {
        return false;
    }
    if (parsed.seed.size > 0) { /* tagged by its body, whose total depends on --max-search */
        return draw(asked, &parsed, parsed.seed, out) &&
               etag_check(asked, etag_of_bytes(out->body.start, false), out);
    }
    if (headers_have(&asked->headers, HEADER_IF_MATCH) &&
        !span_is_any_case(asked->headers.values[HEADER_IF_MATCH], "*")) {
        return problem_set(&out->problem, PROBLEM_PRECONDITION_FAILED,
                           "Without a seed there is no ETag for If-Match to match.");
    }
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0) {
        return problem_set(&out->problem, PROBLEM_INTERNAL_ERROR,
                           "No seed could be drawn. Give one.");
    }
    char digits[17];
    builder seed = builder_over(digits, sizeof digits);
    builder_add_hex(&seed, bits);
    return draw(asked, &parsed, span_of(digits), out);
}
