#include "server/message/request.h"

#include <ctype.h>
#include <string.h>

/* Safe both in a query and in a shell. Braces and brackets are not: curl expands them. */
static const char PLAIN[] = "-._,:/@";

void request_clear(request *asked) {
    if (asked->upload.free) {
        asked->upload.free(asked->upload.state);
    }
    headers_clear(&asked->headers);
}

const char *request_name(const request *asked, const char *flag) {
    return asked->syntax == SYNTAX_FLAGS ? flag : flag + strlen("--");
}

static void add_shell_word(builder *out, const char *text) {
    const char *rest = text;
    while (*rest && (isalnum((unsigned char)*rest) || strchr(PLAIN, *rest))) {
        rest++;
    }
    const char *quote = *text && !*rest ? "" : "'";
    builder_add(out, quote);
    for (; *text; text++) {
        builder_add_span(out, *text == '\'' ? span_of("'\\''") : (span){text, 1});
    }
    builder_add(out, quote);
}

void request_add_parameter(const request *asked, const char *name, const char *value,
                           builder *out) {
    if (asked->syntax == SYNTAX_FLAGS) {
        builder_printf(out, "--%s ", name);
        add_shell_word(out, value);
    } else {
        builder_printf(out, "%s=", name);
        builder_add_escaped(out, value, PLAIN);
    }
}
