#include "server/verdict/verdict_json.h"

#include "core/base/json.h"
#include "core/write/encode.h"

static const char *const OUTCOMES[OUTCOME_KINDS] = {
    [OUTCOME_ILLEGAL] = "illegal",       [OUTCOME_WRONG_COUNT] = "wrong_count",
    [OUTCOME_UNFINISHED] = "unfinished", [OUTCOME_SOLVED] = "solved",
    [OUTCOME_TOO_LONG] = "too_long",     [OUTCOME_OPTIMAL] = "optimal",
};

static const char *const VIOLATIONS[] = {
    [HANOI_NO_SUCH_PEG] = "no_such_peg",
    [HANOI_SAME_PEG] = "same_peg",
    [HANOI_EMPTY_PEG] = "empty_peg",
    [HANOI_WRONG_DISK] = "wrong_disk",
    [HANOI_FORBIDDEN_BY_RULES] = "forbidden_by_rules",
    [HANOI_LARGER_ON_SMALLER] = "larger_on_smaller",
};

static const char *const PARTS[HANOI_PARTS] = {
    [HANOI_BASE_CASE] = "base_case",     [HANOI_FIRST_CALL] = "first_call", [HANOI_MOVE] = "move",
    [HANOI_SECOND_CALL] = "second_call", [HANOI_ORDER] = "order",           [HANOI_DISK] = "disk",
    [HANOI_SPARE_PEG] = "spare",         [HANOI_START] = "start",
};

static const char *const PEG_WORDS[HANOI_PEG_WORDS] = {"from",  "to",    "spare",
                                                       "peg_1", "peg_2", "peg_3"};

static const struct {
    const char *key, *value;
} FLOWS[] = {
    [HANOI_NO_RETURN] = {"stop", "no_return"},
    [HANOI_MOVES_AT_0] = {"stop", "at_zero"},
    [HANOI_PASSES_N_2] = {"size", "n-2"},
    [HANOI_PASSES_SAME_N] = {"size", "n"},
};

static json_t *string_or_null(const char *text) {
    return text ? json_string(text) : json_null();
}

static json_t *encode_remedy(const verdict_remedy *remedy) {
    if (!remedy_exists(remedy)) {
        return json_null();
    }
    jsontext_member members[REMEDY_MAX_PARAMETERS];
    for (int i = 0; i < remedy->count; i++) {
        const remedy_parameter *parameter = &remedy->parameters[i];
        members[i] = (jsontext_member){parameter->name, json_string(parameter->value)};
    }
    return jsontext_object(members, (size_t)remedy->count);
}

/* A detail is a reason, and then the advice to use its remedy. */
static json_t *encode_detail(const char *reason, const verdict_remedy *remedy,
                             const request *asked) {
    char text[4 * WORDS_MAX_TEXT];
    builder out = builder_over(text, sizeof text);
    builder_add(&out, reason);
    remedy_advise(remedy, asked, &out);
    return json_string(text);
}

static json_t *encode_doubts(const hanoi_verdict *verdict) {
    json_t *list = json_array();
    for (int i = 0; i < verdict->doubts.count; i++) {
        const verdict_doubt *doubt = &verdict->doubts.items[i];
        jsontext_member members[] = {
            {"code", json_string(doubt_code(doubt->kind))},
            {"line", json_integer((json_int_t)doubt->line)},
            {"detail", encode_detail(doubt->reason, &doubt->remedy, verdict->evidence->asked)},
            {"reason", json_string(doubt->reason)},
            {"remedy", encode_remedy(&doubt->remedy)},
        };
        list = jsontext_append(list, jsontext_object(members, COUNT_OF(members)));
    }
    return list;
}

/* A name that is no peg's label has no number. */
static json_t *encode_peg(const verdict_evidence *evidence, int64_t peg) {
    bool exists = peg >= 1 && peg <= evidence->puzzle->pegs;
    return exists || !evidence->transcript->notation.has_labels ? json_integer(peg) : json_null();
}

static json_t *encode_move(const verdict_evidence *evidence, hanoi_attempt move) {
    jsontext_member members[] = {
        {"disk", move.names_disk ? json_integer(move.disk) : json_null()},
        {"from", encode_peg(evidence, move.from)},
        {"to", encode_peg(evidence, move.to)},
    };
    return jsontext_object(members, COUNT_OF(members));
}

static json_t *encode_mistake(const verdict_evidence *evidence, const hanoi_mistake *mistake) {
    excerpt_t written = transcript_quote(evidence->transcript, mistake->move);
    hanoi_task due = mistake->better;
    hanoi_attempt better = {due.from, due.to, due.disk, .names_disk = true};
    jsontext_member members[] = {
        {"move", encode_small_count(mistake->move)},
        {"line", json_integer((json_int_t)written.line)},
        {"column", json_integer((json_int_t)written.column)},
        {"violation", string_or_null(VIOLATIONS[mistake->violation])},
        {"stacks", encode_stacks(evidence->puzzle, mistake->position)},
        {"made", encode_move(evidence, mistake->made)},
        {"better", due.count > 0 ? encode_move(evidence, better) : json_null()},
    };
    return jsontext_object(members, COUNT_OF(members));
}

static json_t *encode_mistakes(const verdict_evidence *evidence) {
    const hanoi_review *review = &evidence->review;
    json_t *list = json_array();
    if (review->detour.move > 0) {
        list = jsontext_append(list, encode_mistake(evidence, &review->detour));
    }
    if (review->illegal.move > 0) {
        list = jsontext_append(list, encode_mistake(evidence, &review->illegal));
    }
    return list;
}

static json_t *encode_tower(hanoi_task tower) {
    jsontext_member members[] = {
        {"n", json_integer(tower.count)},
        {"from", json_integer(tower.from)},
        {"to", json_integer(tower.to)},
    };
    return jsontext_object(members, COUNT_OF(members));
}

static json_t *encode_phrase(const hanoi_recursion *recursion, hanoi_part part) {
    const char *const *names = part == HANOI_ORDER ? PARTS : PEG_WORDS;
    const hanoi_phrase *phrase = &recursion->parts[part];
    json_t *list = json_array();
    for (int i = 0; i < phrase->size; i++) {
        list = jsontext_append(list, json_string(names[phrase->words[i]]));
    }
    return list;
}

static json_t *encode_fault(const hanoi_recursion *recursion, hanoi_part part) {
    jsontext_member members[4] = {{"part", json_string(PARTS[part])}};
    size_t count = 1;
    if (part != HANOI_DISK) {
        members[count++] = (jsontext_member){"found", encode_phrase(recursion, part)};
        members[count++] = (jsontext_member){"wanted", encode_phrase(&HANOI_RIGHT, part)};
    }
    hanoi_flow flow = recursion->parts[part].flow;
    if (flow != HANOI_AS_USUAL) {
        members[count++] = (jsontext_member){FLOWS[flow].key, json_string(FLOWS[flow].value)};
    }
    return jsontext_object(members, count);
}

static json_t *encode_faults(const hanoi_recursion *recursion) {
    json_t *list = json_array();
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        if (hanoi_is_faulty(recursion, part)) {
            list = jsontext_append(list, encode_fault(recursion, part));
        }
    }
    return list;
}

static json_t *encode_listing(const verdict_listing *listing) {
    json_t *lines = json_array();
    for (int i = 0; i < listing->count; i++) {
        const listing_line *line = &listing->lines[i];
        const char *mark = LISTING_MARKS[line->mark];
        lines = jsontext_append(lines, json_pack("{ss?ss}", "mark", mark, "text", line->text));
    }
    jsontext_member members[] = {{"lines", lines}, {"note", json_string(LISTING_NOTE)}};
    return jsontext_object(members, COUNT_OF(members));
}

static void add_paragraph(builder *out, const char *text) {
    if (*text) {
        words_begin(out, "%s", text);
    }
}

/* All the verdict's sentences, in the order in which the report has them. */
static void write_reason(const hanoi_verdict *verdict, builder *out) {
    add_paragraph(out, verdict->caveat);
    if (verdict->cause.is_other_size) {
        add_paragraph(out, verdict->cause.text);
        add_paragraph(out, verdict->outcome_text);
    } else {
        add_paragraph(out, verdict->outcome_text);
        add_paragraph(out, verdict->detour_text);
        add_paragraph(out, verdict->cause.text);
    }
}

json_t *verdict_json(const hanoi_verdict *verdict) {
    const verdict_evidence *evidence = verdict->evidence;
    const hanoi_puzzle *puzzle = evidence->puzzle;
    const hanoi_game *game = &evidence->transcript->game;
    const hanoi_review *review = &evidence->review;
    const verdict_cause *cause = &verdict->cause;
    uint64_t line = evidence->transcript->line;
    bool blames_lines = cause->listing.count > 0;

    uint8_t position[HANOI_MAX_DISKS];
    hanoi_board_position(&game->board, position);
    char reason[3 * WORDS_MAX_TEXT];
    builder out = builder_over(reason, sizeof reason);
    write_reason(verdict, &out);

    jsontext_member members[] = {
        {"verdict", json_string(OUTCOMES[verdict->outcome])},
        {"violation", string_or_null(VIOLATIONS[game->violation])},
        {"detail", encode_detail(reason, &cause->remedy, evidence->asked)},
        {"played", encode_small_count(game->played)},
        {"shortest", review->knows_shortest ? encode_count(review->shortest) : json_null()},
        {"proven", json_boolean(review->proven)},
        {"position", encode_position(puzzle, position)},
        {"stacks", encode_stacks(puzzle, position)},
        {"remaining", review->knows_remaining ? encode_count(review->remaining) : json_null()},
        {"detour", review->detour.move ? encode_small_count(review->detour.move) : json_null()},
        {"line", line ? json_integer((json_int_t)line) : json_null()},
        {"moves", encode_small_count(evidence->transcript->moves)},
        {"skipped", json_integer((json_int_t)evidence->transcript->skipped)},
        {"notation", encode_notation(&evidence->transcript->notation, puzzle->pegs)},
        {"reason", json_string(reason)},
        {"remedy", encode_remedy(&cause->remedy)},
        {"doubts", encode_doubts(verdict)},
        {"mistakes", encode_mistakes(evidence)},
        {"fits", cause->diagnosis.fits ? encode_tower(cause->diagnosis.meant) : json_null()},
        {"diagnosis", blames_lines ? encode_faults(&cause->diagnosis.recursion) : json_null()},
        {"recursion", blames_lines ? encode_listing(&cause->listing) : json_null()},
    };
    return jsontext_object(members, COUNT_OF(members));
}
