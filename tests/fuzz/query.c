/* A query is refused with a sendable problem, or else written out and read again unchanged. */
#include "server/api/query.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static span decode(span text, char **out) {
    span decoded = {*out, 0};
    for (size_t i = 0; i < text.size; i++, decoded.size++) {
        bool is_escape = text.data[i] == '%' && i + 2 < text.size;
        *(*out)++ =
            (char)(is_escape ? strtol((char[]){text.data[i + 1], text.data[i + 2], 0}, NULL, 16)
                             : text.data[i]);
        i += is_escape ? 2 : 0;
    }
    return decoded;
}

static bool same_notation(const notation_t *a, const notation_t *b) {
    return a->format == b->format && strcmp(a->template, b->template) == 0 &&
           memcmp(a->labels, b->labels, sizeof a->labels) == 0;
}

static bool parse(span text, query *parsed, problem *error) {
    char values[8192], *end = values;
    text.size = text.size < sizeof values ? text.size : sizeof values;
    request asked = {.route = &(route){.takes = ~0U}};
    while (text.size > 0 && asked.argument_count < REQUEST_MAX_ARGUMENTS) {
        argument *next = &asked.arguments[asked.argument_count++];
        next->value = span_cut_trimmed(&text, '&');
        next->name = span_cut_trimmed(&next->value, '=');
        next->value = decode(next->value, &end);
    }
    return query_parse(parsed, &asked, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    query first, second;
    problem error = {0};
    if (parse((span){(const char *)data, size}, &first, &error)) {
        char text[QUERY_MAX_WRITTEN];
        builder out = builder_over(text, sizeof text);
        query_write(&first, &out);
        if (first.notation.format == FORMATS) { /* the default is left out */
            builder_add(&out, "&format=json");
        }
        bool valid = parse(span_of(text), &second, &error);
        const hanoi_puzzle *a = &first.puzzle, *b = &second.puzzle;
        assert(valid && same_notation(&first.notation, &second.notation) && a->disks == b->disks &&
               a->pegs == b->pegs && a->rules == b->rules);
        assert(memcmp(a->start, b->start, a->disks) == 0 &&
               memcmp(a->goal, b->goal, a->disks) == 0);
    } else {
        check_sendable(&error);
    }
    return 0;
}
