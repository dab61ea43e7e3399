/* Makes a guess of what a search has found. */
#ifndef CORE_GUESS_CONCLUDE_H
#define CORE_GUESS_CONCLUDE_H

#include "core/guess/wordings.h"
#include "core/read/transcript.h"

typedef struct {
    dialect_t dialect; /* has no wording if no moves were found */
    bounds_t bounds;   /* in the sample; the end is open if the answer may go on past it */
    uint64_t line;     /* of its first move */

    excerpt_t doubts[DOUBT_KINDS];
    notation_t other; /* with the pegs the other way round, if the moves play better so */

    /* The format that the answer is in, if the body holds nothing else, and its count line. */
    const format *format;
    uint64_t declared;

    /* What was found in place of moves, if anything was, and the line that shows it, if one does.
     */
    refusal_kind refusal;
    excerpt_t refused;
} guess_t;

/* The guesser's page holds the candidate's text, which starts at `place`. The offsets that the
 * guess gets are in that text. */
void conclude_answer(const guesser_t *guesser, const candidate_t *best, place_t place,
                     guess_t *guess);

/* For a text in which a search found no moves. */
void conclude_nothing(const guesser_t *guesser, const findings_t *findings, span text,
                      place_t place, guess_t *guess);

#endif
