#include "server/verdict/words.h"

#include <string.h>

enum { MAX_QUOTED = 64 };

void words_begin(builder *out, const char *pattern, ...) {
    if (out->size > 0) {
        builder_add(out, " ");
    }
    va_list values;
    va_start(values, pattern);
    builder_vprintf(out, pattern, values);
    va_end(values);
}

const char *words_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

void words_add_quoting(builder *out, const char *text, const excerpt_t *quoted) {
    const char *mark = strchr(text, '%');
    if (!mark) {
        builder_add(out, text);
        return;
    }
    span start = span_start(excerpt_text(quoted), MAX_QUOTED);
    builder_add_span(out, (span){text, (size_t)(mark - text)});
    builder_add(out, "\"");
    builder_add_printable(out, start);
    builder_add(out, start.size < quoted->size ? "...\"" : "\"");
    builder_add(out, mark + 1);
}

void words_warn_of_missed_answer(builder *out, const transcript_t *transcript) {
    if (transcript->may_miss_answer) {
        words_begin(out, "An answer that starts outside the first and the last 64 KiB is found "
                         "only with a template.");
    }
}
