/* Words the faults of a recursion. We have not seen the program, and people order their parameters
 * as they like, so pegs go by their roles. Fixed pegs have their labels. */
#ifndef SERVER_VERDICT_FAULTS_H
#define SERVER_VERDICT_FAULTS_H

#include "core/judge/recursion.h"
#include "core/write/notation.h"

/* Adds a sentence or two for each fault. */
void faults_explain(const hanoi_recursion *recursion, const notation_t *notation, builder *out);

/* Adds a role by its name in `roles`, or a fixed peg by its label in quotes. */
void faults_add_peg(int word, const char *const roles[HANOI_ROLES], const notation_t *notation,
                    builder *out);

#endif
