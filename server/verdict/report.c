#include "server/verdict/report.h"

#include "core/write/stencil.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 79, MARK_WIDTH = 8, MAX_DISKS_SHOWN = 12 };

/* As a terminal numbers them. */
typedef enum { PLAIN = 0, RED = 31, GREEN = 32, YELLOW = 33 } text_colour;

static const char *const HEADINGS[OUTCOME_KINDS] = {
    [OUTCOME_ILLEGAL] = "Illegal.",       [OUTCOME_WRONG_COUNT] = "Wrong count.",
    [OUTCOME_UNFINISHED] = "Unfinished.", [OUTCOME_SOLVED] = "Right.",
    [OUTCOME_TOO_LONG] = "Too long.",     [OUTCOME_OPTIMAL] = "Right.",
};

static const text_colour MARK_COLOURS[MARK_KINDS] = {
    [MARK_WRONG] = RED, [MARK_REMOVE] = RED, [MARK_RIGHT] = GREEN, [MARK_ADD] = GREEN};

typedef struct {
    const hanoi_verdict *verdict;
    const verdict_evidence *evidence;
    stencil_t *stencil; /* writes a move as the answer would */
    builder out;
} verdict_report;

static void paint(verdict_report *report, text_colour colour) {
    if (report->evidence->asked->has_colour) {
        builder_printf(&report->out, "\x1B[%dm", colour);
    }
}

/* The heading, which may be empty, begins the first line. */
static void add_paragraph(verdict_report *report, const char *heading, text_colour colour,
                          const char *text) {
    builder *out = &report->out;
    if (out->size > 0) {
        builder_add(out, "\n");
    }
    if (*heading) {
        paint(report, colour);
        builder_add(out, heading);
        paint(report, PLAIN);
    }
    size_t column = strlen(heading);
    for (span rest = span_of(text); rest.size > 0;) {
        span word = span_cut_trimmed(&rest, ' ');
        if (column > 0 && column + 1 + word.size > LINE_WIDTH) {
            builder_add(out, "\n");
            column = 0;
        } else if (column > 0) {
            builder_add(out, " ");
            column++;
        }
        builder_add_printable(out, word);
        column += word.size;
    }
    builder_add(out, "\n");
}

/* Adds an indented line, with a mark such as "better" in its margin. */
static void add_marked(verdict_report *report, const char *mark, text_colour colour, span text) {
    paint(report, colour);
    builder_printf(&report->out, "  %-*s ", MARK_WIDTH, mark);
    builder_add_printable(&report->out, text);
    paint(report, PLAIN);
    builder_add(&report->out, "\n");
}

/* A peg lies on its side, with its top disks to the right. */
static void add_stack(const verdict_evidence *evidence, const uint8_t *position, int peg,
                      builder *out) {
    int stack[HANOI_MAX_DISKS], height = 0;
    for (int disk = evidence->puzzle->disks; disk > 0; disk--) {
        if (position[disk - 1] == peg) {
            stack[height++] = disk;
        }
    }
    if (height > MAX_DISKS_SHOWN) {
        builder_add(out, " ...");
    }
    for (int i = MAX(height - MAX_DISKS_SHOWN, 0); i < height; i++) {
        builder_printf(out, " %" PRId64, evidence_disk(evidence, stack[i]));
    }
}

static void add_board(verdict_report *report, const char *caption, const uint8_t *position) {
    const verdict_evidence *evidence = report->evidence;
    int pegs = evidence->puzzle->pegs, width = 0;
    for (int peg = 1; peg <= pegs; peg++) {
        width = MAX(width, (int)strlen(evidence_peg(evidence, peg)));
    }
    builder_add(&report->out, "\n");
    for (int peg = 1; peg <= pegs; peg++) {
        char text[128];
        builder line = builder_over(text, sizeof text);
        builder_printf(&line, "%-*s |", width, evidence_peg(evidence, peg));
        add_stack(evidence, position, peg, &line);
        add_marked(report, peg == 1 ? caption : "", PLAIN, span_of(text));
    }
}

/* Adds a move as the answer would write it at that step. */
static void add_move(verdict_report *report, const char *mark, text_colour colour, hanoi_task move,
                     uint64_t step) {
    step_counter counter;
    builder digits = builder_over(counter.digits, sizeof counter.digits);
    builder_add_number(&digits, step);
    counter.size = digits.size;
    move.disk = (uint16_t)evidence_disk(report->evidence, move.disk);

    char text[STENCIL_MAX_MOVE];
    const char *end = stencil_write(report->stencil, move, &counter, text);
    const char *start = text + strlen(report->evidence->transcript->notation.format->separator);
    add_marked(report, mark, colour, (span){start, (size_t)(end - start)});
}

/* Disks 1, 2, 3… in a row look like steps, and the better move's step would then name a disk. */
static bool step_may_be_disk(const verdict_evidence *evidence) {
    const notation_t *notation = &evidence->transcript->notation;
    return notation_has(notation, FIELD_STEP) && !notation_has(notation, FIELD_DISK) &&
           evidence->transcript->moves <= (uint64_t)evidence->puzzle->disks;
}

static void add_better(verdict_report *report, const hanoi_mistake *mistake) {
    const verdict_cause *cause = &report->verdict->cause;
    hanoi_task better = mistake->better;
    bool answer_lacks_disk = cause->is_other_size && better.disk > cause->diagnosis.meant.count;
    if (better.count == 0 || answer_lacks_disk) {
        return;
    }
    if (step_may_be_disk(report->evidence)) {
        char text[128];
        builder words = builder_over(text, sizeof text);
        outcome_add_move(report->evidence, better, &words);
        add_marked(report, "better", GREEN, span_of(text));
    } else {
        add_move(report, "better", GREEN, better, mistake->move);
    }
}

static void add_mistake(verdict_report *report, const hanoi_mistake *mistake) {
    excerpt_t written = transcript_quote(report->evidence->transcript, mistake->move);
    char mark[32];
    builder out = builder_over(mark, sizeof mark);
    builder_printf(&out, "line %" PRIu64, written.line);
    add_board(report, "before", mistake->position);
    bool is_late_detour = mistake->violation == HANOI_LEGAL && written.size == 0;
    if (is_late_detour) { /* whose text was not kept */
        add_move(report, mark, RED, outcome_move_made(mistake), mistake->move);
    } else {
        add_marked(report, mark, RED, excerpt_text(&written));
    }
    add_better(report, mistake);
}

static void add_outcome(verdict_report *report, const char *heading, text_colour colour) {
    const hanoi_verdict *verdict = report->verdict;
    const hanoi_review *review = &report->evidence->review;
    add_paragraph(report, heading, colour, verdict->outcome_text);
    if (verdict->outcome == OUTCOME_ILLEGAL) {
        add_mistake(report, &review->illegal);
    } else if (verdict->outcome == OUTCOME_UNFINISHED) {
        uint8_t position[HANOI_MAX_DISKS];
        hanoi_board_position(&report->evidence->transcript->game.board, position);
        add_board(report, "after", position);
    }
    if (*verdict->detour_text) {
        add_paragraph(report, "", PLAIN, verdict->detour_text);
        add_mistake(report, &review->detour);
    }
}

/* It stays on one line, so that its parameters can be copied. */
static void add_advice(verdict_report *report, const verdict_remedy *remedy) {
    char text[WORDS_MAX_TEXT];
    builder advice = builder_over(text, sizeof text);
    remedy_advise(remedy, report->evidence->asked, &advice);
    builder_add_printable(&report->out, span_of(text));
    builder_add(&report->out, "\n");
}

static void add_listing(verdict_report *report, const verdict_listing *listing) {
    builder_add(&report->out, "\n");
    for (int i = 0; i < listing->count; i++) {
        const listing_line *line = &listing->lines[i];
        const char *mark = line->mark == MARK_NONE ? "" : LISTING_MARKS[line->mark];
        add_marked(report, mark, MARK_COLOURS[line->mark], span_of(line->text));
    }
    add_paragraph(report, "", PLAIN, LISTING_NOTE);
}

static void add_cause(verdict_report *report, const char *heading, text_colour colour) {
    const verdict_cause *cause = &report->verdict->cause;
    if (*cause->text) {
        add_paragraph(report, heading, colour, cause->text);
    }
    if (remedy_exists(&cause->remedy)) {
        add_advice(report, &cause->remedy);
    }
    if (cause->listing.count > 0) {
        add_listing(report, &cause->listing);
    }
}

static void add_failure(verdict_report *report) {
    const char *heading = HEADINGS[report->verdict->outcome];
    if (*report->verdict->caveat) {
        add_paragraph(report, heading, RED, report->verdict->caveat);
        heading = "";
    }
    if (report->verdict->cause.is_other_size) {
        add_cause(report, heading, RED);
        add_outcome(report, "", PLAIN);
    } else {
        add_outcome(report, heading, RED);
        add_cause(report, "", PLAIN);
    }
}

static void add_pass(verdict_report *report) {
    if (report->verdict->doubts.count > 0) {
        add_outcome(report, "Passes, but in doubt.", YELLOW);
    } else {
        add_outcome(report, HEADINGS[report->verdict->outcome], GREEN);
    }
}

static void add_doubt(verdict_report *report, const verdict_doubt *doubt) {
    add_paragraph(report, "Doubt.", YELLOW, doubt->reason);
    /* To assume a doubt only leaves it out, which turns no failure into a pass. */
    if (outcome_passes(report->verdict->outcome) || !doubt->only_assumes) {
        add_advice(report, &doubt->remedy);
    }
}

bool report_reply(const hanoi_verdict *verdict, reply *out) {
    const verdict_evidence *evidence = verdict->evidence;
    char text[REPLY_MAX_TEXT];
    verdict_report report = {verdict, evidence,
                             stencil_new(&evidence->transcript->notation, evidence->puzzle->pegs),
                             builder_over(text, sizeof text)};
    if (!report.stencil) {
        return problem_no_memory(&out->problem);
    }
    if (outcome_passes(verdict->outcome)) {
        add_pass(&report);
    } else {
        add_failure(&report);
    }
    for (int i = 0; i < verdict->doubts.count; i++) {
        add_doubt(&report, &verdict->doubts.items[i]);
    }
    free(report.stencil);
    return reply_copy(out, "text/plain; charset=utf-8", (span){text, report.out.size});
}
