/* POST /verify: plays a client's moves as they arrive, and judges them at the end. */
#include "core/base/json.h"
#include "core/read/reader.h"
#include "server/api/api.h"
#include "server/api/encode.h"
#include "server/api/query.h"
#include "server/verdict/doubts.h"
#include "server/verdict/recursion.h"
#include "server/verdict/report.h"

#include <stdlib.h>

enum { EXIT_FALLS_SHORT = 1, EXIT_DOUBTED = 3 };

typedef struct {
    query query;
    reader *moves;
} check;

static bool feed(void *state, span part) {
    return reader_feed(((check *)state)->moves, part);
}

static void free_check(void *state) {
    reader_free(((check *)state)->moves);
    free(state);
}

bool verify_begin(request *asked, reply *out) {
    const api *shared = asked->context;
    check *checking = calloc(1, sizeof *checking);
    if (!checking) {
        return problem_no_memory(&out->problem);
    }
    asked->upload = (upload){feed, free_check, checking};
    query *parsed = &checking->query;
    if (!query_parse(parsed, asked, &out->problem)) {
        return false;
    }
    clash found;
    checking->moves = reader_new(shared->solver, &parsed->puzzle, &parsed->notation, &found);
    if (found.peg || found.runs_together) {
        return refusal_of_notation(asked, &parsed->notation, found, &out->problem);
    }
    return checking->moves || problem_no_memory(&out->problem);
}

static json_t *encode_violation(hanoi_violation violation) {
    static const char *const NAMES[] = {[HANOI_NO_SUCH_PEG] = "no_such_peg",
                                        [HANOI_SAME_PEG] = "same_peg",
                                        [HANOI_EMPTY_PEG] = "empty_peg",
                                        [HANOI_WRONG_DISK] = "wrong_disk",
                                        [HANOI_FORBIDDEN_BY_RULES] = "forbidden_by_rules",
                                        [HANOI_LARGER_ON_SMALLER] = "larger_on_smaller"};
    return json_pack("s?", NAMES[violation]);
}

/* A name that is no peg's label has no number. */
static json_t *encode_peg(const transcript *read, int64_t peg) {
    bool exists = peg >= 1 && peg <= read->game.puzzle->pegs;
    return exists || !read->style.has_labels ? json_integer(peg) : json_null();
}

static json_t *encode_move(json_t *disk, json_t *from, json_t *to) {
    jsontext_member members[] = {{"disk", disk}, {"from", from}, {"to", to}};
    return jsontext_object(members, COUNT_OF(members));
}

static json_t *add_mistake(json_t *list, const transcript *read, const hanoi_mistake *mistake) {
    if (mistake->move == 0) {
        return list;
    }
    excerpt written = transcript_quote(read, mistake->move);
    hanoi_attempt made = mistake->made;
    hanoi_task better = mistake->better;
    jsontext_member members[] = {
        {"move", encode_small_count(mistake->move)},
        {"line", json_integer((json_int_t)written.line)},
        {"column", json_integer((json_int_t)written.column)},
        {"violation", encode_violation(mistake->violation)},
        {"stacks", encode_stacks(read->game.puzzle, mistake->position)},
        {"made", encode_move(made.names_disk ? json_integer(made.disk) : json_null(),
                             encode_peg(read, made.from), encode_peg(read, made.to))},
        {"better", better.count == 0
                       ? json_null()
                       : encode_move(json_integer(better.disk), json_integer(better.from),
                                     json_integer(better.to))},
    };
    return jsontext_append(list, jsontext_object(members, COUNT_OF(members)));
}

static json_t *encode_tower(hanoi_task tower) {
    jsontext_member members[] = {
        {"n", json_integer(tower.count)},
        {"from", json_integer(tower.from)},
        {"to", json_integer(tower.to)},
    };
    return jsontext_object(members, COUNT_OF(members));
}

/* The verdict's sentences, with or without the advice. */
static json_t *encode_words(const verdict *judged, const char *advice) {
    char text[4 * VERDICT_MAX_TEXT];
    builder out = builder_over(text, sizeof text);
    const char *usual[] = {judged->outcome, judged->detour, judged->cause, advice};
    const char *cause_first[] = {judged->cause, judged->outcome, "", advice};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        span part = span_trim(span_of(judged->is_other_size ? cause_first[i] : usual[i]));
        builder_add(&out, out.size > 0 && part.size > 0 ? " " : "");
        builder_add_span(&out, part);
    }
    return json_string(text);
}

static json_t *describe(const verdict *judged) {
    static const char *const NAMES[VERDICT_KINDS] = {"illegal",  "wrong_count", "unfinished",
                                                     "too_long", "solved",      "optimal"};
    const transcript *read = judged->read;
    const hanoi_game *game = &read->game;
    const hanoi_review *review = &judged->review;
    const hanoi_diagnosis *found = &judged->diagnosis;
    uint8_t position[HANOI_MAX_DISKS];
    hanoi_board_position(&game->board, position);
    json_t *mistakes = add_mistake(json_array(), read, &review->detour);
    jsontext_member members[] = {
        {"verdict", json_string(NAMES[judged->kind])},
        {"violation", encode_violation(game->violation)},
        {"detail", encode_words(judged, judged->advice)},
        {"played", encode_small_count(game->played)},
        {"shortest", review->knows_shortest ? encode_count(review->shortest) : json_null()},
        {"proven", json_boolean(review->proven)},
        {"position", encode_position(game->puzzle, position)},
        {"stacks", encode_stacks(game->puzzle, position)},
        {"remaining", review->knows_remaining ? encode_count(review->remaining) : json_null()},
        {"detour", review->detour.move ? encode_small_count(review->detour.move) : json_null()},
        {"line", read->line ? json_integer((json_int_t)read->line) : json_null()},
        {"moves", encode_small_count(read->moves)},
        {"skipped", json_integer((json_int_t)read->skipped)},
        {"notation", encode_notation(&read->style, game->puzzle->pegs)},
        {"reason", encode_words(judged, "")},
        {"remedy", json_incref(judged->remedy)},
        {"doubts", json_incref(judged->doubts)},
        {"mistakes", add_mistake(mistakes, read, &review->illegal)},
        {"fits", found->fits ? encode_tower(found->meant) : json_null()},
        {"diagnosis", json_is_null(judged->listing) ? json_null() : recursion_faults(&found->code)},
        {"recursion", json_incref(judged->listing)},
    };
    return jsontext_object(members, COUNT_OF(members));
}

bool verify_answer(request *asked, reply *out) {
    const api *shared = asked->context;
    check *checking = asked->upload.state;
    const transcript *read = reader_finish(checking->moves);
    if (!read) {
        return problem_no_memory(&out->problem);
    }
    if (read->refusal) {
        return refusal_set(asked, read, &out->problem);
    }
    const query *parsed = &checking->query;
    verdict judged = {asked, read, .by_position = parsed->has_position};
    hanoi_status status = hanoi_game_review(&read->game, asked->stop, &judged.review);
    if (!api_accept(asked, status, parsed->puzzle.disks, parsed->puzzle.pegs, out)) {
        return false;
    }
    judged.doubts = doubts_json(asked, read, parsed->assumed);
    verdict_judge(&judged, hanoi_solver_lengths(shared->solver));
    int pass_status = json_array_size(judged.doubts) > 0 ? EXIT_DOUBTED : 0;
    out->exit_status = verdict_passes(&judged) ? pass_status : EXIT_FALLS_SHORT;
    bool is_whole = judged.remedy && judged.listing && judged.doubts;
    bool answered = !is_whole            ? problem_no_memory(&out->problem)
                    : parsed->wants_text ? report_reply(&judged, out)
                                         : reply_json(out, describe(&judged));
    json_decref(judged.remedy);
    json_decref(judged.listing);
    json_decref(judged.doubts);
    hanoi_review_clear(&judged.review);
    return answered;
}
