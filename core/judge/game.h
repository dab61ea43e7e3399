/* A game plays someone's moves up to the first illegal one, and its review says how good they were.
 *
 * The review names the first detour: the first move that lies on no shortest solution. Finding it
 * takes the moves around it, but an answer may be too long to keep. So the game keeps a trail of
 * moves. When that is full, it asks whether the moves so far still lie on a shortest solution. If
 * so, it forgets them and starts a new trail. If not, the detour is in this one, which stays.
 *
 *   moves:   on a shortest way, forgotten | trail, with the detour | only played
 *                                         ▲ checkpoint
 *
 * On 4 pegs or more that question would take a search, so the first trail stays. Only solutions
 * under cyclic rules, near the search's highest bound, outgrow it, and a later detour is then not
 * known.
 */
#ifndef CORE_JUDGE_GAME_H
#define CORE_JUDGE_GAME_H

#include "core/puzzle/board.h"
#include "core/solve/cursor.h"
#include "core/solve/solver.h"

enum { HANOI_GAME_TRAIL = 1 << 14 };

typedef struct {
    const hanoi_puzzle *puzzle;
    hanoi_board board;
    uint64_t played;           /* legal moves */
    hanoi_violation violation; /* of the move at which play stopped */
    hanoi_attempt refused;     /* that move */
    uint64_t forgotten;        /* moves before the trail, which all lay on a shortest way */

    /* The rest is private. */
    hanoi_solver *solver;
    hanoi_plan *solution;      /* from the start, once the trail has been full */
    hanoi_status trail_status; /* of the last try to start a new trail; the review reports it */
    hanoi_puzzle checkpoint;   /* what was left to do after those */
    hanoi_hop trail[HANOI_GAME_TRAIL];
} hanoi_game;

/* A move that is illegal, or lies on no shortest solution. */
typedef struct {
    uint64_t move;             /* from 1; 0 if there was no such mistake */
    hanoi_violation violation; /* none in a detour */
    hanoi_attempt made;        /* with the disk on top of its peg, if it named none itself */
    hanoi_task better;         /* of no disks if the puzzle was solved, or none is known */
    uint8_t position[HANOI_MAX_DISKS]; /* before the move */
} hanoi_mistake;

/* What lies past the search's bound is not known. */
typedef struct {
    bool knows_shortest, knows_remaining;
    bool is_on_shortest_way; /* known to be, after the last legal move */
    bool proven;             /* that no solution is shorter than `shortest` */
    mpz_t shortest;          /* moves from the start to the goal */
    mpz_t remaining;         /* the fewest from the last position */
    hanoi_mistake detour;    /* the first, if it is known */
    hanoi_mistake illegal;
} hanoi_review;

/* The other arguments must outlive the game. */
void hanoi_game_init(hanoi_game *game, hanoi_solver *solver, const hanoi_puzzle *puzzle);
void hanoi_game_clear(hanoi_game *game);

/* Never searches. Does nothing once a move has been refused. */
void hanoi_game_play(hanoi_game *game, const hanoi_attempt *move);

/* The puzzle that is left to solve after the legal moves. */
hanoi_puzzle hanoi_game_left(const hanoi_game *game);

/* Searches at most three times, with `stop` as for hanoi_solve, and never gives
 * HANOI_SEARCH_TOO_LARGE. May be called again. The review needs clearing only after HANOI_OK. */
hanoi_status hanoi_game_review(const hanoi_game *game, const atomic_bool *stop,
                               hanoi_review *review);
void hanoi_review_clear(hanoi_review *review);

#endif
