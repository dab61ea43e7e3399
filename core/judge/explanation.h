/* An explanation is a variant of the recursion, the tower that it was given, and a measure of how
 * far-fetched the two are. It starts from a shape, and is then changed one part at a time.
 *
 * Of two explanations, the better has fewer changes, or as many and less oddness.
 */
#ifndef CORE_JUDGE_EXPLANATION_H
#define CORE_JUDGE_EXPLANATION_H

#include "core/judge/recursion.h"
#include "core/solve/task.h"

typedef struct {
    hanoi_recursion recursion;
    hanoi_task tower; /* that the program was given */
    int changes;      /* to the right recursion and the tower that was asked for */
    int oddness;      /* how unlike people's mistakes the changes are */
} hanoi_explanation;

/* A shape that still has the right pegs, given `disks` on the pegs that were asked for. */
hanoi_explanation hanoi_explanation_of(const hanoi_recursion *shape, hanoi_task asked, int disks);

/* Each of these sets a part and counts what that costs, which is nothing for the right pegs. No
 * part may be set twice. The first is for a call or the spare peg. */
void hanoi_set_pegs(hanoi_explanation *explanation, hanoi_part part, const hanoi_phrase *pegs);
void hanoi_set_start(hanoi_explanation *explanation, hanoi_phrase start, bool pegs_guessed);
void hanoi_set_prints(hanoi_explanation *explanation, hanoi_phrase base_case, hanoi_phrase move);
void hanoi_set_wrong_disks(hanoi_explanation *explanation);

/* The two explanations that matter, of those seen so far. A zeroed ranking has found neither. */
typedef struct {
    hanoi_explanation best;
    hanoi_explanation rival; /* has as few changes, but blames other parts */
} hanoi_ranking;

static inline bool hanoi_is_found(const hanoi_explanation *explanation) {
    return explanation->tower.count > 0;
}

/* The candidate must have no more changes than the best. Of equals, the earlier one stays. */
void hanoi_rank(hanoi_ranking *ranking, const hanoi_explanation *candidate);

#endif
