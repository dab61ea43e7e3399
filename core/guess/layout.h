/* A layout gives a meaning to each column of a table: the two pegs, the disk, the step. It goes by
 * their form alone, so that a wrong answer is not read in whichever way makes it right. */
#ifndef CORE_GUESS_LAYOUT_H
#define CORE_GUESS_LAYOUT_H

#include "core/guess/survey.h"

enum { LAYOUTS_MAX = 3 };

typedef struct {
    bool is_field[TABLE_MAX_COLUMNS]; /* or else it never varies, and is part of a gap */
    meaning_t meanings[TABLE_MAX_COLUMNS];
    int from, to;            /* columns */
    int known_fields;        /* how many columns have a known meaning */
    int evidence;            /* for this layout over the table's others */
    bool is_directed;        /* words, an arrow or a header say which peg is the source */
    bool has_unsure_columns; /* a number or a letter may mean something else */
} layout_t;

/* Gives the layouts that have the most evidence, and returns how many. */
int layouts_find(const survey_t *survey, layout_t layouts[LAYOUTS_MAX]);

#endif
