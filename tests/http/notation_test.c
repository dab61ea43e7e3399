/* Templates, labels and stacks, as /solve takes them. */
#include "tests/support/process.h"

static const char *const WRITTEN[][2] = {
    {"n=2&template={step}.+disk+{disk}:+{from}+->+{to}&labels=A,B,C&offset=1",
     "2. disk 2: A -> C\n3. disk 1: B -> C\n"},
    {"n=1&template=+{to}%09{FROM}{}{a1}{{from}}+", " 3\t{FROM}{}{a1}{1} \n"},
    {"n=1&template=%25s%25n<b>{from}{to}", "%s%n<b>13\n"},
    {"n=2&format=triples&labels=0,1,2", "[[1,0,1],[2,0,2],[1,1,2]]"},
    {"n=1&labels=-1,0,1", "[[-1,1]]"},
    {"n=1&labels=01,2,3", "[[\"01\",\"3\"]]"},
    {"n=1&labels=1,2,9223372036854775808", "[[\"1\",\"9223372036854775808\"]]"},
    {"n=1&labels=a\"0,b,%5C%09%EA%B0%80&format=ndjson",
     "{\"disk\":1,\"from\":\"a\\\"0\",\"to\":\"\\\\\\t가\"}\n"},
    {"n=1&labels={to},b,{step}&format=baekjoon", "1\n{to} {step}\n"},
    {"n=1&labels=C,B,A&from=A&to=B&format=jungol", "1 : C -> B\n"},
    {"n=64&offset=9999999999999999998&limit=2&template={from}{to}+{step}",
     "23 9999999999999999999\n21 10000000000000000000\n"},
};

START_TEST(moves_are_written_in_the_notation_asked_for) {
    for (size_t i = 0; i < COUNT_OF(WRITTEN); i++) {
        response answer = get(text_of("/solve?%s", WRITTEN[i][0]));
        ck_assert_str_eq(answer.body.data, WRITTEN[i][1]);
        if (strstr(WRITTEN[i][0], "template")) {
            ck_assert_str_eq(header(answer, "Content-Type"), "text/plain; charset=utf-8");
        }
    }
}
END_TEST

START_TEST(a_bad_value_is_refused_with_its_cause) {
    const char *const faults[][3] = {
        {"template", "{from}", "hold {to} once"},
        {"template", "{from}{to}{from}", "hold {from} once"},
        {"template", "{from}{to}{step}{step}", "{step} at most once"},
        {"template", "{from}{to}{disc}", "not {disc}"},
        {"template", "{from}{to}%0A", "no control character"},
        {"template", "{from}%00{to}", "no control character"},
        {"template", "{from}%C2%85{to}", "no control character"},
        {"template", "{from}%FF{to}", "UTF-8"},
        {"template", text_of("{from}{to}%s", repeat("x", 191)), "200 bytes"},
        {"labels", "A,B", "all 3 pegs"},
        {"labels", "A,B,C,", "all 3 pegs"},
        {"labels", "A,,C", "1 to 32 bytes"},
        {"labels", "A,B%0DB,C", "no control character"},
        {"labels", text_of("A,B,%s", repeat("x", 33)), "1 to 32 bytes"},
        {"labels", "left,mid,LEFT", "pegs 1 and 3"},
        {"start", "[[3],[1],[]]", "disk 2 is missing"},
        {"start", "[[3,1],[2,1],[]]", "disk 1 is repeated"},
        {"goal", "[[3],[1,2],[]]", "disk 2 lies on disk 1"},
        {"goal", "[[3],[2,1]]", "3 to 9 pegs"},
        {"goal", "[[3],[2,1],[0]]", "from 1 to 1000"},
        {"goal", "[[3],[2,\"1\"],[]]", "as in [[3],[2,1],[]]"},
        {"goal", "[2,2,1]", "as in [[3],[2,1],[]]"},
        {"goal", repeat("[", 5000), "as in [[3],[2,1],[]]"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        response answer = get(text_of("/solve?n=3&%s=%s", faults[i][0], faults[i][1]));
        assert_problem(answer, 400, "invalid_parameter");
        ck_assert_str_eq(member(answer, "parameter"), faults[i][0]);
        ASSERT_HAS(member(answer, "detail"), faults[i][2]);
    }
}
END_TEST

START_TEST(state_gives_stacks_that_start_takes) {
    response state = get("/state?n=1000&pegs=7&step=12345");
    ck_assert_str_eq(member(get(text_of("/state?start=%s&goal=%s", member(state, "stacks"),
                                        member(state, "position"))),
                            "stacks"),
                     member(state, "stacks"));
}
END_TEST

START_TEST(a_template_stays_text_in_link_and_in_the_log) {
    response page =
        get("/solve?n=2&limit=1&labels=%26,%3E,%22&template=%3E;+rel=\"x\",{from}%25{to}");
    ck_assert_str_eq(header(page, "Link"),
                     "<?n=2&from=1&to=3&template=%3E%3B%20rel%3D%22x%22%2C%7Bfrom%7D%25%7Bto%7D"
                     "&labels=%26%2C%3E%2C%22&offset=1&limit=1>; rel=\"next\"");
    ASSERT_HAS(member(await_log("template"), "query"), "rel=%22x%22,{from}");
}
END_TEST

START_TEST(ranges_work_where_all_moves_are_equally_wide) {
    const char *range = "Range: bytes=5-8";
    ck_assert_str_eq(
        send_request("GET", "/solve?n=2&template={from}{to}&labels=aa,bb,cc", range).body.data,
        "aacc");
    static const char *const UNEVEN[] = {"labels=a,bb,c", "template={step}{from}{to}",
                                         "format=triples"};
    for (size_t i = 0; i < COUNT_OF(UNEVEN); i++) {
        response whole = send_request("GET", text_of("/solve?n=2&%s", UNEVEN[i]), range);
        ck_assert(whole.status == 200 && !header(whole, "Accept-Ranges"));
    }
}
END_TEST

START_TEST(a_long_body_is_measured_without_being_written) {
    /* Of the 2^32-1 moves, 2863311530 touch peg 2, whose label is a byte longer. */
    response head = send_request("HEAD", "/solve?n=32&template={from}{to}&labels=a,bb,c", NULL);
    ck_assert_str_eq(header(head, "Content-Length"), "15748213415");
}
END_TEST

START_TEST(no_body_outgrows_63_bits) {
    start_server("--max-moves 72057594037927936");
    const char *wide = text_of("/solve?n=56&template={from}{to}{step}%s", repeat("x", 180));
    assert_problem(get(wide), 422, "too_many_moves");
    ck_assert_int_eq(send_request("HEAD", "/solve?n=56&format=korean", NULL).status, 200);
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "notation");
    tcase_add_test(cases, moves_are_written_in_the_notation_asked_for);
    tcase_add_test(cases, a_bad_value_is_refused_with_its_cause);
    tcase_add_test(cases, state_gives_stacks_that_start_takes);
    tcase_add_test(cases, a_template_stays_text_in_link_and_in_the_log);
    tcase_add_test(cases, ranges_work_where_all_moves_are_equally_wide);
    tcase_add_test(cases, a_long_body_is_measured_without_being_written);
    tcase_add_test(add_unserved_case(suite, "notation"), no_body_outgrows_63_bits);
}
