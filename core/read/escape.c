#include "core/read/escape.h"

#include <ctype.h>
#include <utf8proc.h>

/* A character past U+FFFF is written as two units of UTF-16, a high surrogate and a low one. */
enum { UNIT_SIZE = 6, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };

/* The value of the \uXXXX that a text starts with, or -1. */
static int32_t read_unit(span text) {
    if (text.size < UNIT_SIZE || text.data[0] != '\\' || text.data[1] != 'u') {
        return -1;
    }
    int32_t unit = 0;
    for (size_t at = 2; at < UNIT_SIZE; at++) {
        int digit = tolower((unsigned char)text.data[at]);
        if (!isxdigit(digit)) {
            return -1;
        }
        unit = 16 * unit + (isdigit(digit) ? digit - '0' : 10 + digit - 'a');
    }
    return unit;
}

static bool is_surrogate(int32_t unit, int32_t first) {
    return unit >= first && unit < first + SURROGATES;
}

size_t escape_decode(span text, character_t *character) {
    if (text.size < 2 || text.data[0] != '\\') {
        return 0;
    }
    if (span_byte_is_in(text.data[1], "\"\\/")) {
        *character = (character_t){1, {text.data[1]}};
        return 2;
    }
    size_t size = UNIT_SIZE;
    int32_t code = read_unit(text);
    if (is_surrogate(code, HIGH_SURROGATE)) {
        int32_t low = read_unit(span_after(text, UNIT_SIZE));
        if (is_surrogate(low, LOW_SURROGATE)) {
            code = 0x10000 + (code - HIGH_SURROGATE) * SURROGATES + (low - LOW_SURROGATE);
            size += UNIT_SIZE;
        }
    }
    if (code < ' ' || !utf8proc_codepoint_valid(code)) {
        return 0;
    }
    character->size = (size_t)utf8proc_encode_char(code, (uint8_t *)character->bytes);
    return size;
}

void escape_add_decoded(builder *out, span text) {
    while (text.size > 0) {
        character_t character = {1, {text.data[0]}};
        size_t size = escape_decode(text, &character);
        builder_add_span(out, (span){character.bytes, character.size});
        text = span_after(text, size > 0 ? size : 1);
    }
}
