/* An explanation is a variant of the recursion that prints an answer's opening, and as many moves
 * in all. Of those that do, the best has the fewest changes, and after that is the least odd.
 */
#ifndef CORE_JUDGE_EXPLANATION_H
#define CORE_JUDGE_EXPLANATION_H

#include "core/judge/answer.h"
#include "core/judge/recursion.h"
#include "core/solve/task.h"

typedef struct {
    hanoi_recursion recursion;
    hanoi_task tower; /* that the program was given */
    int changes;      /* to the right recursion and the tower that was asked for */
    int oddness;      /* how unlike people's mistakes the changes are */
} hanoi_explanation;

typedef struct {
    hanoi_explanation best;
    hanoi_explanation rival; /* has as few changes, but blames other parts */
} hanoi_explanations;

static inline bool hanoi_is_found(const hanoi_explanation *explanation) {
    return explanation->tower.count > 0;
}

/* For an answer of one move or more to a classic tower on 3 pegs. Either may not be found. */
hanoi_explanations hanoi_explain(hanoi_task asked, const hanoi_answer *answer);

#endif
