/* Bodies that are longer than a sample. */
#include "core/read/page.h"
#include "tests/support/reading.h"

#include <stdlib.h>
#include <string.h>

static const char PROSE[] = "Let me think again.\n";

/* More than two windows. */
enum { MANY_LINES = 7000 };

START_TEST(what_follows_the_first_window_is_read_as_carefully) {
    const char *lines = moves_of("{from} -> {to}", "A,B,C", 14);
    ck_assert_str_eq(recognised(14, text_of("%sC, A", lines)),
                     "solved in 16383, skipping 1; other lines 16384");
    ck_assert_str_eq(recognised(14, text_of("%sTotal: 16383", lines)), solved(14, 1));
    ck_assert_str_eq(recognised(14, text_of("%sA -> B", lines)), "illegal 1>2 on line 16384");
    ck_assert_str_eq(recognised(14, text_of("%sAgain\n%s", lines, lines)),
                     "illegal 1>2 on line 16385, skipping 1; other lines 16384");
    const char *items = moves_of("[{from},{to}],", "1,2,3", 14);
    ck_assert_str_eq(recognised(14, text_of("[%s", items)), "cut short on line 16383");
}
END_TEST

START_TEST(a_short_last_answer_replaces_a_long_one) {
    const char *body =
        text_of("%sNo:\n[[1,3],[1,2],[3,2]]", moves_of("{from} -> {to}", "A,B,C", 14));
    ck_assert_str_eq(recognised(14, body), "stopped after 3, skipping 16384; earlier answer 1");
}
END_TEST

/* The last moves of this tower would be legal from the start, too. */
START_TEST(a_heading_near_the_end_of_a_long_answer_starts_no_other) {
    const char *lines = moves_of("{from} -> {to}", "A,B,C", 15);
    size_t cut = strlen(lines) - 7 * strlen("A -> C\n");
    ck_assert_str_eq(recognised(15, text_of("%.*sLast part\n%s", (int)cut, lines, lines + cut)),
                     "solved in 32767, skipping 1; other lines 32761");
}
END_TEST

START_TEST(the_last_answer_counts_after_any_amount_of_prose) {
    const char *wrong = "A -> C\nA -> C\nB -> C\n";
    const char *right = moves_of("ring {disk} goes from {from} to {to}", "1,2,3", 3);
    for (size_t lines = 1; lines < 4 * PAGE_MAX / sizeof PROSE; lines += 1 + lines) {
        const char *prose = repeat(PROSE, lines);
        const char *doubt = strlen(prose) > 4096 ? "; earlier answer 1" : "";
        ck_assert_str_eq(recognised(3, text_of("%s%s", prose, right)),
                         text_of("%s%s", solved(3, (int)lines), doubt));
        ck_assert_str_eq(recognised(3, text_of("%s%s%s", wrong, prose, right)),
                         text_of("%s; earlier answer 1", solved(3, (int)lines + 3)));
        ck_assert_str_eq(recognised(3, text_of("%s%s%s", right, prose, wrong)),
                         text_of("illegal 1>3 on line %zu, skipping %zu; earlier answer 1",
                                 lines + 9, lines + 7));
    }
}
END_TEST

START_TEST(an_answer_is_found_wherever_the_first_sample_cuts_it) {
    const char *moves = moves_of("ring {disk}: {from} to {to}", "left,middle,right", 3);
    for (size_t size = PAGE_MAX - strlen(moves) - 9; size < PAGE_MAX + 9; size += 13) {
        const transcript_t *read =
            read_whole(3, text_of("%.*s\n%s", (int)size, repeat(PROSE, MANY_LINES), moves));
        REQUIRE(read->moves == 7 && transcript_is_solved(read), "after %zu bytes: %s", size,
                summary_of(read));
    }
}
END_TEST

START_TEST(a_draft_far_from_the_last_answer_is_still_doubted) {
    const char *moves = moves_of("{from} -> {to}", "A,B,C", 2);
    const char *body = text_of("A to C\nA to B\n%s%s", repeat("\n", 3 * PAGE_MAX), moves);
    ASSERT_HAS(recognised(2, body), "solved in 3, skipping 2; earlier answer 1");
}
END_TEST

START_TEST(a_remark_far_after_a_solution_is_not_played) {
    const char *body =
        text_of("%s%sC -> A", moves_of("{from} -> {to}", "A,B,C", 3), repeat(PROSE, MANY_LINES));
    ck_assert_str_eq(recognised(3, body), text_of("%s; other lines 8", solved(3, MANY_LINES + 1)));
}
END_TEST

START_TEST(a_long_answer_after_long_prose_needs_a_template) {
    const char *body =
        text_of("%s%s", repeat(PROSE, MANY_LINES), moves_of("{from} -> {to}", "A,B,C", 14));
    const transcript_t *read = read_whole(14, body);
    ck_assert(read->refusal == REFUSAL_NO_MOVES && read->may_miss_answer);
    read = read_whole(14, text_of("A to B\nA to C\nB to C\n%s", body));
    ck_assert(read->moves == 3 && read->doubts[DOUBT_OTHER_LINES].line && read->may_miss_answer);
    ck_assert_str_eq(outcome_of(tower_of(14), notation_of("{from} -> {to}", NULL), span_of(body)),
                     text_of("%s; earlier answer 1", solved(14, MANY_LINES)));
}
END_TEST

START_TEST(counters_in_prose_are_not_taken_for_moves) {
    builder body = builder_over(keep(malloc(200000)), 200000);
    builder_add(&body, moves_of("{from} -> {to}", "A,B,C", 3));
    for (int step = 0; step < 4000; step++) {
        builder_printf(&body, "Thinking about step %d, and what comes next.\n", step);
    }
    ASSERT_HAS(recognised(3, body.data), "solved in 7, skipping 4000; other lines");
}
END_TEST

/* 12 disks fill a window, on one line, in characters of several sizes. */
START_TEST(a_line_of_any_length_is_read_and_each_move_has_its_column) {
    static const char *const TEMPLATES[] = {NULL, "원판 {disk}: {from} → {to}"};
    move_list moves = oracle_tower(12, 1, 3);
    for (size_t wrong = 5; wrong < moves.count; wrong = wrong * 3 + 1) {
        builder body = builder_over(keep(malloc(200000)), 200000);
        uint64_t column = 1;
        for (size_t i = 0; i < moves.count; i++) {
            hanoi_task move = moves.items[i];
            builder_printf(&body, "원판 %d:  %d → %d;\t", move.disk, move.from,
                           i == wrong ? move.from : move.to);
            column += i < wrong ? 14 + (move.disk > 9) : 0;
        }
        const notation_t *notation = _i ? notation_of(TEMPLATES[_i], NULL) : only_labels(NULL);
        const transcript_t *read =
            read_in_chunks(tower_of(12), notation, (span){body.data, body.size}, 7, 1000);
        ck_assert(read->moves == moves.count && read->game.played == wrong);
        excerpt_t quoted = transcript_quote(read, wrong + 1);
        ck_assert_uint_eq(quoted.column, column);
        ck_assert(span_has(excerpt_text(&quoted), "원판") && !span_has(excerpt_text(&quoted), ";"));
    }
}
END_TEST

TESTS(check) {
    TCase *cases = add_case(suite, "windows");
    tcase_add_test(cases, what_follows_the_first_window_is_read_as_carefully);
    tcase_add_test(cases, a_short_last_answer_replaces_a_long_one);
    tcase_add_test(cases, a_heading_near_the_end_of_a_long_answer_starts_no_other);
    tcase_add_test(cases, the_last_answer_counts_after_any_amount_of_prose);
    tcase_add_test(cases, an_answer_is_found_wherever_the_first_sample_cuts_it);
    tcase_add_test(cases, a_draft_far_from_the_last_answer_is_still_doubted);
    tcase_add_test(cases, a_remark_far_after_a_solution_is_not_played);
    tcase_add_test(cases, a_long_answer_after_long_prose_needs_a_template);
    tcase_add_test(cases, counters_in_prose_are_not_taken_for_moves);
    tcase_add_loop_test(cases, a_line_of_any_length_is_read_and_each_move_has_its_column, 0, 2);
}
