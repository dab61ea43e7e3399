/* Finds the lexicon of a text. Most answers have numbers or lone letters for pegs, but the pegs may
 * also be words, or touch other text. */
#ifndef CORE_GUESS_LEXICONS_H
#define CORE_GUESS_LEXICONS_H

#include "core/guess/wordings.h"

/* The best candidate in any lexicon. If there is one, the guesser's page is left in its lexicon. */
findings_t lexicons_search(guesser_t *guesser, span text);

#endif
