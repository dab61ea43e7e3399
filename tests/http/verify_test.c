#include "core/write/notation.h"
#include "tests/support/process.h"

START_TEST(a_puzzle_too_large_to_search_is_still_played) {
    response answer =
        post("/verify?pegs=4&start=2222222222221&goal=2222222222223", span_of("[[1,3]]"));
    ck_assert_str_eq(member(answer, "verdict"), "solved");
    ck_assert_str_eq(member(answer, "shortest"), "null");
    ck_assert_str_eq(member(answer, "proven"), "false");
    ck_assert_str_eq(member(answer, "detour"), "null");
}
END_TEST

START_TEST(whatever_solve_writes_is_optimal) {
    static const char *const PUZZLES[] = {"n=0", "n=14", "n=150&pegs=7&from=3",
                                          "start=21312213&goal=13321132&rules=cyclic"};
    for (size_t i = 0; i < COUNT_OF(PUZZLES); i++) {
        const char *query = text_of("%s&format=%s", PUZZLES[i], FORMATS[_i].name);
        response solution = get(text_of("/solve?%s", query));
        response answer = try_request("POST", text_of("/verify?%s", query),
                                      i % 2 ? "Transfer-Encoding: chunked" : NULL, solution.body);
        ck_assert_pstr_eq(member(answer, "verdict"), "optimal");
        ck_assert_str_eq(member(answer, "played"), header(solution, "X-Total-Count"));
    }
}
END_TEST

START_TEST(each_sample_answer_gets_the_members_it_wants) {
    size_t index;
    json_t *sample, *wanted, *samples = keep_json(json_load_file("tests/answers.json", 0, NULL));
    ck_assert_uint_gt(json_array_size(samples), 55);
    json_array_foreach(samples, index, sample) {
        const char *name, *query, *body, *key;
        json_t *members;
        json_unpack(sample, "{ssssssso}", "name", &name, "query", &query, "body", &body, "wanted",
                    &members);
        response answer = post(text_of("/verify?%s", query), span_of(body));
        json_t *got = keep_json(json_loads(answer.body.data, 0, NULL));
        bool is_doubted = json_array_size(json_object_get(got, "doubts")) > 0;
        json_t *doubted = json_object_get(sample, "doubted"),
               *word = json_object_get(sample, "detail_has");
        ck_assert_msg(!doubted || json_is_true(doubted) == is_doubted, "%s: %s", name,
                      answer.body.data);
        ck_assert_msg(
            !json_is_false(json_object_get(sample, "sure_pass")) || is_doubted ||
                !json_equal(json_object_get(got, "verdict"), keep_json(json_string("optimal"))),
            "%s: %s", name, answer.body.data);
        ASSERT_HAS(member(answer, "detail"), word ? json_string_value(word) : "");
        json_object_foreach(members, key, wanted) {
            ck_assert_msg(json_equal(json_object_get(got, key), wanted) ||
                              (is_doubted && json_object_get(sample, "or_doubted")),
                          "%s: %s in %s", name, key, answer.body.data);
        }
    }
}
END_TEST

START_TEST(a_malformed_body_gets_400_and_keeps_the_connection) {
    const char *const bodies[][2] = {
        {"[[1,3],\n[1,2],\r\n(1,3)]", "3"},
        {repeat("[", 1000000), "1"},
        {text_of("\n[[\"%s\"]]", repeat("x", 2000000)), "2"},
        {repeat("\xFF\x80\x01", 100000), "1"},
        {"", "1"},
    };
    get("/health");
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        response answer =
            post(i ? "/verify?n=2" : "/verify?n=2&format=json", span_of(bodies[i][0]));
        assert_problem(answer, 400, "malformed_body");
        ck_assert_pstr_eq(member(answer, "line"), bodies[i][1]);
        ck_assert(answer.reused);
    }
    assert_problem(post("/verify?n=x", span_of(repeat("[]", 100000))), 400, "invalid_parameter");
    ck_assert(get("/health").reused);
}
END_TEST

START_TEST(an_upload_over_the_limit_gets_413) {
    start_server("--max-body 100000");
    const char *chunked = "Transfer-Encoding: chunked";
    const char *text = text_of("[]%s", repeat(" ", 300000));
    ck_assert_int_eq(post("/verify?n=0", (span){text, 100000}).status, 200);
    ck_assert_int_eq(try_request("POST", "/verify?n=0", chunked, (span){text, 100000}).status, 200);
    assert_problem(try_request("POST", "/verify?n=0", chunked, (span){text, 100001}), 413,
                   "body_too_large");
    assert_problem(try_request("POST", "/verify?n=0", chunked, (span){text + 1, 300000}), 413,
                   "body_too_large");
    ck_assert(get("/health").reused);

    span early =
        raw_read(raw_open(POST_LINE("/verify?n=0") "Content-Length: 100001\r\n\r\n"), NULL);
    ASSERT_HAS(early.data, "HTTP/1.1 413 ");
    ASSERT_HAS(early.data, "body_too_large");
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "verify");
    tcase_add_test(cases, a_puzzle_too_large_to_search_is_still_played);
    tcase_add_loop_test(cases, whatever_solve_writes_is_optimal, 0, FORMAT_COUNT);
    tcase_add_test(cases, each_sample_answer_gets_the_members_it_wants);
    tcase_add_test(cases, a_malformed_body_gets_400_and_keeps_the_connection);
    tcase_add_test(add_unserved_case(suite, "max-body"), an_upload_over_the_limit_gets_413);
}
