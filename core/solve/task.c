#include "core/solve/task.h"

#include <limits.h>
#include <stdlib.h>

_Static_assert(ULONG_MAX >= UINT64_MAX, "GMP's unsigned long must hold 64 bits");

typedef struct {
    mpz_t exact;
    uint64_t capped;
    int top; /* with 4 pegs or more: how many disks wait on a spare while the others cross */
} entry;

/* Under each rule a 3-peg tower's length depends only on whether its direct move is allowed,
 * which makes two rows a rule. One row follows for each larger number of pegs. */
enum {
    THREE_PEG_ROWS = 2 * HANOI_RULES_COUNT,
    ROWS = THREE_PEG_ROWS + HANOI_MAX_PEGS - HANOI_MIN_PEGS
};

struct hanoi_lengths {
    entry rows[ROWS][HANOI_MAX_DISKS + 1];
};

static bool has_many_spares(hanoi_task task) {
    return (task.spares & (task.spares - 1)) != 0;
}

/* Towers exist on more than 3 pegs only under classic rules, which do not ask how many. */
static bool is_direct(hanoi_rules rules, hanoi_task task) {
    return hanoi_task_is_move(task) || hanoi_rules_allow(rules, 3, task.from, task.to);
}

static int row_of(hanoi_rules rules, hanoi_task task) {
    if (has_many_spares(task)) {
        return THREE_PEG_ROWS + __builtin_popcount(task.spares) - 2;
    }
    return 2 * (int)rules + !is_direct(rules, task);
}

static const entry *entry_of(hanoi_splitter splitter, hanoi_task task) {
    return &splitter.lengths->rows[row_of(splitter.rules, task)][task.count];
}

static hanoi_task make_task(int disk, int count, int from, int to, unsigned pegs) {
    unsigned spares = pegs & ~(1U << from | 1U << to);
    return (hanoi_task){(uint16_t)disk, (uint16_t)count, (uint16_t)spares, (uint8_t)from,
                        (uint8_t)to};
}

static unsigned pegs_of(hanoi_task task) {
    return task.spares | 1U << task.from | 1U << task.to;
}

hanoi_task hanoi_task_move(int disk, int from, int to) {
    return make_task(disk, 1, from, to, 0);
}

hanoi_task hanoi_task_tower(int count, int from, int to, int pegs) {
    return make_task(1, count, from, to, (2U << pegs) - 2);
}

mpz_srcptr hanoi_task_length(hanoi_splitter splitter, hanoi_task task) {
    return entry_of(splitter, task)->exact;
}

uint64_t hanoi_task_length64(hanoi_splitter splitter, hanoi_task task) {
    return entry_of(splitter, task)->capped;
}

int hanoi_task_split_around(hanoi_task tower, bool direct, hanoi_task parts[HANOI_MAX_PARTS]) {
    int from = tower.from, to = tower.to, spare = hanoi_task_spare(tower);
    int rest = tower.count - 1, largest = tower.disk + rest;
    unsigned pegs = pegs_of(tower);
    if (direct) {
        parts[0] = make_task(tower.disk, rest, from, spare, pegs);
        parts[1] = hanoi_task_move(largest, from, to);
        parts[2] = make_task(tower.disk, rest, spare, to, pegs);
        return 3;
    }
    parts[0] = make_task(tower.disk, rest, from, to, pegs);
    parts[1] = hanoi_task_move(largest, from, spare);
    parts[2] = make_task(tower.disk, rest, to, from, pegs);
    parts[3] = hanoi_task_move(largest, spare, to);
    parts[4] = parts[0];
    return 5;
}

/* Frame–Stewart: the top disks wait on the lowest spare while the others cross without it. */
static int split_frame_stewart(hanoi_task tower, int top, hanoi_task parts[HANOI_MAX_PARTS]) {
    int spare = hanoi_task_spare(tower);
    unsigned pegs = pegs_of(tower);
    parts[0] = make_task(tower.disk, top, tower.from, spare, pegs);
    parts[1] =
        make_task(tower.disk + top, tower.count - top, tower.from, tower.to, pegs ^ 1U << spare);
    parts[2] = make_task(tower.disk, top, spare, tower.to, pegs);
    return 3;
}

int hanoi_task_split(hanoi_splitter splitter, hanoi_task tower, hanoi_task parts[HANOI_MAX_PARTS]) {
    bool direct = is_direct(splitter.rules, tower);
    if (tower.count == 1) {
        int via = direct ? tower.to : hanoi_task_spare(tower);
        parts[0] = hanoi_task_move(tower.disk, tower.from, via);
        parts[1] = hanoi_task_move(tower.disk, via, tower.to);
        return direct ? 1 : 2;
    }
    return has_many_spares(tower)
               ? split_frame_stewart(tower, entry_of(splitter, tower)->top, parts)
               : hanoi_task_split_around(tower, direct, parts);
}

uint64_t hanoi_task_moves_from_disk(hanoi_splitter splitter, hanoi_task task, int disk) {
    int smaller = disk - task.disk;
    if (smaller >= task.count) {
        return 0;
    }
    if (smaller > 0 && has_many_spares(task)) {
        hanoi_task parts[HANOI_MAX_PARTS];
        split_frame_stewart(task, entry_of(splitter, task)->top, parts);
        return 2 * hanoi_task_moves_from_disk(splitter, parts[0], disk) +
               hanoi_task_moves_from_disk(splitter, parts[1], disk);
    }
    if (smaller > 0) { /* on 3 pegs the larger disks move as if they were alone */
        task.count = (uint16_t)(task.count - smaller);
    }
    return hanoi_task_length64(splitter, task);
}

/* Adds up a tower's parts, which must have been measured. */
static void measure(hanoi_lengths *lengths, hanoi_rules rules, hanoi_task tower) {
    entry *length = &lengths->rows[row_of(rules, tower)][tower.count];
    if (length->capped != 0) {
        return;
    }
    hanoi_splitter splitter = {lengths, rules};
    hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(splitter, tower, parts);
    for (int i = 0; i < count; i++) {
        if (hanoi_task_is_move(parts[i])) {
            mpz_add_ui(length->exact, length->exact, 1);
        } else {
            mpz_add(length->exact, length->exact, hanoi_task_length(splitter, parts[i]));
        }
    }
    length->capped = mpz_fits_ulong_p(length->exact) ? mpz_get_ui(length->exact) : UINT64_MAX;
}

static void measure_three_pegs(hanoi_lengths *lengths, hanoi_rules rules) {
    for (int count = 1; count <= HANOI_MAX_DISKS; count++) {
        /* Any rules that forbid a move allow 1→2 and forbid 1→3. */
        measure(lengths, rules, hanoi_task_tower(count, 1, 2, 3));
        measure(lengths, rules, hanoi_task_tower(count, 1, 3, 3));
    }
}

/* Finds Frame–Stewart's best split for each height. As a tower grows, its disks come in levels
 * t = 0, 1, 2…: level t has C(t+pegs−3, pegs−3) disks, and each adds 2^t moves. If the level before
 * had k disks, the first k of this one make the top taller, and the rest make the bottom taller. */
static void measure_many_pegs(hanoi_lengths *lengths, int pegs) {
    int count = 0, top = 0, previous = 0, size = 1;
    for (int level = 0; count < HANOI_MAX_DISKS; level++) {
        for (int i = 0; i < size && count < HANOI_MAX_DISKS; i++) {
            hanoi_task tower = hanoi_task_tower(++count, 1, 2, pegs);
            top += i < previous;
            lengths->rows[row_of(HANOI_CLASSIC, tower)][count].top = top;
            measure(lengths, HANOI_CLASSIC, tower);
        }
        previous = size;
        size = size * (level + pegs - 2) / (level + 1);
    }
}

hanoi_lengths *hanoi_lengths_new(void) {
    hanoi_lengths *lengths = calloc(1, sizeof *lengths);
    if (!lengths) {
        return NULL;
    }
    for (int row = 0; row < ROWS; row++) {
        for (int count = 0; count <= HANOI_MAX_DISKS; count++) {
            mpz_init(lengths->rows[row][count].exact);
        }
    }
    for (hanoi_rules rules = 0; rules < HANOI_RULES_COUNT; rules++) {
        measure_three_pegs(lengths, rules);
    }
    for (int pegs = HANOI_MIN_PEGS + 1; pegs <= HANOI_MAX_PEGS; pegs++) {
        measure_many_pegs(lengths, pegs);
    }
    return lengths;
}

void hanoi_lengths_free(hanoi_lengths *lengths) {
    for (int row = 0; lengths && row < ROWS; row++) {
        for (int count = 0; count <= HANOI_MAX_DISKS; count++) {
            mpz_clear(lengths->rows[row][count].exact);
        }
    }
    free(lengths);
}
