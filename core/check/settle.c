#include "core/check/settle.h"

/* A count line is part of its format, so it is no skipped text. */
static void adopt_format(transcript_t *transcript, const format *named, uint64_t declared) {
    notation_set_format(&transcript->notation, named);
    transcript->declared = declared;
    transcript->skipped = 0;
}

static void settle_without_moves(reader_t *reader, const guess_t *guess) {
    transcript_t *transcript = &reader->scan.transcript;
    bool is_blank = reader->before.size == 0;
    if (reader->scan.dialect.is_given) {
        if (!is_blank) {
            transcript_refuse(transcript, REFUSAL_NO_TEMPLATE, leftover_quote(&reader->before, 0));
        }
    } else if (guess->format && !reader->before.is_long) {
        adopt_format(transcript, guess->format, 0);
    } else if (is_blank && transcript_is_solved(transcript)) {
        adopt_format(transcript, format_named(span_of("json")), 0);
    } else if (is_blank) {
        transcript_refuse(transcript, REFUSAL_EMPTY, excerpt_at((place_t){1, 1}));
    } else {
        refusal_kind cause = guess->refusal ? guess->refusal : REFUSAL_NO_MOVES;
        excerpt_t shown = guess->refused.line ? guess->refused : leftover_quote(&reader->before, 0);
        transcript_refuse(transcript, cause, shown);
    }
}

static void settle_moves(transcript_t *transcript, const guess_t *guess) {
    uint64_t count_lines = guess->format && guess->format->counted ? 1 : 0;
    bool is_in_format = guess->format && transcript->skipped == count_lines;
    if (is_in_format) {
        adopt_format(transcript, guess->format, guess->declared);
    }
    /* The verdict tells of a wrong count, so the doubt that it raised is withdrawn. */
    if (is_in_format && count_lines > 0 && guess->declared != transcript->moves) {
        transcript->doubts[DOUBT_EARLIER_ANSWER].line = 0;
    }
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        bool is_vouched_for =
            is_in_format && kind == DOUBT_STRAY_MOVE; /* a lone move, by its format */
        if (guess->doubts[kind].line && !is_vouched_for) {
            transcript_doubt(transcript, kind, guess->doubts[kind]);
        }
    }
    transcript->other = guess->other;
}

void settle(reader_t *reader, const guess_t *guess) {
    transcript_t *transcript = &reader->scan.transcript;
    if (reader_has_stopped(reader)) {
        return;
    }
    if (transcript->moves == 0) {
        settle_without_moves(reader, guess);
    } else {
        settle_moves(transcript, guess);
    }
}
