/* A diagnosis tells from a wrong answer alone what its program does. Nearly every such program is
 * right for another tower, or is the usual recursion with a few changes. Changed copies of that are
 * run, and those that print the answer with the fewest changes explain it.
 *
 * It needs only the answer's first moves and their number, and allocates nothing.
 */
#ifndef CORE_JUDGE_DIAGNOSIS_H
#define CORE_JUDGE_DIAGNOSIS_H

#include "core/judge/recursion.h"
#include "core/puzzle/board.h"
#include "core/solve/task.h"

enum { HANOI_OPENING = 63 };

typedef struct {
    const hanoi_attempt *opening; /* the first HANOI_OPENING moves, legal or not */
    uint64_t moves;
    uint64_t declared; /* by a count line, or 0 */
    bool pegs_guessed; /* their numbers may be in any order */
} hanoi_answer;

typedef struct {
    hanoi_task meant; /* the tower that the program seems to be given; often the one asked for */
    bool fits;        /* that is another tower, and the answer is its solution */

    /* At most one of these three is not 0. */
    int faults;       /* in `code` */
    bool is_tied;     /* between `code` and `rival`, which blame different parts */
    bool needs_disks; /* the answer is too short to tell */
    hanoi_recursion code, rival;
} hanoi_diagnosis;

/* All is 0 unless the puzzle is between towers. */
hanoi_diagnosis hanoi_diagnose(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                               hanoi_answer answer);

#endif
