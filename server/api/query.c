#include "server/api/query.h"

#include "core/solve/random.h"
#include "core/write/encode.h"

#include <string.h>

static const struct {
    const char *flag, *help; /* in a URL, its name is the flag without the hyphens */
} PARAMETERS[PARAMETER_COUNT] = {
    {"--n", "the number of disks, up to 1000; it may stand alone, without the flag"},
    {"--from", "the peg that holds the tower, by its place and not its label (default 1)"},
    {"--to", "the peg that it goes to (default the last)"},
    {"--pegs", "the number of pegs, from 3 (the default) to 9"},
    {"--rules", "classic (the default), adjacent, cyclic or star"},
    {"--start",
     "a position in place of from: each disk's peg, smallest first, as in 221,\n          "
     "    or each peg's disks, as in [[3],[2,1],[]]"},
    {"--goal", "a position in place of to"},
    {"--format", "json, ndjson, jungol, korean, english, baekjoon or triples"},
    {"--template", "one move in place of format, as in '{step}. disk {disk}: {from} -> {to}'"},
    {"--labels", "the pegs' names, as in A,B,C"},
    {"--offset", "moves to skip"},
    {"--limit", "the most moves to give, or to list the calls of"},
    {"--step", "moves made (default 0)"},
    {"--calls", "list the towers that are being moved, outermost first; it needs no value"},
    {"--seed", "any text of up to 64 bytes; the same one draws the same position"},
    {"--moves", "the length that its shortest solution is to have"},
    {"--assume", "the codes of doubts to accept, as in other_lines,peg_names"},
    {"--report", "text, the default at a terminal, or json"},
};

/* The value of each parameter; an empty one is absent. */
typedef struct {
    span values[PARAMETER_COUNT];
    const request *asked;
    problem *error;
} input;

const char *query_flag(parameter name) {
    return PARAMETERS[name].flag;
}

const char *query_name(const request *asked, parameter name) {
    return request_name(asked, PARAMETERS[name].flag);
}

static const char *name_of(const input *in, parameter name) {
    return query_name(in->asked, name);
}

static bool has(const input *in, parameter name) {
    return in->values[name].size > 0;
}

static argument argument_of(const input *in, parameter name) {
    return (argument){span_of(name_of(in, name)), in->values[name]};
}

static bool refuse_unknown(const input *in, span name) {
    char known[256];
    builder out = builder_over(known, sizeof known);
    const route *row = in->asked->route;
    for (parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (row->takes & 1U << each) {
            builder_printf(&out, "%s%s", out.size > 0 ? ", " : "", name_of(in, each));
        }
    }
    char encoded[128];
    out = builder_over(encoded, sizeof encoded);
    builder_add_encoded(&out, name);
    return problem_in_parameter(in->error, PROBLEM_UNKNOWN_PARAMETER, encoded,
                                "This route has no parameter \"%s\". It takes %s.", encoded, known);
}

/* The reason ends where an example of the parameter can follow. */
static bool refuse_missing(const input *in, parameter name, const char *example,
                           const char *reason) {
    char text[32];
    builder pasted = builder_over(text, sizeof text);
    request_add_parameter(in->asked, PARAMETERS[name].flag + 2, example, &pasted);
    return problem_in_parameter(in->error, PROBLEM_MISSING_PARAMETER, name_of(in, name),
                                "%s, as in %s.", reason, text);
}

static bool sort_argument(input *in, argument given) {
    span name = span_trim(given.name), value = span_trim(given.value);
    if (name.size == 0 ? value.size == 0 : name.data[0] == '_') { /* a stray &, or a cache buster */
        return true;
    }
    parameter found = 0;
    while (found < PARAMETER_COUNT && !span_is_any_case(name, PARAMETERS[found].flag + 2)) {
        found++;
    }
    if (found == PARAMETER_COUNT || !(in->asked->route->takes & 1U << found)) {
        return refuse_unknown(in, name);
    }
    if (value.size == 0) {
        return true;
    }
    if (has(in, found)) {
        return problem_in_parameter(in->error, PROBLEM_CONFLICTING_PARAMETERS, name_of(in, found),
                                    "%s is given more than once. Give it once.",
                                    name_of(in, found));
    }
    in->values[found] = found == PARAMETER_TEMPLATE ? given.value : value; /* its spaces count */
    return true;
}

static bool refuse_both(const input *in, parameter first, parameter second) {
    return problem_in_parameter(in->error, PROBLEM_CONFLICTING_PARAMETERS, name_of(in, second),
                                "Give %s or %s, not both.", name_of(in, first),
                                name_of(in, second));
}

/* Holds a number that `name` implies to the one known so far, which is negative if none is. */
static bool agree(const input *in, parameter name, const char *things, int implied, int *known,
                  parameter direct) {
    if (*known >= 0 && *known != implied) {
        parameter other = name == PARAMETER_START ? PARAMETER_GOAL : PARAMETER_START;
        parameter source = has(in, direct) ? direct : other;
        return problem_in_parameter(in->error, PROBLEM_CONFLICTING_PARAMETERS, name_of(in, name),
                                    "The number of %s is %d by %s but %d by %s. Make them agree.",
                                    things, implied, name_of(in, name), *known,
                                    name_of(in, source));
    }
    *known = implied;
    return true;
}

static bool has_stacks(const input *in, parameter name) {
    return has(in, name) && in->values[name].data[0] == '[';
}

/* Stacks give the number of pegs, which all other values depend on, so they are read first. */
static bool read_stacks(const input *in, parameter name, hanoi_puzzle *puzzle, uint8_t *position) {
    int pegs, disks;
    return !has_stacks(in, name) ||
           (value_stacks(argument_of(in, name), position, &pegs, &disks, in->error) &&
            agree(in, name, "pegs", pegs, &puzzle->pegs, PARAMETER_PEGS) &&
            agree(in, name, "disks", disks, &puzzle->disks, PARAMETER_N));
}

/* Reads `start` or `goal` if it is given, and is not stacks. */
static bool read_position(const input *in, parameter name, parameter instead_of,
                          hanoi_puzzle *puzzle, uint8_t *position) {
    int disks;
    if (has(in, name) && has(in, instead_of)) {
        return refuse_both(in, instead_of, name);
    }
    return !has(in, name) || has_stacks(in, name) ||
           (value_position(argument_of(in, name), puzzle->pegs, position, &disks, in->error) &&
            agree(in, name, "disks", disks, &puzzle->disks, PARAMETER_N));
}

static bool read_board(const input *in, hanoi_puzzle *puzzle) {
    int rules = HANOI_CLASSIC;
    puzzle->pegs = puzzle->disks = -1;
    if (!value_number(argument_of(in, PARAMETER_PEGS), HANOI_MIN_PEGS, HANOI_MAX_PEGS,
                      &puzzle->pegs, in->error) ||
        !value_keyword(argument_of(in, PARAMETER_RULES), HANOI_RULE_NAMES, HANOI_RULES_COUNT,
                       &rules, in->error) ||
        !value_number(argument_of(in, PARAMETER_N), 0, HANOI_MAX_DISKS, &puzzle->disks,
                      in->error) ||
        !read_stacks(in, PARAMETER_START, puzzle, puzzle->start) ||
        !read_stacks(in, PARAMETER_GOAL, puzzle, puzzle->goal)) {
        return false;
    }
    puzzle->pegs = puzzle->pegs < 0 ? HANOI_MIN_PEGS : puzzle->pegs;
    puzzle->rules = (hanoi_rules)rules;
    return true;
}

static bool read_puzzle(const input *in, hanoi_puzzle *puzzle) {
    if (!read_board(in, puzzle)) {
        return false;
    }
    int from = 1, to = puzzle->pegs;
    if (!value_peg(argument_of(in, PARAMETER_FROM), puzzle->pegs, &from, in->error) ||
        !value_peg(argument_of(in, PARAMETER_TO), puzzle->pegs, &to, in->error) ||
        !read_position(in, PARAMETER_START, PARAMETER_FROM, puzzle, puzzle->start) ||
        !read_position(in, PARAMETER_GOAL, PARAMETER_TO, puzzle, puzzle->goal)) {
        return false;
    }
    if (puzzle->disks < 0) {
        return refuse_missing(in, PARAMETER_N, "3",
                              "Give a start or goal position, or the number of disks");
    }
    if (from == puzzle->pegs && !has(in, PARAMETER_TO) && !has(in, PARAMETER_GOAL)) {
        return refuse_missing(in, PARAMETER_TO, "1",
                              "The tower is on the last peg, so say where it goes");
    }
    if (!has(in, PARAMETER_START)) {
        memset(puzzle->start, from, (size_t)puzzle->disks);
    }
    if (!has(in, PARAMETER_GOAL)) {
        memset(puzzle->goal, to, (size_t)puzzle->disks);
    }
    return true;
}

static bool read_notation(const input *in, int pegs, notation_t *notation) {
    const char *names[FORMAT_COUNT];
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        names[i] = FORMATS[i].name;
    }
    int chosen = -1;
    *notation = (notation_t){0};
    if (!value_keyword(argument_of(in, PARAMETER_FORMAT), names, FORMAT_COUNT, &chosen,
                       in->error)) {
        return false;
    }
    if (chosen >= 0 && has(in, PARAMETER_TEMPLATE)) {
        return refuse_both(in, PARAMETER_FORMAT, PARAMETER_TEMPLATE);
    }
    if (chosen >= 0) {
        notation_set_format(notation, &FORMATS[chosen]);
    }
    return value_template(argument_of(in, PARAMETER_TEMPLATE), notation, in->error) &&
           value_labels(argument_of(in, PARAMETER_LABELS), pegs, notation, in->error);
}

bool query_parse(query *parsed, const request *asked, problem *error) {
    input in = {.asked = asked, .error = error};
    for (size_t i = 0; i < asked->argument_count; i++) {
        if (!sort_argument(&in, asked->arguments[i])) {
            return false;
        }
    }
    static const char *const TRUTHS[] = {"false", "true"}, *const REPORTS[] = {"json", "text"};
    parsed->calls = parsed->wants_text = 0;
    parsed->has_limit = has(&in, PARAMETER_LIMIT);
    parsed->has_moves = has(&in, PARAMETER_MOVES);
    parsed->has_position = has(&in, PARAMETER_START) || has(&in, PARAMETER_GOAL);
    parsed->seed = in.values[PARAMETER_SEED];
    parsed->from = in.values[PARAMETER_FROM];
    parsed->to = in.values[PARAMETER_TO];
    parsed->assume = in.values[PARAMETER_ASSUME];
    return read_puzzle(&in, &parsed->puzzle) &&
           read_notation(&in, parsed->puzzle.pegs, &parsed->notation) &&
           value_keyword(argument_of(&in, PARAMETER_REPORT), REPORTS, 2, &parsed->wants_text,
                         error) &&
           value_count(argument_of(&in, PARAMETER_OFFSET), &parsed->offset, error) &&
           value_count(argument_of(&in, PARAMETER_LIMIT), &parsed->limit, error) &&
           value_count(argument_of(&in, PARAMETER_STEP), &parsed->step, error) &&
           value_keyword(argument_of(&in, PARAMETER_CALLS), TRUTHS, 2, &parsed->calls, error) &&
           value_count(argument_of(&in, PARAMETER_MOVES), &parsed->moves, error) &&
           value_text(argument_of(&in, PARAMETER_SEED), HANOI_MAX_SEED, error);
}

void query_help(unsigned takes, builder *out) {
    for (parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (takes & 1U << each) {
            builder_printf(out, "  %-11s %s\n", PARAMETERS[each].flag, PARAMETERS[each].help);
        }
    }
}

static void write_name(builder *out, parameter name) {
    builder_add(out, "&");
    builder_add(out, PARAMETERS[name].flag + 2);
    builder_add(out, "=");
}

static void write_end(builder *out, const uint8_t *position, int disks, parameter as_tower,
                      parameter as_position) {
    bool tower = hanoi_position_is_tower(position, disks);
    write_name(out, tower ? as_tower : as_position);
    encode_add_position(out, position, tower ? 1 : disks);
}

static void write_text(builder *out, parameter name, const char *text) {
    write_name(out, name);
    builder_add_escaped(out, text, "-._~");
}

static void write_notation(builder *out, const notation_t *notation, int pegs) {
    if (notation->format && !notation->format->name) {
        write_text(out, PARAMETER_TEMPLATE, notation->template);
    } else if (notation->format && notation->format != FORMATS) {
        write_text(out, PARAMETER_FORMAT, notation->format->name);
    }
    if (notation->has_labels) {
        char labels[sizeof notation->labels];
        builder list = builder_over(labels, sizeof labels);
        notation_add_labels(&list, notation, pegs);
        write_text(out, PARAMETER_LABELS, labels);
    }
}

void query_write(const query *parsed, builder *out) {
    const hanoi_puzzle *puzzle = &parsed->puzzle;
    builder_add(out, "n=");
    builder_add_number(out, (uint64_t)puzzle->disks);
    if (puzzle->disks > 0) {
        write_end(out, puzzle->start, puzzle->disks, PARAMETER_FROM, PARAMETER_START);
        write_end(out, puzzle->goal, puzzle->disks, PARAMETER_TO, PARAMETER_GOAL);
    }
    if (puzzle->pegs != HANOI_MIN_PEGS) {
        write_name(out, PARAMETER_PEGS);
        builder_add_number(out, (uint64_t)puzzle->pegs);
    }
    if (puzzle->rules != HANOI_CLASSIC) {
        write_name(out, PARAMETER_RULES);
        builder_add(out, HANOI_RULE_NAMES[puzzle->rules]);
    }
    write_notation(out, &parsed->notation, puzzle->pegs);
}
