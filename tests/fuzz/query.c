/* A query is refused with a sendable problem, or else written out and read again unchanged. */
#include "server/api/query.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static bool parse(span text, query *parsed, problem *error) {
    request asked = {.route = &(route){.takes = ~0U}};
    while (text.size > 0 && asked.field_count < REQUEST_MAX_FIELDS) {
        field *next = &asked.fields[asked.field_count++];
        next->value = span_cut(&text, '&');
        next->name = span_cut(&next->value, '=');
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
        bool valid = parse(span_of(text), &second, &error);
        const hanoi_puzzle *a = &first.puzzle, *b = &second.puzzle;
        assert(valid && first.format == second.format && a->disks == b->disks &&
               a->pegs == b->pegs && a->rules == b->rules);
        assert(memcmp(a->start, b->start, a->disks) == 0 &&
               memcmp(a->goal, b->goal, a->disks) == 0);
    } else {
        check_sendable(&error);
    }
    return 0;
}
