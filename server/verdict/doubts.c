#include "server/verdict/doubts.h"

#include "core/base/json.h"
#include "server/api/encode.h"
#include "server/api/values.h"

#include <inttypes.h>
#include <string.h>

enum { QUOTE_MAX = 64 };

/* Each reason follows "Line N". The condition says when to use the remedy. */
static const struct {
    const char *code, *reason, *condition;
} DOUBTS[DOUBT_KINDS] = {
    [DOUBT_OTHER_LINES] =
        {"other_lines", ", %, has text that was not read. It might hold a move or a wrong total.",
         "If that text does not matter"},
    [DOUBT_STRAY_MOVE] = {"stray_move",
                          ", %, was played as a move, but no other is worded like it, so it might "
                          "be a prompt or a remark.",
                          "If it is a move"},
    [DOUBT_EARLIER_ANSWER] = {"earlier_answer",
                              ", %, might hold moves, but it stands before the last answer, and "
                              "only that one was judged.",
                              "If the text before that answer does not matter"},
    [DOUBT_PEG_NAMES] = {"peg_names",
                         ", %, does not say which peg is which, so a tower on the wrong peg could "
                         "pass. In order, they were taken to be ",
                         "If that is their order"},
    [DOUBT_DISK_NUMBERS] = {"disk_numbers",
                            ", %, does not call the smallest disk 1. The disks "
                            "were judged in the numbering that the moves keep to.",
                            "If the disks are meant to be numbered so"},
    [DOUBT_COLUMNS] =
        {"columns",
         ", %, was read by its form, but its numbers and letters may mean something else.",
         "If they were read as they are meant"},
    [DOUBT_ENDLESS] = {"endless",
                       " is as far as was read: 64 MiB had come no nearer to a "
                       "solution, so the program seems never to end.",
                       "If the rest does not matter"},
};

bool doubts_read_assumed(argument given, unsigned *assumed, problem *error) {
    const char *codes[DOUBT_KINDS];
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        codes[kind] = DOUBTS[kind].code;
    }
    *assumed = 0;
    while (given.value.size > 0) {
        int kind = -1;
        if (!value_keyword((argument){given.name, span_cut_trimmed(&given.value, ',')}, codes,
                           DOUBT_KINDS, &kind, error)) {
            return false;
        }
        *assumed |= kind < 0 ? 0 : 1U << kind;
    }
    return true;
}

void doubts_add_quoting(builder *out, const char *sentence, const excerpt *quoted) {
    size_t before = strcspn(sentence, "%");
    builder_add_span(out, (span){sentence, before});
    if (sentence[before]) {
        span start = span_start(excerpt_text(quoted), QUOTE_MAX);
        builder_add(out, "\"");
        builder_add_printable(out, start);
        builder_printf(out, "%s\"%s", start.size < quoted->size ? "..." : "",
                       sentence + before + 1);
    }
}

static void add_where_tower_ended(const transcript *read, builder *out) {
    int disks = read->game.puzzle->disks;
    uint8_t position[HANOI_MAX_DISKS];
    hanoi_board_position(&read->game.board, position);
    if (disks > 0 && read->game.violation == HANOI_LEGAL &&
        hanoi_position_is_tower(position, disks)) {
        builder_printf(out, " The tower ended on %s.", notation_label(&read->style, position[0]));
    }
}

/* Ends a doubt's reason, and gives the parameters that settle it. */
static json_t *remedy_of(const transcript *read, doubt_kind kind, unsigned assumed,
                         builder *reason) {
    int pegs = read->game.puzzle->pegs;
    if (kind == DOUBT_PEG_NAMES) {
        size_t start = reason->size;
        notation_add_labels(reason, &read->style, pegs);
        json_t *remedy = json_pack("{ss}", "labels", reason->data + start);
        builder_add(reason, ".");
        add_where_tower_ended(read, reason);
        return remedy;
    }
    if (kind == DOUBT_COLUMNS && read->other.format) {
        builder_printf(reason, " The moves do better as \"%s\".", read->other.template);
        return encode_notation(&read->other, pegs);
    }
    char codes[128];
    builder list = builder_over(codes, sizeof codes);
    for (doubt_kind each = 0; each < DOUBT_KINDS; each++) {
        if (each == kind || assumed >> each & 1) {
            builder_printf(&list, "%s%s", list.size > 0 ? "," : "", DOUBTS[each].code);
        }
    }
    return json_pack("{ss}", "assume", codes);
}

void doubts_add_advice(const request *asked, const char *code, const json_t *remedy, builder *out) {
    const char *condition = "If they are meant so";
    for (doubt_kind kind = 0; kind < DOUBT_KINDS && !json_object_get(remedy, "template"); kind++) {
        condition = strcmp(code, DOUBTS[kind].code) == 0 ? DOUBTS[kind].condition : condition;
    }
    builder_printf(out, "%s, use ", condition);
    request_add_remedy(asked, remedy, out);
}

static json_t *doubt_json(const request *asked, const transcript *read, doubt_kind kind,
                          unsigned assumed) {
    const excerpt *first = &read->doubts[kind];
    char text[4096];
    builder out = builder_over(text, sizeof text);
    builder_printf(&out, "Line %" PRIu64, first->line);
    doubts_add_quoting(&out, DOUBTS[kind].reason, first);
    json_t *remedy = remedy_of(read, kind, assumed, &out);
    size_t reason_size = out.size;
    builder_add(&out, " ");
    doubts_add_advice(asked, DOUBTS[kind].code, remedy, &out);
    jsontext_member members[] = {
        {"code", json_string(DOUBTS[kind].code)},
        {"line", json_integer((json_int_t)first->line)},
        {"detail", json_string(text)},
        {"reason", json_stringn(text, reason_size)},
        {"remedy", remedy},
    };
    return jsontext_object(members, COUNT_OF(members));
}

json_t *doubts_json(const request *asked, const transcript *read, unsigned assumed) {
    json_t *list = json_array();
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        if (read->doubts[kind].line && !(assumed >> kind & 1)) {
            list = jsontext_append(list, doubt_json(asked, read, kind, assumed));
        }
    }
    return list;
}
