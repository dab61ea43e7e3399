#include "core/check/checker.h"

#include "core/check/encoding.h"
#include "core/check/patience.h"
#include "core/check/settle.h"
#include "core/guess/guess.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct checker {
    hanoi_solver *solver;
    const hanoi_puzzle *puzzle;
    dialect_t requested; /* has no wording unless the request has a format or a template */
    guess_t guess;
    reader_t reader;
    patience_t patience;
    bool has_begun; /* to read, with a guess if one is needed */
    bool is_done;

    /* What was read of the previous window stays in the buffer, so that this always holds the last
     * 64 KiB so far. An offset in this file counts from the buffer's start.
     *
     *   │ read already │ the window, which fills up to 64 KiB │
     *   0         window_start                               size
     */
    bookmark_t buffer_start; /* where that is in the body */
    size_t window_start, size;
    char buffer[2 * PAGE_MAX];
};

static transcript_t *transcript_of(checker_t *checker) {
    return &checker->reader.scan.transcript;
}

static span window_of(const checker_t *checker) {
    return span_after((span){checker->buffer, checker->size}, checker->window_start);
}

checker_t *checker_new(hanoi_solver *solver, const hanoi_puzzle *puzzle, const notation_t *notation,
                       clash_t *clash) {
    *clash = (clash_t){0};
    checker_t *checker = malloc(sizeof *checker);
    if (!checker) {
        return NULL;
    }
    memset(checker, 0, offsetof(checker_t, buffer));
    checker->solver = solver;
    checker->puzzle = puzzle;
    checker->buffer_start.place = (place_t){1, 1};
    if (!template_compile(puzzle, notation, &checker->requested, clash) ||
        !reader_init(&checker->reader, solver, puzzle, &checker->requested,
                     (bounds_t){0, BOUNDS_OPEN}, checker->buffer_start)) {
        checker_free(checker);
        return NULL;
    }
    return checker;
}

void checker_free(checker_t *checker) {
    if (checker) {
        reader_clear(&checker->reader);
        free(checker);
    }
}

/* Guesses at the buffer's text from an offset on. */
static bool guess_at(checker_t *checker, size_t offset, bool ends_body, page_t *page,
                     guess_t *guess) {
    sample_t sample = {
        .text = {checker->buffer + offset, checker->size - offset},
        .place = place_after(checker->buffer_start.place, (span){checker->buffer, offset}),
        .starts_body = !checker->has_begun,
        .ends_body = ends_body,
        .earlier_moves = transcript_of(checker)->moves};
    if (!guess_answer(checker->puzzle, &checker->requested, sample, page, guess)) {
        transcript_of(checker)->is_out_of_memory = true;
        return false;
    }
    return true;
}

/* Puts a fresh reader at the buffer's start, for a guess that was made from an offset on. */
static void restart_reader(checker_t *checker, const guess_t *guess, size_t offset) {
    uint64_t sample_start = checker->buffer_start.offset + offset; /* in the body */
    bounds_t bounds = bounds_shifted(guess->bounds, sample_start);
    checker->guess = *guess;
    reader_clear(&checker->reader);
    if (!reader_init(&checker->reader, checker->solver, checker->puzzle, &guess->dialect, bounds,
                     checker->buffer_start)) {
        transcript_of(checker)->is_out_of_memory = true;
    }
}

static void drop_start(checker_t *checker, size_t size) {
    checker->size -= size;
    memmove(checker->buffer, checker->buffer + size, checker->size);
}

/* Blank lines at the start would take up room in the sample. Returns their size. */
static size_t drop_blank_lines(checker_t *checker) {
    span window = window_of(checker);
    size_t blanks = (size_t)(span_trim(window).data - window.data);
    span lines = {window.data, span_line_start(window, blanks)};
    checker->buffer_start.place = place_after(checker->buffer_start.place, lines);
    drop_start(checker, lines.size);
    return lines.size;
}

/* Looks at the start of the body. Returns how many bytes it dropped, if the window must be filled
 * again before reading can begin. */
static size_t guess_from_start(checker_t *checker, bool is_last, page_t *page) {
    refusal_kind fault = encoding_find_fault(window_of(checker));
    drop_start(checker, encoding_mark_size(window_of(checker)));
    if (fault) {
        transcript_refuse(transcript_of(checker), fault, excerpt_at((place_t){1, 1}));
    } else if (!checker->requested.is_given) {
        size_t dropped = drop_blank_lines(checker);
        if (dropped > 0 && !is_last) {
            return dropped;
        }
        guess_t guess;
        if (guess_at(checker, 0, is_last, page, &guess)) {
            restart_reader(checker, &guess, 0);
        }
    }
    checker->has_begun = true;
    return 0;
}

/* Reads a full window, and keeps what was read of it in place of the previous one. A carriage
 * return at its end waits for the byte that follows. */
static size_t read_window(checker_t *checker, page_t *page) {
    drop_start(checker, checker->window_start);
    checker->buffer_start = reader_bookmark(&checker->reader);
    span text = {checker->buffer, checker->size};
    if (text.data[text.size - 1] == '\r') {
        text.size--;
    }
    checker->window_start = reader_read(&checker->reader, text, false, page);
    return checker->window_start;
}

/* Reads the buffer from an offset to its end, which is the body's. */
static void read_to_end(checker_t *checker, size_t offset, page_t *page) {
    reader_t *reader = &checker->reader;
    while (checker->size - offset > PAGE_MAX && !reader_has_stopped(reader)) {
        offset += reader_read(reader, (span){checker->buffer + offset, PAGE_MAX}, false, page);
    }
    if (!reader_has_stopped(reader)) {
        reader_read(reader, (span){checker->buffer + offset, checker->size - offset}, true, page);
    }
    reader_finish(reader, page);
}

/* Whether the reader has played those moves already, as legal ones of its own answer. */
static bool is_part_of_first(const checker_t *checker, const guess_t *later) {
    const scan_t *scan = &checker->reader.scan;
    return scan->transcript.game.violation == HANOI_LEGAL &&
           scan->lines_with_moves.last >= later->line && !scan->transcript.refusal;
}

/* The first of all that the reader has been through. */
static excerpt_t quote_start(const reader_t *reader) {
    const transcript_t *transcript = &reader->scan.transcript;
    return transcript->moves > 0 ? transcript->written[0] : leftover_quote(&reader->before, 0);
}

/* The second guess. The fresh reader sees only the buffer, so all before that is doubted. */
static void seek_later_answer(checker_t *checker, page_t *page) {
    size_t offset = checker->size - MIN(checker->size, PAGE_MAX);
    guess_t later;
    if (!guess_at(checker, offset, true, page, &later)) {
        return;
    }
    if (later.dialect.wording_count == 0 || is_part_of_first(checker, &later)) {
        /* An answer that neither sample showed would lie in a long stretch of unread text. */
        const reader_t *reader = &checker->reader;
        const leftover_t *last =
            transcript_of(checker)->moves > 0 ? &reader->since : &reader->before;
        transcript_of(checker)->may_miss_answer = last->is_long;
        return;
    }
    if (checker->buffer_start.offset > 0) {
        later.doubts[DOUBT_EARLIER_ANSWER] = quote_start(&checker->reader);
    }
    restart_reader(checker, &later, offset);
    read_to_end(checker, 0, page);
}

static void take_last_window(checker_t *checker, page_t *page) {
    bool outruns_sample = checker->has_begun; /* as only a full window makes it begin early */
    if (!checker->has_begun) {
        guess_from_start(checker, true, page);
    }
    read_to_end(checker, checker->window_start, page);
    bool may_hold_later_answer =
        outruns_sample && !checker->requested.is_given && checker->reader.scan.has_skipped;
    if (may_hold_later_answer && !transcript_of(checker)->is_out_of_memory) {
        seek_later_answer(checker, page);
    }
    settle(&checker->reader, &checker->guess);
    checker->is_done = true;
}

static void give_up(checker_t *checker, page_t *page) {
    excerpt_t reached = excerpt_at(checker->reader.scan.place);
    transcript_doubt(transcript_of(checker), DOUBT_ENDLESS, reached);
    reader_finish(&checker->reader, page);
    settle(&checker->reader, &checker->guess);
    checker->is_done = true;
}

static void take_full_window(checker_t *checker, page_t *page) {
    size_t taken = checker->has_begun ? 0 : guess_from_start(checker, false, page);
    if (checker->has_begun && !reader_has_stopped(&checker->reader)) {
        taken = read_window(checker, page);
    }
    const hanoi_lengths *lengths = hanoi_solver_lengths(checker->solver);
    if (!patience_lasts(&checker->patience, lengths, transcript_of(checker), taken)) {
        give_up(checker, page);
    }
}

/* A page is large, so a checker holds none while it waits for more of the body. */
static void take_window(checker_t *checker, bool is_last) {
    encoding_mend_line_ends(checker->buffer + checker->window_start, window_of(checker).size);
    page_t *page = page_new();
    if (!page) {
        transcript_of(checker)->is_out_of_memory = true;
    } else if (is_last) {
        take_last_window(checker, page);
    } else {
        take_full_window(checker, page);
    }
    free(page);
    checker->is_done = checker->is_done || reader_has_stopped(&checker->reader);
}

bool checker_feed(checker_t *checker, span chunk) {
    while (chunk.size > 0 && !checker->is_done) {
        size_t room = PAGE_MAX - window_of(checker).size;
        if (room == 0) {
            take_window(checker, false);
        } else {
            checker->size += span_drain(&chunk, checker->buffer + checker->size, room);
        }
    }
    return !checker->is_done;
}

const transcript_t *checker_finish(checker_t *checker) {
    if (!checker->is_done) {
        take_window(checker, true);
    }
    return transcript_of(checker)->is_out_of_memory ? NULL : transcript_of(checker);
}
