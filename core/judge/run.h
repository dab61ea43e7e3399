/* Runs a variant of the recursion, either against an answer's opening or only to count its moves.
 *
 * The pegs of the two prints do not steer the recursion, so a run leaves them open. A print takes
 * the answer's next move, and rules out each word that would not have given it. If it takes 1 -> 2
 * in a call from 1 to 3, say, its second word can only be SPARE or PEG_2. So one run stands for all
 * variants of both prints.
 */
#ifndef CORE_JUDGE_RUN_H
#define CORE_JUDGE_RUN_H

#include "core/judge/answer.h"
#include "core/judge/recursion.h"
#include "core/solve/task.h"

/* The words that a print cannot have in its first place and in its second, as a bit for each. */
typedef struct {
    unsigned from, to;
} hanoi_ruled_out;

/* What a run found out. */
typedef struct {
    hanoi_ruled_out base_case, move;
    bool has_wrong_disks; /* some move names another disk than its call's n */
    bool reached_second_call;
} hanoi_run_result;

/* Starts the recursion on a tower, and returns whether it can print the opening. Each print that
 * needs other pegs is one change, and so are wrong disk numbers. The run gives up as soon as those
 * come to more than `max_changes`. */
bool hanoi_run_against(const hanoi_recursion *recursion, hanoi_task tower,
                       const hanoi_answer *answer, int max_changes, hanoi_run_result *result);

static inline bool hanoi_may_print(hanoi_ruled_out ruled_out, hanoi_phrase print) {
    return !(ruled_out.from & 1U << print.words[0]) && !(ruled_out.to & 1U << print.words[1]);
}

enum { HANOI_MAX_RUN_DISKS = 64 };

/* How many moves a recursion that ends prints for each number of disks, up to UINT64_MAX. */
void hanoi_count_prints(const hanoi_recursion *recursion, uint64_t counts[HANOI_MAX_RUN_DISKS + 1]);

#endif
