#include "tests/support/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static json_t *verdict_of(const char *query, const char *body) {
    return keep_json(
        json_loads(post(text_of("/verify?%s", query), span_of(body)).body.data, 0, NULL));
}

static const char *text_in(const json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

/* `settled` is the verdict once the remedy is applied. */
static const struct {
    const char *body, *code, *remedy, *verdict, *settled;
    int line;
} DOUBTS[] = {
    {"A->B\nnow A and \33[2J\a\"C\"\nA->C\nB->C", "other_lines", "assume=other_lines", "optimal",
     "optimal", 2},
    {"From A to C\nA to B\nA to C\nB to C", "stray_move", "assume=stray_move", "illegal", "illegal",
     1},
    {"A->C\nA->C\nAgain:\nA->B\nA->C\nB->C", "earlier_answer", "assume=earlier_answer", "optimal",
     "optimal", 1},
    {"\nup to mid\nup to low\nmid to low", "peg_names", "labels=up,mid,low", "optimal", "optimal",
     2},
    {"disk 0: A>B\ndisk 1: A>C\ndisk 0: B>C", "disk_numbers", "assume=disk_numbers", "optimal",
     "optimal", 1},
    {"1 nach B von A\n2 nach C von A\n1 nach C von B", "columns",
     "template=%7Bdisk%7D%20nach%20%7Bto%7D%20von%20%7Bfrom%7D&labels=A,B,C", "illegal", "optimal",
     1},
    {"0. A-B\n0. A-C\n0. B-C", "columns", "assume=columns", "optimal", "optimal", 1},
};

START_TEST(a_doubt_names_its_line_and_its_remedy_settles_it) {
    json_t *first = verdict_of("n=2", DOUBTS[_i].body), *doubts = json_object_get(first, "doubts");
    json_t *doubt = json_array_get(doubts, 0);
    ck_assert_pstr_eq(text_in(first, "verdict"), DOUBTS[_i].verdict);
    ck_assert_uint_eq(json_array_size(doubts), 1);
    ck_assert_str_eq(text_in(doubt, "code"), DOUBTS[_i].code);
    ck_assert_int_eq(json_integer_value(json_object_get(doubt, "line")), DOUBTS[_i].line);
    ck_assert_str_eq(strrchr(text_in(doubt, "detail"), ' ') + 1, DOUBTS[_i].remedy);
    ck_assert(!strpbrk(text_in(doubt, "reason"), "=\33\a"));

    json_t *second = verdict_of(text_of("n=2&%s", DOUBTS[_i].remedy), DOUBTS[_i].body);
    ck_assert_pstr_eq(text_in(second, "verdict"), DOUBTS[_i].settled);
    ck_assert_uint_eq(json_array_size(json_object_get(second, "doubts")), 0);
}
END_TEST

START_TEST(a_pass_with_doubts_exits_with_3_until_they_are_assumed) {
    const char *body = "disk 0: A>B\nsolve(A, C)\ndisk 1: A>C\ndisk 0: B>C";
    run half = run_program("verify 2 --assume other_lines", body);
    ck_assert_int_eq(half.status, 3);
    ASSERT_HAS(half.output, "use --assume other_lines,disk_numbers\"");
    ck_assert_int_eq(run_program("verify 2 --assume other_lines,disk_numbers", body).status, 0);
    ck_assert_int_eq(run_program("verify 3", body).status, 1);
    ASSERT_HAS(run_program("verify 2 --assume all", body).errors, "--assume must be");
}
END_TEST

static const struct {
    const char *query, *body, *detail;
} REFUSALS[] = {
    {"format=json", "[[1,2],\n[1,", "Line 2: the answer is cut short after move 1."},
    {"format=json&labels=A,B,C", "[[1,3]]",
     "Line 1: found \"[1,3]]\" in place of move 1, which would be written like [\"A\",\"C\"]."},
    {"format=baekjoon", "31 21 32 3",
     "Line 1: the answer is all one line, \"31 21 32 3\". End each move with a newline. With curl, "
     "use --data-binary @file, not -d."},
    {"format=jungol", "1:1->3",
     "Line 1: found \"1:1->3\" in place of move 1, which would be written like 1 : 1 -> 3."},
    {"template=%7Bfrom%7D>%7Bto%7D", "X>Z",
     "Line 1: no line holds the template. The first is \"X>Z\". If the pegs are not 1 2 3 or A B "
     "C, give their names. Use labels for that."},
};

START_TEST(a_refusal_names_its_cause_in_its_carriers_words) {
    response answer =
        post(text_of("/verify?n=2&%s", REFUSALS[_i].query), span_of(REFUSALS[_i].body));
    assert_problem(answer, 400, "malformed_body");
    ck_assert_str_eq(member(answer, "detail"), REFUSALS[_i].detail);
    ck_assert(!strstr(member(answer, "reason"), "curl") &&
              !strstr(member(answer, "reason"), "labels"));
    ck_assert(!strstr(run_program("verify 2 --format baekjoon", REFUSALS[_i].body).errors, "curl"));
}
END_TEST

START_TEST(labels_that_would_be_misread_are_refused_by_name) {
    response answer = post("/verify?n=2&labels=A,%EF%BC%A1,B", span_of("A B"));
    assert_problem(answer, 400, "invalid_parameter");
    ASSERT_HAS(member(answer, "detail"), "\"A\" could be read as \"Ａ\"");
    ck_assert_int_eq(get("/solve?n=2&labels=A,%EF%BC%A1,B").status, 200);
}
END_TEST

/* Each line is padded, so that the reader's patience ends after few moves. */
static const struct {
    const char *flags, *opening, *loop;
    int status;
} LOOPS[] = {
    {"verify 3", "", "junk\n", 2},
    {"verify 64", "", "A -> B\n", 1},
    {"verify 9 --pegs 4", "", "A -> B\nB -> A\n", 1},
    {"verify 3 --format json", "[", "[1,2],[2,1],\n", 1},
    {"verify 1 --template {from}>{to}", "A>C\n", "\n", 3},
};

START_TEST(a_program_that_never_ends_gets_its_exit_status) {
    int ends[2], nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    pid_t id = spawn(LOOPS[_i].flags, ends[0], nowhere, nowhere);
    close(ends[0]);
    (void)signal(SIGPIPE, SIG_IGN);
    span text = span_of(LOOPS[_i].opening),
         loop = span_of(repeat(text_of("%s%s", LOOPS[_i].loop, repeat(" ", 500)), 64));
    for (size_t sent = 0; write(ends[1], text.data, text.size) >= 0; text = loop) {
        sent += text.size;
        REQUIRE(sent < 80000000, "it is still reading");
    }
    ck_assert_int_eq(exit_status(id), LOOPS[_i].status);
}
END_TEST

START_TEST(a_right_answer_may_be_longer_than_the_readers_patience) {
    int ends[2], nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    const char *puzzle = text_of("12 --rules adjacent --template {from}{to}%s", repeat("\t", 150));
    pid_t writer = spawn(text_of("solve %s", puzzle), nowhere, ends[1], nowhere);
    pid_t checker = spawn(text_of("verify %s", puzzle), ends[0], nowhere, nowhere);
    close(ends[0]);
    close(ends[1]);
    ck_assert_int_eq(exit_status(checker), 0);
    ck_assert_int_eq(exit_status(writer), 0);
}
END_TEST

START_TEST(a_template_whose_numbers_touch_is_refused_by_name) {
    response answer = post("/verify?n=12&template=%7Bdisk%7D%7Bfrom%7D%7Bto%7D", span_of("113"));
    assert_problem(answer, 400, "invalid_parameter");
    ASSERT_HAS(member(answer, "detail"), "template must keep its fields apart");
}
END_TEST

START_TEST(a_doubt_about_names_says_where_the_tower_ended) {
    ASSERT_HAS(post("/verify?n=2", span_of("oak>elm\noak>ash\nelm>ash")).body.data,
               "oak,elm,ash. The tower ended on ash. If that is their order, use labels=");
}
END_TEST

START_TEST(an_answer_with_no_moves_points_to_standard_error) {
    ASSERT_HAS(member(post("/verify?n=2", span_of("")), "detail"), "standard error");
    ASSERT_HAS(member(post("/verify?n=2", span_of("How many? ")), "detail"), "standard error");
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "doubts");
    ADD_ROWS(cases, a_doubt_names_its_line_and_its_remedy_settles_it, DOUBTS);
    tcase_add_test(cases, a_pass_with_doubts_exits_with_3_until_they_are_assumed);
    ADD_ROWS(cases, a_refusal_names_its_cause_in_its_carriers_words, REFUSALS);
    tcase_add_test(cases, labels_that_would_be_misread_are_refused_by_name);
    tcase_add_test(cases, a_template_whose_numbers_touch_is_refused_by_name);
    tcase_add_test(cases, a_doubt_about_names_says_where_the_tower_ended);
    tcase_add_test(cases, an_answer_with_no_moves_points_to_standard_error);
    ADD_ROWS(cases, a_program_that_never_ends_gets_its_exit_status, LOOPS);
    tcase_add_test(cases, a_right_answer_may_be_longer_than_the_readers_patience);
}
