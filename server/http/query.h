/* A request's query, parsed once into a puzzle and the route's own values. */
#ifndef SERVER_HTTP_QUERY_H
#define SERVER_HTTP_QUERY_H

#include "core/text/format.h"
#include "server/http/problem.h"

typedef enum {
    PARAMETER_N,
    PARAMETER_FROM,
    PARAMETER_TO,
    PARAMETER_PEGS,
    PARAMETER_RULES,
    PARAMETER_START,
    PARAMETER_GOAL,
    PARAMETER_FORMAT,
    PARAMETER_OFFSET,
    PARAMETER_LIMIT,
    PARAMETER_STEP,
    PARAMETER_COUNT
} parameter;

/* Sets of parameters. */
#define TAKES(name) (1U << PARAMETER_##name)
#define TAKES_PUZZLE (TAKES(FORMAT) - 1)

enum { QUERY_MAX_BYTES = 8192, QUERY_MAX_FIELDS = 64 };

/* Enough for what query_write writes, with a window after it. */
enum { QUERY_MAX_WRITTEN = 2 * HANOI_MAX_DISKS + COUNT_MAX_DIGITS + 128 };

/* A name and its value, percent-decoded. */
typedef struct {
    span name, value;
} query_field;

typedef struct {
    hanoi_puzzle puzzle;
    format_id format;
    mpz_t offset, limit, step;
    bool has_limit;
} query;

void query_init(query *parsed);
void query_clear(query *parsed);

/* `takes` is the set of parameters that the route accepts. */
bool query_parse(query *parsed, const query_field *fields, size_t count, unsigned takes,
                 problem *error);

/* Writes the puzzle and the format as a query, the same for every way of spelling them. */
void query_write(const query *parsed, builder *out);

#endif
