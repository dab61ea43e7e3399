/* POST /verify: plays a client's moves as they arrive, and judges them at the end. This is the only
 * way from the routes into the code that checks answers. */
#include "core/check/checker.h"
#include "server/api/api.h"
#include "server/api/query.h"
#include "server/verdict/refusal.h"
#include "server/verdict/report.h"
#include "server/verdict/verdict_json.h"

#include <stdlib.h>

enum { EXIT_FALLS_SHORT = 1, EXIT_DOUBTED = 3 };

/* What a request keeps while its body arrives. */
typedef struct {
    query query;
    unsigned assumed; /* a bit for each kind of doubt */
    checker_t *checker;
} verify_upload;

static bool feed(void *state, span part) {
    verify_upload *body = state;
    return checker_feed(body->checker, part);
}

static void free_upload(void *state) {
    verify_upload *body = state;
    checker_free(body->checker);
    free(body);
}

/* Reads a list of doubts' codes. */
static bool read_assumed(const request *asked, span list, unsigned *assumed, problem *error) {
    const char *codes[ALL_DOUBT_KINDS];
    for (int kind = 0; kind < ALL_DOUBT_KINDS; kind++) {
        codes[kind] = doubt_code(kind);
    }
    while (list.size > 0) {
        argument item = {span_of(query_name(asked, PARAMETER_ASSUME)),
                         span_cut_trimmed(&list, ',')};
        int kind = -1; /* as it stays for an empty item */
        if (!value_keyword(item, codes, ALL_DOUBT_KINDS, &kind, error)) {
            return false;
        }
        if (kind >= 0) {
            *assumed |= 1U << kind;
        }
    }
    return true;
}

/* Refuses labels or a template that could be misread. */
static bool refuse_clash(const request *asked, const notation_t *notation, clash_t found,
                         problem *error) {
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
                       notation_label(notation, found.taken_for),
                       notation_label(notation, found.peg));
    } else {
        builder_add(&rule, "holds only quotes, asterisks or characters that cannot be seen");
    }
    return value_refuse_labels(query_name(asked, PARAMETER_LABELS), text, error);
}

static spelt_pegs pegs_given(const query *parsed) {
    const hanoi_puzzle *puzzle = &parsed->puzzle;
    spelt_pegs given = {0};
    if (puzzle->disks > 0 && parsed->from.size > 0) {
        given.items[given.count++] = (spelt_peg){"from", parsed->from, puzzle->start[0]};
    }
    if (puzzle->disks > 0 && parsed->to.size > 0) {
        given.items[given.count++] = (spelt_peg){"to", parsed->to, puzzle->goal[0]};
    }
    return given;
}

bool verify_begin(request *asked, reply *out) {
    const api *shared = asked->context;
    verify_upload *body = calloc(1, sizeof *body);
    if (!body) {
        return problem_no_memory(&out->problem);
    }
    asked->upload = (upload){feed, free_upload, body};
    query *parsed = &body->query;
    if (!query_parse(parsed, asked, &out->problem) ||
        !read_assumed(asked, parsed->assume, &body->assumed, &out->problem)) {
        return false;
    }
    spelt_pegs given = pegs_given(parsed);
    if (spelling_is_ambiguous(&given, &parsed->notation)) {
        return spelling_refuse(asked, &given, &parsed->notation, &out->problem);
    }
    clash_t found;
    body->checker = checker_new(shared->solver, &parsed->puzzle, &parsed->notation, &found);
    if (found.peg || found.runs_together) {
        return refuse_clash(asked, &parsed->notation, found, &out->problem);
    }
    return body->checker || problem_no_memory(&out->problem);
}

static int exit_status_of(const hanoi_verdict *verdict) {
    if (!outcome_passes(verdict->outcome)) {
        return EXIT_FALLS_SHORT;
    }
    return verdict->doubts.count > 0 ? EXIT_DOUBTED : EXIT_SUCCESS;
}

bool verify_answer(request *asked, reply *out) {
    const api *shared = asked->context;
    const verify_upload *body = asked->upload.state;
    const query *parsed = &body->query;
    verdict_evidence evidence = {.asked = asked,
                                 .puzzle = &parsed->puzzle,
                                 .by_position = parsed->has_position,
                                 .given = pegs_given(parsed),
                                 .assumed = body->assumed,
                                 .transcript = checker_finish(body->checker)};
    if (!evidence.transcript) {
        return problem_no_memory(&out->problem);
    }
    if (evidence.transcript->refusal) {
        return refusal_set(asked, evidence.transcript, &out->problem);
    }
    hanoi_status status =
        hanoi_game_review(&evidence.transcript->game, asked->stop, &evidence.review);
    if (!api_accept(asked, status, parsed->puzzle.disks, parsed->puzzle.pegs, out)) {
        return false;
    }
    hanoi_verdict verdict;
    verdict_judge(&evidence, hanoi_solver_lengths(shared->solver), &verdict);
    out->exit_status = exit_status_of(&verdict);
    bool answered =
        parsed->wants_text ? report_reply(&verdict, out) : reply_json(out, verdict_json(&verdict));
    hanoi_review_clear(&evidence.review);
    return answered;
}
