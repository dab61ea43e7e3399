#include "core/write/notation.h"

#include <ctype.h>
#include <string.h>

#define PLAIN_TEXT "text/plain; charset=utf-8"
#define ARRAY "[", ",", "]"
#define LINES "", "", ""

const format FORMATS[FORMAT_COUNT] = {
    {"json", "application/json", "[{from},{to}]", ARRAY, .is_json = true},
    {"ndjson", "application/x-ndjson; charset=utf-8",
     "{\"disk\":{disk},\"from\":{from},\"to\":{to}}", LINES, .is_json = true, .is_saved = true},
    {"jungol", PLAIN_TEXT, "{disk} : {from} -> {to}", LINES, .counted = false},
    {"korean", PLAIN_TEXT, "{disk}번 원판을 {from}번 기둥에서 {to}번 기둥으로 이동", LINES,
     .counted = false},
    {"english", PLAIN_TEXT, "Move disk {disk} from peg {from} to peg {to}", LINES,
     .counted = false},
    {"baekjoon", PLAIN_TEXT, "{from} {to}", LINES, .counted = true},
    {"triples", "application/json", "[{disk},{from},{to}]", ARRAY, .is_json = true},
};

static const format UNNAMED = {NULL, PLAIN_TEXT, NULL, LINES, .counted = false};

const char *const TEMPLATE_FIELDS[FIELD_NONE] = {"{from}", "{to}", "{disk}", "{step}"};

const format *format_named(span name) {
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (span_is_any_case(name, FORMATS[i].name)) {
            return &FORMATS[i];
        }
    }
    return NULL;
}

static void copy(char *array, size_t capacity, span text) {
    builder out = builder_over(array, capacity);
    builder_add_span(&out, text);
}

void notation_set_format(notation_t *notation, const format *named) {
    notation->format = named;
    copy(notation->template, sizeof notation->template, span_of(named->template));
}

/* Takes the text before the next lower-case word in braces, and returns that word with its
 * braces. It is empty if there is none. */
static span take_braced(span *rest, span *literal) {
    for (size_t at = 0; at < rest->size; at++) {
        size_t end = at + 1;
        while (rest->data[at] == '{' && end < rest->size &&
               islower((unsigned char)rest->data[end])) {
            end++;
        }
        if (end > at + 1 && end < rest->size && rest->data[end] == '}') {
            *literal = (span){rest->data, at};
            *rest = span_after(*rest, end + 1);
            return (span){literal->data + at, end + 1 - at};
        }
    }
    *literal = *rest;
    *rest = span_after(*rest, rest->size);
    return *rest;
}

template_field template_next(span *rest, span *literal) {
    return (template_field)span_index_any_case(take_braced(rest, literal), TEMPLATE_FIELDS,
                                               FIELD_NONE);
}

bool notation_has(const notation_t *notation, template_field field) {
    return strstr(notation->template, TEMPLATE_FIELDS[field]) != NULL;
}

static bool is_text(span text, size_t max, builder *rule) {
    bool plain = text.size > 0 && text.size <= max;
    for (size_t i = 0; plain && i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        bool is_c1 = i > 0 && text.data[i - 1] == '\xC2' && byte < 0xA0;
        plain = !is_c1 && (!iscntrl(byte) || byte == '\t');
    }
    if (plain && span_is_utf8(text)) {
        return true;
    }
    builder_printf(rule, "be 1 to %zu bytes of UTF-8, with no control character but tab", max);
    return false;
}

bool notation_set_template(notation_t *notation, span template, builder *rule) {
    if (!is_text(template, NOTATION_MAX_TEMPLATE, rule)) {
        return false;
    }
    int uses[FIELD_NONE] = {0};
    for (span rest = template, literal, word; (word = take_braced(&rest, &literal)).size > 0;) {
        size_t field = span_index_any_case(word, TEMPLATE_FIELDS, FIELD_NONE);
        if (field == FIELD_NONE) {
            builder_printf(rule, "hold no field but {from}, {to}, {disk} and {step}, not %.*s",
                           (int)word.size, word.data);
            return false;
        }
        uses[field]++;
    }
    for (template_field field = 0; field < FIELD_NONE; field++) {
        bool required = field <= FIELD_TO;
        if (uses[field] > 1 || uses[field] < required) {
            builder_printf(rule, "hold %s %sonce, as in {disk}: {from} -> {to}",
                           TEMPLATE_FIELDS[field], required ? "" : "at most ");
            return false;
        }
    }
    notation->format = &UNNAMED;
    copy(notation->template, sizeof notation->template, template);
    return true;
}

bool notation_set_labels(notation_t *notation, span list, int pegs, builder *rule) {
    int count = 1;
    for (size_t i = 0; i < list.size; i++) {
        if (list.data[i] == ',') {
            count++;
        }
    }
    if (count != pegs) {
        builder_printf(rule, "name all %d pegs, with commas between, as in %.*s", pegs,
                       2 * pegs - 1, "A,B,C,D,E,F,G,H,I");
        return false;
    }
    memset(notation->labels, 0, sizeof notation->labels);
    for (int peg = 0; peg < pegs; peg++) {
        span label = span_cut_trimmed(&list, ',');
        if (!is_text(label, NOTATION_MAX_LABEL, rule)) {
            builder_add(rule, ", for each peg");
            return false;
        }
        for (int other = 0; other < peg; other++) {
            if (span_is_any_case(label, notation->labels[other])) {
                builder_printf(rule, "differ in more than letter case. Check pegs %d and %d",
                               other + 1, peg + 1);
                return false;
            }
        }
        copy(notation->labels[peg], sizeof notation->labels[peg], label);
    }
    notation->has_labels = true;
    return true;
}

void notation_label_in_row(notation_t *notation, char first, int pegs) {
    memset(notation->labels, 0, sizeof notation->labels);
    for (int peg = 0; peg < pegs; peg++) {
        notation->labels[peg][0] = (char)(first + peg);
    }
    notation->has_labels = first != '1';
}

const char *notation_label(const notation_t *notation, int peg) {
    static const char DIGITS[HANOI_MAX_PEGS][2] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    return notation->has_labels ? notation->labels[peg - 1] : DIGITS[peg - 1];
}

void notation_add_labels(builder *out, const notation_t *notation, int pegs) {
    for (int peg = 1; peg <= pegs; peg++) {
        builder_add(out, peg > 1 ? "," : "");
        builder_add(out, notation_label(notation, peg));
    }
}

/* As JSON writes one, so not 007 or -0. */
static bool is_integer(span text) {
    span digits = span_after(text, text.data[0] == '-');
    uint64_t value;
    return span_number(digits, &value) && value <= INT64_MAX &&
           (digits.data[0] != '0' || text.size == 1);
}

bool notation_labels_are_numbers(const notation_t *notation) {
    for (int peg = 1; peg <= HANOI_MAX_PEGS && *notation_label(notation, peg); peg++) {
        if (!is_integer(span_of(notation_label(notation, peg)))) {
            return false;
        }
    }
    return true;
}
