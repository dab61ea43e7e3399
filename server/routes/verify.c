/* POST /verify: plays a client's moves as they arrive, and judges them at the end. */
#include "core/text/reader.h"
#include "server/routes/routes.h"
#include "server/routes/shapes.h"
#include "server/routes/verdict.h"

#include <stdlib.h>

typedef struct {
    game game;
    reader *moves;
} upload;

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

bool verify_begin(request *asked) {
    upload *checking = asked->state = calloc(1, sizeof *checking);
    if (!checking || !(checking->moves = reader_new(asked->query.format, play, &checking->game))) {
        return problem_no_memory(&asked->problem);
    }
    checking->game.puzzle = &asked->query.puzzle;
    checking->game.plan = asked->plan;
    hanoi_board_init(&checking->game.board, &asked->query.puzzle);
    return true;
}

void verify_upload(request *asked, span chunk) {
    reader_feed(((upload *)asked->state)->moves, chunk);
}

void verify_release(request *asked) {
    reader_free(((upload *)asked->state)->moves);
    free(asked->state);
}

static json_t *describe(const game *over) {
    uint8_t position[HANOI_MAX_DISKS];
    char detail[256], played[24];
    hanoi_board_position(&over->board, position);
    builder out = builder_over(detail, sizeof detail);
    const char *verdict = verdict_judge(over, position, &out);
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
    upload *checking = asked->state;
    const reader_result *read = reader_finish(checking->moves);
    if (read->out_of_memory) {
        return problem_no_memory(&asked->problem);
    }
    if (read->error[0] != '\0') {
        problem_set(&asked->problem, PROBLEM_MALFORMED_BODY, "%s", read->error);
        asked->problem.line = read->line;
        return false;
    }
    game *over = &checking->game;
    over->declared = FORMATS[asked->query.format].counted ? read->declared : over->played;
    return reply_json(out, describe(over)) || problem_no_memory(&asked->problem);
}
