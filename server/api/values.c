#include "server/api/values.h"

#include "core/base/json.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

static bool read_within(span text, int min, int max, int *number) {
    uint64_t value;
    if (!span_number(text, &value) || value < (uint64_t)min || value > (uint64_t)max) {
        return false;
    }
    *number = (int)value;
    return true;
}

bool value_number(argument given, int min, int max, int *number, problem *error) {
    return given.value.size == 0 || read_within(given.value, min, max, number) ||
           VALUE_MUST(given.name.data, error, "be a whole number from %d to %d.", min, max);
}

static bool read_peg(span text, int pegs, int *peg) {
    int letter = text.size == 1 ? toupper((unsigned char)text.data[0]) - 'A' + 1 : 0;
    if (letter >= 1 && letter <= pegs) {
        *peg = letter;
        return true;
    }
    return read_within(text, 1, pegs, peg);
}

bool value_peg(argument given, int pegs, int *peg, problem *error) {
    return given.value.size == 0 || read_peg(given.value, pegs, peg) ||
           VALUE_MUST(given.name.data, error, "be a peg from 1 to %d.", pegs);
}

bool value_keyword(argument given, const char *const *words, int count, int *index,
                   problem *error) {
    if (given.value.size == 0) {
        return true;
    }
    int found = (int)span_index_any_case(given.value, words, (size_t)count);
    if (found < count) {
        *index = found;
        return true;
    }
    char choices[128];
    builder out = builder_over(choices, sizeof choices);
    for (int i = 0; i < count; i++) {
        builder_add(&out, i == 0 ? "" : i < count - 1 ? ", " : " or ");
        builder_add(&out, words[i]);
    }
    return VALUE_MUST(given.name.data, error, "be %s.", choices);
}

bool value_count(argument given, move_count *count, problem *error) {
    span text = given.value;
    while (text.size > 0 && text.data[0] == '0') {
        text = span_after(text, 1);
    }
    if (span_digits(text) < text.size || text.size > COUNT_MAX_DIGITS) {
        return VALUE_MUST(given.name.data, error,
                          "be a whole number from 0, in at most %d decimal digits.",
                          COUNT_MAX_DIGITS);
    }
    unsigned char digits[COUNT_MAX_DIGITS];
    for (size_t i = 0; i < text.size; i++) {
        digits[i] = (unsigned char)(text.data[i] - '0');
    }
    mpz_roinit_n(count->value, count->limbs,
                 text.size > 0 ? mpn_set_str(count->limbs, digits, text.size, 10) : 0);
    return true;
}

/* Takes the next disk's peg: a character, or in a list whatever stands before the delimiter. */
static span take_item(span *rest, char delimiter) {
    span item = {rest->data, 1};
    if (delimiter) {
        item = span_cut_trimmed(rest, delimiter);
        *rest = span_trim(*rest);
    } else {
        *rest = span_after(*rest, 1);
    }
    return item;
}

bool value_position(argument given, int pegs, uint8_t *position, int *disks, problem *error) {
    span rest = given.value;
    const char *delimiter = span_has(rest, ",") ? "," : span_has(rest, " ") ? " " : "";
    bool dangling = rest.data[rest.size - 1] == ',';
    for (*disks = 0; rest.size > 0 || dangling; ++*disks) {
        int peg;
        if (*disks == HANOI_MAX_DISKS) {
            return VALUE_MUST(given.name.data, error, "have at most %d disks.", HANOI_MAX_DISKS);
        }
        if (!read_peg(take_item(&rest, *delimiter), pegs, &peg)) {
            return VALUE_MUST(given.name.data, error,
                              "give each disk, smallest first, a peg from 1 to %d, as in 221. "
                              "Check disk %d.",
                              pegs, *disks + 1);
        }
        position[*disks] = (uint8_t)peg;
    }
    return true;
}

static bool refuse_stacks(argument given, problem *error) {
    return VALUE_MUST(given.name.data, error,
                      "list the disks of %d to %d pegs, by numbers from 1 to %d, as in "
                      "[[3],[2,1],[]].",
                      HANOI_MIN_PEGS, HANOI_MAX_PEGS, HANOI_MAX_DISKS);
}

/* Raises `*largest` to the stack's largest disk. */
static bool read_stack(argument given, const json_t *stack, int peg, uint8_t *position,
                       int *largest, problem *error) {
    json_int_t below = HANOI_MAX_DISKS;
    for (size_t i = 0; i < json_array_size(stack); i++) {
        json_int_t disk = json_integer_value(json_array_get(stack, i));
        if (disk < 1 || disk > HANOI_MAX_DISKS) {
            return refuse_stacks(given, error);
        }
        if (position[disk - 1] != 0) {
            return VALUE_MUST(given.name.data, error,
                              "hold each disk once, but disk %lld is repeated.", disk);
        }
        if (disk > below) {
            return VALUE_MUST(given.name.data, error,
                              "list each peg from the bottom up, but disk %lld lies on disk %lld, "
                              "which is smaller.",
                              disk, below);
        }
        position[disk - 1] = (uint8_t)peg;
        *largest = MAX(*largest, (int)disk);
        below = disk;
    }
    return json_is_array(stack) || refuse_stacks(given, error);
}

bool value_stacks(argument given, uint8_t *position, int *pegs, int *disks, problem *error) {
    bool out_of_memory = false;
    json_t *stacks = jsontext_read(given.value, &out_of_memory);
    if (out_of_memory) {
        return problem_no_memory(error);
    }
    size_t count = json_array_size(stacks);
    bool valid =
        (count >= HANOI_MIN_PEGS && count <= HANOI_MAX_PEGS) || refuse_stacks(given, error);
    memset(position, 0, HANOI_MAX_DISKS);
    *disks = 0;
    for (*pegs = 0; valid && (size_t)*pegs < count; ++*pegs) {
        valid = read_stack(given, json_array_get(stacks, (size_t)*pegs), *pegs + 1, position, disks,
                           error);
    }
    json_decref(stacks);
    const uint8_t *gap = memchr(position, 0, (size_t)*disks);
    return valid && (!gap || VALUE_MUST(given.name.data, error,
                                        "hold disks 1 to %d, but disk %td is missing.", *disks,
                                        gap + 1 - position));
}

bool value_text(argument given, size_t max, problem *error) {
    return given.value.size == 0 || (given.value.size <= max && span_is_utf8(given.value)) ||
           VALUE_MUST(given.name.data, error, "be UTF-8 text of at most %zu bytes.", max);
}

/* A form shows the `reason`, which opens with `subject` in place of the parameter's name. */
static bool refuse_notation(const char *name, const char *subject, const char *rule,
                            problem *error) {
    json_t *members =
        json_pack("{ss ss+++}", "parameter", name, "reason", subject, " must ", rule, ".");
    return problem_with(error, PROBLEM_INVALID_PARAMETER, members, "%s must %s.", name, rule);
}

bool value_refuse_template(const char *name, const char *rule, problem *error) {
    return refuse_notation(name, "The template", rule, error);
}

bool value_refuse_labels(const char *name, const char *rule, problem *error) {
    return refuse_notation(name, "Peg names", rule, error);
}

bool value_template(argument given, notation_t *notation, problem *error) {
    char text[2 * NOTATION_MAX_TEMPLATE];
    builder rule = builder_over(text, sizeof text);
    return given.value.size == 0 || notation_set_template(notation, given.value, &rule) ||
           value_refuse_template(given.name.data, text, error);
}

bool value_labels(argument given, int pegs, notation_t *notation, problem *error) {
    char text[128];
    builder rule = builder_over(text, sizeof text);
    return given.value.size == 0 || notation_set_labels(notation, given.value, pegs, &rule) ||
           value_refuse_labels(given.name.data, text, error);
}
