#include "core/puzzle/puzzle.h"

#include <string.h>

const char *const HANOI_RULE_NAMES[HANOI_RULES_COUNT] = {"classic", "adjacent", "cyclic", "star"};

bool hanoi_position_is_tower(const uint8_t *position, int disks) {
    return disks < 2 || memcmp(position, position + 1, (size_t)disks - 1) == 0;
}

bool hanoi_puzzle_is_usual(const hanoi_puzzle *puzzle) {
    return puzzle->pegs == 3 && puzzle->rules == HANOI_CLASSIC &&
           hanoi_puzzle_is_between_towers(puzzle);
}

int hanoi_puzzle_largest_misplaced(const hanoi_puzzle *puzzle) {
    int disk = puzzle->disks;
    while (disk > 0 && puzzle->start[disk - 1] == puzzle->goal[disk - 1]) {
        disk--;
    }
    return disk;
}

bool hanoi_puzzle_is_between_towers(const hanoi_puzzle *puzzle) {
    return puzzle->disks > 0 && puzzle->start[0] != puzzle->goal[0] &&
           hanoi_position_is_tower(puzzle->start, puzzle->disks) &&
           hanoi_position_is_tower(puzzle->goal, puzzle->disks);
}
