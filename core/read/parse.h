/* A parser reads one move from an item's text, in one of three ways: as JSON, by a template, or by
 * a sentence that was recognised. */
#ifndef CORE_READ_PARSE_H
#define CORE_READ_PARSE_H

#include "core/read/dialect.h"
#include "core/read/memo.h"
#include "core/read/pattern.h"

typedef struct {
    dialect speech;
    pattern form;
    pattern_outcome outcome; /* of the last search for the template */
    bool saw_letters;        /* for pegs, where numbers would have done too */
    bool out_of_memory;
    memo known;
} parser;

void parser_init(parser *in, const dialect *speech);

/* As parse_move, for a text that the memo lacks. */
bool parse_new_move(parser *in, span text, uint64_t step, hanoi_attempt *move);

/* `step` is the move's likely number. */
static inline bool parse_move(parser *in, span text, uint64_t step, hanoi_attempt *move) {
    const hanoi_attempt *known = memo_find(&in->known, text);
    if (known) {
        *move = *known;
    }
    return known || parse_new_move(in, text, step, move);
}

/* Reads a move that follows a prompt. */
bool parse_prompted(const parser *in, span text, hanoi_attempt *move);

/* The first line of a counted format. */
bool parse_count(span text, uint64_t *count);

#endif
