/* Words what the reader doubted, and why it found no reading. */
#ifndef SERVER_VERDICT_DOUBTS_H
#define SERVER_VERDICT_DOUBTS_H

#include "core/read/transcript.h"
#include "server/message/route.h"

/* Reads a list of doubts' codes into a set, with a bit for each kind. */
bool doubts_read_assumed(argument given, unsigned *assumed, problem *error);

/* Those that were not assumed. NULL when out of memory. */
json_t *doubts_json(const request *asked, const transcript *read, unsigned assumed);

/* Adds the sentence that offers a doubt's remedy. */
void doubts_add_advice(const request *asked, const char *code, const json_t *remedy, builder *out);

/* Sets a malformed_body for a transcript with a refusal, and returns false. */
bool refusal_set(const request *asked, const transcript *read, problem *error);

/* The same for labels or a template that cannot be read. */
bool refusal_of_notation(const request *asked, const notation *style, clash found, problem *error);

/* Adds a sentence in which % stands for the start of an excerpt, in quotes. */
void doubts_add_quoting(builder *out, const char *sentence, const excerpt *quoted);

#endif
