/* A report is a verdict for a person to read: what happened, the board, the line as written beside
 * a better one, the recursion with its faults marked, and the doubts. */
#ifndef SERVER_VERDICT_REPORT_H
#define SERVER_VERDICT_REPORT_H

#include "server/message/reply.h"
#include "server/verdict/verdict.h"

/* Returns false, with the problem set, when out of memory. */
bool report_reply(const hanoi_verdict *verdict, reply *out);

#endif
