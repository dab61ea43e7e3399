/* The outcome is what happened when the moves were played. Its sentences name pegs and disks as the
 * answer's writer does. */
#ifndef SERVER_VERDICT_OUTCOME_H
#define SERVER_VERDICT_OUTCOME_H

#include "server/verdict/evidence.h"

/* The first that applies is given. */
typedef enum {
    OUTCOME_ILLEGAL,
    OUTCOME_WRONG_COUNT,
    OUTCOME_UNFINISHED,
    OUTCOME_SOLVED, /* in a puzzle whose shortest solution is not known */
    OUTCOME_TOO_LONG,
    OUTCOME_OPTIMAL,
    OUTCOME_KINDS
} outcome_kind;

outcome_kind outcome_find(const verdict_evidence *evidence);

static inline bool outcome_passes(outcome_kind outcome) {
    return outcome == OUTCOME_SOLVED || outcome == OUTCOME_OPTIMAL;
}

/* Whether the moves lie on a shortest solution, but end before it does. */
bool outcome_stops_early(const verdict_evidence *evidence);

void outcome_explain(const verdict_evidence *evidence, builder *out);

/* The same for an answer that seems to be meant for another number of disks. It names no disk that
 * such an answer does not have. */
void outcome_explain_other_size(const verdict_evidence *evidence, int disks_meant, builder *out);

/* The review must have a detour. */
void outcome_explain_detour(const verdict_evidence *evidence, builder *out);

/* Adds a move in words. */
void outcome_add_move(const verdict_evidence *evidence, hanoi_task move, builder *out);

/* The move of a detour, which is legal and so has a disk. */
static inline hanoi_task outcome_move_made(const hanoi_mistake *detour) {
    return hanoi_task_move((int)detour->made.disk, (int)detour->made.from, (int)detour->made.to);
}

#endif
