#include "server/cpus.h"
#include "tests/support/runner.h"

#include <sched.h>

static const struct {
    const char *mount, *group;
    uint64_t cpus;
} QUOTAS[] = {
    {"tests/parts/cgroup", "/pod/app", 3}, /* 6, under a parent's 2.5 */
    {"tests/parts/cgroup/pod/app", "/", 6},
    {"tests/parts/cgroup", "/free", UINT64_MAX},
    {"tests/parts/no-such-folder", "", UINT64_MAX},
};

START_TEST(the_tightest_quota_counts_rounded_up) {
    ck_assert_uint_eq(cpus_quota(QUOTAS[_i].mount, QUOTAS[_i].group), QUOTAS[_i].cpus);
}
END_TEST

START_TEST(affinity_limits_the_cpus) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_uint_eq(cpus_available(), 1);
}
END_TEST

TESTS(parts) {
    TCase *cases = add_case(suite, "cpus");
    ADD_ROWS(cases, the_tightest_quota_counts_rounded_up, QUOTAS);
    tcase_add_test(cases, affinity_limits_the_cpus);
}
