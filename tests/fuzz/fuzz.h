/* Besides crashes, each target checks a property that must hold for any input. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "server/message/problem.h"

#include <assert.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A problem that holds invalid UTF-8 could not be sent. Clears it. */
static inline void check_sendable(problem *error) {
    json_t *sent = problem_json(error);
    assert(error->code != PROBLEM_NONE && sent);
    json_decref(sent);
    problem_clear(error);
}

#endif
