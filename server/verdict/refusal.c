#include "server/verdict/refusal.h"

#include "core/base/json.h"
#include "core/write/encode.h"
#include "server/verdict/words.h"

#include <inttypes.h>

#define WHAT_A_MOVE_IS " A move names the peg that it leaves and the peg that it goes to."
#define IT_MAY_HAVE_CRASHED                                                                        \
    " A program may have crashed or returned early, so look at its standard error."

/* Each follows "Line N: ", and % quotes what was refused. */
static const char *const REASONS[REFUSAL_KINDS] = {
    [REFUSAL_EMPTY] = "the answer is empty." IT_MAY_HAVE_CRASHED,
    [REFUSAL_UTF16] = "the answer is UTF-16, as PowerShell's > writes it. Save it as UTF-8, for "
                      "example with | Out-File -Encoding utf8.",
    [REFUSAL_FORM] = "the answer is wrapped in a form. Send the file itself.",
    [REFUSAL_NOT_TEXT] = "the answer is not text. Give the program's output.",
    [REFUSAL_NOT_UTF8] = "the answer is not UTF-8. If it is CP949 or ANSI, save it as UTF-8.",
    [REFUSAL_COLOURS] = "% holds a terminal's colour codes, which this format does not allow.",
    [REFUSAL_ABRIDGED] = "console.log shows only the first 100 items of an array. Print "
                         "JSON.stringify(answer) instead.",
    [REFUSAL_HUGE_NUMBER] = "a number in % is larger than 2^63-1.",
    [REFUSAL_ONE_LINE] = "the answer is all one line, %. End each move with a newline.",
    [REFUSAL_NO_MOVES] = "found no moves, starting from %." WHAT_A_MOVE_IS IT_MAY_HAVE_CRASHED,
    [REFUSAL_BOARDS] = "found boards, but no moves. Print each move too." WHAT_A_MOVE_IS,
    [REFUSAL_ONE_PEG] = "% names a disk and one peg." WHAT_A_MOVE_IS,
    [REFUSAL_NO_TEMPLATE] = "no line holds the template. The first is %.",
    [REFUSAL_CUT_SHORT] = "the answer is cut short",
    [REFUSAL_NOT_A_MOVE] = "found % in place of move",
    [REFUSAL_NOT_A_COUNT] = "expected the number of moves, alone on the first line, but found %.",
    [REFUSAL_NOT_AN_ARRAY] = "expected a JSON array of moves, but found %.",
    [REFUSAL_NOT_A_COMMA] = "expected a comma or ], but found %.",
    [REFUSAL_AFTER_ARRAY] = "expected nothing after the array's closing ], but found %.",
};

/* The first move of most solutions, disk 1 from peg 1 to peg 3, as the notation writes it. */
static void add_example(const notation_t *notation, builder *out) {
    const char *quote =
        notation->format->is_json && !notation_labels_are_numbers(notation) ? "\"" : "";
    span rest = span_of(notation->template);
    template_field field;
    do {
        span literal;
        field = template_next(&rest, &literal);
        builder_add_span(out, literal);
        if (field == FIELD_FROM || field == FIELD_TO) {
            const char *label = notation_label(notation, field == FIELD_FROM ? 1 : 3);
            builder_printf(out, "%s%s%s", quote, label, quote);
        } else if (field == FIELD_DISK || field == FIELD_STEP) {
            builder_add(out, "1");
        }
    } while (field != FIELD_NONE);
}

static bool lacks_moves(refusal_kind kind) {
    return kind == REFUSAL_NO_TEMPLATE || kind == REFUSAL_NO_MOVES;
}

static void add_reason(const transcript_t *transcript, builder *out) {
    builder_printf(out, "Line %" PRIu64 ": ", transcript->line);
    words_add_quoting(out, REASONS[transcript->refusal], &transcript->refused);
    if (transcript->refusal == REFUSAL_CUT_SHORT) {
        builder_printf(out, " after move %" PRIu64 ".", transcript->moves);
    } else if (transcript->refusal == REFUSAL_NOT_A_MOVE) {
        builder_printf(out, " %" PRIu64 ", which would be written like ", transcript->moves + 1);
        add_example(&transcript->notation, out);
        builder_add(out, ".");
    }
    words_warn_of_missed_answer(out, transcript);
    if (lacks_moves(transcript->refusal)) {
        words_begin(out, "If the pegs are not 1 2 3 or A B C, give their names.");
    }
}

/* The problem's own members: where and why, and how far the legal moves came. */
static json_t *encode_members(const transcript_t *transcript, const char *reason) {
    const hanoi_game *game = &transcript->game;
    json_t *members = json_pack("{sIss}", "line", (json_int_t)transcript->line, "reason", reason);
    if (game->played == 0) {
        return members;
    }
    uint8_t position[HANOI_MAX_DISKS];
    hanoi_board_position(&game->board, position);
    return jsontext_join(members, json_pack("{soso}", "played", encode_small_count(game->played),
                                            "position", encode_position(game->puzzle, position)));
}

bool refusal_set(const request *asked, const transcript_t *transcript, problem *error) {
    refusal_kind kind = transcript->refusal;
    char text[1024];
    builder out = builder_over(text, sizeof text);
    add_reason(transcript, &out);
    json_t *members = encode_members(transcript, text);

    /* The detail is the reason, and then any advice on how to ask. */
    if (lacks_moves(kind)) {
        words_begin(&out, "Use %s for that.", request_name(asked, "--labels"));
    }
    bool is_over_http = asked->syntax == SYNTAX_QUERY;
    if (is_over_http && kind == REFUSAL_ONE_LINE) {
        words_begin(&out, "With curl, use --data-binary @file, not -d.");
    } else if (is_over_http && kind == REFUSAL_FORM) {
        words_begin(&out, "With curl, use --data-binary @file, not -F.");
    }
    return problem_with(error, PROBLEM_MALFORMED_BODY, members, "%s", text);
}
