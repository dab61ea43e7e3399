/* Words what was assumed in reading an answer, and how to settle each assumption. */
#ifndef SERVER_VERDICT_DOUBTS_H
#define SERVER_VERDICT_DOUBTS_H

#include "server/verdict/evidence.h"
#include "server/verdict/remedy.h"

/* A doubt's kind is a doubt_kind of the transcript, or this one, which is about the request. */
enum { DOUBT_FROM_TO = DOUBT_KINDS, ALL_DOUBT_KINDS };

typedef struct {
    int kind;
    uint64_t line; /* the first that it concerns */
    char reason[1024];
    verdict_remedy remedy;
    bool only_assumes; /* the remedy accepts the doubt, and changes nothing else */
} verdict_doubt;

typedef struct {
    int count;
    verdict_doubt items[ALL_DOUBT_KINDS];
} verdict_doubts;

/* What the API calls a kind of doubt. */
const char *doubt_code(int kind);

/* Lists those that the request has not assumed. */
void doubts_list(const verdict_evidence *evidence, verdict_doubts *doubts);

/* Whether what was played may not be the answer's moves at all: a guess about the moves is in
 * doubt, and so is something else. */
bool doubts_suggest_misreading(const verdict_doubts *doubts);

/* NULL if there is none of that kind. */
const verdict_doubt *doubts_find(const verdict_doubts *doubts, int kind);

#endif
