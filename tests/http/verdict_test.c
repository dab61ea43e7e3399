#include "tests/support/process.h"

#include <unistd.h>

START_TEST(a_verdict_has_the_documented_shape) {
    ck_assert_str_eq(post("/verify?n=2", span_of("[[1,2],[1,3],[2,3]]")).body.data,
                     "{\"verdict\":\"optimal\",\"violation\":null,\"detail\":\"Solved in 3 moves, "
                     "the fewest possible.\",\"played\":\"3\",\"shortest\":\"3\",\"proven\":true,"
                     "\"position\":\"33\",\"stacks\":[[],[],[2,1]],\"remaining\":\"0\","
                     "\"detour\":null,\"line\":null,\"moves\":\"3\",\"skipped\":0,"
                     "\"notation\":{\"format\":\"json\",\"labels\":\"1,2,3\"},\"reason\":\"Solved "
                     "in 3 moves, the fewest possible.\",\"remedy\":null,\"doubts\":[],"
                     "\"mistakes\":[],\"fits\":null,\"diagnosis\":null,\"recursion\":null}\n");
    response wrong = post("/verify?n=3", span_of("Go:\nA to B\nA to B\n"));
    ASSERT_HAS(wrong.body.data,
               "{\"verdict\":\"illegal\",\"violation\":\"larger_on_smaller\",\"detail\":"
               "\"Move 2 puts disk 2 on disk 1, which is smaller. The first detour is move "
               "1, of disk 1 from peg A to peg B: disk 1 from peg A to peg C would have "
               "been better.");
    ASSERT_HAS(wrong.body.data,
               "\"played\":\"1\",\"shortest\":\"7\",\"proven\":true,"
               "\"position\":\"211\",\"stacks\":[[3,2],[1],[]],\"remaining\":\"7\","
               "\"detour\":\"1\",\"line\":3,\"moves\":\"2\",\"skipped\":1,\"notation\":"
               "{\"template\":\"{from} to {to}\",\"labels\":\"A,B,C\"},");
    ck_assert(wrong.status == 200 && wrong.reused && !header(wrong, "ETag"));
    ck_assert_pstr_eq(header(wrong, "Cache-Control"), "no-store");
}
END_TEST

static const struct {
    const char *query, *body, *verdict, *violation, *played, *detail;
} VERDICTS[] = {
    {"n=2", "[[0,0]]", "illegal", "no_such_peg", "0", "Move 1 names peg 0"},
    {"n=2", "[[1,2],[1,4294967299]]", "illegal", "no_such_peg", "1", "peg 4294967299"},
    {"n=2&format=baekjoon&labels=A,B,C", "9\nA D", "illegal", "no_such_peg", "0",
     "not one of A,B,C."},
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
    {"n=2&pegs=4", "[[0,1]]", "illegal", "no_such_peg", "0", "If so, use labels=0,1,2,3"},
    {"n=2&labels=0,1,2", "[[0,3]]", "illegal", "no_such_peg", "0", "not one of 0,1,2."},
    {"n=2&labels=l,m,r&rules=cyclic", "[[\"l\",\"r\"]]", "illegal", "forbidden_by_rules", "0",
     "from peg l to peg r, but under cyclic rules a disk on peg l may go only to peg m."},
    {"start=3&to=1&pegs=5&rules=adjacent", "[[3,1]]", "illegal", "forbidden_by_rules", "0",
     "only to peg 2 or 4."},
    {"n=2&pegs=4&rules=star", "[[1,2],[2,3],[1,2],[2,4],[3,2],[2,4]]", "optimal", "null", "6",
     "the fewest possible"},
    {"n=3", "X-Y\nX-Z", "unfinished", "null", "2", "on peg X, but it must end on peg Z."},
    {"n=1&rules=adjacent", "[[1,2],[2,3],[1,2],[3,2],[2,1],[2,3],[1,2],[2,3]]", "illegal",
     "empty_peg", "2", "for a tower of 2 disks from peg 1 to peg 3."},
    {"n=3", "A>C\nA>B\nC>B\nA>C\nB>A", "unfinished", "null", "5", "they stop early"},
    {"n=1&labels=A,B,C", "A -> B", "unfinished", "null", "1", "counted from 1, use to=2"},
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

static const struct {
    const char *query, *body, *remedied;
} REMEDIES[] = {
    {"n=3", "[[1,2],[1,3],[2,3]]", "n=2"},
    {"n=2", "0 2\n0 1\n2 1\n", "to=B"},
    {"n=1", "[[3,2],[3,1],[2,1]]", "n=2&from=3&to=1"},
    {"n=2&pegs=4", "[[1,4],[1,2],[4,2]]", "to=2"},
    {"n=2&format=json", "[[0,1],[0,2],[1,2]]", "labels=0,1,2"},
};

START_TEST(a_remedy_leads_to_a_pass_and_stays_out_of_the_reason) {
    const char *query = REMEDIES[_i].query, *remedied = REMEDIES[_i].remedied;
    response answer = post(text_of("/verify?%s", query), span_of(REMEDIES[_i].body));
    ck_assert_ptr_null(strchr(member(answer, "reason"), '='));
    ck_assert_str_eq(strrchr(member(answer, "detail"), ' ') + 1, remedied);
    query = strncmp(remedied, "n=", 2) == 0 ? "" : query;
    answer = post(text_of("/verify?%s&%s", remedied, query), span_of(REMEDIES[_i].body));
    ck_assert_str_eq(member(answer, "verdict"), "optimal");
}
END_TEST

static const struct {
    const char *query, *body, *part;
} REPORTS[] = {
    {"n=2", "[[1,2],[1,3],[2,3]]", "Right. Solved in 3 moves, the fewest possible.\n"},
    {"n=3", "1) ring 1, X => Z\n2) ring 2, X => Y\n3) ring 1, Z => X\n",
     "  line 3   3) ring 1, Z => X\n  better   3) ring 1, Z => Y\n"},
    {"n=3", "ring 0: A-C\nring 1: A-B\nring 0: C-B\nring 2: A-B\n",
     "puts disk 2 on disk 0, which is smaller.\n\n  before   A | 2\n           B | 1 0\n"
     "           C |\n  line 4   ring 2: A-B\n  better   ring 2: A-C\n"},
    {"n=3", "ring 3: A-C\nring 2: A-B\nring 3: C-B\nring 1: A-B\n", "  better   ring 1: A-C\n"},
    {"n=2", "[[1,2], [3,1]]", "  line 1   [3,1]\n  better   [1,3]\n"},
    {"n=3", "[[1,3],[1,2]]", "  after    1 | 3\n           2 | 2\n           3 | 1\n"},
    {"n=1000", "[[1,1]]", "  before   1 | ... 12 11 10 9 8 7 6 5 4 3 2 1\n           2 |\n"},
    {"n=3", "A-B\nA-C\nB-C\n", "\nIf it was given that tower, use n=2\n"},
    {"n=3", "A-C\nA-B\nC-A\nA-C\nB-C\nB-A\nC-B\n",
     "               print source -> target\n"
     "  wrong        hanoi(n-1, spare, source, target)\n"
     "  right        hanoi(n-1, spare, target, source)\n\n"},
    {"n=3", "A-C\nA-B\nA-C\nC-B\nB-C\nB-A\nA-C\n",
     ", and return\n"
     "  remove       print source -> target\n"
     "               hanoi(n-1, source, spare, target)\n"
     "  add          print source -> target\n"
     "               hanoi(n-1, spare, target, source)\n\n"},
    {"n=3", "A-C\nB-C\nA-C\n",
     "  add          hanoi(n-1, source, spare, target)\n"
     "               print source -> target\n"
     "               hanoi(n-1, spare, target, source)\n\n"},
    {"n=3&format=jungol",
     "1 : 1 -> 3\n1 : 1 -> 2\n1 : 3 -> 2\n2 : 1 -> 3\n1 : 2 -> 1\n1 : 2 -> 3\n1 : 1 -> 3\n",
     "  wrong        print disk ?: source -> target\n  right        print disk n: source -> "
     "target\n"},
    {"n=3", "A-B\nA-B\nB-B\nA-C\nB-B\nB-C\nB-C\n",
     "           hanoi(n, source, target):\n"
     "  wrong        spare = \"B\"\n"
     "  right        spare = the peg that is neither source nor target\n"
     "               if n = 1: print source -> target, and return\n"
     "               hanoi(n-1, source, spare)\n"},
    {"n=3&labels=A,B,C", "A-C\nA-C\nC-C\nA-C\nC-A\nC-C\nA-C\n",
     "  wrong    hanoi(n, source, target, target)\n  right    hanoi(n, source, target, spare)\n"},
    {"n=3", "A-C\nA-C\nA-B\nC-B\nC-B\nA-C\nB-A\nB-A\nB-C\nA-C\nA-C\n",
     "  wrong        if n = 1: print source -> target\n"},
    {"n=4", "A-B\nA-C\nA-B\nC-B\nA-C\nB-A\nB-C\n",
     "  wrong        hanoi(n-2, spare, target, source)\n"},
    {"n=3", "A-C\nA-B\nC-B\nC-B\nA-C\nB-A\nB-C\nA-C\nA-C\nB-C\n",
     "               hanoi(n-1, spare, target, source)\n  remove       print another move\n\n"},
    {"n=3&labels=A,B%E2%80%AE,C",
     "A-C\n\x1B[31mA\x1B[0m\xE2\x80\xAE\xE2\x81\xA6-C (\a\xC2\x9B\x7F\x9B!\n",
     "  line 2   A-C\n  better   A-B\n"},
};

START_TEST(a_report_shows_what_to_edit) {
    response answer =
        post(text_of("/verify?report=text&%s", REPORTS[_i].query), span_of(REPORTS[_i].body));
    ck_assert_pstr_eq(header(answer, "Content-Type"), "text/plain; charset=utf-8");
    ASSERT_HAS(answer.body.data, REPORTS[_i].part);
    ck_assert(!strchr(answer.body.data, '\x1B') && !strstr(answer.body.data, "\xE2\x80\xAE"));
}
END_TEST

#define PEGS "&labels=A,B,C&template=%7Bfrom%7D-%7Bto%7D"
#define RIGHT_3 "A-C\nA-B\nC-B\nA-C\nB-A\nB-C\nA-C\n"
#define FAULTY_3 "A-C\nA-B\nC-A\nA-C\nB-C\nB-A\nC-B\n"

/* Each report begins with `start` and holds `has`, but not `lacks`. Line ends count as spaces. */
static const struct {
    const char *query, *body, *start, *has, *lacks;
} CLAIMS[] = {
    {"n=3" PEGS, RIGHT_3, "Right. Solved", "fewest", "Doubt"},
    {"n=1" PEGS, "A-B\nB-C\n", "Too long. Solved", "detour", "Right"},
    {"n=1&format=baekjoon", "2\n1 3\n", "Wrong count. The", "announces 2", "Right"},
    {"n=2", "oak to elm\noak to ash\nelm to ash\n", "Passes, but in doubt. Solved",
     "labels=", "Right."},
    {"n=2" PEGS, "A-C\nA-B\nC-B\n", "Unfinished. After 3", "odd or even", "detour"},
    {"n=2" PEGS, "B-A\nB-C\nA-C\n", "Illegal. Move 1", "starting call", "odd or even"},
    {"n=3&format=english", "", "Unfinished. After 0", "no move has usually crashed", "given"},
    {"n=3" PEGS, "A-C\n", "Unfinished. After 1", "standard error", "given"},
    {"n=3" PEGS, "A-C\nA-B\n", "Unfinished. After 2", "standard error", "given"},
    {"n=5" PEGS, FAULTY_3, "Illegal. Was the program given 3 disks, not 5?", "use n=3", "disk 4"},
    {"n=4" PEGS, "A-B\nA-C\nA-C\n", "Illegal. Was the program given 2 disks", "n=2", "disk 3"},
    {"n=5" PEGS, RIGHT_3, "Unfinished. Was the program given 3", "stopped early", "disk 5"},
    {"n=2" PEGS, RIGHT_3, "Illegal. Was the program given 3", "when n is 0", "detour"},
    {"n=5&format=baekjoon", "7\n1 3\n1 2\n2 1\n", "Wrong count. Was the program given 3", "n=3",
     "fault"},
    {"start=11111" PEGS, FAULTY_3, "Illegal. Was the program given 3", "second call", "use n="},
    {"n=4&template=%7Bstep%7D:%7Bfrom%7D-%7Bto%7D", "1:1-2\n2:1-3\n3:1-2\n4:1-3\n", "Illegal.",
     "better   disk 1 from peg 2 to peg 3", "3:2-3"},
    {"n=3" PEGS, "A-B\nA-C\nC-A\nA-B\nB-C\nB-A\nA-B\n", "Illegal.",
     "Another explanation: Each print moves a disk from the source to the spare peg", "wrong  "},
    {"n=3" PEGS, "A-C\nA-C\nA-C\nA-C\nA-C\nA-C\nA-C\n", "Illegal.",
     "Another explanation: Each print always moves a disk from \"A\" to \"C\". It should go from "
     "the "
     "source to the target, which change from call to call. Printing the arguments",
     "wrong  "},
    {"n=4",
     "disk 2: A-C\ndisk 3: A-B\ndisk 2: C-B\ndisk 4: A-C\nnow from B over to C\n"
     "disk 2: B-A\ndisk 3: B-C\ndisk 2: A-C\n",
     "Illegal.", "not read", "prints nothing"},
    {"n=1" PEGS, "A-C\nC-A\nA-B\nB-A\nA-B\nB-A\nA-B\n", "Unfinished. Was the program given 3",
     "2 faults, for that tower", "to=2"},
    {"n=3", "A-C\nC-B\nB-A\nA-C\nnow from A over to B\n", "Unfinished.", "not read", "missing"},
    {"n=3", "A-C\nA-B\nnow from B over to C\nC-A\nA-C\nB-C\nB-A\nC-B\n", "Illegal.",
     "not read. If that holds moves, word them like the others. If it holds none, use "
     "assume=other_lines",
     "second call"},
    {"n=3&assume=other_lines", "A-C\nA-B\nnow from B over to C\nC-A\nA-C\nB-C\nB-A\nC-B\n",
     "Illegal.", "second call", "not read"},
    {"n=3", "now from B over to C\n" FAULTY_3, "Illegal.", "second call", "assume"},
    {"n=3", FAULTY_3 "now from B over to C\n", "Illegal.", "second call", "assume"},
    {"n=2" PEGS, "A-B\nA-C\nB-C\nC-A\nA-C\nC-A\nA-C\n", "Too long. Solved", "detour", "given"},
    {"n=2" PEGS, "A-B\nA-C\nB-A\nC-B\nA-C\nC-A\nA-B\n", "Unfinished. After", "use to=2", "3 disks"},
    {"n=4",
     "ash > oak\noak > ash\nelm > ash\nash > oak\noak > elm\nelm > oak\nash > oak\noak > ash\n"
     "elm > ash\nash > elm\noak > elm\nelm > ash\nash > oak\noak > ash\nelm > ash\n",
     "Illegal.", "with 1 fault. Its first call", "may be meant"},
    {"n=4" PEGS, FAULTY_3, "Illegal. Was the program given 3", "Checked as 4 disks", "detour"},
    {"n=3", "disk 0: A-C\ndisk 1: A-B\ndisk 0: C-B\ndisk 2: A-C\ndisk 0: B-A\n", "Unfinished.",
     "Doubt.", "assume"},
};

static char *report_of(const char *query, const char *body) {
    char *text =
        text_of("%s", post(text_of("/verify?report=text&%s", query), span_of(body)).body.data);
    for (char *end = strchr(text, '\n'); end; end = strchr(end, '\n')) {
        *end = ' ';
    }
    return text;
}

START_TEST(a_report_says_only_what_is_so) {
    const char *text = report_of(CLAIMS[_i].query, CLAIMS[_i].body);
    ck_assert_msg(strstr(text, CLAIMS[_i].start) == text, "%s", text);
    ASSERT_HAS(text, CLAIMS[_i].has);
    ck_assert_msg(!strstr(text, CLAIMS[_i].lacks), "%s", text);
}
END_TEST

START_TEST(a_long_answer_is_called_right_only_as_far_as_it_was_compared) {
    char *body = text_of("%s", get("/solve?n=7&format=baekjoon").body.data);
    body[strlen(body) - 2] = '1';
    const char *text = report_of("n=8&format=baekjoon", body);
    ASSERT_HAS(text, "The number of moves, and the first 63, are right for a tower of 7 disks");
    ck_assert_ptr_null(strstr(text, "right moves"));
    ASSERT_HAS(report_of("n=3" PEGS, repeat("A-C\nB-C\n", 40)), "The first 63 moves are what");
    ASSERT_HAS(report_of("n=3" PEGS, repeat("A-C\nC-A\n", 40)), "far more moves");
}
END_TEST

START_TEST(a_long_answer_that_ends_is_not_said_to_run_away) {
    const char *in_a_row = get("/solve?n=8&rules=adjacent").body.data;
    const char *on_three_pegs = get("/solve?n=10&to=3").body.data;
    const char *reports[] = {
        report_of("n=8", in_a_row),
        report_of("n=10&pegs=4&to=3", on_three_pegs),
        report_of("n=10&pegs=4&to=3", get("/solve?n=10&limit=1022").body.data),
    };
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        ASSERT_HAS(reports[i], "The first detour");
        ck_assert_msg(!strstr(reports[i], "far more"), "%s", reports[i]);
    }
}
END_TEST

/* Seven moves that no recursion prints, so that only their number speaks for 3 disks. */
#define SEVEN "oak>elm\nash>elm\nash>oak\nash>oak\nelm>oak\noak>ash\noak>elm\n"

START_TEST(an_unsure_reading_is_said_first_and_gets_no_guess_at_a_cause) {
    const char *body = SEVEN "So elm and ash are left.\n";
    const char *unsure = "The reading of this answer is unsure";
    const char *report = report_of("n=4", body);
    ck_assert_msg(strstr(report, text_of("Illegal. %s", unsure)) == report, "%s", report);
    ck_assert_ptr_null(strstr(report, "Was the program"));
    const char *reason = member(post("/verify?n=4", span_of(body)), "reason");
    ck_assert_ptr_eq(strstr(reason, unsure), reason);

    report = report_of("n=4&labels=oak,elm,ash", body);
    ASSERT_HAS(report, "Was the program given 3");
    ck_assert_ptr_null(strstr(report, unsure));
}
END_TEST

START_TEST(the_json_holds_the_lines_that_the_report_draws) {
    const char *body = "A-C\nA-B\nA-C\nA-C\nA-C\nB-C\nA-C\n";
    ASSERT_HAS(
        post("/verify?n=3" PEGS, span_of(body)).body.data,
        "\"diagnosis\":[{\"part\":\"base_case\",\"found\":[\"peg_1\",\"peg_3\"],"
        "\"wanted\":[\"from\",\"to\"]}],\"recursion\":{\"lines\":["
        "{\"mark\":null,\"text\":\"hanoi(n, source, target, spare):\"},"
        "{\"mark\":\"wrong\",\"text\":\"    if n = 1: print \\\"A\\\" -> \\\"C\\\", and return\"},"
        "{\"mark\":\"right\",\"text\":\"    if n = 1: print source -> target, and return\"},"
        "{\"mark\":null,\"text\":\"    hanoi(n-1, source, spare, target)\"},"
        "{\"mark\":null,\"text\":\"    print source -> target\"},"
        "{\"mark\":null,\"text\":\"    hanoi(n-1, spare, target, source)\"}],"
        "\"note\":\"Your parameters may have other names, and another order.\"}}");
    ASSERT_HAS(report_of("n=3" PEGS, body), "wrong        if n = 1: print \"A\" -> \"C\", and");
}
END_TEST

START_TEST(a_late_detour_is_shown_in_the_writers_notation) {
    const char *start = get("/solve?n=8&format=english&limit=100").body.data;
    span body = span_of(text_of("%sMove disk 3 from peg 2 to peg 1\n", start));
    ASSERT_HAS(post("/verify?n=8&report=text", body).body.data,
               "  line 101 Move disk 3 from peg 2 to peg 1\n  better   Move disk 1 from");
}
END_TEST

START_TEST(a_pipe_gets_a_plain_report_with_flags) {
    run result = run_program("verify 3 --report text", "[[1,2],[1,3],[2,3]]");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.output, "\nIf it was given that tower, use --n 2\n");
    ck_assert_ptr_null(strchr(result.output, '\x1B'));
}
END_TEST

START_TEST(a_pass_with_doubts_has_its_own_status) {
    const char *body = "oak to elm\noak to ash\nelm to ash\n";
    run doubted = run_program("verify 2 --report text", body);
    ck_assert_int_eq(doubted.status, 3);
    ASSERT_HAS(doubted.output, "\n\nDoubt. Line 1");
    ASSERT_HAS(doubted.output, " use --labels oak,elm,ash\n");
    ck_assert_int_eq(run_program("verify 2 --labels oak,elm,ash", body).status, 0);
    ck_assert_int_eq(run_program("verify 3", body).status, 1);
}
END_TEST

/* It has as many moves as a tower of 8 disks, and the same first 63. */
START_TEST(a_long_way_round_fits_no_tower) {
    const char *there = get("/solve?n=7&to=2&template=%7Bfrom%7D>%7Bto%7D").body.data;
    const char *on = get("/solve?n=7&from=2&to=3&offset=1&template=%7Bfrom%7D>%7Bto%7D").body.data;
    response answer = post("/verify?n=7", span_of(text_of("%s2>1\n1>3\n%s", there, on)));
    ck_assert_str_eq(member(answer, "verdict"), "too_long");
    ck_assert_str_eq(member(answer, "fits"), "null");
}
END_TEST

START_TEST(moves_that_are_too_many_to_search_are_not_called_right) {
    response answer = post("/verify?n=30&pegs=4", span_of("[[1,2],[2,1],[1,2],[2,1]]"));
    ck_assert_str_eq(member(answer, "verdict"), "unfinished");
    ck_assert_ptr_null(strstr(member(answer, "detail"), "is right"));
}
END_TEST

TESTS(http) {
    TCase *cases = add_served_case(suite, "verdict");
    tcase_add_test(cases, a_verdict_has_the_documented_shape);
    tcase_add_test(cases, the_first_verdict_that_applies_is_given_with_its_reason);
    ADD_ROWS(cases, a_remedy_leads_to_a_pass_and_stays_out_of_the_reason, REMEDIES);
    ADD_ROWS(cases, a_report_shows_what_to_edit, REPORTS);
    ADD_ROWS(cases, a_report_says_only_what_is_so, CLAIMS);
    tcase_add_test(cases, a_long_answer_is_called_right_only_as_far_as_it_was_compared);
    tcase_add_test(cases, a_long_answer_that_ends_is_not_said_to_run_away);
    tcase_add_test(cases, an_unsure_reading_is_said_first_and_gets_no_guess_at_a_cause);
    tcase_add_test(cases, the_json_holds_the_lines_that_the_report_draws);
    tcase_add_test(cases, a_long_way_round_fits_no_tower);
    tcase_add_test(cases, moves_that_are_too_many_to_search_are_not_called_right);
    tcase_add_test(cases, a_late_detour_is_shown_in_the_writers_notation);
    tcase_add_test(cases, a_pipe_gets_a_plain_report_with_flags);
    tcase_add_test(cases, a_pass_with_doubts_has_its_own_status);
}
