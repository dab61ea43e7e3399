/* Words what was assumed in reading an answer, and how to settle each assumption. */
#ifndef SERVER_VERDICT_DOUBTS_H
#define SERVER_VERDICT_DOUBTS_H

#include "server/verdict/evidence.h"
#include "server/verdict/remedy.h"

typedef struct {
    doubt_kind kind;
    uint64_t line; /* the first that it concerns */
    char reason[1024];
    verdict_remedy remedy;
    bool only_assumes; /* the remedy accepts the doubt, and changes nothing else */
} verdict_doubt;

typedef struct {
    int count;
    verdict_doubt items[DOUBT_KINDS];
} verdict_doubts;

/* What the API calls a kind of doubt. */
const char *doubt_code(doubt_kind kind);

/* Lists those that the request has not assumed. */
void doubts_list(const verdict_evidence *evidence, verdict_doubts *doubts);

/* NULL if there is none of that kind. */
const verdict_doubt *doubts_find(const verdict_doubts *doubts, doubt_kind kind);

#endif
