/* JSON's escapes for characters that can be seen: \", \\, \/ and \uXXXX. Those such as \t and \r
 * are left as text, since they also begin LaTeX's \to and \rightarrow. */
#ifndef CORE_READ_ESCAPE_H
#define CORE_READ_ESCAPE_H

#include "core/base/builder.h"

typedef struct {
    size_t size;
    char bytes[4]; /* in UTF-8 */
} character_t;

/* Decodes the escape that a text starts with, and returns its size, or 0 if there is none. */
size_t escape_decode(span text, character_t *character);

/* Adds a text with its escapes decoded. */
void escape_add_decoded(builder *out, span text);

#endif
