#include "core/base/span.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

span span_of(const char *text) {
    return text ? (span){text, strlen(text)} : (span){"", 0};
}

span span_after(span text, size_t count) {
    return (span){text.data + count, text.size - count};
}

span span_start(span text, size_t max) {
    while (max > 0 && max < text.size && !span_starts_character(text.data[max])) {
        max--;
    }
    return (span){text.data, max < text.size ? max : text.size};
}

span span_trim(span text) {
    while (text.size > 0 && isspace((unsigned char)text.data[0])) {
        text = span_after(text, 1);
    }
    while (text.size > 0 && isspace((unsigned char)text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

size_t span_find(span text, size_t offset, char byte) {
    const char *found = memchr(text.data + offset, byte, text.size - offset);
    return found ? (size_t)(found - text.data) : text.size;
}

size_t span_line_start(span text, size_t offset) {
    const char *newline = memrchr(text.data, '\n', offset);
    return newline ? (size_t)(newline + 1 - text.data) : 0;
}

span span_cut_trimmed(span *rest, char delimiter) {
    span item = {rest->data, span_find(*rest, 0, delimiter)};
    bool has_delimiter = item.size < rest->size;
    *rest = span_after(*rest, has_delimiter ? item.size + 1 : item.size);
    return span_trim(item);
}

bool span_is_any_case(span text, const char *word) {
    return text.size == strlen(word) && strncasecmp(text.data, word, text.size) == 0;
}

size_t span_index_any_case(span text, const char *const *words, size_t count) {
    size_t index = 0;
    while (index < count && !span_is_any_case(text, words[index])) {
        index++;
    }
    return index;
}

bool span_has(span text, const char *part) {
    return memmem(text.data, text.size, part, strlen(part)) != NULL;
}

bool span_starts_with(span text, const char *start) {
    return text.size >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

bool span_equals(span one, span other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

bool span_byte_is_in(char byte, const char *set) {
    return byte != '\0' && strchr(set, byte);
}

bool span_is_utf8(span text) {
    return utf8proc_decompose((const uint8_t *)text.data, (utf8proc_ssize_t)text.size, NULL, 0,
                              0) >= 0;
}

static bool has_byte_within(span text, size_t at, char lowest, char highest) {
    return at < text.size && text.data[at] >= lowest && text.data[at] <= highest;
}

/* An escape is ESC, any bytes like the "(" of "ESC ( B", and a final byte. After "ESC [" it may
 * also have parameters, as in "ESC [ 1;31 m". */
size_t span_terminal_escape(span text) {
    if (!span_starts_with(text, "\x1B")) {
        return 0;
    }
    bool has_parameters = span_starts_with(text, "\x1B[");
    size_t at = has_parameters ? 2 : 1;
    while (has_parameters && has_byte_within(text, at, '0', '?')) {
        at++;
    }
    while (has_byte_within(text, at, ' ', '/')) {
        at++;
    }
    return has_byte_within(text, at, has_parameters ? '@' : '0', '~') ? at + 1 : 0;
}

size_t span_digits(span text) {
    size_t count = 0;
    while (count < text.size && isdigit((unsigned char)text.data[count])) {
        count++;
    }
    return count;
}

bool span_number(span text, uint64_t *number) {
    if (text.size == 0 || span_digits(text) != text.size) {
        return false;
    }
    *number = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint64_t digit = (uint64_t)(text.data[i] - '0');
        *number = *number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : *number * 10 + digit;
    }
    return true;
}

uint64_t span_hash(span text) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < text.size; i++) {
        hash = (hash ^ (unsigned char)text.data[i]) * 0x100000001B3U;
    }
    return hash;
}

size_t span_drain(span *text, char *out, size_t max) {
    size_t size = text->size < max ? text->size : max;
    if (size > 0) {
        memcpy(out, text->data, size);
        *text = span_after(*text, size);
    }
    return size;
}
