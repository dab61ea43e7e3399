/* Finds the wording of a text, in one lexicon:
 *
 *   the commonest runs ─► a table of each ─► its layouts ─► candidates ─► the best
 *
 * A layout's first candidate has the wording that most rows share. If that misses some rows, a
 * loose one is tried too. A base case may have its own `print`, so each half of the rows also gives
 * a candidate, and at the end the best few are tried in pairs. */
#ifndef CORE_GUESS_WORDINGS_H
#define CORE_GUESS_WORDINGS_H

#include "core/guess/candidate.h"
#include "core/guess/runs.h"

/* What all the searches of one guess share. */
typedef struct {
    const hanoi_puzzle *puzzle;
    const dialect_t *requested; /* has the labels that the user gave, if any */
    bool keeps_pegs;            /* of that dialect, in place of guessing them */
    page_t *page;
    runs_t runs;

    /* The work that may still be done, in units of a few nanoseconds. Once it is spent, the best
     * candidate so far stands. That bounds the time of a guess, whatever the text. */
    int64_t budget;
} guesser_t;

typedef struct {
    candidate_t best;  /* zeroed if none has moves */
    bool has_one_peg;  /* some rows name a disk and a single peg */
    size_t one_peg_at; /* the offset of the first */
} findings_t;

/* Lexes a text into the guesser's page, and searches it. */
findings_t wordings_search(guesser_t *guesser, span text, const lexicon_t *lexicon);

#endif
