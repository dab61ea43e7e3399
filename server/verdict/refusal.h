/* Words why a body has no reading, and so gets no verdict. */
#ifndef SERVER_VERDICT_REFUSAL_H
#define SERVER_VERDICT_REFUSAL_H

#include "core/read/transcript.h"
#include "server/message/problem.h"
#include "server/message/request.h"

/* Sets a malformed_body for a transcript with a refusal, and returns false. */
bool refusal_set(const request *asked, const transcript_t *transcript, problem *error);

#endif
