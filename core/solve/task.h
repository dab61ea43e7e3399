/* A task is one move, or a tower of consecutive disks that changes peg. A tower has a known
 * length and splits into at most five smaller tasks:
 *
 *   disks 1-3, 1→3   =   disks 1-2, 1→2   +   disk 3, 1→3   +   disks 1-2, 2→3
 *
 * These splits fix the order of moves, which callers rely on: it must never change.
 */
#ifndef CORE_SOLVE_TASK_H
#define CORE_SOLVE_TASK_H

#include "core/puzzle/puzzle.h"

#include <gmp.h>

typedef struct {
    uint16_t disk;   /* the smallest disk that moves */
    uint16_t count;  /* how many disks move */
    uint16_t spares; /* bit p is set if peg p may be used on the way; 0 in a move */
    uint8_t from, to;
} hanoi_task;

enum { HANOI_MAX_PARTS = 5 };

/* The length of every tower: about 1 MB, read-only once made, so threads may share it. */
typedef struct hanoi_lengths hanoi_lengths;

/* What measuring or splitting a task needs. */
typedef struct {
    const hanoi_lengths *lengths;
    hanoi_rules rules;
} hanoi_splitter;

/* Returns NULL when out of memory. */
hanoi_lengths *hanoi_lengths_new(void);
void hanoi_lengths_free(hanoi_lengths *lengths);

hanoi_task hanoi_task_move(int disk, int from, int to);

/* The tower of disks 1 to `count`, with every other peg of `pegs` spare. */
hanoi_task hanoi_task_tower(int count, int from, int to, int pegs);

static inline bool hanoi_task_is_move(hanoi_task task) {
    return task.spares == 0;
}

/* A tower's lowest spare peg. */
static inline uint8_t hanoi_task_spare(hanoi_task tower) {
    return (uint8_t)__builtin_ctz(tower.spares);
}

/* The moves in a task. The number belongs to the table. */
mpz_srcptr hanoi_task_length(hanoi_splitter splitter, hanoi_task task);

/* The same, or UINT64_MAX if it is no less than that. */
uint64_t hanoi_task_length64(hanoi_splitter splitter, hanoi_task task);

/* How many of a task's moves carry `disk` or a larger one. Its length must fit 64 bits. */
uint64_t hanoi_task_moves_from_disk(hanoi_splitter splitter, hanoi_task task, int disk);

/* Splits a tower of one disk or more, and returns the number of parts. None is empty. */
int hanoi_task_split(hanoi_splitter splitter, hanoi_task tower, hanoi_task parts[HANOI_MAX_PARTS]);

/* Splits a tower with one spare peg around its largest disk, which goes either straight to its
 * target or by way of the spare. Towers and moves alternate; the towers may have no disks. */
int hanoi_task_split_around(hanoi_task tower, bool direct, hanoi_task parts[HANOI_MAX_PARTS]);

#endif
