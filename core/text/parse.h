/* Reads one move, or a count of moves, from text whose whitespace has been collapsed to single
 * spaces and trimmed. The line formats are read by the patterns that write them. */
#ifndef CORE_TEXT_PARSE_H
#define CORE_TEXT_PARSE_H

#include "core/puzzle/board.h"
#include "core/text/format.h"

bool parse_move(format_id format, span text, hanoi_attempt *move);

/* The first line of a counted format. */
bool parse_count(span text, uint64_t *count);

/* Whether the text starts like a document in a line format, whatever follows. */
bool parse_starts_like(format_id format, span text);

#endif
