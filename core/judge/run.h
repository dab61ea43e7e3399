/* Runs a variant of the recursion, and compares what it prints with an answer's opening.
 *
 * The pegs of the two prints do not steer the recursion, so a run leaves them open. It notes which
 * words each print cannot have, given the moves that fall to it. One run so stands for all variants
 * of both prints.
 */
#ifndef CORE_JUDGE_RUN_H
#define CORE_JUDGE_RUN_H

#include "core/judge/answer.h"
#include "core/judge/recursion.h"
#include "core/solve/task.h"

/* For each end of a print's moves, a bit for each word that would have named another peg. */
typedef struct {
    unsigned from, to;
} hanoi_ruled_out;

/* What a run found out. */
typedef struct {
    hanoi_ruled_out base_case, move;
    hanoi_ruled_out extra; /* a second print in the order, which is a fault whatever it names */
    bool misnumbers;       /* some move names another disk than its call's n */
    bool reached_second_call;
} hanoi_run;

/* Starts the recursion on a tower, and returns whether it can print the opening. Each print that
 * needs other pegs is one change, and so are wrong disk numbers. The run gives up as soon as those
 * come to more than `max_changes`. */
bool hanoi_run_against(const hanoi_recursion *recursion, hanoi_task tower,
                       const hanoi_answer *answer, int max_changes, hanoi_run *run);

static inline bool hanoi_may_print(hanoi_ruled_out ruled_out, hanoi_phrase print) {
    return !(ruled_out.from & 1U << print.words[0]) && !(ruled_out.to & 1U << print.words[1]);
}

enum { HANOI_MAX_RUN_DISKS = 64 };

/* How many moves a recursion that ends prints for each number of disks, up to UINT64_MAX. */
void hanoi_count_prints(const hanoi_recursion *recursion, uint64_t counts[HANOI_MAX_RUN_DISKS + 1]);

#endif
