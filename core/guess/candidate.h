/* A candidate is a dialect that a page may be in, with how well it reads that page. */
#ifndef CORE_GUESS_CANDIDATE_H
#define CORE_GUESS_CANDIDATE_H

#include "core/guess/trial.h"

/* A zeroed one has no moves, and any other is better. */
typedef struct {
    dialect_t dialect;
    spacing_t spacing;
    int known_fields;        /* how many of a move's fields have a known meaning */
    bool is_directed;        /* something says which peg is the source */
    bool has_unsure_columns; /* a field may mean something else */
    bool has_unsure_order;   /* of the pegs' names */

    /* candidate_try fills the rest. */
    trial_t trial;
    bool is_believable;    /* its matches are moves, and not boards or prose that look like them */
    bool is_whole;         /* they solve the puzzle, or take the tower to another peg */
    bool has_right_length; /* there are 2^n - 1 of them, in the usual puzzle */
} candidate_t;

/* Plays the candidate on a page. */
void candidate_try(candidate_t *candidate, const hanoi_puzzle *puzzle, const page_t *page);

/* How many of the page's slots its matches take up. */
size_t candidate_count_fields(const candidate_t *candidate);

/* Returns a positive number if the first reads its page better, and a negative one if worse. */
int candidate_compare(const candidate_t *one, const candidate_t *other);

#endif
