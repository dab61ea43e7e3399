#include "core/read/scan.h"

place_t scan_advance(scan_t *scan, const page_t *page, size_t offset) {
    span passed = {page->written.data + scan->offset, offset - scan->offset};
    scan->offset = offset;
    scan->place = place_after(scan->place, passed);
    return scan->place;
}

void scan_turn_page(scan_t *scan, const page_t *page, size_t offset) {
    scan_advance(scan, page, offset);
    scan->offset = 0;
}

static void count_line(line_tally_t *tally, uint64_t line) {
    if (line > tally->last) {
        *tally = (line_tally_t){tally->count + 1, line};
    }
}

static excerpt_t quote(const scan_t *scan, const page_t *page, range_t range) {
    return excerpt_of(span_trim(page_written_wide(page, range)), scan->place);
}

void scan_doubt(scan_t *scan, doubt_kind kind, const page_t *page, range_t range) {
    if (scan->transcript.doubts[kind].line == 0) {
        transcript_doubt(&scan->transcript, kind, quote(scan, page, range));
    }
}

static bool has_huge_number(const hanoi_attempt *move) {
    return move->from == PAGE_HUGE_NUMBER || move->to == PAGE_HUGE_NUMBER ||
           (move->names_disk && move->disk == PAGE_HUGE_NUMBER);
}

/* A template without labels reads letters too, and the verdict should then name pegs by those. */
static void adopt_letters(scan_t *scan, const match_t *match) {
    notation_t *notation = &scan->transcript.notation;
    for (const slot_t *slot = match->first_field; slot < match->next_slot; slot++) {
        bool is_target = match->move.to > 0 && scan->dialect.pegs[slot->symbol] == match->move.to;
        if (is_target && !slot->is_number && !notation->has_labels) {
            notation_label_in_row(notation, 'A', scan->transcript.game.puzzle->pegs);
        }
    }
}

void scan_play(scan_t *scan, const page_t *page, const match_t *match) {
    transcript_t *transcript = &scan->transcript;
    place_t place = scan_advance(scan, page, page->offsets[match->range.start]);
    count_line(&scan->lines_with_text, place.line);
    count_line(&scan->lines_with_moves, place.line);
    if (has_huge_number(&match->move)) {
        transcript_refuse(transcript, REFUSAL_HUGE_NUMBER, quote(scan, page, match->range));
    }
    excerpt_t *kept = transcript->refusal ? NULL : transcript_play(transcript, &match->move, place);
    if (kept) {
        *kept = quote(scan, page, match->range);
        adopt_letters(scan, match);
    }
}

/* A line of a list's punctuation alone holds no text. */
void scan_skip(scan_t *scan, const page_t *page, range_t range) {
    for (size_t index = range.start; index < range.end; index++) {
        if (span_byte_is_in(page->text[index], "\n[](){},;")) {
            continue;
        }
        scan->has_skipped = true;
        count_line(&scan->lines_with_text, scan_advance(scan, page, page->offsets[index]).line);

        /* The rest of this line adds nothing. The page may lack its end, so it is sought as
         * written. */
        span written = {page->written.data, page->offsets[range.end]};
        size_t line_end = span_find(written, scan->offset, '\n');
        while (index + 1 < range.end && page->offsets[index + 1] < line_end) {
            index++;
        }
    }
}
