#include "core/text/advice.h"

#include "core/base/json.h"
#include "core/text/parse.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_EXCERPT = 64 };

static bool starts_with(span text, char first) {
    return text.size > 0 && text.data[0] == first;
}

static bool has_control_byte(span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (iscntrl((unsigned char)text.data[i])) {
            return true;
        }
    }
    return false;
}

span advice_excerpt(span text) {
    span start = {text.data, MIN(text.size, MAX_EXCERPT)};
    while (start.size > 0 && start.size < text.size && (text.data[start.size] & 0xC0) == 0x80) {
        start.size--; /* not in the middle of a character */
    }
    return !has_control_byte(start) && jsontext_is_utf8(start) ? start : span_of("");
}

static bool has_number_too_large(span text) {
    for (; text.size > 0; text = span_after(text, 1)) {
        uint64_t number;
        size_t digits = span_digits(text);
        if (digits > 0 && !parse_count((span){text.data, digits}, &number)) {
            return true;
        }
    }
    return false;
}

static bool looks_like_ndjson(unreadable input) {
    hanoi_attempt move;
    if (input.in_array) { /* the bracket was a pair's own */
        return span_digits(input.text) > 0 && span_has(input.text, "]");
    }
    const char *end = memchr(input.text.data, '}', input.text.size);
    return end && parse_move(FORMAT_NDJSON,
                             (span){input.text.data, (size_t)(end + 1 - input.text.data)}, &move);
}

/* The format in which the text would be a good start, or READABLE_COUNT. */
static format_id guess_format(unreadable input) {
    if (starts_with(input.text, '[')) { /* ndjson stops at a second opening bracket */
        bool nested = strchr("[{", input.text.data[input.text.size - 1]) != NULL;
        return !format_is_json(input.format) || nested ? FORMAT_JSON : READABLE_COUNT;
    }
    if (looks_like_ndjson(input)) {
        return FORMAT_NDJSON;
    }
    format_id format = input.in_array ? READABLE_COUNT : FORMAT_JUNGOL;
    while (format < READABLE_COUNT && !parse_starts_like(format, input.text)) {
        format++;
    }
    return format;
}

static const char *json_cause(span text) {
    if (span_has(text, "more item")) {
        return "console.log shows only the first 100 items of an array: print "
               "JSON.stringify(answer) instead.";
    }
    if (starts_with(text, '(')) {
        return "Python's tuples are not JSON: print json.dumps(answer) instead.";
    }
    if (span_has(text, "'") || (starts_with(text, '{') && !span_has(text, "\""))) {
        return "JSON puts names in double quotes and pegs in none: print json.dumps(answer) or "
               "JSON.stringify(answer), with numbers for pegs.";
    }
    if (starts_with(text, '[') && span_has(text, "\"")) {
        return "In JSON, pegs are numbers, not strings.";
    }
    return NULL;
}

static const char *line_cause(unreadable input, format_id guess) {
    const format_info *format = &READABLE_FORMATS[input.format];
    bool run_together =
        input.text.size >= (format->counted ? strlen("11 3") : 2 * strlen(format->example));
    if (guess == input.format && input.only_line && run_together) {
        return "The body is all one line. End each line with a newline, and send a file with "
               "curl --data-binary file, since -d strips them.";
    }
    if (guess == FORMAT_BAEKJOON && !format->counted) {
        return "Only the baekjoon format starts with the number of moves.";
    }
    return NULL;
}

static const char *usual_cause(unreadable input, format_id guess) {
    if (span_has(input.text, "\x1B")) {
        return "It holds a terminal's colour codes: print it without colours.";
    }
    if (has_control_byte(input.text)) {
        return "The body is not text: send the program's output.";
    }
    if (input.text.size > 0 && advice_excerpt(input.text).size == 0) {
        return "The body is not UTF-8. If it is CP949 or ANSI, save it as UTF-8.";
    }
    if (has_number_too_large(input.text)) {
        return "A number there is larger than 2^63-1.";
    }
    return format_is_json(input.format) ? json_cause(input.text) : line_cause(input, guess);
}

void advice_add(builder *out, unreadable input) {
    format_id guess = input.first ? guess_format(input) : READABLE_COUNT;
    const char *cause = usual_cause(input, guess);
    if (cause) {
        builder_printf(out, " %s", cause);
    } else if (guess != READABLE_COUNT && guess != input.format) {
        builder_printf(out, " The body looks like %s: choose format=%s.",
                       READABLE_FORMATS[guess].name, READABLE_FORMATS[guess].name);
    }
}
