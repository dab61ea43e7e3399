/* Words the cause that a recursion is faulty. It marks the faulty lines, unless the answer may have
 * more moves than were read, or two sets of faults would print it. */
#ifndef SERVER_VERDICT_BLAME_H
#define SERVER_VERDICT_BLAME_H

#include "core/judge/diagnosis.h"
#include "server/verdict/doubts.h"
#include "server/verdict/listing.h"

typedef struct {
    const verdict_evidence *evidence;
    const verdict_doubts *doubts;
    const hanoi_diagnosis *diagnosis; /* which blames the recursion */
    bool offers_tower; /* the cause has named another tower, and has the remedy that asks for it */
} blame_grounds;

/* A cause has one remedy, so `remedy` is left alone if it offers a tower already. `listing` is
 * written only if lines are marked. */
void blame_explain(const blame_grounds *grounds, verdict_remedy *remedy, verdict_listing *listing,
                   builder *out);

#endif
