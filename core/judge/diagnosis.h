/* A diagnosis tells from a wrong answer alone what its program does. Nearly every such program is
 * right for another tower, or is the usual recursion with a few changes:
 *
 *   recursion.h            that recursion as data
 *   variants.h             lists its variants
 *   run.h                  runs one against the answer
 *   explanation.h          says which of two variants is the likelier
 *   explanation_search.h   finds the likeliest of those that print the answer
 *   size.h                 tells the number of disks where no variant does
 *   diagnosis.h            decides whether the answer bears that variant out
 *
 * None of them allocates.
 */
#ifndef CORE_JUDGE_DIAGNOSIS_H
#define CORE_JUDGE_DIAGNOSIS_H

#include "core/judge/answer.h"
#include "core/judge/recursion.h"
#include "core/solve/task.h"

/* With fewer disks, the moves are too few to tell one fault from another. */
enum { HANOI_MIN_DIAGNOSED_DISKS = 3 };

typedef struct {
    hanoi_task meant; /* the tower that the program seems to be given; often the one asked for */
    bool fits;        /* that is another tower, and the answer is its solution */

    /* At most one of these three is not 0. */
    int faults;            /* in `recursion` */
    bool is_tied;          /* between `recursion` and `rival`, which blame different parts */
    bool needs_more_disks; /* the answer is too short to tell */
    hanoi_recursion recursion, rival;
} hanoi_diagnosis;

static inline bool hanoi_names_tower(const hanoi_diagnosis *diagnosis) {
    return diagnosis->meant.count > 0;
}

static inline bool hanoi_blames_recursion(const hanoi_diagnosis *diagnosis) {
    return diagnosis->faults > 0 || diagnosis->is_tied;
}

/* All is 0 unless the puzzle is between towers. */
hanoi_diagnosis hanoi_diagnose(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                               const hanoi_answer *answer);

#endif
