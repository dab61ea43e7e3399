#include "core/solve/search.h"

#include "core/solve/wave.h"

/* Searches from both ends, always advancing the narrower wave, until the two meet. The start's wave
 * then gives up a layer at a time, and the goal's advances into what is left of it. So the goal's
 * wave reaches the start, and gains only positions that lie on a shortest solution. */
static hanoi_status spread(hanoi_wave *start, hanoi_wave *goal, const atomic_bool *stop) {
    hanoi_status status = HANOI_OK;
    hanoi_wave *last = start;
    while (status == HANOI_OK && !hanoi_wave_meets(last, last == start ? goal : start)) {
        last = hanoi_wave_breadth(start) <= hanoi_wave_breadth(goal) ? start : goal;
        status = hanoi_wave_advance(last, NULL, stop);
    }
    while (status == HANOI_OK && hanoi_wave_depth(start) > 0) {
        hanoi_wave_retreat(start);
        status = hanoi_wave_advance(goal, start, stop);
    }
    return status;
}

/* The disk that may go from one peg to another at the start, or 0. */
static int mover(const hanoi_puzzle *puzzle, int from, int to) {
    for (int disk = 1; disk <= puzzle->disks && puzzle->start[disk - 1] != to; disk++) {
        if (puzzle->start[disk - 1] == from) {
            return hanoi_rules_allow(puzzle->rules, puzzle->pegs, from, to) ? disk : 0;
        }
    }
    return 0;
}

/* Makes a move, and adds it to the plan, if it is legal and leads into the goal's wave. */
static bool try_move(hanoi_puzzle *left, const hanoi_wave *goal, int from, int to,
                     hanoi_plan *plan) {
    int disk = mover(left, from, to);
    if (disk == 0) {
        return false;
    }
    left->start[disk - 1] = (uint8_t)to;
    if (!hanoi_wave_covers(goal, hanoi_position_number(left, left->start))) {
        left->start[disk - 1] = (uint8_t)from;
        return false;
    }
    hanoi_plan_append(plan, hanoi_task_move(disk, from, to));
    return true;
}

/* Walks from the start to the goal. Each step drops the wave's last layer, and makes the guide's
 * move, or else the first, that leads into what is left. */
static void walk(hanoi_puzzle left, hanoi_wave *goal, hanoi_guide guide, hanoi_plan *plan) {
    bool guided = true;
    for (int i = 0; hanoi_wave_depth(goal) > 0; i++) {
        hanoi_wave_retreat(goal);
        guided = guided && i < guide.count &&
                 try_move(&left, goal, guide.hops[i].from, guide.hops[i].to, plan);
        for (int pair = 0; plan->count == i; pair++) {
            try_move(&left, goal, pair / left.pegs + 1, pair % left.pegs + 1, plan);
        }
    }
}

hanoi_status hanoi_search(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                          hanoi_guide guide, const atomic_bool *stop, hanoi_plan **plan) {
    hanoi_puzzle moving = *puzzle;
    moving.disks = hanoi_puzzle_largest_misplaced(puzzle);
    hanoi_wave *start = hanoi_wave_new(&moving, false), *goal = hanoi_wave_new(&moving, true);
    hanoi_status status = start && goal ? spread(start, goal, stop) : HANOI_NO_MEMORY;
    *plan = NULL;
    if (status == HANOI_OK) {
        *plan = hanoi_plan_empty((hanoi_splitter){lengths, puzzle->rules}, hanoi_wave_depth(goal));
        status = *plan ? HANOI_OK : HANOI_NO_MEMORY;
    }
    if (*plan) {
        walk(moving, goal, guide, *plan);
    }
    hanoi_wave_free(start);
    hanoi_wave_free(goal);
    return status;
}
