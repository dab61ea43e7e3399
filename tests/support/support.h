/* Small tools for tests. Each test is a process of its own, so what these return is never freed. */
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include "tests/support/runner.h"

#include <jansson.h>

/* As ck_assert_msg, but without the write to Check's pipe on success: for inner loops. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg(__VA_ARGS__);                                                             \
        }                                                                                          \
    } while (0)

#define ASSERT_HAS(text, part)                                                                     \
    do {                                                                                           \
        const char *whole_ = (text), *part_ = (part);                                              \
        ck_assert_msg(whole_ &&strstr(whole_, part_), "no %s in %.900s", part_, whole_);           \
    } while (0)

/* Keeps memory reachable, so that LeakSanitizer reports only the product's leaks. */
void *keep(void *memory);
json_t *keep_json(json_t *value);

char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *repeat(const char *part, size_t count);

/* The same sequence in every run. */
uint64_t random_below(uint64_t bound);

/* A member of tests/cases.json. */
json_t *known(const char *name);

bool same_bytes(span a, span b);

/* Fails unless the bytes are exactly one valid gzip member. */
span gunzip(span compressed, size_t max);

#endif
