/* A `from` or a `to` that is also another peg's label. */
#include "tests/support/process.h"

/* Two disks from the peg labelled 0 to that labelled 2, and to that labelled 1. */
#define TO_2 "[[1,0,1],[2,0,2],[1,1,2]]"
#define TO_1 "[[1,0,2],[2,0,1],[1,2,1]]"

static response check(const char *query, const char *body) {
    return post(text_of("/verify?n=2&%s", query), span_of(body));
}

static void assert_sure_pass(response answer) {
    ck_assert_msg(answer.status == 200, "%s", answer.body.data);
    ck_assert_str_eq(member(answer, "verdict"), "optimal");
    ck_assert_str_eq(member(answer, "doubts"), "[]");
}

static const struct {
    const char *labels, *pegs, *by_label, *by_place;
} AMBIGUOUS[] = {
    {"labels=0,1,2", "to=2", "to=3", "to=B"},
    {"labels=0,1,2", "from=1", "from=B", "from=A"},
    {"labels=0,1,2", "from=1&to=2", "from=B&to=3", "from=A&to=B"},
    {"labels=A,C,B", "to=b", "to=3", "to=2"},
    {"labels=B,x,2", "to=2", "to=3", "to=02"},
    {"pegs=4&labels=B,x,02,2", "to=2", "to=4", "to=002"},
};

START_TEST(given_labels_get_a_refusal_that_spells_both_meanings) {
    const char *labels = AMBIGUOUS[_i].labels;
    response refused = check(text_of("%s&%s", labels, AMBIGUOUS[_i].pegs), TO_1);
    assert_problem(refused, 400, "conflicting_parameters");
    ASSERT_HAS(member(refused, "detail"), text_of("use %s. If", AMBIGUOUS[_i].by_label));
    ASSERT_HAS(member(refused, "detail"), text_of("use %s.", AMBIGUOUS[_i].by_place));
    const char *meanings[] = {AMBIGUOUS[_i].by_label, AMBIGUOUS[_i].by_place};
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        const char *query = text_of("%s&%s&format=json", labels, meanings[i]);
        assert_sure_pass(check(query, get(text_of("/solve?n=2&%s", query)).body.data));
    }
    ck_assert_int_eq(get(text_of("/solve?n=2&%s&%s", labels, AMBIGUOUS[_i].pegs)).status, 200);
}
END_TEST

static const char *const CLEAR[] = {"labels=0,1,2", "labels=0,1,2&from=1&to=3", "from=1&to=3",
                                    "labels=0,1,2&from=01", "to=C"};

START_TEST(one_peg_that_can_only_be_a_place_is_enough) {
    assert_sure_pass(check(CLEAR[_i], TO_2));
}
END_TEST

START_TEST(guessed_labels_get_a_doubt_that_its_remedy_settles) {
    response doubted = check("to=2", TO_1);
    ck_assert_str_eq(member(doubted, "verdict"), "optimal");
    ASSERT_HAS(member(doubted, "doubts"), "\"from_to\"");
    ASSERT_HAS(member(doubted, "doubts"), "to the peg named 1. If that is right, use to=B\"");
    ck_assert_int_eq(run_program("verify 2 --to 2", TO_1).status, 3);
    assert_sure_pass(check("to=B", TO_1));
    assert_sure_pass(check("to=2&assume=from_to", TO_1));

    response failed = check("to=2", TO_2);
    ASSERT_HAS(member(failed, "doubts"), "\"from_to\"");
    ASSERT_HAS(member(failed, "detail"), "use to=3");
}
END_TEST

START_TEST(a_remedy_that_gives_labels_keeps_the_request_acceptable) {
    const char *body = "[[0,2],[0,1],[2,1]]";
    ASSERT_HAS(member(check("format=json&to=2", body), "detail"), "use labels=0,1,2&to=B");
    assert_sure_pass(check("format=json&labels=0,1,2&to=B", body));
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "spelling");
    ADD_ROWS(cases, given_labels_get_a_refusal_that_spells_both_meanings, AMBIGUOUS);
    ADD_ROWS(cases, one_peg_that_can_only_be_a_place_is_enough, CLEAR);
    tcase_add_test(cases, guessed_labels_get_a_doubt_that_its_remedy_settles);
    tcase_add_test(cases, a_remedy_that_gives_labels_keeps_the_request_acceptable);
}
