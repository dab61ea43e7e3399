/* One wording may hold several answers: a draft and then the final one, or a solution and then a
 * remark about it. They are told apart at a break, by playing the next few moves both ways. */
#ifndef CORE_GUESS_DRAFTS_H
#define CORE_GUESS_DRAFTS_H

#include "core/read/match.h"

/* The moves of a tower of 2 disks. Fewer show no pattern, and may be a remark. */
enum { DRAFT_MIN_MOVES = 3 };

/* The moves of a tower of 3 disks. So many are seldom legal by chance, so no more need be played to
 * tell two readings apart. */
enum { DRAFT_TELLING_MOVES = 7 };

/* What usually stands between two moves: so many line ends, or so many of a list's brackets. */
typedef struct {
    char divider;
    size_t usual;
} spacing_t;

size_t spacing_count(spacing_t spacing, const page_t *page, range_t range);

/* Where moves are sought, and how they look. */
typedef struct {
    const hanoi_puzzle *puzzle;
    const page_t *page;
    const dialect_t *dialect;
    spacing_t spacing;
} setting_t;

/* An answer so far. */
typedef struct {
    hanoi_board board;
    size_t moves, legal;
} draft_t;

typedef enum { DRAFT_GOES_ON, DRAFT_STARTS_AFRESH, DRAFT_IS_REMARK } draft_choice;

/* Plays a move by its pegs alone, since it is not yet known how the disks are numbered. Returns
 * whether all moves so far were legal. */
bool draft_play(draft_t *draft, const hanoi_attempt *move);

/* A break is more dividers before a move than usual, or the start of a list. */
bool draft_has_break(const setting_t *setting, size_t previous_end, const match_t *match);

/* What a move after a break is to a draft. `empty` is one with no moves. */
draft_choice draft_choose(const setting_t *setting, const draft_t *empty, const draft_t *draft,
                          match_t match);

#endif
