#include "core/guess/describe.h"

#include <string.h>

static span span_between(const char *start, const char *end) {
    return (span){start, (size_t)(end - start)};
}

/* Tabs are kept, as a template may hold them. */
static void add_line(builder *template, span line) {
    for (const char *tab; (tab = memchr(line.data, '\t', line.size));) {
        builder_add_printable(template, span_between(line.data, tab));
        builder_add(template, "\t");
        line = span_between(tab + 1, line.data + line.size);
    }
    builder_add_printable(template, line);
}

/* A list's move may be laid out over several lines, which a template has as one. */
static void add_literal(builder *template, span literal) {
    if (!span_has(literal, "\n")) {
        add_line(template, literal);
        return;
    }
    while (literal.size > 0) {
        add_line(template, span_cut_trimmed(&literal, '\n'));
    }
}

/* A move that fills its line keeps the spaces around it. */
static span written_move(const page_t *page, range_t move) {
    span written = page_written_wide(page, move);
    range_t line = page_line(page, move.start);
    return line.start == move.start && line.end == move.end ? written : span_trim(written);
}

/* A template has no field for the spare peg, so it ends with the field before that. */
static void write_template(builder *template, const page_t *page, const match_t *example,
                           const wording_t *wording) {
    span move = written_move(page, example->range);
    const char *next = move.data;
    const slot_t *slot = example->first_field;
    for (int field = 0; field < wording->field_count; field++) {
        span written = page_written(page, slot_range(slot));
        if (wording->fields[field] == MEANS_SPARE || wording->fields[field] == MEANS_UNKNOWN) {
            return;
        }
        add_literal(template, span_between(next, written.data));
        builder_add(template, TEMPLATE_FIELDS[wording->fields[field]]);
        next = written.data + written.size;
        slot = page_slot(page, slot->end + wording_gap(wording, field + 1).size);
    }
    add_literal(template, span_between(next, move.data + move.size));
}

void describe_template(const page_t *page, const match_t *example, dialect_t *dialect) {
    char bytes[2 * NOTATION_MAX_TEMPLATE], ignored[1];
    builder template = builder_over(bytes, sizeof bytes),
            rule = builder_over(ignored, sizeof ignored);
    write_template(&template, page, example, &dialect->wordings[example->wording]);
    if (!span_is_utf8(page_written(page, example->range)) ||
        !notation_set_template(&dialect->notation, (span){bytes, template.size}, &rule)) {
        const char *plain = example->move.names_disk ? "{disk}: {from} -> {to}" : "{from} -> {to}";
        notation_set_template(&dialect->notation, span_of(plain), &rule);
    }
}

/* JSON may have other spaces, and quotes around its pegs. */
static bool is_same_json(const char *found, const char *named) {
    for (;; found++, named++) {
        found += strspn(found, " \"");
        named += strspn(named, "\"");
        if (*found != *named || *named == '\0') {
            return *found == *named;
        }
    }
}

const format *describe_format(const char *template, bool is_list, bool is_counted) {
    for (const format *named = FORMATS; named < FORMATS + FORMAT_COUNT; named++) {
        bool has_frame = is_list == (*named->opening == '[') && is_counted == named->counted;
        bool has_moves = named->is_json ? is_same_json(template, named->template)
                                        : strcmp(template, named->template) == 0;
        if (has_frame && has_moves) {
            return named;
        }
    }
    return NULL;
}
