/* Deals with the ways in which people save and send a text. */
#ifndef CORE_CHECK_ENCODING_H
#define CORE_CHECK_ENCODING_H

#include "core/read/transcript.h"

/* Why a body that starts so is no plain UTF-8, or else REFUSAL_NONE. */
refusal_kind encoding_find_fault(span start);

/* The size of the byte order mark that a body starts with, or 0. */
size_t encoding_mark_size(span start);

/* Turns each lone carriage return into a line feed, except one that ends the text. */
void encoding_mend_line_ends(char *text, size_t size);

#endif
