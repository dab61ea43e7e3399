#include "core/text/notation.h"
#include "tests/support/process.h"

START_TEST(answers_have_the_documented_shape) {
    ck_assert_str_eq(post("/verify?n=2", span_of("[[1,2],[1,3],[2,3]]")).body.data,
                     "{\"verdict\":\"optimal\",\"violation\":null,\"detail\":\"Solved in 3 moves, "
                     "the fewest possible.\",\"played\":\"3\",\"shortest\":\"3\",\"proven\":true,"
                     "\"position\":\"33\",\"stacks\":[[],[],[2,1]],\"remaining\":\"0\","
                     "\"detour\":null,\"line\":null,\"moves\":\"3\",\"skipped\":0,"
                     "\"notation\":{\"format\":\"json\",\"labels\":\"1,2,3\"}}\n");
    response wrong = post("/verify?n=2", span_of("Go:\nA to C\nA to C\nC to A\n"));
    ck_assert_str_eq(wrong.body.data,
                     "{\"verdict\":\"illegal\",\"violation\":\"larger_on_smaller\",\"detail\":"
                     "\"Move 2 puts disk 2 on disk 1, which is smaller. The first detour is move "
                     "1, of disk 1 from peg A to peg C: disk 1 from peg A to peg B would have "
                     "been better.\",\"played\":\"1\",\"shortest\":\"3\",\"proven\":true,"
                     "\"position\":\"31\",\"stacks\":[[2],[],[1]],\"remaining\":\"3\","
                     "\"detour\":\"1\",\"line\":3,\"moves\":\"3\",\"skipped\":1,\"notation\":"
                     "{\"template\":\"{from} to {to}\",\"labels\":\"A,B,C\"}}\n");
    ck_assert(wrong.status == 200 && wrong.reused && !header(wrong, "ETag"));
    ck_assert_pstr_eq(header(wrong, "Cache-Control"), "no-store");
}
END_TEST

static const struct {
    const char *query, *body, *verdict, *violation, *played, *detail;
} VERDICTS[] = {
    {"n=2", "[[0,0]]", "illegal", "no_such_peg", "0", "Move 1 names peg 0"},
    {"n=2", "[[1,2],[1,4294967299]]", "illegal", "no_such_peg", "1", "peg 4294967299"},
    {"n=2&format=baekjoon", "9\nA D", "illegal", "no_such_peg", "0", "peg 4"},
    {"n=2", "[[2,2]]", "illegal", "same_peg", "0", "from peg 2 to the same"},
    {"n=2&format=jungol", "7 : 2 -> 3", "illegal", "empty_peg", "0", "peg 2, which is empty"},
    {"n=2&rules=cyclic&format=jungol", "2 : 1 -> 3", "illegal", "wrong_disk", "0",
     "disk 1 is on top"},
    {"n=2", "[{\"disk\":0,\"from\":1,\"to\":2}]", "illegal", "wrong_disk", "0", "names disk 0"},
    {"start=31&rules=adjacent", "[[1,3]]", "illegal", "forbidden_by_rules", "0", "adjacent rules"},
    {"n=2&rules=cyclic", "[[1,2],[2,1]]", "illegal", "forbidden_by_rules", "1", "cyclic rules"},
    {"n=2&format=baekjoon", "3\n1 2\n", "wrong_count", "null", "1", "announces 3 moves"},
    {"n=1&format=baekjoon", "0\n1 3\n", "wrong_count", "null", "1", "hold 1."},
    {"n=2", "[[1,2]]", "unfinished", "null", "1", "After 1 move, disk 2 is on peg 1"},
    {"n=1000&format=english", "", "unfinished", "null", "0", "disk 1000 is on peg 1"},
    {"n=1", "[[1,2],[2,3]]", "too_long", "null", "2", "can be done in 1."},
    {"n=0", "[]", "optimal", "null", "0", "Solved in 0 moves"},
    {"n=2&pegs=5", "[[1,3],[1,5],[3,5]]", "optimal", "null", "3", "no shorter way is known"},
    {"n=2&pegs=4", "[[0,1]]", "illegal", "no_such_peg", "0", "add labels=0,1,2,3."},
    {"n=2&labels=0,1,2", "[[0,3]]", "illegal", "no_such_peg", "0", "not one of 0,1,2."},
    {"n=2&labels=l,m,r&rules=cyclic", "[[\"l\",\"r\"]]", "illegal", "forbidden_by_rules", "0",
     "from peg l to peg r, but under cyclic rules a disk on peg l may go only to peg m."},
    {"start=3&to=1&pegs=5&rules=adjacent", "[[3,1]]", "illegal", "forbidden_by_rules", "0",
     "only to peg 2 or 4."},
    {"n=2&pegs=4&rules=star", "[[1,2],[2,3],[1,2],[2,4],[3,2],[2,4]]", "optimal", "null", "6",
     "the fewest possible"},
    {"n=3", "X-Y\nX-Z\nY-Z", "unfinished", "null", "3",
     "on peg X, but it must end on peg Z. The body holds 3 moves, which fits a tower of 2 disks"},
    {"n=1&rules=adjacent", "[[1,2],[2,3],[1,2],[3,2],[2,1],[2,3],[1,2],[2,3]]", "illegal",
     "empty_peg", "2", "fits a tower of 2 disks, not 1."},
    {"n=1", "A -> B", "unfinished", "null", "1", "add to=2."},
    {"n=1", "[[1,3],[3,1],[1,3]]", "too_long", "null", "3",
     "move 2, of disk 1 from peg 3 to peg 1: the puzzle was already solved."},
};

START_TEST(the_first_verdict_that_applies_is_given_with_its_reason) {
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++) {
        response answer = post(text_of("/verify?%s", VERDICTS[i].query), span_of(VERDICTS[i].body));
        ck_assert_pstr_eq(member(answer, "verdict"), VERDICTS[i].verdict);
        ck_assert_str_eq(member(answer, "violation"), VERDICTS[i].violation);
        ck_assert_str_eq(member(answer, "played"), VERDICTS[i].played);
        ASSERT_HAS(member(answer, "detail"), VERDICTS[i].detail);
    }
}
END_TEST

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
    ck_assert_uint_gt(json_array_size(samples), 40);
    json_array_foreach(samples, index, sample) {
        const char *name, *query, *body, *key;
        json_t *members;
        json_unpack(sample, "{ssssssso}", "name", &name, "query", &query, "body", &body, "wanted",
                    &members);
        response answer = post(text_of("/verify?%s", query), span_of(body));
        json_t *got = keep_json(json_loads(answer.body.data, 0, NULL));
        json_object_foreach(members, key, wanted) {
            ck_assert_msg(json_equal(json_object_get(got, key), wanted), "%s: %s in %s", name, key,
                          answer.body.data);
        }
    }
}
END_TEST

START_TEST(a_malformed_body_gets_400_even_after_an_illegal_move) {
    const char *const bodies[][2] = {
        {"[[3,1],\n[1,2],\r\n(1,3)]", "3"},
        {repeat("[", 1000000), "1"},
        {text_of("\n[[\"%s\"]]", repeat("x", 2000000)), "2"},
        {repeat("\xFF\x80\x01", 100000), "1"},
        {"", "1"},
    };
    get("/health");
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        response answer = post("/verify?n=2", span_of(bodies[i][0]));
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
    tcase_add_test(cases, answers_have_the_documented_shape);
    tcase_add_test(cases, the_first_verdict_that_applies_is_given_with_its_reason);
    tcase_add_test(cases, a_puzzle_too_large_to_search_is_still_played);
    tcase_add_loop_test(cases, whatever_solve_writes_is_optimal, 0, FORMAT_COUNT);
    tcase_add_test(cases, each_sample_answer_gets_the_members_it_wants);
    tcase_add_test(cases, a_malformed_body_gets_400_even_after_an_illegal_move);
    tcase_add_test(add_unserved_case(suite, "max-body"), an_upload_over_the_limit_gets_413);
}
