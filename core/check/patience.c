#include "core/check/patience.h"

#include <sys/param.h>

enum { MAX_IDLE = 64 * 1024 * 1024 };

/* A recursion for more disks prints for too long to tell it from a loop. */
enum { MAX_COUNTED_DISKS = 26 };

/* No shortest solution is longer. Under classic rules, a few towers' moves lead from any position
 * to any other. Under the others, each disk makes a solution at most four times as long. */
static uint64_t bound_on_length(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle) {
    if (puzzle->rules != HANOI_CLASSIC) {
        return UINT64_C(1) << MIN(2 * puzzle->disks, 63);
    }
    hanoi_task tower = hanoi_task_tower(puzzle->disks, 1, 2, puzzle->pegs);
    return 4 * hanoi_task_length64((hanoi_splitter){lengths, HANOI_CLASSIC}, tower);
}

/* The moves that lie on a shortest way, which are those that the game has forgotten. On 4 pegs or
 * more the game does not follow that way, so any legal move counts, up to the way's greatest
 * length. */
static uint64_t count_useful_moves(const hanoi_lengths *lengths, const hanoi_game *game) {
    if (game->puzzle->pegs == 3) {
        return game->forgotten;
    }
    return MIN(game->played, bound_on_length(lengths, game->puzzle));
}

/* The moves that a faulty recursion could print, since a diagnosis needs their number. */
static uint64_t count_diagnosable_moves(const transcript_t *transcript) {
    int disks = transcript->game.puzzle->disks;
    return disks <= MAX_COUNTED_DISKS ? MIN(transcript->moves, UINT64_C(2) << disks) : 0;
}

bool patience_lasts(patience_t *patience, const hanoi_lengths *lengths,
                    const transcript_t *transcript, size_t size) {
    uint64_t useful = count_useful_moves(lengths, &transcript->game);
    uint64_t progress = MAX(useful, count_diagnosable_moves(transcript));
    if (progress > patience->progress) {
        *patience = (patience_t){progress, .idle = 0};
    } else {
        patience->idle += size;
    }
    return patience->idle <= MAX_IDLE;
}
