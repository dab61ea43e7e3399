#include "core/text/parse.h"

#include "core/base/json.h"

#include <ctype.h>

static bool from_json(span text, hanoi_attempt *move) {
    json_t *value = jsontext_read(text);
    json_int_t from, to, disk = 0;
    bool read = json_is_array(value) ? json_unpack(value, "[II!]", &from, &to) == 0
                                     : json_unpack(value, "{sIsIs?I!}", "from", &from, "to", &to,
                                                   "disk", &disk) == 0;
    if (read) {
        *move = (hanoi_attempt){from, to, disk, json_object_get(value, "disk") != NULL};
    }
    json_decref(value);
    return read;
}

bool parse_count(span text, uint64_t *count) {
    return span_number(text, count) && *count <= INT64_MAX;
}

/* Takes a number, or for a peg also a letter, with any spaces around it that `pattern` lacks. */
static bool take_value(span *text, const char *pattern, int64_t *value) {
    *text = span_trim(*text);
    size_t size = span_digits(*text);
    uint64_t number;
    if (size == 0 && *pattern != 'D' && text->size > 0 && isalpha((unsigned char)text->data[0])) {
        number = (uint64_t)(toupper((unsigned char)text->data[0]) - 'A') + 1;
        size = 1;
    } else if (!parse_count((span){text->data, size}, &number)) {
        return false;
    }
    *value = (int64_t)number;
    *text = span_after(*text, size);
    if (pattern[1] != ' ') {
        *text = span_trim(*text);
    }
    return true;
}

/* Takes one line's worth from the start of the text. */
static bool take_pattern(const format_info *format, span *text, hanoi_attempt *move) {
    *move = (hanoi_attempt){.names_disk = format->names_disk};
    for (const char *part = format->pattern; *part; part++) {
        if (*part == 'D' || *part == 'F' || *part == 'T') {
            int64_t *value = *part == 'D' ? &move->disk : *part == 'F' ? &move->from : &move->to;
            if (!take_value(text, part, value)) {
                return false;
            }
        } else if (text->size > 0 &&
                   tolower((unsigned char)text->data[0]) == tolower((unsigned char)*part)) {
            *text = span_after(*text, 1);
        } else {
            return false;
        }
    }
    return true;
}

bool parse_move(format_id format, span text, hanoi_attempt *move) {
    if (format_is_json(format)) {
        return from_json(text, move);
    }
    return take_pattern(&READABLE_FORMATS[format], &text, move) && text.size == 0;
}

bool parse_starts_like(format_id format, span text) {
    if (READABLE_FORMATS[format].counted) {
        size_t digits = span_digits(text);
        span rest = span_trim(span_after(text, digits));
        return digits > 0 && (rest.size == 0 || span_digits(rest) > 0);
    }
    hanoi_attempt move;
    return take_pattern(&READABLE_FORMATS[format], &text, &move);
}
