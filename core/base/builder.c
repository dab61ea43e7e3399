#include "core/base/builder.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

static const char HEX_DIGITS[] = "0123456789abcdef";

builder builder_over(char *array, size_t capacity) {
    array[0] = '\0';
    return (builder){array, 0, capacity};
}

static size_t room(const builder *out) {
    return out->capacity - 1 - out->size;
}

void builder_add_span(builder *out, span text) {
    out->size += span_drain(&text, out->data + out->size, room(out));
    out->data[out->size] = '\0';
}

void builder_add(builder *out, const char *text) {
    builder_add_span(out, span_of(text));
}

void builder_add_number(builder *out, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    builder_add_span(out, (span){digits + first, sizeof digits - first});
}

void builder_add_hex(builder *out, uint64_t number) {
    char digits[16];
    for (size_t i = sizeof digits; i > 0; i--, number >>= 4) {
        digits[i - 1] = HEX_DIGITS[number & 15];
    }
    builder_add_span(out, (span){digits, sizeof digits});
}

void builder_add_encoded(builder *out, span text) {
    for (size_t i = 0; i < text.size && room(out) >= 3; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (isgraph(byte) && byte != '"' && byte != '\\') {
            out->data[out->size++] = (char)byte;
        } else {
            builder_printf(out, "%%%02X", byte);
        }
    }
    out->data[out->size] = '\0';
}

/* Takes one character out of the text, or one byte that is not UTF-8, whose code is -1. */
static span take_character(span *text, int32_t *code) {
    ssize_t size = utf8proc_iterate((const uint8_t *)text->data, (ssize_t)text->size, code);
    span character = {text->data, size > 0 ? (size_t)size : 1};
    *text = span_after(*text, character.size);
    return character;
}

static bool is_printable(int32_t code) {
    utf8proc_category_t kind = utf8proc_category(code);
    return code >= 0 && kind != UTF8PROC_CATEGORY_CC && kind != UTF8PROC_CATEGORY_CF;
}

void builder_add_printable(builder *out, span text) {
    for (int32_t code; text.size > 0;) {
        size_t escape_size = span_terminal_escape(text);
        if (escape_size > 0) {
            text = span_after(text, escape_size);
            continue;
        }
        span character = take_character(&text, &code);
        if (is_printable(code)) {
            builder_add_span(out, character);
        } else if (code < 0 || code == '\t') {
            builder_add(out, code < 0 ? "\uFFFD" : " ");
        }
    }
}

void builder_add_revealed(builder *out, span text) {
    for (int32_t code; text.size > 0;) {
        span character = take_character(&text, &code);
        (is_printable(code) ? builder_add_span : builder_add_encoded)(out, character);
    }
}

void builder_add_escaped(builder *out, const char *text, const char *kept) {
    for (; *text; text++) {
        if (isalnum((unsigned char)*text) || strchr(kept, *text)) {
            builder_add_span(out, (span){text, 1});
        } else {
            builder_printf(out, "%%%02X", (unsigned char)*text);
        }
    }
}

void builder_vprintf(builder *out, const char *format, va_list arguments) {
    int wanted = vsnprintf(out->data + out->size, room(out) + 1, format, arguments);
    if (wanted > 0) {
        out->size += (size_t)wanted < room(out) ? (size_t)wanted : room(out);
    }
}

void builder_printf(builder *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    builder_vprintf(out, format, arguments);
    va_end(arguments);
}
