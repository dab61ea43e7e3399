#include "core/puzzle/plan.h"

#include "core/puzzle/search.h"

#include <stdlib.h>

static hanoi_plan *allocate(hanoi_splitter splitter, int disks, int capacity) {
    hanoi_plan *plan = malloc(sizeof *plan + (size_t)capacity * sizeof plan->tasks[0]);
    if (plan) {
        *plan = (hanoi_plan){.splitter = splitter, .moving_disks = disks, .proven = true};
        mpz_init(plan->total);
    }
    return plan;
}

static void append(hanoi_plan *plan, const hanoi_task *tasks, int count) {
    for (int i = 0; i < count; i++) {
        if (tasks[i].count > 0) {
            plan->tasks[plan->count++] = tasks[i];
            mpz_add(plan->total, plan->total, hanoi_task_length(plan->splitter, tasks[i]));
        }
    }
}

/* Splits the tower of disks 1 to `disk`, directly if the rules allow. */
static int split_by_rules(const hanoi_plan *plan, int disk, int from, int to, hanoi_task *parts) {
    bool direct = hanoi_rules_allow(plan->splitter.rules, from, to);
    return hanoi_task_split_around(hanoi_task_tower(disk, from, to, 3), direct, parts);
}

/* Brings disks 1 to `disk` from `start` into a tower on `peg`. */
static void gather(hanoi_plan *plan, const uint8_t *start, int disk, int peg) {
    while (disk > 0 && start[disk - 1] == peg) {
        disk--;
    }
    if (disk > 0) {
        hanoi_task parts[HANOI_MAX_PARTS];
        int count = split_by_rules(plan, disk, start[disk - 1], peg, parts);
        gather(plan, start, disk - 1, parts[0].to);
        append(plan, parts + 1, count - 1);
    }
}

/* Takes disks 1 to `disk` from a tower on `peg` to `goal`. */
static void scatter(hanoi_plan *plan, const uint8_t *goal, int disk, int peg) {
    for (; disk > 0; disk--) {
        if (goal[disk - 1] != peg) {
            hanoi_task parts[HANOI_MAX_PARTS];
            int count = split_by_rules(plan, disk, peg, goal[disk - 1], parts);
            append(plan, parts, count - 1);
            peg = parts[count - 1].from;
        }
    }
}

/* The 3-peg plan in which the largest misplaced disk moves once, or twice. */
static hanoi_plan *plan_around(hanoi_splitter splitter, const hanoi_puzzle *puzzle, int disk,
                               bool direct) {
    hanoi_plan *plan = allocate(splitter, disk, 8 * disk);
    if (plan) {
        hanoi_task parts[HANOI_MAX_PARTS];
        hanoi_task tower =
            hanoi_task_tower(disk, puzzle->start[disk - 1], puzzle->goal[disk - 1], 3);
        int count = hanoi_task_split_around(tower, direct, parts);
        gather(plan, puzzle->start, disk - 1, parts[0].to);
        append(plan, parts + 1, count - 2);
        scatter(plan, puzzle->goal, disk - 1, parts[count - 1].from);
    }
    return plan;
}

/* Only classic rules allow both routes, and the longer route can win: 331 to 113 takes 5 moves
 * if disk 3 moves twice, and 7 if it moves once. */
static hanoi_plan *plan_three_pegs(hanoi_splitter splitter, const hanoi_puzzle *puzzle, int disk) {
    bool direct = hanoi_rules_allow(puzzle->rules, puzzle->start[disk - 1], puzzle->goal[disk - 1]);
    hanoi_plan *plan = plan_around(splitter, puzzle, disk, direct);
    if (!plan || puzzle->rules != HANOI_CLASSIC) {
        return plan;
    }
    hanoi_plan *detour = plan_around(splitter, puzzle, disk, false);
    if (detour && mpz_cmp(plan->total, detour->total) <= 0) {
        hanoi_plan_free(detour);
        return plan;
    }
    hanoi_plan_free(plan);
    return detour;
}

static hanoi_plan *plan_tower(hanoi_splitter splitter, const hanoi_puzzle *puzzle, int disks) {
    hanoi_plan *plan = allocate(splitter, disks, 1);
    if (plan && disks > 0) {
        hanoi_task tower = hanoi_task_tower(disks, puzzle->start[0], puzzle->goal[0], puzzle->pegs);
        append(plan, &tower, 1);
        plan->proven = puzzle->pegs <= 4;
    }
    return plan;
}

static hanoi_plan *plan_by_search(hanoi_splitter splitter, const hanoi_puzzle *puzzle, int disks) {
    hanoi_task moves[HANOI_SEARCH_MAX_MOVES];
    int count = hanoi_search(puzzle, disks, moves);
    hanoi_plan *plan = count < 0 ? NULL : allocate(splitter, disks, count);
    if (plan) {
        append(plan, moves, count);
    }
    return plan;
}

hanoi_status hanoi_plan_new(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                            hanoi_plan **plan) {
    hanoi_splitter splitter = {lengths, puzzle->rules};
    int disks = hanoi_puzzle_largest_misplaced(puzzle);
    if (hanoi_position_is_tower(puzzle->start, disks) &&
        hanoi_position_is_tower(puzzle->goal, disks)) {
        *plan = plan_tower(splitter, puzzle, disks);
    } else if (puzzle->pegs == 3) {
        *plan = plan_three_pegs(splitter, puzzle, disks);
    } else if (disks <= hanoi_search_max_disks(puzzle->pegs)) {
        *plan = plan_by_search(splitter, puzzle, disks);
    } else {
        *plan = NULL;
        return HANOI_SEARCH_TOO_LARGE;
    }
    return *plan ? HANOI_OK : HANOI_NO_MEMORY;
}

void hanoi_plan_free(hanoi_plan *plan) {
    if (plan) {
        mpz_clear(plan->total);
        free(plan);
    }
}
