/* The puzzle done slowly and plainly, sharing no logic with core/. */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include "core/solve/cursor.h"
#include "core/solve/solver.h"
#include "core/write/notation.h"
#include "tests/support/support.h"

typedef struct {
    hanoi_task *items;
    size_t count;
} move_list;

/* The textbook recursion. */
move_list oracle_tower(int disks, int from, int to);

/* The disk that may go from one peg to another, or 0. */
int oracle_mover(const hanoi_puzzle *puzzle, const uint8_t *position, int from, int to);

/* Positions are numbered from 0, in base `pegs`. */
int oracle_positions(const hanoi_puzzle *puzzle);
int oracle_number(const hanoi_puzzle *puzzle, const uint8_t *position);
void oracle_position(const hanoi_puzzle *puzzle, int number, uint8_t *position);

/* The distance from `source` to each position, by breadth-first search. */
const int *oracle_distances(const hanoi_puzzle *puzzle, const uint8_t *source);

/* The distance from each position to the puzzle's goal. */
const int *oracle_distances_to_goal(const hanoi_puzzle *puzzle);

/* The document for some moves, which follow `offset` others, by printf and search and replace. */
span oracle_text(const notation_t *notation, move_list moves, size_t offset);

/* What follows uses the core. */

/* From a format's name or a template. `labels` may be NULL. */
const notation_t *notation_of(const char *name_or_template, const char *labels);

hanoi_puzzle tower_puzzle(int disks, int from, int to, int pegs, hanoi_rules rules);

/* Of any kind that has a solution, with about `max_moves` moves or fewer. */
hanoi_puzzle random_puzzle(int max_moves);

/* With a bound of 2^24 positions. */
hanoi_solver *shared_solver(void);

/* Flags that allow a search. */
extern const atomic_bool KEEP_GOING, STOP_AT_ONCE;

hanoi_plan *plan_of(const hanoi_puzzle *puzzle);

/* Walks a whole plan, checking that each move is legal and that it ends at the goal. */
move_list replay(const hanoi_puzzle *puzzle, const hanoi_plan *plan);

#endif
