/* What a diagnosis sees of an answer: its first moves, their number and their largest disk. */
#ifndef CORE_JUDGE_ANSWER_H
#define CORE_JUDGE_ANSWER_H

#include "core/judge/size.h"

#include <sys/param.h>

/* The opening is the answer's first moves, legal or not. This many are all those of 6 disks. */
enum { HANOI_OPENING = 63 };

typedef struct {
    const hanoi_attempt *opening;
    uint64_t moves;
    uint64_t declared; /* by a count line, or 0 */
    hanoi_gauge gauge; /* that has seen every move */
    bool pegs_guessed; /* their numbers may be in any order */
} hanoi_answer;

static inline const hanoi_attempt *hanoi_opening_end(const hanoi_answer *answer) {
    return answer->opening + MIN(answer->moves, HANOI_OPENING);
}

#endif
