/* Runs from the repository's root. CK_RUN_SUITE or CK_RUN_CASE picks a part. */
#include "tests/support/runner.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    const char *suite;
    void (*add)(Suite *suite);
} files[64];
static size_t file_count;

void enrol(const char *suite, void (*add)(Suite *suite)) {
    files[file_count].suite = suite;
    files[file_count++].add = add;
}

TCase *add_case(Suite *suite, const char *name) {
    TCase *cases = tcase_create(name);
    tcase_set_timeout(cases, 120);
    suite_add_tcase(suite, cases);
    return cases;
}

int main(void) {
    if (signal(SIGPIPE, SIG_IGN) == SIG_ERR) {
        return 1;
    }
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < file_count; i++) {
        Suite *suite = suite_create(files[i].suite);
        files[i].add(suite);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    printf("%d passed, %d failed\n", run - failed, failed);
    return failed > 0 || (run == 0 && !getenv("CK_RUN_CASE")); /* the other runner may have it */
}
