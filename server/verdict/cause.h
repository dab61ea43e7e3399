/* Words what the program, or the request, may have got wrong when an answer fails. */
#ifndef SERVER_VERDICT_CAUSE_H
#define SERVER_VERDICT_CAUSE_H

#include "server/verdict/verdict.h"

/* Fills a failing verdict's diagnosis and cause, and any remedy, advice and listing. */
void cause_find(verdict *judged, const hanoi_lengths *lengths);

#endif
