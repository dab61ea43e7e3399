#include "core/read/reader.h"

#include "core/read/plain.h"

#include <stdlib.h>
#include <sys/param.h>

bool reader_init(reader_t *reader, hanoi_solver *solver, const hanoi_puzzle *puzzle,
                 const dialect_t *dialect, bounds_t bounds, bookmark_t start) {
    *reader = (reader_t){.scan.dialect = *dialect, .bounds = bounds, .offset = start.offset};
    scan_t *scan = &reader->scan;
    scan->place = start.place;
    scan->lines_with_text = start.lines_with_text;
    transcript_init(&scan->transcript, solver, puzzle);
    scan->transcript.notation = dialect->notation;
    scan->transcript.disks = dialect->disks;
    if (!dialect->is_given || !dialect->notation.format->name) {
        return true;
    }
    reader->strict.stencil = stencil_new(&dialect->notation, puzzle->pegs);
    return reader->strict.stencil != NULL;
}

void reader_clear(reader_t *reader) {
    transcript_clear(&reader->scan.transcript);
    free(reader->strict.stencil);
}

/* Adds text that holds no move to the leftover, which never starts with a separator. */
static void leave_over(reader_t *reader, const page_t *page, range_t range) {
    scan_t *scan = &reader->scan;
    leftover_t *leftover = scan->transcript.moves == 0 ? &reader->before : &reader->since;
    if (leftover->size == 0) {
        span text = match_skip_separators(page_text(page, range));
        if (text.size == 0) {
            return;
        }
        range.start = range.end - text.size;
        scan_advance(scan, page, page->offsets[range.start]);
    }
    span piece = {page->written.data + scan->offset, page->offsets[range.end] - scan->offset};
    leftover_add(leftover, piece, scan->place);
    scan_skip(scan, page, range);
}

/* Takes the latest move's right margin off the text that follows it. */
static void pass_right_margin(reader_t *reader, const page_t *page, range_t *after) {
    if (reader->is_right_margin_due) {
        margins_strip_right(&reader->margins, page, after);
    }
    reader->is_right_margin_due = false;
}

static void play(reader_t *reader, const page_t *page, const match_t *match, size_t margin_start) {
    scan_play(&reader->scan, page, match);
    range_t text = {margin_start, margins_right_end(&reader->margins, page, match->range.end)};
    truth_check(&reader->truth, &reader->scan, page, match, text);
    reader->is_right_margin_due = true;
}

/* These two read a move, and the text that comes before it. */

static void read_first_move(reader_t *reader, const page_t *page, range_t before,
                            const match_t *match) {
    scan_t *scan = &reader->scan;
    bool is_given = scan->dialect.is_given;
    bool is_lone = is_given && !margins_learn(&reader->margins, &scan->dialect, page, *match);
    margins_strip_left(&reader->margins, page, &before);
    leave_over(reader, page, before);

    /* `before` now ends where the left margin starts. A template's lone move has no other to show
     * its margin, so that may be any plain text on its line. */
    range_t line = {page_line(page, match->range.start).start, match->range.end};
    size_t margin_start = is_lone ? line.start : before.end;
    play(reader, page, match, margin_start);
    if (!is_lone && !plain_may_precede_move(page, before)) {
        scan_doubt(scan, DOUBT_STRAY_MOVE, page, line);
    }
    reader->is_list = !is_given && match_opens_list(page, match);
}

static void read_later_move(reader_t *reader, const page_t *page, range_t before,
                            const match_t *match) {
    pass_right_margin(reader, page, &before);
    margins_strip_left(&reader->margins, page, &before);
    leave_over(reader, page, before);
    if (reader->since.size > 0) {
        excerpt_t text = leftover_quote(&reader->since, 0);
        transcript_doubt(&reader->scan.transcript, DOUBT_OTHER_LINES, text);
        leftover_empty(&reader->since);
    }
    play(reader, page, match, before.end);
}

/* Where an offset of the body falls on the current page. */
static size_t index_of(const reader_t *reader, const page_t *page, uint64_t offset) {
    return offset <= reader->offset ? 0 : page_index(page, offset - reader->offset);
}

/* Goes on to the next match. Returns whether there is one, and it starts before `limit`. */
static bool find_move_before(const scan_t *scan, const page_t *page, size_t limit, match_t *match) {
    return limit > 0 && match_next(&scan->dialect, page, match) && match->range.start < limit;
}

/* Reads the moves that start before `limit`, and returns where the last of them ends, or 0. */
__attribute__((flatten)) static size_t read_moves(reader_t *reader, const page_t *page,
                                                  size_t limit) {
    const scan_t *scan = &reader->scan;
    size_t end = 0, answer_end = index_of(reader, page, reader->bounds.end);
    limit = MIN(limit, answer_end);
    match_t match = match_start(page, index_of(reader, page, reader->bounds.start));
    while (!scan->transcript.refusal && find_move_before(scan, page, limit, &match)) {
        range_t before = {end, match.range.start};
        if (scan->transcript.moves == 0) {
            read_first_move(reader, page, before, &match);
        } else {
            read_later_move(reader, page, before, &match);
        }
        end = match.range.end;
    }
    return end;
}

/* Where the overlap starts, which is at a token unless that is very long. */
static size_t find_overlap(const page_t *page) {
    size_t index = page_index(page, page->written.size - READER_OVERLAP);
    size_t floor = page_index(page, page->written.size - 2 * READER_OVERLAP);
    while (index > floor && page->boundaries[index] == WITHIN_TOKEN) {
        index--;
    }
    return index;
}

/* Returns the offset at which the next page is to start. That is just after the last move, if
 * there is one, so that what stands between two moves is seldom cut. */
static size_t read_page(reader_t *reader, const page_t *page, bool is_last) {
    size_t limit = is_last ? page->size : find_overlap(page);
    size_t end = read_moves(reader, page, limit);
    if (end > 0 && !is_last) {
        return page->offsets[end];
    }
    range_t rest = {end, limit};
    pass_right_margin(reader, page, &rest);
    leave_over(reader, page, rest);
    return page->offsets[limit];
}

size_t reader_read(reader_t *reader, span text, bool is_last, page_t *scratch) {
    lex(scratch, text, &reader->scan.dialect.lexicon);
    size_t taken = reader->strict.stencil
                       ? strict_read(&reader->strict, &reader->scan, scratch, is_last)
                       : read_page(reader, scratch, is_last);
    scan_turn_page(&reader->scan, scratch, taken);
    reader->offset += taken;
    return taken;
}

bookmark_t reader_bookmark(const reader_t *reader) {
    return (bookmark_t){reader->offset, reader->scan.place, reader->scan.lines_with_text};
}

bool reader_has_stopped(const reader_t *reader) {
    const transcript_t *transcript = &reader->scan.transcript;
    return transcript->refusal || transcript->is_out_of_memory || reader->strict.is_broken;
}

/* A list that is not all there is no answer, right or wrong. */
static void check_list_end(reader_t *reader) {
    transcript_t *transcript = &reader->scan.transcript;
    span after = leftover_text(&reader->since), within = after;
    if (span_has(span_cut_trimmed(&within, ']'), " more item")) {
        transcript_refuse(transcript, REFUSAL_ABRIDGED, leftover_quote(&reader->since, 0));
    } else if (!span_has(after, "]")) {
        place_t last_move = {reader->scan.lines_with_moves.last, 1};
        transcript_refuse(transcript, REFUSAL_CUT_SHORT, excerpt_at(last_move));
    }
}

void reader_finish(reader_t *reader, page_t *scratch) {
    scan_t *scan = &reader->scan;
    transcript_t *transcript = &scan->transcript;
    transcript->skipped = scan->lines_with_text.count - scan->lines_with_moves.count;
    if (transcript->moves == 0 || reader_has_stopped(reader)) {
        return;
    }
    if (reader->is_list && !transcript->doubts[DOUBT_ENDLESS].line) {
        check_list_end(reader);
    }
    if (reader->margins.are_uneven && !transcript->doubts[DOUBT_OTHER_LINES].line) {
        transcript_doubt(transcript, DOUBT_OTHER_LINES, transcript->written[0]);
    }
    truth_finish(scan);
    plain_check(scan, &reader->before, BEFORE_MOVES, scratch);
    plain_check(scan, &reader->since, AFTER_MOVES, scratch);
}
