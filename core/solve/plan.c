#include "core/solve/plan.h"

#include <stdlib.h>

hanoi_plan *hanoi_plan_empty(hanoi_splitter splitter, int capacity) {
    hanoi_plan *plan = malloc(sizeof *plan + (size_t)capacity * sizeof plan->tasks[0]);
    if (plan) {
        *plan = (hanoi_plan){.splitter = splitter, .proven = true};
        mpz_init(plan->total);
    }
    return plan;
}

void hanoi_plan_append(hanoi_plan *plan, hanoi_task task) {
    if (task.count > 0) {
        plan->tasks[plan->count++] = task;
        mpz_add(plan->total, plan->total, hanoi_task_length(plan->splitter, task));
    }
}

static void append(hanoi_plan *plan, const hanoi_task *tasks, int count) {
    for (int i = 0; i < count; i++) {
        hanoi_plan_append(plan, tasks[i]);
    }
}

/* Splits the tower of disks 1 to `disk`, directly if the rules allow. */
static int split_by_rules(const hanoi_plan *plan, int disk, int from, int to, hanoi_task *parts) {
    bool direct = hanoi_rules_allow(plan->splitter.rules, 3, from, to);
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
    hanoi_plan *plan = hanoi_plan_empty(splitter, 8 * disk);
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

static bool opens_like(const hanoi_plan *plan, hanoi_guide guide) {
    hanoi_task parts[HANOI_MAX_PARTS] = {plan->tasks[0]};
    while (!hanoi_task_is_move(parts[0])) {
        hanoi_task_split(plan->splitter, parts[0], parts);
    }
    return guide.count > 0 && guide.hops->from == parts->from && guide.hops->to == parts->to;
}

/* Only classic rules allow both routes, and the longer route can win: 331 to 113 takes 5 moves
 * if disk 3 moves twice, and 7 if it moves once. There is no third shortest solution, and these two
 * part at once, as they gather disk 1 on different pegs. */
static hanoi_plan *plan_three_pegs(hanoi_splitter splitter, const hanoi_puzzle *puzzle, int disk,
                                   hanoi_guide guide) {
    bool direct =
        hanoi_rules_allow(puzzle->rules, 3, puzzle->start[disk - 1], puzzle->goal[disk - 1]);
    hanoi_plan *plan = plan_around(splitter, puzzle, disk, direct);
    if (!plan || puzzle->rules != HANOI_CLASSIC) {
        return plan;
    }
    hanoi_plan *detour = plan_around(splitter, puzzle, disk, false);
    int order = detour ? mpz_cmp(plan->total, detour->total) : 1;
    if (order < 0 || (order == 0 && !opens_like(detour, guide))) {
        hanoi_plan_free(detour);
        return plan;
    }
    hanoi_plan_free(plan);
    return detour;
}

static hanoi_plan *plan_tower(hanoi_splitter splitter, const hanoi_puzzle *puzzle, int disks) {
    hanoi_plan *plan = hanoi_plan_empty(splitter, 1);
    if (plan && disks > 0) {
        hanoi_plan_append(plan,
                          hanoi_task_tower(disks, puzzle->start[0], puzzle->goal[0], puzzle->pegs));
        plan->proven = puzzle->pegs <= 4;
    }
    return plan;
}

static bool moves_a_tower(const hanoi_puzzle *puzzle, int disks) {
    return hanoi_position_is_tower(puzzle->start, disks) &&
           hanoi_position_is_tower(puzzle->goal, disks);
}

bool hanoi_plan_has_formula(const hanoi_puzzle *puzzle) {
    int disks = hanoi_puzzle_largest_misplaced(puzzle);
    return puzzle->pegs == 3 || disks == 0 ||
           (puzzle->rules == HANOI_CLASSIC && moves_a_tower(puzzle, disks));
}

hanoi_plan *hanoi_plan_by_formula(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                                  hanoi_guide guide) {
    hanoi_splitter splitter = {lengths, puzzle->rules};
    int disks = hanoi_puzzle_largest_misplaced(puzzle);
    return moves_a_tower(puzzle, disks) ? plan_tower(splitter, puzzle, disks)
                                        : plan_three_pegs(splitter, puzzle, disks, guide);
}

void hanoi_plan_free(hanoi_plan *plan) {
    if (plan) {
        mpz_clear(plan->total);
        free(plan);
    }
}
