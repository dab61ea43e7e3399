/* Words why a body has no reading. */
#include "core/base/json.h"
#include "server/api/encode.h"
#include "server/api/query.h"
#include "server/api/values.h"
#include "server/verdict/doubts.h"

#include <inttypes.h>

#define WHAT_A_MOVE_IS " A move names the peg that it leaves and the peg that it goes to."
#define IT_MAY_HAVE_CRASHED                                                                        \
    " A program may have crashed or returned early, so look at its standard error."

/* Each follows "Line N: ". */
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

/* The first move of most solutions, as the notation writes it. */
static void add_example(const notation *style, builder *out) {
    const char *quote = style->format->is_json && !notation_labels_are_numbers(style) ? "\"" : "";
    span rest = span_of(style->template), literal;
    for (template_field role = FIELD_FROM; role != FIELD_NONE;) {
        role = template_next(&rest, &literal);
        builder_add_span(out, literal);
        if (role <= FIELD_TO) {
            builder_printf(out, "%s%s%s", quote, notation_label(style, role == FIELD_TO ? 3 : 1),
                           quote);
        } else if (role != FIELD_NONE) {
            builder_add(out, "1");
        }
    }
}

bool refusal_set(const request *asked, const transcript *read, problem *error) {
    const hanoi_game *game = &read->game;
    char text[1024];
    builder out = builder_over(text, sizeof text);
    builder_printf(&out, "Line %" PRIu64 ": ", read->line);
    doubts_add_quoting(&out, REASONS[read->refusal], &read->refused);
    if (read->refusal == REFUSAL_CUT_SHORT) {
        builder_printf(&out, " after move %" PRIu64 ".", read->moves);
    } else if (read->refusal == REFUSAL_NOT_A_MOVE) {
        builder_printf(&out, " %" PRIu64 ", which would be written like ", read->moves + 1);
        add_example(&read->style, &out);
        builder_add(&out, ".");
    }
    json_t *members = json_pack("{sIss}", "line", (json_int_t)read->line, "reason", text);
    if (game->played > 0) {
        uint8_t position[HANOI_MAX_DISKS];
        hanoi_board_position(&game->board, position);
        members =
            jsontext_join(members, json_pack("{soso}", "played", encode_small_count(game->played),
                                             "position", encode_position(game->puzzle, position)));
    }
    if (read->refusal == REFUSAL_NO_TEMPLATE || read->refusal == REFUSAL_NO_MOVES) {
        builder_printf(&out, " If the pegs are not 1 2 3 or A B C, %s must give their names.",
                       query_name(asked, PARAMETER_LABELS));
    }
    problem_with(error, PROBLEM_MALFORMED_BODY, members, "%s", text);
    if (read->refusal == REFUSAL_ONE_LINE) {
        problem_add_http_advice(error, "With curl, use --data-binary @file, not -d.");
    } else if (read->refusal == REFUSAL_FORM) {
        problem_add_http_advice(error, "With curl, use --data-binary @file, not -F.");
    }
    return false;
}

bool refusal_of_notation(const request *asked, const notation *style, clash found, problem *error) {
    if (found.runs_together) {
        return value_refuse_template(query_name(asked, PARAMETER_TEMPLATE),
                                     "keep its fields apart in an answer, but they run together. "
                                     "Put a space between them",
                                     error);
    }
    char text[256];
    builder rule = builder_over(text, sizeof text);
    builder_printf(&rule, "be told apart in an answer, but the name of peg %d ", found.peg);
    if (found.taken_for) {
        builder_printf(&rule, "is not: \"%s\" could be read as \"%s\"",
                       notation_label(style, found.taken_for), notation_label(style, found.peg));
    } else {
        builder_add(&rule, "holds only quotes, asterisks or characters that cannot be seen");
    }
    return value_refuse_labels(query_name(asked, PARAMETER_LABELS), text, error);
}
