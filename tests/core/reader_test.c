#include "core/base/builder.h"
#include "core/text/reader.h"
#include "tests/support/oracle.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void note_move(void *context, const hanoi_attempt *move) {
    if (move->names_disk) {
        builder_printf(context, "%" PRId64 ":", move->disk);
    }
    builder_printf(context, "%" PRId64 ">%" PRId64 " ", move->from, move->to);
}

/* The moves that were read, then any error. */
static const char *read_in_chunks(format_id format, span text, size_t first, size_t others) {
    size_t capacity = 4 * text.size + 1000;
    builder out = builder_over(keep(malloc(capacity)), capacity);
    reader *in = reader_new(format, note_move, &out);
    for (size_t size = first; text.size > 0; size = others) {
        size = size < text.size ? size : text.size;
        reader_feed(in, (span){text.data, size});
        text = span_after(text, size);
    }
    builder_add(&out, reader_finish(in)->error);
    reader_free(in);
    return out.data;
}

/* Wherever the chunks are cut, the result must be the same. */
static const char *read_every_way(format_id format, span text) {
    const char *whole = read_in_chunks(format, text, text.size, 0);
    ck_assert_str_eq(read_in_chunks(format, text, 1, 1), whole);
    for (size_t cut = 0; cut < text.size && cut < 400; cut++) {
        REQUIRE(strcmp(read_in_chunks(format, text, cut, text.size), whole) == 0, "cut %zu", cut);
    }
    return whole;
}

#define BYTES(text)                                                                                \
    { text, sizeof(text) - 1 }
#define BOM "\xEF\xBB\xBF"

typedef struct {
    format_id format;
    span text;
    const char *expected;
} reading;

static const reading READABLE[] = {
    {FORMAT_JSON, BYTES("[]"), ""},
    {FORMAT_JSON, BYTES("[[1, 2], [1, 3], [2, 3]]\n"), "1>2 1>3 2>3 "},
    {FORMAT_JSON, BYTES("[ [ 1, 2 ], [ 1, 3 ],\r\n  [ 2, 3 ]\r\n]\r\n"), "1>2 1>3 2>3 "},
    {FORMAT_JSON, BYTES(BOM "\t[\n [\n  1,\n  2\n ]\n]"), "1>2 "},
    {FORMAT_JSON, BYTES("[{\"to\":3,\"from\":1},{\"from\":2,\"disk\":0,\"to\":1}]"), "1>3 0:2>1 "},
    {FORMAT_JSON, BYTES("[{\"fr\\u006fm\":1,\"to\":2}]"), "1>2 "},
    {FORMAT_JSON, BYTES("[[-1,9223372036854775807]]"), "-1>9223372036854775807 "},
    {FORMAT_NDJSON, BYTES(""), ""},
    {FORMAT_NDJSON, BYTES(BOM), ""},
    {FORMAT_NDJSON, BYTES("[1,2]\r\n\r\n{\"disk\": 2,\n\"from\": 1, \"to\": 3}"), "1>2 2:1>3 "},
    {FORMAT_JUNGOL, BYTES("\n 1  :\t1 ->  3 \r\n\r\n12 : a -> B"), "1:1>3 12:1>2 "},
    {FORMAT_KOREAN, BYTES(BOM "1번 원판을 A번 기둥에서 3 번 기둥으로  이동\r\n"), "1:1>3 "},
    {FORMAT_ENGLISH, BYTES("MOVE DISK 007 from Peg A to peg c\n"), "7:1>3 "},
    {FORMAT_BAEKJOON, BYTES("0"), ""},
    {FORMAT_BAEKJOON, BYTES(BOM "\r\n2 \r\n1\t2\r\nA C"), "1>2 1>3 "},
};

START_TEST(bodies_are_read_as_people_save_them) {
    ck_assert_str_eq(read_every_way(READABLE[_i].format, READABLE[_i].text), READABLE[_i].expected);
}
END_TEST

static const reading UNREADABLE[] = {
    {FORMAT_JSON, BYTES(""), "the body is empty"},
    {FORMAT_JSON, BYTES("[[1,2]"), "a comma or ] after move 1, but the body ends"},
    {FORMAT_JSON, BYTES("[[1,2],\n[1,"),
     "Line 2: expected move 2, written like \"[1,3]\", but the body"},
    {FORMAT_JSON, BYTES("[[1,2],]"), "expected move 2"},
    {FORMAT_JSON, BYTES("[[1,2][1,3]]"), "a comma or ] after move 1"},
    {FORMAT_JSON, BYTES("[[1,2]]\n\nDone!\n"), "Line 3: expected nothing after"},
    {FORMAT_JSON, BYTES("[[1,2,3]]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[[1]]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[[1.0,2]]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[[1 2,3]]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[[1,2}]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[[[[[[1,2]]]]]]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[{\"from\":1}]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[{\"from\":1,\"to\":2,\"to\":3}]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[{\"from\":1,\"to\":2,\"dsk\":3}]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[{\"from\":1,\"to\":2,\"disk\":null}]"), "expected move 1"},
    {FORMAT_JSON, BYTES("[[1,9223372036854775808]]"), "larger than 2^63-1"},
    {FORMAT_JSON, BYTES("[[\"A\",\"C\"]]"), "pegs are numbers"},
    {FORMAT_JSON, BYTES("[(1, 2), (1, 3), (2, 3)]\n"), "Python's tuples"},
    {FORMAT_JSON, BYTES("[{'from': 1, 'to': 3}]\n"), "double quotes"},
    {FORMAT_JSON, BYTES("[ { from: 1, to: 3 } ]\n"), "double quotes"},
    {FORMAT_JSON, BYTES("[\n  [ 1, 3 ],\n  ... 27 more items\n]\n"), "Line 3: expected move 2"},
    {FORMAT_JSON, BYTES("[\n  [ 1, 3 ],\n  ... 1 more item\n]\n"), "console.log"},
    {FORMAT_JSON, BYTES("\xFF\xFE[\0]\0"), "UTF-16"},
    {FORMAT_JUNGOL, BYTES("\xFE\xFF"), "UTF-16"},
    {FORMAT_JSON, BYTES("\177ELF\2\1\1\0\0"), "not text"},
    {FORMAT_JSON, BYTES("1 : 1 -> 3\n"), "format=jungol"},
    {FORMAT_JSON, BYTES("Move disk 1 from peg A to peg C\n"), "format=english"},
    {FORMAT_JSON, BYTES("1번 원판을 1번 기둥에서 3번 기둥으로 이동\n"), "format=korean"},
    {FORMAT_JSON, BYTES("1\r\n1 3\r\n"), "format=baekjoon"},
    {FORMAT_JSON, BYTES("{\"from\":1,\"to\":3}\n"), "format=ndjson"},
    {FORMAT_NDJSON, BYTES("[[1,3]]"), "format=json"},
    {FORMAT_NDJSON, BYTES("[1,2],[1,3]"), "expected move 2"},
    {FORMAT_ENGLISH, BYTES("[[1,3]]"), "format=json"},
    {FORMAT_JUNGOL, BYTES("1 : 1 -> 22 : 1 -> 31 : 2 -> 3"), "--data-binary"},
    {FORMAT_BAEKJOON, BYTES("31 21 32 3"), "--data-binary"},
    {FORMAT_BAEKJOON, BYTES(""), "the number of moves"},
    {FORMAT_BAEKJOON, BYTES("1 3\n"), "Line 1: expected the number of moves"},
    {FORMAT_BAEKJOON, BYTES("1\n13\n"),
     "Line 2: expected move 1, written like \"1 3\", but found \"13\"."},
    {FORMAT_BAEKJOON, BYTES("1\n1 -3\n"), "Line 2: expected move 1"},
    {FORMAT_BAEKJOON, BYTES("9223372036854775808\n"), "larger than 2^63-1"},
    {FORMAT_JUNGOL, BYTES("1 : 1 -> 3\r\n\r\nA : 1 -> 3"), "Line 3: expected move 2"},
    {FORMAT_JSON, BYTES("[[1\0,3\0]]"), "not text"},
    {FORMAT_JSON, BYTES("[ [ \33[33m1\33[39m"), "colour codes"},
    {FORMAT_JSON, BYTES("[1, 3]\n[1, 2]\n"), "format=ndjson"},
    {FORMAT_JSON, BYTES("1\xB9\xF8 \xBF\xF8\xC6\xC7\xC0\xBB\n"), "save it as UTF-8"},
    {FORMAT_NDJSON, BYTES("[\"A\",\"C\"]"), "pegs are numbers"},
    {FORMAT_JUNGOL, BYTES("1\n1 : 1 -> 3\n"), "Only the baekjoon format starts with the number"},
    {FORMAT_KOREAN, BYTES("1\xB9\xF8 \xBF\xF8\xC6\xC7\xC0\xBB\n"), "save it as UTF-8"},
};

START_TEST(an_unreadable_body_names_its_line_and_cause) {
    const char *result = read_every_way(UNREADABLE[_i].format, UNREADABLE[_i].text);
    ASSERT_HAS(result, UNREADABLE[_i].expected);
}
END_TEST

static const reading UNEXPLAINED[] = {
    {FORMAT_JSON, BYTES("None\n"), "\"None\"."},
    {FORMAT_JSON, BYTES("{\"answer\": [[1, 3]]}"), "\"{\"answer\": [[1, 3]]}\"."},
    {FORMAT_NDJSON, BYTES("[1,1,3]"), "\"[1,1,3]\"."},
    {FORMAT_ENGLISH, BYTES("Move disk 1 from peg 1 to peg 3."),
     "\"Move disk 1 from peg 1 to peg 3.\"."},
    {FORMAT_KOREAN, BYTES("1번 원반을 1번 기둥에서 3번 기둥으로 이동합니다.\n"),
     "\"1번 원반을 1번 기둥에서 3번 기둥으로 이동합니...\"."},
};

START_TEST(any_other_fault_is_quoted_with_no_guess_at_its_cause) {
    const char *result = read_every_way(UNEXPLAINED[_i].format, UNEXPLAINED[_i].text);
    ASSERT_HAS(result, "but found ");
    ck_assert_str_eq(strstr(result, "but found ") + strlen("but found "), UNEXPLAINED[_i].expected);
}
END_TEST

START_TEST(a_move_may_have_256_bytes_once_its_whitespace_is_collapsed) {
    const char *gap = repeat(" \t", 300);
    const char *longest = text_of("1\n%s%s1%s3%s\n", gap, repeat("0", 253), gap, gap);
    ck_assert_str_eq(read_every_way(FORMAT_BAEKJOON, span_of(longest)), "1>3 ");
    const char *over =
        read_every_way(FORMAT_BAEKJOON, span_of(text_of("1\n%s1 3", repeat("0", 254))));
    ASSERT_HAS(over, "over 256 bytes");
    ck_assert_str_eq(read_every_way(FORMAT_JSON, span_of(text_of("[[%s1,%s3]]", gap, gap))),
                     "1>3 ");
    over = read_every_way(FORMAT_JSON, span_of(text_of("[[%s1]]", repeat("1,", 200))));
    ASSERT_HAS(over, "over 256 bytes");
}
END_TEST

/* Thousands of different moves, so the reader's memo fills up and starts afresh. */
START_TEST(whatever_solve_writes_is_read_back) {
    hanoi_puzzle puzzle = tower_puzzle(400, 1, 9, 9, HANOI_CLASSIC);
    move_list moves = replay(&puzzle, plan_of(&puzzle));
    builder expected = builder_over(keep(malloc(16 * moves.count)), 16 * moves.count);
    for (size_t i = 0; i < moves.count; i++) {
        hanoi_task move = moves.items[i];
        note_move(&expected,
                  &(hanoi_attempt){move.from, move.to, move.disk, READABLE_FORMATS[_i].names_disk});
    }
    const char *read = read_in_chunks(
        (format_id)_i, oracle_text(notation_of(FORMATS[_i].name, NULL), moves, 0), 7, 1000);
    ck_assert(strcmp(read, expected.data) == 0);
}
END_TEST

TESTS(core) {
    TCase *cases = add_case(suite, "reader");
    ADD_ROWS(cases, bodies_are_read_as_people_save_them, READABLE);
    ADD_ROWS(cases, an_unreadable_body_names_its_line_and_cause, UNREADABLE);
    ADD_ROWS(cases, any_other_fault_is_quoted_with_no_guess_at_its_cause, UNEXPLAINED);
    tcase_add_test(cases, a_move_may_have_256_bytes_once_its_whitespace_is_collapsed);
    ADD_ROWS(cases, whatever_solve_writes_is_read_back, READABLE_FORMATS);
}
