/* A guess is a function of a puzzle and a sample of a body. It gives the dialect of the sample's
 * last answer, and where that answer starts and ends, for a reader to play.
 *
 * All the heuristics are in this folder. They may be wrong, and a wrong guess costs a doubt or a
 * refusal, because the reader doubts whatever the guess left out. To the reader's three points of a
 * sure pass, the guess adds the fourth: it doubts each choice that could make a wrong answer right.
 *
 *   guess.c       which answer is the last
 *   lexicons.c    what a slot is: a number, a letter or a name       names, items, vocabulary
 *   wordings.c    which runs of slots are moves                      runs, table, outline
 *   layout.c      what each of their columns means                   survey
 *   labels.c      which label is which peg                           order
 *   candidate.c   which dialect reads the sample best                trial, drafts
 *   conclude.c    the guess_t that the best one makes                describe
 */
#ifndef CORE_GUESS_GUESS_H
#define CORE_GUESS_GUESS_H

#include "core/guess/conclude.h"

typedef struct {
    span text; /* of at most PAGE_MAX bytes */
    place_t place;
    bool starts_body, ends_body;
    uint64_t earlier_moves; /* of an answer that was found before this sample */
} sample_t;

/* `requested` has the labels that the user gave, if any. An answer that began before the sample is
 * not found. Returns false when out of memory. */
bool guess_answer(const hanoi_puzzle *puzzle, const dialect_t *requested, sample_t sample,
                  page_t *scratch, guess_t *guess);

#endif
