/* The input is a byte for the way of reading, one for the chunk size and the puzzle, and a body. A
 * template and labels, where the way has them, are the body's first lines. The transcript must not
 * depend on where the chunks are cut, and what it was read as must be a notation. */
#include "core/check/checker.h"
#include "core/read/page.h"
#include "server/verdict/doubts.h"
#include "server/verdict/refusal.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* The ways after these are recognised. Passing a window is slow, so few inputs do. */
enum { BY_TEMPLATE = FORMAT_COUNT, PAST_A_WINDOW = '9' };

static char ignored[1];

static checker_t *read_all(const hanoi_puzzle *puzzle, const notation_t *notation, span body,
                           size_t chunk) {
    static hanoi_solver *solver;
    solver = solver ? solver : hanoi_solver_new(1);
    clash_t found;
    checker_t *in = checker_new(solver, puzzle, notation, &found);
    assert(in || found.peg || found.runs_together);
    while (in && body.size > 0) {
        size_t size = chunk < body.size ? chunk : body.size;
        checker_feed(in, (span){body.data, size});
        body = span_after(body, size);
    }
    return in;
}

static void check_notation(const notation_t *notation, int pegs) {
    char labels[sizeof notation->labels];
    builder list = builder_over(labels, sizeof labels), fault = builder_over(ignored, 1);
    notation_add_labels(&list, notation, pegs);
    notation_t again = {0};
    assert(notation_set_template(&again, span_of(notation->template), &fault));
    assert(notation_set_labels(&again, span_of(labels), pegs, &fault));
}

static void check_doubts(const transcript_t *whole, const transcript_t *cut) {
    verdict_doubts doubts, again;
    doubts_list(&(verdict_evidence){.puzzle = whole->game.puzzle, .transcript = whole}, &doubts);
    doubts_list(&(verdict_evidence){.puzzle = cut->game.puzzle, .transcript = cut}, &again);
    assert(doubts.count == again.count);
    for (int i = 0; i < doubts.count; i++) {
        assert(span_is_utf8(span_of(doubts.items[i].reason)));
        assert(strcmp(doubts.items[i].reason, again.items[i].reason) == 0);
    }
}

static void check(const hanoi_puzzle *puzzle, const notation_t *notation, span body, size_t chunk) {
    checker_t *first = read_all(puzzle, notation, body, body.size);
    if (!first) {
        return;
    }
    checker_t *second = read_all(puzzle, notation, body, chunk);
    const transcript_t *whole = checker_finish(first), *cut = checker_finish(second);
    assert(whole->moves == cut->moves && whole->skipped == cut->skipped &&
           whole->declared == cut->declared && whole->line == cut->line &&
           whole->game.played == cut->game.played && whole->refusal == cut->refusal &&
           memcmp(whole->game.board.top, cut->game.board.top, sizeof cut->game.board.top) == 0);
    request asked = {.syntax = chunk % 2 ? SYNTAX_FLAGS : SYNTAX_QUERY};
    if (whole->refusal) {
        problem error = {0};
        refusal_set(&asked, whole, &error);
        check_sendable(&error);
    } else {
        check_doubts(whole, cut);
        check_notation(&whole->notation, puzzle->pegs);
    }
    checker_free(first);
    checker_free(second);
}

/* Puts a window's end in the middle of the body. */
static void check_past_a_window(const hanoi_puzzle *puzzle, const notation_t *notation, span body,
                                size_t chunk) {
    size_t padding = PAGE_MAX - body.size / 2 % PAGE_MAX;
    char *padded = malloc(padding + body.size);
    memset(padded, '\n', padding);
    memcpy(padded + padding, body.data, body.size);
    check(puzzle, notation, (span){padded, padding + body.size}, chunk);
    free(padded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    hanoi_puzzle puzzle = {.disks = data[1] / 16 % 4, .pegs = 3 + data[1] / 128};
    memset(puzzle.start, 1, (size_t)puzzle.disks);
    memset(puzzle.goal, 3, (size_t)puzzle.disks);
    span body = {(const char *)data + 2, size - 2};
    notation_t notation = {0};
    builder fault = builder_over(ignored, 1);
    int way = data[0] % 16;
    bool has_labels = data[0] & 64;
    if (way < FORMAT_COUNT) {
        notation_set_format(&notation, &FORMATS[way]);
    }
    if ((way != BY_TEMPLATE ||
         notation_set_template(&notation, span_cut_trimmed(&body, '\n'), &fault)) &&
        (!has_labels ||
         notation_set_labels(&notation, span_cut_trimmed(&body, '\n'), puzzle.pegs, &fault))) {
        if (data[0] == PAST_A_WINDOW && data[1] == '/') {
            check_past_a_window(&puzzle, &notation, body, 16);
        } else {
            check(&puzzle, &notation, body, 1U + data[1] % 16);
        }
    }
    return 0;
}
