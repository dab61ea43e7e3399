/* A request's query, parsed into a puzzle and the route's own values. */
#ifndef SERVER_API_QUERY_H
#define SERVER_API_QUERY_H

#include "core/write/notation.h"
#include "server/api/values.h"
#include "server/message/route.h"

typedef enum {
    PARAMETER_N,
    PARAMETER_FROM,
    PARAMETER_TO,
    PARAMETER_PEGS,
    PARAMETER_RULES,
    PARAMETER_START,
    PARAMETER_GOAL,
    PARAMETER_FORMAT,
    PARAMETER_TEMPLATE,
    PARAMETER_LABELS,
    PARAMETER_OFFSET,
    PARAMETER_LIMIT,
    PARAMETER_STEP,
    PARAMETER_CALLS,
    PARAMETER_SEED,
    PARAMETER_MOVES,
    PARAMETER_ASSUME,
    PARAMETER_REPORT,
    PARAMETER_COUNT
} parameter;

/* Sets of parameters. */
#define TAKES(name) (1U << PARAMETER_##name)
#define TAKES_ALL_BUT_START (TAKES(N) | TAKES(PEGS) | TAKES(RULES) | TAKES(TO) | TAKES(GOAL))
#define TAKES_PUZZLE (TAKES_ALL_BUT_START | TAKES(FROM) | TAKES(START))
#define TAKES_NOTATION (TAKES(FORMAT) | TAKES(TEMPLATE) | TAKES(LABELS))

/* Enough for what query_write writes, with a window after it. */
enum { QUERY_MAX_WRITTEN = 2 * HANOI_MAX_DISKS + 3 * sizeof(notation_t) + COUNT_MAX_DIGITS + 128 };

typedef struct {
    hanoi_puzzle puzzle;
    notation_t notation; /* with no format unless one, or a template, was given */
    move_count offset, limit, step, moves;
    bool has_limit, has_moves;
    int calls;         /* 1 if they are asked for */
    span seed;         /* in the request; empty if none was given */
    bool has_position; /* as start or goal */
    span from, to;     /* as the request spells them */
    span assume;       /* in the request, for /verify to read */
    int wants_text;    /* 1 for a report for people, not JSON */
} query;

/* Accepts the parameters that the request's route takes. A query needs no freeing. */
bool query_parse(query *parsed, const request *asked, problem *error);

/* "--to", and that or "to" as the request's client writes it. */
const char *query_flag(parameter name);
const char *query_name(const request *asked, parameter name);

/* Adds a line for each parameter in the set, as a flag. */
void query_help(unsigned takes, builder *out);

/* Writes the puzzle and the notation as a query, the same for every way of spelling them. */
void query_write(const query *parsed, builder *out);

#endif
