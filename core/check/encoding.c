#include "core/check/encoding.h"

#include <string.h>

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

refusal_kind encoding_find_fault(span start) {
    if (span_starts_with(start, "\xFF\xFE") || span_starts_with(start, "\xFE\xFF")) {
        return REFUSAL_UTF16;
    }
    bool is_form = span_starts_with(start, "--") &&
                   span_has(span_start(start, EXCERPT_MAX), "\nContent-Disposition: form-data");
    return is_form ? REFUSAL_FORM : REFUSAL_NONE;
}

size_t encoding_mark_size(span start) {
    return span_starts_with(start, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
}

void encoding_mend_line_ends(char *text, size_t size) {
    const char *end = text + size;
    for (char *at = text; (at = memchr(at, '\r', (size_t)(end - at))) && at + 1 < end; at++) {
        if (at[1] != '\n') {
            *at = '\n';
        }
    }
}
