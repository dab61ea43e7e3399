#include "core/judge/size.h"

/* Below 3 disks, the first moves of any answer would pass for a whole tower. Above 62, a length
 * would overflow. */
enum { MIN_SIZE = 3, MAX_SIZE = 62 };

static void note_disk(hanoi_largest *largest, int64_t disk, const hanoi_attempt *move) {
    if (disk > largest->disk) {
        *largest = (hanoi_largest){disk, move->from, move->to};
    } else if (disk == largest->disk) {
        largest->to = move->to;
    }
}

static bool is_peg(int64_t peg) {
    return peg >= 1 && peg <= HANOI_MIN_PEGS;
}

/* Returns the disk that moved, or 0 if the move is illegal. */
static int move_disk(hanoi_gauge *gauge, const hanoi_attempt *move) {
    if (!is_peg(move->from) || !is_peg(move->to) || move->from == move->to) {
        return 0;
    }
    uint64_t *from = &gauge->stacks[move->from], *to = &gauge->stacks[move->to];
    bool is_first_move = gauge->moved.disk == 0;
    if (is_first_move) {
        *from = UINT64_MAX; /* all 64 disks */
    }
    uint64_t top = *from & -*from; /* the lowest bit */
    uint64_t smaller = top - 1;
    if (top == 0 || (*to & smaller) != 0) {
        return 0;
    }
    *from &= ~top;
    *to |= top;
    return __builtin_ctzll(top) + 1;
}

void hanoi_gauge_play(hanoi_gauge *gauge, const hanoi_attempt *move) {
    if (move->names_disk) {
        note_disk(&gauge->named, move->disk, move);
    }
    int disk = gauge->has_stopped ? 0 : move_disk(gauge, move);
    if (disk > 0) {
        note_disk(&gauge->moved, disk, move);
    } else {
        gauge->has_stopped = true;
    }
}

static uint64_t shortest_for(int size) {
    return (UINT64_C(1) << size) - 1;
}

/* The size whose solution has that length, give or take a move that was lost or doubled, or 0. */
static int size_of_length(uint64_t moves) {
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        if (moves >= shortest_for(size) - 1 && moves <= shortest_for(size) + 1) {
            return size;
        }
    }
    return 0;
}

static bool has_finished(const hanoi_gauge *gauge, int size, int goal) {
    uint64_t all_disks = (UINT64_C(1) << size) - 1;
    return !gauge->has_stopped && gauge->stacks[goal] == all_disks;
}

/* Whether the answer looks like one for a tower of which `largest` is the bottom disk. */
static bool is_bottom_disk(const hanoi_puzzle *puzzle, const hanoi_gauge *gauge,
                           hanoi_largest largest, uint64_t moves) {
    bool goes_from_start_to_goal =
        largest.from == puzzle->start[0] && largest.to == puzzle->goal[0];
    if (!goes_from_start_to_goal || largest.disk < MIN_SIZE || largest.disk > MAX_SIZE) {
        return false;
    }
    int size = (int)largest.disk;
    if (size > puzzle->disks) {
        return moves > shortest_for(size - 1); /* as it takes that many to uncover the disk */
    }
    /* An answer that is cut short also lacks the larger disks, so this one must look complete. */
    return size_of_length(moves) == size || has_finished(gauge, size, puzzle->goal[0]);
}

int hanoi_size_shown(const hanoi_puzzle *puzzle, const hanoi_gauge *gauge, uint64_t moves,
                     uint64_t declared) {
    /* Legal play is the better witness, as it does not depend on how the disks are numbered. */
    hanoi_largest largest = gauge->has_stopped ? gauge->named : gauge->moved;
    if (largest.disk == puzzle->disks || is_bottom_disk(puzzle, gauge, largest, moves)) {
        return (int)largest.disk;
    }
    bool shows_no_disk = largest.disk == 0;
    int size_by_moves = size_of_length(moves);
    if (shows_no_disk && size_by_moves > 0) {
        return size_by_moves;
    }
    int size_declared = size_of_length(declared);
    return size_declared > 0 ? size_declared : puzzle->disks;
}
