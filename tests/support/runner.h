/* Each test file ends in TESTS(its suite's name) { … }, which adds its cases to `suite`. */
#ifndef TESTS_SUPPORT_RUNNER_H
#define TESTS_SUPPORT_RUNNER_H

#include "core/base/span.h"

#include <check.h>

#define TESTS(name)                                                                                \
    static void add_tests(Suite *suite);                                                           \
    __attribute__((constructor)) static void enrol_file(void) {                                    \
        enrol(#name, add_tests);                                                                   \
    }                                                                                              \
    static void add_tests(Suite *suite)

#define ADD_ROWS(cases, test, rows) tcase_add_loop_test(cases, test, 0, COUNT_OF(rows))

void enrol(const char *suite, void (*add)(Suite *suite));
TCase *add_case(Suite *suite, const char *name);

#endif
