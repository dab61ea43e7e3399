/* The pieces of sentences that several parts of a verdict use. */
#ifndef SERVER_VERDICT_WORDS_H
#define SERVER_VERDICT_WORDS_H

#include "core/read/transcript.h"

/* Room for the longest paragraph. */
enum { WORDS_MAX_TEXT = 3072 };

/* Adds a sentence, or the start of one, with a space before it unless it is the first. */
void words_begin(builder *out, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* The ending of a noun for so many things: "s" or nothing. */
const char *words_plural(uint64_t count);

/* Adds a text in which % stands for the start of an excerpt, in quotes. */
void words_add_quoting(builder *out, const char *text, const excerpt_t *quoted);

/* Adds a warning if an answer may start in the middle of a long body, where none is sought. */
void words_warn_of_missed_answer(builder *out, const transcript_t *transcript);

#endif
