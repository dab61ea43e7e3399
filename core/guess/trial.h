/* A trial plays a dialect's moves on a page, to see how well it reads them. Only the last draft
 * counts as the answer. */
#ifndef CORE_GUESS_TRIAL_H
#define CORE_GUESS_TRIAL_H

#include "core/guess/drafts.h"

typedef struct {
    /* Of the answer. */
    match_t first, last;
    match_t example; /* an early move that has its lead, if any does */
    size_t moves, legal;
    size_t right_disks;       /* moves that name the disk on top */
    size_t turns;             /* changes from one wording to the other */
    size_t interruptions;     /* moves that follow other text than separators */
    size_t slots_beside;      /* slots on the moves' lines that belong to no move */
    size_t longest_stride;    /* the most bytes from one move's start to the next's, as written */
    numbering_t disks;        /* that the moves keep to */
    bool is_solved, is_tower; /* the latter on any peg but its own */

    /* Of all the drafts and remarks. */
    struct {
        size_t matches, breaks;
        size_t slots_among; /* slots from the first match to the last that belong to no move */
    } all;
} trial_t;

trial_t trial_play(const setting_t *setting);

#endif
