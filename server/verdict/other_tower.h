/* Words the cause that an answer is meant for another tower than the puzzle's: one with another
 * number of disks, or between other pegs. The puzzle must be between towers. */
#ifndef SERVER_VERDICT_OTHER_TOWER_H
#define SERVER_VERDICT_OTHER_TOWER_H

#include "core/judge/diagnosis.h"
#include "server/verdict/evidence.h"
#include "server/verdict/remedy.h"

/* Whether the tower starts or ends elsewhere than the puzzle does. */
bool other_tower_has_other_pegs(const hanoi_puzzle *puzzle, hanoi_task tower);

/* Each names the tower that the diagnosis takes to be meant, and says where to look. */
void other_tower_explain_size(const verdict_evidence *evidence, const hanoi_diagnosis *diagnosis,
                              builder *out);
void other_tower_explain_pegs(const verdict_evidence *evidence, const hanoi_diagnosis *diagnosis,
                              builder *out);

/* Fills an empty remedy with the `n`, `from` and `to` that ask for the tower. It stays empty if the
 * request gave positions, with which those would conflict. */
void other_tower_offer(const verdict_evidence *evidence, hanoi_task tower, verdict_remedy *remedy);

#endif
