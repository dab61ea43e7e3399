/* The lexer makes a page from what was written. It drops only whitespace, invisible characters,
 * quotes, emphasis and whole terminal escapes, so whatever else the writer put is there to be read
 * or doubted. Of the line ends, it keeps those that neither close a blank line nor lay out a list.
 */
#ifndef CORE_READ_LEXER_H
#define CORE_READ_LEXER_H

#include "core/read/page.h"
#include "core/write/notation.h"

/* Ways to split tokens, for answers whose fields touch other text. They have a bit each. */
enum {
    SPLIT_NUMBERS = 1,  /* "1.2 -3" has no sign or point, but the numbers 1, 2 and 3 */
    SPLIT_CAPITALS = 2, /* "Ato" has the letter A */
    SPLIT_DIGITS = 4,   /* "13" has the numbers 1 and 3 */
    SPLIT_LETTERS = 8,  /* "atob" has four letters */
    SPLIT_ALL = 15
};

/* A lexicon says what is a slot. A zeroed one takes numbers and lone letters. */
typedef struct {
    int splits;
    int name_count;
    struct {
        size_t size;
        char text[NOTATION_MAX_LABEL];
        bool has_blanks; /* or else "I II" would hold the name III */
    } names[HANOI_MAX_PEGS];
} lexicon_t;

/* The name is folded text, and must fit. Returns its symbol. */
int lexicon_add_name(lexicon_t *lexicon, span name, bool has_blanks);

/* The page points into `written`, which has at most PAGE_MAX bytes. */
void lex(page_t *page, span written, const lexicon_t *lexicon);

#endif
