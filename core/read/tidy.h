/* Evens out text that looks the same to its author, and says where its words end. */
#ifndef CORE_READ_TIDY_H
#define CORE_READ_TIDY_H

#include "core/base/span.h"

/* Copies text without colour codes and invisible characters, with full-width characters as ASCII
 * and any run of spaces as one. The copy is never longer. If there is an `origins`, it gets the
 * offset in `text` of each byte of the copy, and of its end. */
span tidy(span text, char *out, uint32_t *origins);

/* The size of the terminal's colour code that the text starts with, or 0. */
size_t tidy_colour(span text);

/* Whether the bytes before and at an offset are in one number or one word. A capital after a
 * small letter starts a word, and a script without spaces has none. */
bool tidy_joined(span text, size_t at);

/* Where the number or word at an offset ends. Any other byte stands alone. */
size_t tidy_word_end(span text, size_t at);

#endif
