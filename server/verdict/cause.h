/* The cause is what the program, or the request, may have got wrong when an answer fails. An answer
 * that may have been misread gets none. Any other gets the first of these that applies:
 *
 *   its pegs count from 0
 *   it has one move or none, as after a crash
 *   it is for another tower (other_tower.h), or its recursion is faulty (blame.h), or both
 *   it stops early, runs away, or is too short to diagnose
 */
#ifndef SERVER_VERDICT_CAUSE_H
#define SERVER_VERDICT_CAUSE_H

#include "core/judge/diagnosis.h"
#include "server/verdict/doubts.h"
#include "server/verdict/listing.h"
#include "server/verdict/words.h"

/* A zeroed one says nothing. */
typedef struct {
    hanoi_diagnosis diagnosis;
    bool is_other_size; /* the answer seems to be for another number of disks */
    char text[WORDS_MAX_TEXT];
    verdict_remedy remedy;   /* checks the answer as it may be meant */
    verdict_listing listing; /* has lines only if the text blames some */
} verdict_cause;

/* Fills a zeroed cause for an answer that fails. */
void cause_find(const verdict_evidence *evidence, const verdict_doubts *doubts,
                const hanoi_lengths *lengths, verdict_cause *cause);

#endif
