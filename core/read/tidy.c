#include "core/read/tidy.h"

#include <ctype.h>

enum { INVISIBLE = -1 };

size_t tidy_colour(span text) {
    if (text.size < 3 || text.data[0] != '\x1B' || text.data[1] != '[') {
        return 0;
    }
    size_t size = 2;
    while (size < text.size && text.data[size] >= '0' && text.data[size] <= '?') {
        size++;
    }
    return size < text.size && isalpha((unsigned char)text.data[size]) ? size + 1 : 0;
}

/* What the start of the text stands for, and how many bytes that is. */
static int fold(span text, size_t *size) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    if ((*size = tidy_colour(text)) > 0) {
        return INVISIBLE;
    }
    if (bytes[0] == 0xC2 && text.size >= 2 && bytes[1] == 0xA0) {
        *size = 2;
        return ' ';
    }
    if (bytes[0] >> 4 == 0xE && text.size >= 3 && bytes[1] >> 6 == 2 && bytes[2] >> 6 == 2) {
        int code = (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
        *size = 3;
        if ((code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000) {
            return ' ';
        }
        if ((code >= 0x200B && code <= 0x200F) || code == 0xFE0F || code == 0xFEFF) {
            return INVISIBLE;
        }
        if (code >= 0xFF01 && code <= 0xFF5E) {
            return code - 0xFF01 + '!';
        }
    }
    *size = 1;
    return isspace(bytes[0]) ? ' ' : bytes[0];
}

span tidy(span text, char *out, uint32_t *origins) {
    size_t size = 0;
    for (size_t at = 0, width = 0;; at += width) {
        if (origins) {
            origins[size] = (uint32_t)at;
        }
        if (at == text.size) {
            return (span){out, size};
        }
        int byte = fold(span_after(text, at), &width);
        if (byte != INVISIBLE && (byte != ' ' || size == 0 || out[size - 1] != ' ')) {
            out[size++] = (char)byte;
        }
    }
}

/* Whether the byte is, or is part of, a Latin, Greek or Cyrillic letter. */
static bool is_letter(span text, size_t at) {
    for (int back = 0; back < 2 && at > 0 && (text.data[at] & 0xC0) == 0x80; back++) {
        at--;
    }
    unsigned char lead = (unsigned char)text.data[at];
    return isalpha(lead) || (lead >= 0xC3 && lead <= 0xD4) || lead == 0xE1;
}

bool tidy_joined(span text, size_t at) {
    if (at == 0 || at >= text.size) {
        return false;
    }
    unsigned char before = (unsigned char)text.data[at - 1], byte = (unsigned char)text.data[at];
    if (isdigit(before)) {
        return isdigit(byte);
    }
    return is_letter(text, at - 1) && is_letter(text, at) && (isupper(before) || !isupper(byte));
}

size_t tidy_word_end(span text, size_t at) {
    do {
        at++;
    } while (tidy_joined(text, at));
    return at;
}
