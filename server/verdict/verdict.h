/* A verdict judges a played answer, and says why in sentences that a student can act on. It is
 * worded once, as plain data, and then shown in either of two ways:
 *
 *              ┌─► outcome   what happened                            ┌─► verdict_json.h
 *   evidence ──┼─► doubts    what the reading assumed   ─► verdict ───┤
 *              └─► cause     what may have gone wrong                 └─► report.h, for people
 */
#ifndef SERVER_VERDICT_VERDICT_H
#define SERVER_VERDICT_VERDICT_H

#include "server/verdict/cause.h"
#include "server/verdict/doubts.h"
#include "server/verdict/outcome.h"

typedef struct {
    const verdict_evidence *evidence;
    outcome_kind outcome;
    const char *caveat; /* comes before all else, and may be empty */
    char outcome_text[WORDS_MAX_TEXT];
    char detour_text[WORDS_MAX_TEXT]; /* may be empty */
    verdict_doubts doubts;
    verdict_cause cause; /* zeroed for a pass */
} hanoi_verdict;

/* The evidence must outlive the verdict, which needs no freeing. */
void verdict_judge(const verdict_evidence *evidence, const hanoi_lengths *lengths,
                   hanoi_verdict *verdict);

#endif
