#include "server/verdict/report.h"

#include "core/write/stencil.h"
#include "server/verdict/doubts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { LINE_WIDTH = 79, MARGIN = 11, MAX_SHOWN = 12 };

/* As a terminal numbers them. */
typedef enum { PLAIN = 0, RED = 31, GREEN = 32, YELLOW = 33 } colour;

typedef struct {
    const verdict *judged;
    const stencil *sheet;
    builder out;
} report;

/* Empty for a null. */
static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void paint(report *page, colour ink) {
    if (page->judged->asked->has_colour) {
        builder_printf(&page->out, "\x1B[%dm", ink);
    }
}

static void add_paragraph(report *page, const char *heading, colour ink, const char *text) {
    builder_add(&page->out, page->out.size > 0 ? "\n" : "");
    if (*heading) {
        paint(page, ink);
        builder_add(&page->out, heading);
        paint(page, PLAIN);
    }
    size_t column = strlen(heading);
    for (span rest = span_trim(span_of(text)); rest.size > 0;) {
        span word = span_cut_trimmed(&rest, ' ');
        if (column > 0) {
            column = column + 1 + word.size > LINE_WIDTH ? 0 : column + 1;
            builder_add(&page->out, column > 0 ? " " : "\n");
        }
        builder_add_printable(&page->out, word);
        column += word.size;
    }
    builder_add(&page->out, "\n");
}

static void add_marked(report *page, const char *mark, colour ink, span text) {
    paint(page, ink);
    builder_printf(&page->out, "  %-*s ", MARGIN - 3, mark);
    builder_add_printable(&page->out, text);
    paint(page, PLAIN);
    builder_add(&page->out, "\n");
}

/* Each peg lies on its side, with its top disks to the right. */
static void add_board(report *page, const char *caption, const uint8_t *position) {
    const transcript *read = page->judged->read;
    const hanoi_puzzle *puzzle = read->game.puzzle;
    int width = 0, heights[HANOI_MAX_PEGS + 1] = {0};
    for (int peg = 1; peg <= puzzle->pegs; peg++) {
        width = MAX(width, (int)strlen(notation_label(&read->style, peg)));
    }
    for (int disk = 0; disk < puzzle->disks; disk++) {
        heights[position[disk]]++;
    }
    builder_add(&page->out, "\n");
    for (int peg = 1; peg <= puzzle->pegs; peg++) {
        char text[128];
        builder line = builder_over(text, sizeof text);
        builder_printf(&line, "%-*s |%s", width, notation_label(&read->style, peg),
                       heights[peg] > MAX_SHOWN ? " ..." : "");
        for (int disk = puzzle->disks; disk > 0; disk--) {
            if (position[disk - 1] == peg && heights[peg]-- <= MAX_SHOWN) {
                builder_printf(&line, " %" PRId64, transcript_disk(read, disk));
            }
        }
        add_marked(page, peg == 1 ? caption : "", PLAIN, span_of(text));
    }
}

static void add_move(report *page, const char *mark, colour ink, hanoi_task move, uint64_t number) {
    step_counter step;
    builder digits = builder_over(step.digits, sizeof step.digits);
    builder_add_number(&digits, number);
    step.size = digits.size;
    move.disk = (uint16_t)transcript_disk(page->judged->read, move.disk);
    char text[STENCIL_MAX_MOVE];
    span line = {text, (size_t)(stencil_write(page->sheet, move, &step, text) - text)};
    add_marked(page, mark, ink,
               span_after(line, strlen(page->judged->read->style.format->separator)));
}

/* Disks 1, 2, 3… in a row look like steps, and the better move's step would then name a disk. */
static bool step_may_be_disk(const transcript *read) {
    return notation_has(&read->style, FIELD_STEP) && !notation_has(&read->style, FIELD_DISK) &&
           read->moves <= (uint64_t)read->game.puzzle->disks;
}

static void add_better(report *page, const hanoi_mistake *mistake) {
    const verdict *judged = page->judged;
    hanoi_task better = mistake->better;
    if (better.count == 0 ||
        (judged->is_other_size && better.disk > judged->diagnosis.meant.count)) {
        return;
    }
    if (!step_may_be_disk(judged->read)) {
        add_move(page, "better", GREEN, better, mistake->move);
        return;
    }
    char text[128];
    builder words = builder_over(text, sizeof text);
    verdict_add_move(judged, better.disk, better.from, better.to, &words);
    add_marked(page, "better", GREEN, span_of(text));
}

static void add_mistake(report *page, const hanoi_mistake *mistake) {
    excerpt written = transcript_quote(page->judged->read, mistake->move);
    char line[32];
    builder mark = builder_over(line, sizeof line);
    builder_printf(&mark, "line %" PRIu64, written.line);
    add_board(page, "before", mistake->position);
    if (written.size > 0 || mistake->violation != HANOI_LEGAL) {
        add_marked(page, line, RED, excerpt_text(&written));
    } else {
        hanoi_attempt made = mistake->made;
        add_move(page, line, RED, hanoi_task_move((int)made.disk, (int)made.from, (int)made.to),
                 mistake->move);
    }
    add_better(page, mistake);
}

static void add_listing(report *page) {
    builder_add(&page->out, "\n");
    const json_t *lines = json_object_get(page->judged->listing, "lines");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const char *mark = text_of(line, "mark");
        bool is_wrong = strcmp(mark, "wrong") == 0 || strcmp(mark, "remove") == 0;
        add_marked(page, mark,
                   is_wrong ? RED
                   : *mark  ? GREEN
                            : PLAIN,
                   span_of(text_of(line, "text")));
    }
    add_paragraph(page, "", PLAIN, text_of(page->judged->listing, "note"));
}

/* It stays on one line, so that its remedy can be copied. */
static void add_advice(report *page, const char *advice) {
    builder_add_printable(&page->out, span_of(advice));
    builder_add(&page->out, *advice ? "\n" : "");
}

static void add_outcome(report *page, const char *heading, colour ink) {
    const verdict *judged = page->judged;
    const hanoi_review *review = &judged->review;
    add_paragraph(page, heading, ink, judged->outcome);
    if (review->illegal.move > 0) {
        add_mistake(page, &review->illegal);
    } else if (judged->kind == VERDICT_UNFINISHED) {
        uint8_t position[HANOI_MAX_DISKS];
        hanoi_board_position(&judged->read->game.board, position);
        add_board(page, "after", position);
    }
    if (*judged->detour) {
        add_paragraph(page, "", PLAIN, judged->detour);
        add_mistake(page, &review->detour);
    }
}

static void add_cause(report *page, const char *heading, colour ink) {
    const verdict *judged = page->judged;
    if (*judged->cause) {
        add_paragraph(page, heading, ink, judged->cause);
        add_advice(page, judged->advice);
    }
    if (!json_is_null(judged->listing)) {
        add_listing(page);
    }
}

static void add_verdict(report *page) {
    static const char *const HEADINGS[VERDICT_KINDS] = {"Illegal.",  "Wrong count.", "Unfinished.",
                                                        "Too long.", "Right.",       "Right."};
    const verdict *judged = page->judged;
    if (judged->is_other_size) {
        add_cause(page, HEADINGS[judged->kind], RED);
        add_outcome(page, "", PLAIN);
    } else if (verdict_passes(judged) && json_array_size(judged->doubts) > 0) {
        add_outcome(page, "Passes, but in doubt.", YELLOW);
    } else {
        add_outcome(page, HEADINGS[judged->kind], verdict_passes(judged) ? GREEN : RED);
        add_cause(page, "", PLAIN);
    }
}

static void add_doubt(report *page, const json_t *doubt) {
    const json_t *remedy = json_object_get(doubt, "remedy");
    add_paragraph(page, "Doubt.", YELLOW, text_of(doubt, "reason"));
    /* To assume a doubt only leaves it out, which turns no failure into a pass. */
    if (verdict_passes(page->judged) || !json_object_get(remedy, "assume")) {
        char text[VERDICT_MAX_TEXT];
        builder advice = builder_over(text, sizeof text);
        const char *code = json_string_value(json_object_get(doubt, "code"));
        doubts_add_advice(page->judged->asked, code, remedy, &advice);
        add_advice(page, text);
    }
}

bool report_reply(const verdict *judged, reply *out) {
    stencil *sheet = stencil_new(&judged->read->style, judged->read->game.puzzle->pegs);
    if (!sheet) {
        return problem_no_memory(&out->problem);
    }
    char text[REPLY_MAX_TEXT];
    report page = {judged, sheet, builder_over(text, sizeof text)};
    add_verdict(&page);
    for (size_t i = 0; i < json_array_size(judged->doubts); i++) {
        add_doubt(&page, json_array_get(judged->doubts, i));
    }
    free(sheet);
    return reply_copy(out, "text/plain; charset=utf-8", (span){text, page.out.size});
}
