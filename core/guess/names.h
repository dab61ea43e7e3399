/* Finds the words that may be pegs' names. Among items of one shape, they are in the columns that
 * vary:
 *
 *   Move 1 from │ left  │ to │ right
 *   Move 2 from │ left  │ to │ middle
 *   Move 1 from │ right │ to │ middle
 *
 * A faulty program may always start from one peg, so a column that never varies is tried too. */
#ifndef CORE_GUESS_NAMES_H
#define CORE_GUESS_NAMES_H

#include "core/read/lexer.h"

enum { NAMES_MAX_LEXICONS = 4 };

/* Gives a lexicon for each set of names that is worth playing, the likeliest first, and returns how
 * many. The page must hold whole lines. */
int names_find(const page_t *page, int pegs, lexicon_t lexicons[NAMES_MAX_LEXICONS]);

#endif
