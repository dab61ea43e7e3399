#include "server/verdict/remedy.h"

#include "server/verdict/words.h"

#include <assert.h>

builder remedy_compose(verdict_remedy *remedy, const char *name) {
    assert(remedy->count < REMEDY_MAX_PARAMETERS);
    remedy_parameter *added = &remedy->parameters[remedy->count++];
    added->name = name;
    return builder_over(added->value, sizeof added->value);
}

void remedy_add(verdict_remedy *remedy, const char *name, const char *value) {
    builder out = remedy_compose(remedy, name);
    builder_add(&out, value);
}

void remedy_add_number(verdict_remedy *remedy, const char *name, int number) {
    builder out = remedy_compose(remedy, name);
    builder_printf(&out, "%d", number);
}

void remedy_advise(const verdict_remedy *remedy, const request *asked, builder *out) {
    if (!remedy_exists(remedy)) {
        return;
    }
    words_begin(out, "%s, use ", remedy->condition);
    for (int i = 0; i < remedy->count; i++) {
        if (i > 0) {
            builder_add(out, asked->syntax == SYNTAX_FLAGS ? " " : "&");
        }
        request_add_parameter(asked, remedy->parameters[i].name, remedy->parameters[i].value, out);
    }
}
