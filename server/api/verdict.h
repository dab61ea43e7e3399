/* Judges a played answer, and says why in a sentence that a student can act on. */
#ifndef SERVER_API_VERDICT_H
#define SERVER_API_VERDICT_H

#include "core/base/count.h"
#include "core/puzzle/board.h"
#include "core/puzzle/plan.h"

typedef struct {
    const hanoi_puzzle *puzzle;
    const hanoi_plan *plan; /* NULL if the shortest solution is not known */
    hanoi_board board;
    uint64_t played;
    hanoi_violation violation; /* of the move at which play stopped */
    hanoi_attempt refused;     /* that move */
    uint64_t declared;         /* the count on the first line; `played` if there is none */
} game;

/* Returns the verdict's name, and adds the reason to `detail`. */
const char *verdict_judge(const game *over, const uint8_t *position, builder *detail);

/* NULL for a legal move. */
const char *verdict_violation_name(hanoi_violation violation);

#endif
