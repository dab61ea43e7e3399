#include "server/api/query.h"

#include <string.h>

static const struct {
    const char *name, *help;
} PARAMETERS[PARAMETER_COUNT] = {
    {"n", "the number of disks, up to 1000; it may stand alone, without the flag"},
    {"from", "the peg that holds the tower (default 1)"},
    {"to", "the peg that it goes to (default the last)"},
    {"pegs", "the number of pegs, from 3 (the default) to 9"},
    {"rules", "classic (the default), adjacent or cyclic"},
    {"start", "a position in place of from: each disk's peg, smallest first, as in 221"},
    {"goal", "a position in place of to"},
    {"format", "json, ndjson, jungol, korean, english or baekjoon"},
    {"offset", "moves to skip"},
    {"limit", "the most moves to give"},
    {"step", "moves made (default 0)"},
};

static const char *const RULE_NAMES[HANOI_RULES_COUNT] = {"classic", "adjacent", "cyclic"};

/* The value of each parameter; an empty one is absent. */
typedef struct {
    span values[PARAMETER_COUNT];
    problem *error;
} input;

static bool has(const input *in, parameter name) {
    return in->values[name].size > 0;
}

static field field_of(const input *in, parameter name) {
    return (field){span_of(PARAMETERS[name].name), in->values[name]};
}

static bool refuse_unknown(span name, unsigned takes, problem *error) {
    char shown[128], known[128];
    builder out = builder_over(shown, sizeof shown);
    builder_add_encoded(&out, name);
    out = builder_over(known, sizeof known);
    for (parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (takes & 1U << each) {
            builder_printf(&out, "%s%s", out.size > 0 ? ", " : "", PARAMETERS[each].name);
        }
    }
    return problem_in_parameter(error, PROBLEM_UNKNOWN_PARAMETER, shown,
                                "This route has no parameter \"%s\". It takes %s.", shown, known);
}

static bool sort_field(input *in, field given, unsigned takes) {
    span name = span_trim(given.name), value = span_trim(given.value);
    if (value.size == 0 || (name.size > 0 && name.data[0] == '_')) {
        return true;
    }
    parameter found = 0;
    while (found < PARAMETER_COUNT && !span_is(name, PARAMETERS[found].name)) {
        found++;
    }
    if (found == PARAMETER_COUNT || !(takes & 1U << found)) {
        return refuse_unknown(name, takes, in->error);
    }
    if (has(in, found)) {
        return problem_in_parameter(
            in->error, PROBLEM_CONFLICTING_PARAMETERS, PARAMETERS[found].name,
            "%s is given more than once. Give it once.", PARAMETERS[found].name);
    }
    in->values[found] = value;
    return true;
}

static bool read_board(const input *in, hanoi_puzzle *puzzle) {
    int rules = HANOI_CLASSIC;
    puzzle->pegs = HANOI_MIN_PEGS;
    if (!value_number(field_of(in, PARAMETER_PEGS), HANOI_MIN_PEGS, HANOI_MAX_PEGS, &puzzle->pegs,
                      in->error) ||
        !value_keyword(field_of(in, PARAMETER_RULES), RULE_NAMES, HANOI_RULES_COUNT, &rules,
                       in->error)) {
        return false;
    }
    puzzle->rules = (hanoi_rules)rules;
    return rules == HANOI_CLASSIC || puzzle->pegs == 3 ||
           problem_in_parameter(in->error, PROBLEM_CONFLICTING_PARAMETERS, "rules",
                                "rules=%s needs pegs=3. Leave out one of them.", RULE_NAMES[rules]);
}

/* Reads `start` or `goal`, if given, and holds it to the number of disks known so far. */
static bool read_position(const input *in, parameter name, parameter instead_of,
                          hanoi_puzzle *puzzle, uint8_t *position) {
    int disks;
    if (!has(in, name)) {
        return true;
    }
    if (has(in, instead_of)) {
        return problem_in_parameter(in->error, PROBLEM_CONFLICTING_PARAMETERS,
                                    PARAMETERS[name].name, "Give %s or %s, not both.",
                                    PARAMETERS[instead_of].name, PARAMETERS[name].name);
    }
    if (!value_position(field_of(in, name), puzzle->pegs, position, &disks, in->error)) {
        return false;
    }
    if (puzzle->disks >= 0 && puzzle->disks != disks) {
        return problem_in_parameter(
            in->error, PROBLEM_CONFLICTING_PARAMETERS, PARAMETERS[name].name,
            "The number of disks is %d by %s but %d by %s. Make them agree.", disks,
            PARAMETERS[name].name, puzzle->disks, has(in, PARAMETER_N) ? "n" : "start");
    }
    puzzle->disks = disks;
    return true;
}

static bool read_puzzle(const input *in, hanoi_puzzle *puzzle) {
    puzzle->disks = -1;
    if (!read_board(in, puzzle)) {
        return false;
    }
    int from = 1, to = puzzle->pegs;
    if (!value_number(field_of(in, PARAMETER_N), 0, HANOI_MAX_DISKS, &puzzle->disks, in->error) ||
        !value_peg(field_of(in, PARAMETER_FROM), puzzle->pegs, &from, in->error) ||
        !value_peg(field_of(in, PARAMETER_TO), puzzle->pegs, &to, in->error) ||
        !read_position(in, PARAMETER_START, PARAMETER_FROM, puzzle, puzzle->start) ||
        !read_position(in, PARAMETER_GOAL, PARAMETER_TO, puzzle, puzzle->goal)) {
        return false;
    }
    if (puzzle->disks < 0) {
        return problem_in_parameter(in->error, PROBLEM_MISSING_PARAMETER, "n",
                                    "Give the number of disks, as in n=3, or a position as start.");
    }
    if (from == puzzle->pegs && !has(in, PARAMETER_TO) && !has(in, PARAMETER_GOAL)) {
        return problem_in_parameter(
            in->error, PROBLEM_MISSING_PARAMETER, "to",
            "The tower is on the last peg, so say where it goes, as in to=1.");
    }
    if (!has(in, PARAMETER_START)) {
        memset(puzzle->start, from, (size_t)puzzle->disks);
    }
    if (!has(in, PARAMETER_GOAL)) {
        memset(puzzle->goal, to, (size_t)puzzle->disks);
    }
    return true;
}

static bool read_format(const input *in, format_id *format) {
    const char *names[FORMAT_COUNT];
    for (format_id each = 0; each < FORMAT_COUNT; each++) {
        names[each] = FORMATS[each].name;
    }
    int chosen = FORMAT_JSON;
    bool valid =
        value_keyword(field_of(in, PARAMETER_FORMAT), names, FORMAT_COUNT, &chosen, in->error);
    *format = (format_id)chosen;
    return valid;
}

bool query_parse(query *parsed, const request *asked, problem *error) {
    input in = {.error = error};
    for (size_t i = 0; i < asked->field_count; i++) {
        if (!sort_field(&in, asked->fields[i], asked->route->takes)) {
            return false;
        }
    }
    parsed->has_limit = has(&in, PARAMETER_LIMIT);
    return read_puzzle(&in, &parsed->puzzle) && read_format(&in, &parsed->format) &&
           value_count(field_of(&in, PARAMETER_OFFSET), &parsed->offset, error) &&
           value_count(field_of(&in, PARAMETER_LIMIT), &parsed->limit, error) &&
           value_count(field_of(&in, PARAMETER_STEP), &parsed->step, error);
}

void query_help(unsigned takes, builder *out) {
    for (parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (takes & 1U << each) {
            builder_printf(out, "  --%-9s %s\n", PARAMETERS[each].name, PARAMETERS[each].help);
        }
    }
}

static void write_name(builder *out, parameter name) {
    builder_add(out, "&");
    builder_add(out, PARAMETERS[name].name);
    builder_add(out, "=");
}

static void write_end(builder *out, const uint8_t *position, int disks, parameter as_tower,
                      parameter as_position) {
    bool tower = hanoi_position_is_tower(position, disks);
    write_name(out, tower ? as_tower : as_position);
    value_write_position(out, position, tower ? 1 : disks);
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
        builder_add(out, RULE_NAMES[puzzle->rules]);
    }
    if (parsed->format != FORMAT_JSON) {
        write_name(out, PARAMETER_FORMAT);
        builder_add(out, FORMATS[parsed->format].name);
    }
}
