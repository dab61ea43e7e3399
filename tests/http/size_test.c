/* Which number of disks an answer is said to be for, when its length is off. */
#include "tests/support/process.h"

#define ARROWS "&labels=A,B,C&template=%7Bfrom%7D-%7Bto%7D"
#define RINGS "&labels=A,B,C&template=Ring+%7Bdisk%7D:+%7Bfrom%7D-%7Bto%7D"

static const char *lines_of(const char *query, int offset, int limit) {
    return get(text_of("/solve?%s&offset=%d&limit=%d", query, offset, limit)).body.data;
}

/* The `n` of the verdict's remedy, or 0. */
static int size_offered(const char *query, const char *body) {
    response answer = post(text_of("/verify?%s", query), span_of(body));
    ck_assert_msg(answer.status == 200, "%s", answer.body.data);
    json_t *remedy = keep_json(json_loads(member(answer, "remedy"), JSON_DECODE_ANY, NULL));
    uint64_t size = 0;
    span_number(span_of(json_string_value(json_object_get(remedy, "n"))), &size);
    return (int)size;
}

/* A body is the solution's first `kept` moves, and then `more` from move `resumed` on. */
static const struct {
    const char *solved;
    int kept, resumed, more;
    int asked, size;
} SPLICES[] = {
    {"n=16" ARROWS, 65534, 0, 0, 5, 16},             /* the last move is missing */
    {"n=6" ARROWS, 62, 0, 0, 5, 6},                  /* the same */
    {"n=6" ARROWS, 62, 0, 0, 9, 6},                  /* the same */
    {"n=10" ARROWS, 700, 0, 0, 5, 10},               /* far more is, but the largest disk moved */
    {"n=6" RINGS, 40, 39, 24, 5, 6},                 /* a move is doubled */
    {"n=6" RINGS, 40, 39, 24, 7, 6},                 /* the same */
    {"n=8" RINGS, 20, 30, 225, 5, 8},                /* ten are lost, but disk 8 is named */
    {"n=8" ARROWS, 20, 21, 234, 5, 8},               /* one is lost, so only the length tells */
    {"n=8" ARROWS, 20, 30, 225, 5, 0},               /* ten are, so nothing does */
    {"n=4&rules=adjacent" ARROWS, 80, 0, 0, 6, 4},   /* legal, but long */
    {"n=7&rules=adjacent" ARROWS, 2186, 0, 0, 5, 7}, /* the same */
    {"n=5" ARROWS, 14, 0, 0, 5, 0},                  /* cut short, with disk 4 on the spare peg */
    {"n=7" RINGS, 27, 0, 0, 7, 0},                   /* cut short, with disk 5 on the goal */
    {"n=5" ARROWS, 31, 1, 1, 5, 0},                  /* one move too many */
    {"n=5" RINGS, 7, 14, 17, 5, 0},                  /* seven are lost, but disk 5 is named */
};

START_TEST(the_largest_disk_shows_the_size_where_the_length_bears_it_out) {
    const char *body = text_of("%s%s", lines_of(SPLICES[_i].solved, 0, SPLICES[_i].kept),
                               lines_of(SPLICES[_i].solved, SPLICES[_i].resumed, SPLICES[_i].more));
    ck_assert_int_eq(size_offered(text_of("n=%d", SPLICES[_i].asked), body), SPLICES[_i].size);
}
END_TEST

static const struct {
    const char *query, *body;
    int size;
} BODIES[] = {
    {"n=5", "A-B\nA-C\nB-C\nA-B\nC-A\nC-B\nA-B\nB-C\nB-A\nC-A\nB-C\nA-B\nA-C\nB-C\n", 3},
    {"n=5", "A-B\nB-C\nC-A\nA-B\nB-C\nC-A\nA-C\n", 0}, /* seven legal moves of one disk */
    {"n=5&format=baekjoon", "1\n1 3\n", 1},
    {"n=5&format=baekjoon", "7\n1 2\n1 2\n", 3},
    {"n=5&format=baekjoon", "31\n1 3\n", 0},
    {"n=2&format=baekjoon", "7\n1 2\n1 3\n2 3\n", 0},
    {"n=5&format=jungol", "1 : 1 -> 3\n9223372036854775807 : 1 -> 3\n", 0},
};

START_TEST(a_short_answer_shows_a_size_only_with_evidence) {
    ck_assert_int_eq(size_offered(BODIES[_i].query, BODIES[_i].body), BODIES[_i].size);
}
END_TEST

START_TEST(disks_that_count_from_0_may_be_one_more) {
    char *body = text_of("%s", lines_of("n=6" RINGS, 0, 63));
    for (char *digit = body; (digit = strpbrk(digit, "123456")); digit++) {
        --*digit;
    }
    ck_assert_int_eq(size_offered("n=5", body), 6);
    ASSERT_HAS(member(post("/verify?n=5", span_of(body)), "diagnosis"), "at_zero");
    ck_assert_str_eq(member(post("/verify?n=6", span_of(body)), "verdict"), "optimal");
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "size");
    ADD_ROWS(cases, the_largest_disk_shows_the_size_where_the_length_bears_it_out, SPLICES);
    ADD_ROWS(cases, a_short_answer_shows_a_size_only_with_evidence, BODIES);
    tcase_add_test(cases, disks_that_count_from_0_may_be_one_more);
}
