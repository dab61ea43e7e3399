/* A wave is a breadth-first search from one position. Layer k holds the positions that are k moves
 * away. The wave advances a layer at a time, and can give its layers up again in reverse.
 *
 * A position is numbered by writing its pegs as digits, counted from 0, with disk 1 lowest. The
 * positions that differ only in the smallest disks form a group. A group has at most 64, so a set
 * of them is the bits of one word, and a move is made in all of them at once:
 *
 *   4 pegs:   number =  disks n … 4 | disks 3 2 1     a small disk's move shifts the bits,
 *                          group    |     bit         and a large disk's changes the group
 *
 * Every layer is kept. Each position's distance modulo 3 would take less room, but cannot tell the
 * way back under cyclic rules, where one move may take thousands to undo.
 */
#ifndef CORE_SOLVE_WAVE_H
#define CORE_SOLVE_WAVE_H

#include "core/puzzle/puzzle.h"

#include <stdatomic.h>
#include <stddef.h>

enum { HANOI_MAX_POSITIONS = 1 << 30 };

typedef struct hanoi_wave hanoi_wave;

/* Spreads from the puzzle's start, or backwards from its goal. The puzzle must have at most
 * HANOI_MAX_POSITIONS. Returns NULL when out of memory. */
hanoi_wave *hanoi_wave_new(const hanoi_puzzle *puzzle, bool from_goal);
void hanoi_wave_free(hanoi_wave *wave);

uint32_t hanoi_position_number(const hanoi_puzzle *puzzle, const uint8_t *position);
void hanoi_position_of_number(const hanoi_puzzle *puzzle, uint32_t number, uint8_t *position);

/* Adds the next layer. Unless `within` is NULL, only positions that it covers are added. After a
 * failure the wave can only be freed. */
hanoi_status hanoi_wave_advance(hanoi_wave *wave, const hanoi_wave *within,
                                const atomic_bool *stop);

/* Forgets the last layer, which must not be the first. */
void hanoi_wave_retreat(hanoi_wave *wave);

/* How many moves away the last layer is. */
int hanoi_wave_depth(const hanoi_wave *wave);

/* A measure of the work that the next advance will take. */
size_t hanoi_wave_breadth(const hanoi_wave *wave);

/* Whether any layer holds the position. */
bool hanoi_wave_covers(const hanoi_wave *wave, uint32_t number);

/* Whether `other` covers a position of the last layer. */
bool hanoi_wave_meets(const hanoi_wave *wave, const hanoi_wave *other);

/* Calls `visit` with each position of the last layer, in no promised order. */
void hanoi_wave_each(const hanoi_wave *wave, void (*visit)(void *context, uint32_t number),
                     void *context);

#endif
