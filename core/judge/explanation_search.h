/* Searches for the best explanations that print an answer's opening, and as many moves in all. */
#ifndef CORE_JUDGE_EXPLANATION_SEARCH_H
#define CORE_JUDGE_EXPLANATION_SEARCH_H

#include "core/judge/answer.h"
#include "core/judge/explanation.h"

/* For an answer of one move or more to a classic tower on 3 pegs. It may find none. */
hanoi_ranking hanoi_find_explanations(hanoi_task asked, const hanoi_answer *answer);

#endif
