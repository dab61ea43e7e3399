/* POST /verify: plays a client's moves as they arrive, and judges them at the end. */
#include "core/text/reader.h"
#include "server/api/api.h"
#include "server/api/query.h"
#include "server/api/shapes.h"
#include "server/api/verdict.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    query query;
    format_id format;
    game game;
    reader *moves;
} check;

/* After an illegal move the rest is still read, since it may be malformed. */
static void play(void *context, const hanoi_attempt *move) {
    game *playing = context;
    if (playing->violation != HANOI_LEGAL) {
        return;
    }
    playing->violation = hanoi_board_play(&playing->board, move);
    if (playing->violation == HANOI_LEGAL) {
        playing->played++;
    } else {
        playing->refused = *move;
    }
}

static void feed(void *state, span part) {
    reader_feed(((check *)state)->moves, part);
}

static void free_check(void *state) {
    reader_free(((check *)state)->moves);
    free(state);
}

bool verify_begin(request *asked, reply *out) {
    check *checking = calloc(1, sizeof *checking);
    if (!checking) {
        return problem_no_memory(&out->problem);
    }
    asked->upload = (upload){feed, free_check, checking};
    if (!query_parse(&checking->query, asked, &out->problem)) {
        return false;
    }
    const format *named = checking->query.notation.format;
    checking->format = named ? (format_id)(named - FORMATS) : FORMAT_JSON;
    if (checking->format >= READABLE_COUNT) {
        return problem_in_parameter(&out->problem, PROBLEM_INVALID_PARAMETER, "format",
                                    "%s cannot be read.", FORMATS[checking->format].name);
    }
    checking->game.puzzle = &checking->query.puzzle;
    hanoi_board_init(&checking->game.board, &checking->query.puzzle);
    checking->moves = reader_new(checking->format, play, &checking->game);
    return checking->moves || problem_no_memory(&out->problem);
}

static json_t *describe(const game *over, bool *falls_short) {
    uint8_t position[HANOI_MAX_DISKS];
    char detail[256], played[24];
    hanoi_board_position(&over->board, position);
    builder out = builder_over(detail, sizeof detail);
    const char *verdict = verdict_judge(over, position, &out);
    *falls_short = strcmp(verdict, "optimal") != 0 && strcmp(verdict, "solved") != 0;
    const char *violation = verdict_violation_name(over->violation);
    out = builder_over(played, sizeof played);
    builder_add_number(&out, over->played);
    return json_pack("{sssosssssosbsoso}", "verdict", verdict, "violation",
                     violation ? json_string(violation) : json_null(), "detail", detail, "played",
                     played, "shortest", over->plan ? shape_count(over->plan->total) : json_null(),
                     "proven", over->plan && over->plan->proven, "position",
                     shape_position(over->puzzle, position), "stacks",
                     shape_stacks(over->puzzle, position));
}

bool verify_answer(request *asked, reply *out) {
    const api *shared = asked->context;
    check *checking = asked->upload.state;
    game *over = &checking->game;
    const reader_result *read = reader_finish(checking->moves);
    if (read->error[0] != '\0' && !read->out_of_memory) {
        return problem_with(&out->problem, PROBLEM_MALFORMED_BODY,
                            json_pack("{sI}", "line", (json_int_t)read->line), "%s", read->error);
    }
    hanoi_plan *plan;
    if (read->out_of_memory ||
        hanoi_plan_new(shared->lengths, over->puzzle, &plan) == HANOI_NO_MEMORY) {
        return problem_no_memory(&out->problem);
    }
    over->plan = plan;
    over->declared = READABLE_FORMATS[checking->format].counted ? read->declared : over->played;
    bool answered = reply_json(out, describe(over, &out->says_no));
    hanoi_plan_free(plan);
    return answered;
}
