/* The points of a sure pass, with the reader alone. No guess helps it, so they must hold for any
 * dialect and any bounds. */
#include "core/read/reader.h"
#include "tests/support/reading.h"

#include <stdlib.h>
#include <string.h>

static const bounds_t WHOLE_BODY = {0, BOUNDS_OPEN};

/* As a guess would hand it over. */
static dialect_t dialect_of(const char *template, const char *labels) {
    dialect_t dialect;
    clash_t clash;
    REQUIRE(template_compile(tower_of(3), notation_of(template, labels), &dialect, &clash), "%s",
            template);
    dialect.is_given = false;
    return dialect;
}

/* The result lasts until the next. */
static const transcript_t *read_with(const dialect_t *dialect, bounds_t bounds, int disks,
                                     const char *body) {
    static reader_t reader;
    static page_t *page;
    page = page ? page : page_new();
    reader_clear(&reader);
    REQUIRE(page && reader_init(&reader, shared_solver(), tower_of(disks), dialect, bounds,
                                (bookmark_t){.place = {1, 1}}),
            "no memory");
    reader_read(&reader, span_of(body), true, page);
    reader_finish(&reader, page);
    return &reader.scan.transcript;
}

/* The summary's doubts, or "sure". The moves must solve the puzzle. */
static const char *doubts_of(const transcript_t *transcript) {
    const char *summary = summary_of(transcript), *doubts = strchr(summary, ';');
    ASSERT_HAS(summary, "solved in");
    return doubts ? doubts + strlen("; ") : "sure";
}

typedef struct {
    const char *rule, *template, *body, *expected;
} sample;

static void assert_holds(const sample *row, const dialect_t *dialect, int disks) {
    const char *doubts = doubts_of(read_with(dialect, WHOLE_BODY, disks, row->body));
    ck_assert_msg(strcmp(doubts, row->expected) == 0, "%s: %s, not %s", row->rule, doubts,
                  row->expected);
}

#define ARROW "{from} > {to}"

static const sample AMONG[] = {
    {"line ends are separators", ARROW, "A>B\n\n \nA>C\r\nB>C", "sure"},
    {"so are commas, semicolons and full stops", ARROW, "A>B, A>C;. B>C", "sure"},
    {"quotes and emphasis are dropped", ARROW, "**A>B**\n`A>C`\n\"B\">'C'", "sure"},
    {"whole terminal escapes are dropped", ARROW, "A>B\33(B\33[m\n\33[38;2;1;2;3mA>C\nB>C", "sure"},
    {"a broken escape is text", ARROW, "A>B\n\33[\nA>C\nB>C", "other lines 2"},
    {"a word is text", ARROW, "A>B\noops\nA>C\nB>C", "other lines 2"},
    {"a word on a move's line is text", ARROW, "A>B\nnot A>C\nB>C", "other lines 2"},
    {"a sign is text", ARROW, "A>B\n~~A>C~~\nB>C", "other lines 2"},
    {"a sign among Unicode's letters is text", ARROW, "A>B ×\nA>C\nB>C", "other lines 1"},
    {"a backslash is text", ARROW, "A>B\\\nA>C\nB>C", "other lines 1"},
    {"an ellipsis is text", ARROW, "A>B\n…\nA>C\nB>C", "other lines 2"},
    {"a byte that is not UTF-8 is text", ARROW, "A>B\n\xFF\nA>C\nB>C", "other lines 2"},
    {"a guess has no margins", ARROW, "go A>B\ngo A>C\ngo B>C", "other lines 2; stray move 1"},
};

START_TEST(among_the_moves_there_are_only_separators) {
    dialect_t dialect = dialect_of(AMONG[_i].template, "A,B,C");
    assert_holds(&AMONG[_i], &dialect, 2);
}
END_TEST

static const sample MARGINS[] = {
    {"every line may hold the same text", ARROW, "go A>B now\ngo A>C now\ngo B>C now", "sure"},
    {"its numbers may differ", ARROW, "#9 A>B\n#10 A>C\n#9 B>C", "sure"},
    {"a prompt may stand before it", ARROW, "n? go A>B\ngo A>C\ngo B>C", "sure"},
    {"items on one line have margins too", ARROW, "[(A>B), (A>C), (B>C)]", "sure"},
    {"its words may not differ", ARROW, "go A>B\ngo A>C\nno B>C", "other lines 3"},
    {"nor may its letters", ARROW, "A>B via C\nA>C via B\nB>C via A", "other lines 2"},
    {"the first line may not hold more", ARROW, "A>B>C\nA>C\nB>C", "other lines 1"},
    {"the second line may not hold more", ARROW, "A>B\nnot A>C\nB>C", "other lines 1"},
    {"a line of its own is no margin", ARROW, "A>B\nok\nA>C\nok\nB>C\nok", "other lines 2"},
    {"a margin may not lack a value", ARROW, "A>B (nil)\nA>C (nil)\nB>C (nil)", "columns 1"},
};

START_TEST(a_template_allows_the_same_margins_on_every_line) {
    dialect_t dialect = dialect_of(MARGINS[_i].template, "A,B,C");
    dialect.is_given = true;
    assert_holds(&MARGINS[_i], &dialect, 2);
}
END_TEST

#define STEPS "{step}: {from} > {to}"

static const sample TRUTHS[] = {
    {"steps count from 1", STEPS, "1: A>B\n2: A>C\n3: B>C", "sure"},
    {"or from 0", STEPS, "0: A>B\n1: A>C\n2: B>C", "sure"},
    {"but from no other number", STEPS, "2: A>B\n3: A>C\n4: B>C", "columns 1"},
    {"a step may not skip", STEPS, "1: A>B\n2: A>C\n4: B>C", "columns 3"},
    {"a step may not repeat", STEPS, "1: A>B\n1: A>C\n2: B>C", "columns 2"},
    {"a step may have a point", STEPS, "1.0: A>B\n2.0: A>C\n3e0: B>C", "sure"},
    {"no move holds None", "None " ARROW, "None A>B\nNone A>C\nNone B>C", "columns 1"},
    {"nor null", ARROW " null", "A>B null\nA>C null\nB>C null", "columns 1"},
    {"nor undefined", ARROW " undefined", "A>B undefined\nA>C undefined\nB>C undefined",
     "columns 1"},
    {"nor NaN", ARROW " NaN", "A>B NaN\nA>C NaN\nB>C NaN", "columns 1"},
    {"but a longer word is fine", ARROW " nonetheless",
     "A>B nonetheless\nA>C nonetheless\nB>C nonetheless", "sure"},
};

START_TEST(each_move_is_true) {
    dialect_t dialect = dialect_of(TRUTHS[_i].template, "A,B,C");
    assert_holds(&TRUTHS[_i], &dialect, 2);
}
END_TEST

static const char *doubts_with(const dialect_t *dialect, int disks, const char *body) {
    return doubts_of(read_with(dialect, WHOLE_BODY, disks, body));
}

START_TEST(a_spare_peg_is_the_third_and_an_unknown_field_is_doubted) {
    dialect_t dialect = dialect_of(ARROW " by {step}", "A,B,C");
    dialect.wordings[0].fields[2] = MEANS_SPARE;
    ck_assert_str_eq(doubts_with(&dialect, 2, "A>B by C\nA>C by B\nB>C by A"), "sure");
    ck_assert_str_eq(doubts_with(&dialect, 2, "A>B by C\nA>C by C\nB>C by A"), "columns 2");
    ck_assert_str_eq(doubts_with(&dialect, 2, "A>B by C\nA>C by B\nB>C by D"), "columns 3");
    dialect.wordings[0].fields[2] = MEANS_UNKNOWN;
    ck_assert_str_eq(doubts_with(&dialect, 2, "A>B by C\nA>C by B\nB>C by A"), "columns 1");
}
END_TEST

START_TEST(a_move_is_worded_as_the_others_are) {
    dialect_t dialect = dialect_of("go " ARROW "!", "A,B,C");
    dialect.wordings[0].is_loose = true;
    ck_assert_str_eq(doubts_with(&dialect, 2, "go A>B!\nA>C!\ngo B>C!"), "stray move 2");
    ck_assert_str_eq(doubts_with(&dialect, 2, "go A>B!\ngo A>C\ngo B>C!"), "stray move 2");

    dialect = dialect_of("no " ARROW, "A,B,C");
    dialect.wordings[dialect.wording_count++] = dialect_of(ARROW, "A,B,C").wordings[0];
    ck_assert_str_eq(doubts_with(&dialect, 3, "A>C,no A>B,C>B,no A>C,B>A,no B>C,A>C"), "sure");
    ck_assert_str_eq(doubts_with(&dialect, 3, "A>C,no A>B,C>B,A>C,B>A,no B>C,A>C"), "stray move 1");
    ck_assert_str_eq(doubts_with(&dialect, 2, "A>B\nno A>C\nB>C"), "stray move 2");
}
END_TEST

/* Around a tower of 3 disks, which takes 7 moves. */
static const struct {
    const char *rule, *text;
    bool is_plain_before, is_plain_after;
} AROUND[] = {
    {"words are plain", "Here it is, as a wish", true, true},
    {"one peg is plain", "All on C", true, true},
    {"two pegs are not", "C, then A", false, false},
    {"nor one peg twice", "C onto C", false, false},
    {"nor two pegs on two lines", "C\nA", false, false},
    {"nor two of the usual labels", "X onto Z", false, false},
    {"the word a counts once", "a tower is a stack", true, true},
    {"but it counts", "a onto c", false, false},
    {"two roles are pegs after the moves", "source onto target", true, false},
    {"an arrow is not plain", "here => there", false, false},
    {"nor a left arrow", "here ← there", false, false},
    {"a missing value alone is plain", "None", true, true},
    {"but not beside a peg", "C onto None", false, false},
    {"nor beside another", "null onto null", false, false},
    {"a move that is cut off is not plain", "Then C >", false, false},
    {"nor a peg alone", "C", false, false},
    {"n that counts disks is no peg", "3 disks, 3 rings, 7 moves", true, true},
    {"nor a list", "moves = []", false, false},
    {"nor an object", "{}", false, false},
    {"the total is plain", "7 moves", true, true},
    {"the total may have a point", "7.0 moves", true, true},
    {"another total is not", "8 moves", false, false},
    {"nor one with a point", "7.7 moves", false, false},
    {"nor one with a sign", "total: -7", false, false},
    {"nor one with an exponent", "7e+7 moves", false, false},
    {"nor one in Bengali", "৮ moves", false, false},
    {"but the total in Bengali is", "৭ moves", true, true},
    {"n is plain only before", "3 disks", true, false},
    {"or beside the total", "3 disks, 7 moves", true, true},
    {"but not on another line", "3 disks\n7 moves", true, false},
    {"n twice on a line may be a move", "7: 3 onto 3", false, false},
};

START_TEST(the_text_around_the_moves_is_plain) {
    dialect_t dialect = dialect_of(ARROW, "A,B,C");
    const char *moves = moves_of(ARROW, "A,B,C", 3), *text = AROUND[_i].text;
    const char *before = doubts_with(&dialect, 3, text_of("%s\n%s", text, moves));
    const char *after = doubts_with(&dialect, 3, text_of("%s%s", moves, text));
    ck_assert_msg(strstr(before, AROUND[_i].is_plain_before ? "sure" : "earlier answer"), "%s: %s",
                  AROUND[_i].rule, before);
    ck_assert_msg(strstr(after, AROUND[_i].is_plain_after ? "sure" : "other lines"), "%s: %s",
                  AROUND[_i].rule, after);
}
END_TEST

static const sample OWN_LINES[] = {
    {"a prompt may share the first line", ARROW, "How many? A>B\nA>C\nB>C", "sure"},
    {"so may a list's name", ARROW, "moves = [A>B, A>C, B>C]", "sure"},
    {"a list has no other last item", ARROW, "[A>B, A>C, B>C, null]", "other lines 1"},
    {"nor an ellipsis", ARROW, "[A>B, A>C, B>C, ...]", "other lines 1"},
    {"other words may not", ARROW, "Never A>B\nA>C\nB>C", "stray move 1"},
    {"words may share the last line", ARROW, "A>B\nA>C\nB>C, done", "sure"},
    {"a peg may not", ARROW, "A>B\nA>C\nB>C or A", "other lines 3"},
};

START_TEST(the_first_and_the_last_line_hold_no_more_of_a_move) {
    dialect_t dialect = dialect_of(OWN_LINES[_i].template, "A,B,C");
    assert_holds(&OWN_LINES[_i], &dialect, 2);
}
END_TEST

START_TEST(a_total_is_one_number_where_the_moves_digits_touch) {
    dialect_t dialect = dialect_of("{from}{to}", NULL);
    const char *body = "12\n13\n23\nMoves: 3.3";
    bounds_t moves = {0, strlen("12\n13\n23")};
    ck_assert_str_eq(doubts_of(read_with(&dialect, moves, 2, body)), "other lines 4");
    ck_assert_str_eq(doubts_of(read_with(&dialect, moves, 2, "12\n13\n23\nMoves: 3.0")), "sure");
}
END_TEST

START_TEST(plain_text_has_at_most_4_kib) {
    dialect_t dialect = dialect_of(ARROW, "A,B,C");
    const char *moves = moves_of(ARROW, "A,B,C", 2), *blanks = repeat(" \n", 5000);
    const char *text = text_of("%sword", repeat("word word, ", 372));
    ck_assert_uint_eq(strlen(text), 4096);
    ck_assert_str_eq(
        doubts_with(&dialect, 2,
                    text_of("%s%s%s%s%s%s", text, blanks, moves, blanks, text, blanks)),
        "sure");
    ck_assert_str_eq(doubts_with(&dialect, 2, text_of("%ss\n%s", text, moves)), "earlier answer 1");
    ck_assert_str_eq(doubts_with(&dialect, 2, text_of("%s%ss", moves, text)), "other lines 4");
}
END_TEST

static const char *const WORDINGS[] = {"{from} {to}",        "{from} -> {to}",
                                       "{to} <- {from}",     "{disk} {from} {to}",
                                       "{step} {from} {to}", "{step}. {from} -> {to}",
                                       "{from} to {to}",     "disk {disk} from {from} to {to}",
                                       "({from}, {to})",     "{to} {from}"};

/* A right answer with one move changed, added or dropped, or with some text among its moves. */
static const char *spoil(const notation_t *notation, int disks) {
    move_list right = oracle_tower(disks, 1, 3);
    move_list moves = {keep(calloc(right.count + 1, sizeof(hanoi_task))), right.count};
    memcpy(moves.items, right.items, right.count * sizeof(hanoi_task));
    size_t at = random_below(right.count);
    hanoi_task *move = &moves.items[at];
    uint64_t how = random_below(4);
    if (how == 0) {
        memmove(move, move + 1, (--moves.count - at) * sizeof *move);
    } else if (how == 1) {
        memmove(move + 1, move, (moves.count++ - at) * sizeof *move);
        move += random_below(2);
    }
    if (how == 1 || how == 2) {
        *(random_below(2) ? &move->from : &move->to) = (uint8_t)(6 - move->from - move->to);
    }
    span rest = oracle_text(notation, moves, 0);
    const char *body = "";
    for (size_t line = 0; rest.size > 0; line++) {
        span text = span_cut_trimmed(&rest, '\n');
        bool has_junk = how == 3 && line == 1 + at % (right.count - 1);
        body = text_of("%s%s%.*s\n", body, has_junk ? text_of("%s\n", random_junk()) : "",
                       (int)text.size, text.data);
    }
    return body;
}

START_TEST(a_spoiled_answer_is_no_sure_pass_in_any_wording_or_bounds) {
    static const char *const LABELS[] = {"1,2,3", "A,B,C", "0,1,2", "left,middle,right"};
    int sure = 0;
    for (int round = 0; round < 3000; round++) {
        int disks = 2 + (int)random_below(2);
        const char *wording = PICK(WORDINGS), *labels = PICK(LABELS);
        dialect_t dialect = dialect_of(random_below(2) ? wording : PICK(WORDINGS), labels);
        dialect.is_given = random_below(4) == 0;
        dialect.wordings[0].is_loose = random_below(4) == 0;
        sure +=
            is_sure_pass(read_with(&dialect, WHOLE_BODY, disks, moves_of(wording, labels, disks)));

        const char *body = spoil(notation_of(wording, labels), disks);
        size_t size = strlen(body);
        bounds_t bounds = {random_below(2) * random_below(size / 2),
                           size - random_below(2) * random_below(size / 2)};
        REQUIRE(!is_sure_pass(read_with(&dialect, bounds, disks, body)), "as %s from %d to %d: %s",
                dialect.notation.template, (int)bounds.start, (int)bounds.end, body);
    }
    ck_assert_int_gt(sure, 1500); /* of the same answers unspoiled */
}
END_TEST

TESTS(read) {
    TCase *cases = add_case(suite, "rule");
    ADD_ROWS(cases, among_the_moves_there_are_only_separators, AMONG);
    ADD_ROWS(cases, a_template_allows_the_same_margins_on_every_line, MARGINS);
    ADD_ROWS(cases, each_move_is_true, TRUTHS);
    tcase_add_test(cases, a_spare_peg_is_the_third_and_an_unknown_field_is_doubted);
    tcase_add_test(cases, a_move_is_worded_as_the_others_are);
    ADD_ROWS(cases, the_text_around_the_moves_is_plain, AROUND);
    ADD_ROWS(cases, the_first_and_the_last_line_hold_no_more_of_a_move, OWN_LINES);
    tcase_add_test(cases, a_total_is_one_number_where_the_moves_digits_touch);
    tcase_add_test(cases, plain_text_has_at_most_4_kib);
    tcase_add_test(cases, a_spoiled_answer_is_no_sure_pass_in_any_wording_or_bounds);
}
