/* The calls into jansson that need care. */
#ifndef CORE_BASE_JSON_H
#define CORE_BASE_JSON_H

#include "core/base/span.h"

#include <jansson.h>

/* Writes `value` compactly, with no NUL, and releases it. Returns the size, or 0 if `value` is
 * NULL, memory ran out or the text does not fit. */
size_t jsontext_write(json_t *value, char *out, size_t max);

/* An array or an object, or NULL. jansson's lexer overlooks a failed allocation in a token of
 * 15 bytes or more, and may then abort. */
json_t *jsontext_read(span text, bool *out_of_memory);

typedef struct {
    const char *key;
    json_t *value;
} jsontext_member;

/* An object of these members, in their order. Takes over the values, and is NULL if any is. */
json_t *jsontext_object(const jsontext_member *members, size_t count);

/* Adds the members of `more` to `object`. Takes over both, and is NULL if either is. */
json_t *jsontext_join(json_t *object, json_t *more);

/* The same for an item at the end of an array. */
json_t *jsontext_append(json_t *array, json_t *item);

#endif
