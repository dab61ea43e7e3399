#include "tests/support/process.h"

#include <gmp.h>

/* (base^power − 1) / divisor */
static const char *closed_form(unsigned base, unsigned power, unsigned divisor) {
    mpz_t number;
    mpz_init(number);
    mpz_ui_pow_ui(number, base, power);
    mpz_sub_ui(number, number, 1);
    mpz_divexact_ui(number, number, divisor);
    const char *digits = keep(mpz_get_str(NULL, 10, number));
    mpz_clear(number);
    return digits;
}

static const unsigned SIZES[] = {1, 2, 31, 32, 53, 54, 63, 64, 65, 999, 1000};

START_TEST(counts_are_exact_strings) {
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        unsigned n = SIZES[i];
        ck_assert_str_eq(get(text_of("/count?n=%u", n)).body.data,
                         text_of("{\"total\":\"%s\",\"proven\":true}\n", closed_form(2, n, 1)));
        ck_assert_str_eq(member(get(text_of("/count?n=%u&rules=adjacent", n)), "total"),
                         closed_form(3, n, 1));
        ck_assert_str_eq(member(get(text_of("/count?n=%u&rules=adjacent&to=2", n)), "total"),
                         closed_form(3, n, 2));
    }
}
END_TEST

START_TEST(counts_match_the_published_ones) {
    json_t *counts = known("counts");
    ck_assert_uint_gt(json_array_size(counts), 0);
    for (size_t i = 0; i < json_array_size(counts); i++) {
        const char *query = json_string_value(json_object_get(json_array_get(counts, i), "query"));
        json_t *totals = json_object_get(json_array_get(counts, i), "totals");
        for (size_t n = 1; n <= json_array_size(totals); n++) {
            response answer = get(text_of("/count?n=%zu&%s", n, query));
            ck_assert_str_eq(member(answer, "total"),
                             text_of("%lld", json_integer_value(json_array_get(totals, n - 1))));
            ck_assert_str_eq(member(answer, "proven"), strstr(query, "pegs=5") ? "false" : "true");
        }
    }
}
END_TEST

START_TEST(odd_and_even_towers_end_on_the_target) {
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        unsigned n = SIZES[i];
        response end = get(text_of("/state?n=%u&to=2&step=%s", n, closed_form(2, n, 1)));
        ck_assert_str_eq(member(end, "position"), repeat("2", n));
        ck_assert_str_eq(member(end, "last"),
                         text_of("{\"disk\":1,\"from\":%d,\"to\":2}", n % 2 ? 1 : 3));
        ck_assert_str_eq(member(end, "next"), "null");
        ck_assert_str_eq(member(end, "remaining"), "0");
    }
}
END_TEST

static const char *const STATES[][2] = {
    {"n=3&step=3", "{\"step\":\"3\",\"total\":\"7\",\"remaining\":\"4\",\"position\":\"221\","
                   "\"stacks\":[[3],[2,1],[]],\"last\":{\"disk\":1,\"from\":3,\"to\":2},"
                   "\"next\":{\"disk\":3,\"from\":1,\"to\":3}}\n"},
    {"n=0", "{\"step\":\"0\",\"total\":\"0\",\"remaining\":\"0\",\"position\":\"\","
            "\"stacks\":[[],[],[]],\"last\":null,\"next\":null}\n"},
    {"n=2&from=2&to=2&pegs=4", "{\"step\":\"0\",\"total\":\"0\",\"remaining\":\"0\",\"position\":"
                               "\"22\",\"stacks\":[[],[2,1],[],[]],\"last\":null,\"next\":null}\n"},
    {"n=64&step=9223372036854775808", "\"last\":{\"disk\":64,\"from\":1,\"to\":3}"},
    {"n=3", "\"last\":null,\"next\":{\"disk\":1,\"from\":1,\"to\":3}"},
};

START_TEST(states_are_exact) {
    for (size_t i = 0; i < COUNT_OF(STATES); i++) {
        const char *body = get(text_of("/state?%s", STATES[i][0])).body.data;
        ASSERT_HAS(body, STATES[i][1]);
    }
}
END_TEST

static const char *const GAMES[] = {"goal=11323", "goal=11323&rules=adjacent",
                                    "goal=11323&rules=cyclic", "goal=41323&pegs=5"};

START_TEST(following_hints_solves_the_puzzle_in_the_fewest_moves) {
    const char *position = "32121";
    const char *fewest = member(get(text_of("/count?start=%s&%s", position, GAMES[_i])), "total");
    int moves = 0;
    for (; strncmp(position, GAMES[_i] + strlen("goal="), 5) != 0; moves++) {
        ck_assert_int_lt(moves, 500);
        position =
            member(get(text_of("/state?start=%s&%s&step=1", position, GAMES[_i])), "position");
    }
    ck_assert_str_eq(text_of("%d", moves), fewest);
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "state");
    tcase_add_test(cases, counts_are_exact_strings);
    tcase_add_test(cases, counts_match_the_published_ones);
    tcase_add_test(cases, odd_and_even_towers_end_on_the_target);
    tcase_add_test(cases, states_are_exact);
    ADD_ROWS(cases, following_hints_solves_the_puzzle_in_the_fewest_moves, GAMES);
}
