/* Reading by a format or a template. */
#include "core/read/page.h"
#include "tests/support/reading.h"

#include <string.h>

#define BYTES(text)                                                                                \
    { text, sizeof(text) - 1 }
#define BOM "\xEF\xBB\xBF"

typedef struct {
    const char *notation;
    span text;
    const char *expected, *labels;
} sample;

static const char *outcome(const sample *row) {
    return outcome_of(tower_of(2), notation_of(row->notation, row->labels), row->text);
}

static const sample READABLE[] = {
    {"json", BYTES("[]"), "stopped after 0"},
    {"json", BYTES("[[1, 2], [1, 3], [2, 3]]\n"), "solved in 3"},
    {"json", BYTES("[ [ 1, 2 ], [ 1, 3 ],\r\n  [ 2, 3 ]\r\n]\r\n"), "solved in 3"},
    {"json", BYTES(BOM "\t[\n [\n  1\n ,\n  2\n ]\n]"), "stopped after 1"},
    {"json", BYTES("[[-1,9223372036854775807]]"), "illegal -1>9223372036854775807 on line 1"},
    {"json", BYTES("[[0,1],[0,2],[1,2]]"), "solved in 3", "0,1,2"},
    {"json", BYTES("[[\"[\",\"a\\\"\"],[\"[\",\"b\\\\\"],[\"a\\\"\",\"b\\\\\"]]"), "solved in 3",
     "[,a\",b\\"},
    {"json", BYTES("[[\"A\",\"D\"]]"), "illegal 1>0 on line 1", "A,B,C"},
    {"json", BYTES("[[3,1],\n[1,2],\n(1,3)]"), "illegal 3>1 on line 1; other lines 3"},
    {"json", BYTES("[[\"\\u00e9\",\"\\uD83D\\ude00\"],[\"é\",\"\\u0061\\/\"],[\"😀\",\"a/\"]]"),
     "solved in 3", "é,😀,a/"},
    {"triples", BYTES("[[1,1,2],[2,1,3],[2,2,3]]"), "illegal 2:2>3 on line 1"},
    {"ndjson", BYTES(""), "stopped after 0"},
    {"ndjson", BYTES(BOM), "stopped after 0"},
    {"ndjson", BYTES("\r\n{\"disk\": 1,\n\"from\": 1, \"to\": 3}"), "stopped after 1"},
    {"jungol", BYTES("\n 1  :\t1 ->  3 \r\n\r\n12 : 1 -> 2"), "illegal 12:1>2 on line 4"},
    {"korean", BYTES(BOM "1번 원판을 1번 기둥에서 3 번 기둥으로  이동\r\n"), "stopped after 1"},
    {"english", BYTES("Move disk 1 from peg left to peg left one"), "stopped after 1",
     "left,left one,right"},
    {"baekjoon", BYTES("0"), "stopped after 0"},
    {"baekjoon", BYTES(BOM "\r\n2 \r\n1\t2\r1 3"), "stopped after 2"},
    {"baekjoon", BYTES("2\n1 -3\n1 3\n"), "illegal 1>-3 on line 2"},
    {"{from} to {to}", BYTES(""), "stopped after 0"},
    {"{from} to {to}", BYTES("Welcome to a game\n> A TO b!\n\n1to3\rgo from rodB to C.\nto be"),
     "solved in 3, skipping 2; other lines 5"},
    {"{from} to {to}", BYTES("disk 1: A to B\ndisk 2: A to C\ndisk 1: B to C"), "solved in 3"},
    {"{from} to {to}", BYTES("disk 1: A to B\ndisks 1, 2: A to C\ndisk 1: B to C"),
     "solved in 3; other lines 3; earlier answer 1"},
    {"{from} to {to}", BYTES("A to B via C\nA to C via B, C\nB to C via A"),
     "solved in 3; other lines 2"},
    {"{from} to {to}", BYTES("A to B, then B, A"), "stopped after 1; other lines 1"},
    {"{from} {to}", BYTES("13\n1 2\nAC\n1 4\n"), "illegal 1>4 on line 4, skipping 1"},
    {"{from}.{to}", BYTES("1.2\n1.3\n2.3\n"), "solved in 3"},
    {"{from} -{to}", BYTES("1 -2\n1 -3\n2 -3\n"), "solved in 3"},
    {"{from}>{to}", BYTES("\\u5de6>中\n左>\\u53F3\n中>右"), "solved in 3", "左,中,右"},
    {"{disk}:{from}>{to}", BYTES("১:A>B\n۲:A>C\n২:B>C"), "illegal 2:2>3 on line 3"},
    {"{from}{to}", BYTES("12\n13\n23\n"), "solved in 3"},
    {"{from}->{to}", BYTES("\33[1;31mＡ\33[0m\u00A0－＞ B\n\33[0m\n"), "stopped after 1"},
    {"{from}->{to}", BYTES("A->B A->C,B->C"), "solved in 3"},
    {"{from}->{to}", BYTES("A->B\nA->D"), "illegal 1>4 on line 2"},
    {"{to}<{from} #{disk}", BYTES("b<a #1\nc<a #1"), "illegal 1:1>3 on line 2"},
    {"{step}. {from}-{to}", BYTES("7. up-down\n7. up-side\n10. down-side\n1. up-upper"),
     "solved in 3, skipping 1; other lines 4; columns 1", "up,down,side"},
};

START_TEST(bodies_are_read_as_people_save_them) {
    ck_assert_str_eq(outcome(&READABLE[_i]), READABLE[_i].expected);
}
END_TEST

static const sample UNREADABLE[] = {
    {"json", BYTES(""), "empty on line 1"},
    {"json", BYTES("[[1,2]"), "cut short on line 1"},
    {"json", BYTES("[[1,2],\n[1,"), "cut short on line 2"},
    {"json", BYTES("[[1,2],]"), "not a move on line 1"},
    {"json", BYTES("[[1,2]x[1,1]]"), "not a comma on line 1"},
    {"json", BYTES("[[1,2][1,3]]"), "not a comma on line 1"},
    {"json", BYTES("[[1,2]]\n\nDone!\n"), "after the array on line 3"},
    {"json", BYTES("[[1,2,3]]"), "not a move on line 1"},
    {"json", BYTES("[[1]]"), "not a move on line 1"},
    {"json", BYTES("[[1.0,2]]"), "not a move on line 1"},
    {"json", BYTES("[[1 2,3]]"), "not a move on line 1"},
    {"json", BYTES("[[1,2}]"), "not a move on line 1"},
    {"json", BYTES("[[[[[[1,2]]]]]]"), "not a move on line 1"},
    {"json", BYTES("[{\"from\":1,\"to\":3}]"), "not a move on line 1"},
    {"json", BYTES("[[\"1\",\"3\"]]"), "not a move on line 1"},
    {"json", BYTES("[[01,3]]"), "not a move on line 1"},
    {"json", BYTES("[[\"a\",\"c\"]]"), "not a move on line 1", "A,B,C"},
    {"json", BYTES("[[\"A \",\"C\"]]"), "not a move on line 1", "A,B,C"},
    {"json", BYTES("[[\\u0031,3]]"), "not a move on line 1"},
    {"json", BYTES("[['A','C']]"), "not a move on line 1", "A,B,C"},
    {"json", BYTES("[{\"from\":1}]"), "not a move on line 1"},
    {"json", BYTES("[{\"from\":1,\"to\":2,\"to\":3}]"), "not a move on line 1"},
    {"json", BYTES("[{\"from\":1,\"to\":2,\"dsk\":3}]"), "not a move on line 1"},
    {"json", BYTES("[{\"from\":1,\"to\":2,\"disk\":null}]"), "not a move on line 1"},
    {"json", BYTES("[[1,9223372036854775808]]"), "huge number on line 1"},
    {"json", BYTES("[[\"A\",\"C\"]]"), "not a move on line 1"},
    {"json", BYTES("[[1,3]]"), "not a move on line 1", "A,B,C"},
    {"json", BYTES("[(1, 2), (1, 3), (2, 3)]\n"), "not a move on line 1"},
    {"json", BYTES("[\n  [ 1, 3 ],\n  ... 27 more items\n]\n"), "abridged on line 3"},
    {"json", BYTES("[\n  [ 1, 3 ],\n  ... 1 more item\n]\n"), "abridged on line 3"},
    {"json", BYTES("\xFF\xFE[\0]\0"), "UTF-16 on line 1"},
    {"json", BYTES("\177ELF\2\1\1\0\0"), "not text on line 1"},
    {"json", BYTES("[[1\0,3\0]]"), "not text on line 1"},
    {"json", BYTES("[ [ \33[33m1\33[39m, 3 ]"), "colours on line 1"},
    {"json", BYTES("1\xB9\xF8 \xBF\xF8\xC6\xC7\xC0\xBB\n"), "not UTF-8 on line 1"},
    {"json", BYTES("{\"from\":1,\"to\":3}\n"), "not an array on line 1"},
    {"triples", BYTES("[[1,3]]"), "not a move on line 1"},
    {"ndjson", BYTES("[[1,3]]"), "not a move on line 1"},
    {"ndjson", BYTES("[1,2],[1,3]"), "not a move on line 1"},
    {"jungol", BYTES("\xFE\xFF"), "UTF-16 on line 1"},
    {"jungol", BYTES("--b\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\n"),
     "form on line 1"},
    {"jungol", BYTES("1 : 1 -> 22 : 1 -> 31 : 2 -> 3"), "one line on line 1"},
    {"jungol", BYTES("1 : 1 -> 3\r\n\r\nA : 1 -> 3"), "not a move on line 3"},
    {"jungol", BYTES("1:1->3"), "not a move on line 1"},
    {"jungol", BYTES("\33[1m1 : 1 -> 3"), "colours on line 1"},
    {"english", BYTES("Move disk 1 from peg 1 to peg 3."), "not a move on line 1"},
    {"korean", BYTES("1번 원반을 1번 기둥에서 3번 기둥으로 이동합니다.\n"), "not a move on line 1"},
    {"korean", BYTES("1\xB9\xF8 \xBF\xF8\xC6\xC7\xC0\xBB\n"), "not UTF-8 on line 1"},
    {"baekjoon", BYTES("31 21 32 3"), "one line on line 1"},
    {"baekjoon", BYTES(""), "empty on line 1"},
    {"baekjoon", BYTES("1 3\n"), "not a count on line 1"},
    {"baekjoon", BYTES("1\n13\n"), "not a move on line 2"},
    {"baekjoon", BYTES("1\nA C\n"), "not a move on line 2"},
    {"baekjoon", BYTES("2\n1 2 2 3\n"), "not a move on line 2"},
    {"english", BYTES("MOVE DISK 1 from Peg 1 to peg 3\n"), "not a move on line 1"},
    {"ndjson", BYTES("[1,3]"), "not a move on line 1"},
    {"baekjoon", BYTES("9223372036854775808\n"), "huge number on line 1"},
    {"{from} to {to}", BYTES("\nleft to right\n"), "no template on line 2"},
    {"{from} to {to}", BYTES("X to Z\n"), "no template on line 1"},
};

START_TEST(an_unreadable_body_names_its_line_and_cause) {
    ck_assert_str_eq(outcome(&UNREADABLE[_i]), UNREADABLE[_i].expected);
}
END_TEST

static const char *read_as(const char *name_or_template, const char *text) {
    return outcome_of(tower_of(1), notation_of(name_or_template, NULL), span_of(text));
}

START_TEST(a_named_format_allows_any_whitespace_between_moves) {
    const char *gap = repeat(" \t", 3000), *wide = repeat(" \n", PAGE_MAX);
    ck_assert_str_eq(read_as("baekjoon", text_of("1\n%s1%s3%s\n%s", wide, gap, gap, wide)),
                     "solved in 1");
    ck_assert_str_eq(
        read_as("json", text_of("%s[%s[1,%s2]%s,[2,3]%s]", wide, wide, gap, wide, wide)),
        "solved in 2");
    ASSERT_HAS(read_as("json", text_of("[[%s1]]", repeat("1,", PAGE_MAX))), "not a move");
}
END_TEST

START_TEST(a_move_is_found_wherever_a_window_ends) {
    static const char *const ROWS[][3] = {{"ring {from} > {to}!", "x", " ring 1 > 3!\n"},
                                          {"{from}번 {to}", "x ", " 1번 3\n"},
                                          {"jungol", "\n", "1 : 1 -> 3\n"}};
    for (size_t size = PAGE_MAX - 2070; size < PAGE_MAX + 4;
         size += size == PAGE_MAX - 2030 ? 2010 : 1) {
        const char *body = text_of("%.*s%s", (int)size, repeat(ROWS[_i][1], size), ROWS[_i][2]);
        const transcript_t *read =
            read_in_chunks(tower_of(1), notation_of(ROWS[_i][0], NULL), span_of(body), 0, 9999);
        ck_assert(!read->refusal && read->moves == 1 && transcript_is_solved(read));
    }
}
END_TEST

START_TEST(a_notation_that_would_be_misread_is_refused) {
    static const struct {
        const char *notation, *labels;
        clash_t expected;
    } ROWS[] = {{"json", "A,Ａ,B", {2, 1}},
                {"english", "c,a b,a  b", {3, 2}},
                {"{from}>{to}", "x,\u200B,y", {2, 0}},
                {"{from}>{to}", "x,y,*", {3, 0}},
                {"{disk}{step}{from}{to}", NULL, {.runs_together = true}},
                {"{from}{to}", "1,11,111", {.runs_together = true}},
                {"{from}>{to}", "1,11,111", {0}},
                {"{from}{to}", NULL, {0}},
                {"{from}{to}", "A,B,C", {0}}};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        clash_t found, expected = ROWS[i].expected;
        checker_t *in = checker_new(shared_solver(), tower_of(3),
                                    notation_of(ROWS[i].notation, ROWS[i].labels), &found);
        ck_assert_msg(found.peg == expected.peg && found.taken_for == expected.taken_for &&
                          found.runs_together == expected.runs_together &&
                          !in == (found.peg || found.runs_together),
                      "row %zu", i);
        checker_free(in);
    }
}
END_TEST

START_TEST(whatever_solve_writes_is_read_back) {
    hanoi_puzzle puzzle = tower_puzzle(400, 1, 9, 9, HANOI_CLASSIC);
    move_list moves = replay(&puzzle, plan_of(&puzzle));
    const notation_t *notation = notation_of(FORMATS[_i].name, NULL);
    span text = oracle_text(notation, moves, 0);
    const char *expected = text_of("solved in %zu", moves.count);
    ck_assert_str_eq(outcome_of(&puzzle, notation, text), expected);
    ck_assert_str_eq(outcome_of(&puzzle, only_labels(NULL), text), expected);
    const transcript_t *read = read_in_chunks(&puzzle, only_labels(NULL), text, text.size, 0);
    ck_assert_ptr_eq(read->notation.format, &FORMATS[_i]);
}
END_TEST

static const char *random_template(void) {
    static const char *const LITERALS[] = {"",     " ",  " ",  "\t", " -> ", "<=",   " to ",
                                           "from", ", ", ".",  ":",  "7",    " 1 ",  "a",
                                           "(",    "]",  "\"", "{",  "{X}",  "%s\\", "번을 ",
                                           "：",   " é", "Z",  "#",  "/",    "disk", " \u00A0"};
    const char *fields[] = {"{from}", "{to}", random_below(2) ? "{disk}" : "",
                            random_below(2) ? "{step}" : ""};
    const char *template = PICK(LITERALS);
    for (size_t left = COUNT_OF(fields); left > 0; left--) {
        size_t chosen = random_below(left);
        template = text_of("%s%s%s", template, fields[chosen], PICK(LITERALS));
        fields[chosen] = fields[left - 1];
    }
    return template;
}

START_TEST(any_notation_is_read_back_or_refused_at_once) {
    static const char *const LABELS[] = {
        "1,2,3",    "0,1,2",    "A,B,C", "c,b,a", "x,y,z", "10,20,30", "left,middle,right",
        "左,中,右", "p1,p2,p3", "[,(,]", "-1,0,1"};
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
        int disks = 1 + (int)random_below(5);
        bool is_named = round % 5 == 0;
        const char *labels = PICK(LABELS);
        const char *name = is_named ? FORMATS[random_below(FORMAT_COUNT)].name : random_template();
        const notation_t *notation = notation_of(name, labels);
        clash_t found;
        checker_t *in = checker_new(shared_solver(), tower_of(disks), notation, &found);
        REQUIRE(in || (found.runs_together && (!is_named || *labels == '[')), "%s with %s", name,
                labels);
        if (in) {
            span text = oracle_text(notation, oracle_tower(disks, 1, 3), 0);
            const char *result = outcome_of(tower_of(disks), notation, text);
            const char *expected = text_of("solved in %d", (1 << disks) - 1);
            REQUIRE(strncmp(result, expected, strlen(expected) + is_named) == 0, "%s with %s: %s",
                    name, labels, result);
        }
        accepted += in != NULL;
        checker_free(in);
    }
    ck_assert_int_gt(accepted, 450);
}
END_TEST

TESTS(read) {
    TCase *cases = add_case(suite, "notations");
    ADD_ROWS(cases, bodies_are_read_as_people_save_them, READABLE);
    ADD_ROWS(cases, an_unreadable_body_names_its_line_and_cause, UNREADABLE);
    tcase_add_test(cases, a_named_format_allows_any_whitespace_between_moves);
    tcase_add_loop_test(cases, a_move_is_found_wherever_a_window_ends, 0, 3);
    tcase_add_test(cases, a_notation_that_would_be_misread_is_refused);
    tcase_add_test(cases, any_notation_is_read_back_or_refused_at_once);
    tcase_add_loop_test(cases, whatever_solve_writes_is_read_back, 0, FORMAT_COUNT);
}
