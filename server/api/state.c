/* GET /state: where the disks are after some moves, the moves on either side, and the calls that
 * are under way. */
#include "core/base/json.h"
#include "core/solve/cursor.h"
#include "core/write/encode.h"
#include "server/api/api.h"
#include "server/api/etag.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LIMIT = 1000 }; /* the most moves whose calls one reply lists */

static json_t *encode_move(bool exists, const hanoi_task *move) {
    return exists ? json_pack("{sisisi}", "disk", move->disk, "from", move->from, "to", move->to)
                  : json_null();
}

static json_t *describe(const query *parsed, const hanoi_plan *plan) {
    const hanoi_puzzle *puzzle = &parsed->puzzle;
    uint8_t position[HANOI_MAX_DISKS];
    memcpy(position, puzzle->start, sizeof position);
    mpz_t before_last, remaining;
    mpz_inits(before_last, remaining, NULL);
    mpz_sub_ui(before_last, parsed->step.value, 1);
    mpz_sub(remaining, plan->total, parsed->step.value);

    hanoi_task last, next;
    hanoi_cursor cursor;
    hanoi_cursor_init(&cursor, plan);
    hanoi_cursor_seek(&cursor, before_last, position);
    bool has_last = mpz_sgn(parsed->step.value) > 0 && hanoi_cursor_next(&cursor, &last);
    bool has_next = hanoi_cursor_next(&cursor, &next);
    if (has_last) {
        position[last.disk - 1] = last.to;
    }
    jsontext_member members[] = {
        {"step", encode_count(parsed->step.value)},
        {"total", encode_count(plan->total)},
        {"remaining", encode_count(remaining)},
        {"position", encode_position(puzzle, position)},
        {"stacks", encode_stacks(puzzle, position)},
        {"last", encode_move(has_last, &last)},
        {"next", encode_move(has_next, &next)},
    };
    mpz_clears(before_last, remaining, NULL);
    return jsontext_object(members, COUNT_OF(members));
}

/* A state with its calls, which can take 1 MB. So each is written as it is sent. */
typedef struct {
    hanoi_plan *plan;
    mpz_t step, left, edge; /* `edge` is a call's first step, and then its last */
    size_t moves;           /* those whose calls are still to be listed */
    size_t calls;
    bool ended;
    span unsent;
    char text[REPLY_MAX_TEXT];
    hanoi_cursor cursor;
} listing;

/* Enters the towers around one move, and then those that begin with each later move. */
static bool enter_call(listing *list, hanoi_task *tower) {
    for (; list->moves > 0; list->moves--) {
        if (hanoi_cursor_enter(&list->cursor, list->left, tower)) {
            return true;
        }
        mpz_add_ui(list->step, list->step, 1);
        mpz_add_ui(list->left, list->left, 1);
    }
    return false;
}

/* Not through jansson, which makes a reply with many calls cost three or four times as much. The
 * player asks for such replies all through an animation. A call holds only digits, which need no
 * escapes. */
static span write_call(listing *list) {
    hanoi_task tower;
    list->ended = !enter_call(list, &tower);
    if (list->ended) {
        return span_of("]}\n");
    }
    builder out = builder_over(list->text, sizeof list->text);
    builder_printf(&out, "%s{\"disks\":%d,\"smallest\":%d,\"from\":%d,\"to\":%d,\"first\":\"",
                   list->calls++ > 0 ? "," : "", tower.count, tower.disk, tower.from, tower.to);
    mpz_sub(list->edge, list->step, list->left);
    mpz_add_ui(list->edge, list->edge, 1);
    builder_add_count(&out, list->edge);
    builder_add(&out, "\",\"last\":\"");
    mpz_add(list->edge, list->edge, hanoi_task_length(list->plan->splitter, tower));
    mpz_sub_ui(list->edge, list->edge, 1);
    builder_add_count(&out, list->edge);
    builder_add(&out, "\"}");
    return (span){out.data, out.size};
}

static ssize_t read_listing(void *state, char *out, size_t max) {
    listing *list = state;
    size_t size = span_drain(&list->unsent, out, max);
    while (size < max && !list->ended) {
        list->unsent = write_call(list);
        size += span_drain(&list->unsent, out + size, max - size);
    }
    return (ssize_t)size;
}

static void free_listing(void *state) {
    listing *list = state;
    mpz_clears(list->step, list->left, list->edge, NULL);
    hanoi_plan_free(list->plan);
    free(list);
}

/* Takes over the plan, and leaves NULL in its place. */
static bool reply_with_calls(const query *parsed, hanoi_plan **plan, reply *out) {
    listing *list = malloc(sizeof *list);
    if (!list) {
        return problem_no_memory(&out->problem);
    }
    memset(list, 0, offsetof(listing, text)); /* the rest is written before use */
    mpz_init_set(list->step, parsed->step.value);
    mpz_init_set(list->left, parsed->step.value);
    mpz_init(list->edge);
    list->moves = parsed->has_limit ? mpz_get_ui(parsed->limit.value) : 1;
    out->content_type = "application/json";
    reply_set_body(out, (reply_body){REPLY_UNKNOWN_SIZE, .read = read_listing, .free = free_listing,
                                     .state = list});
    list->plan = *plan;
    *plan = NULL;
    hanoi_cursor_init(&list->cursor, list->plan);
    json_t *state = jsontext_join(describe(parsed, list->plan), json_pack("{s[]}", "calls"));
    size_t size = jsontext_write(state, list->text, sizeof list->text);
    if (size == 0) {
        return problem_no_memory(&out->problem);
    }
    list->unsent = (span){list->text, size - strlen("]}")}; /* leaves the list of calls open */
    return true;
}

static bool check_steps(const request *asked, const query *parsed, mpz_srcptr total,
                        problem *error) {
    if (mpz_cmp(parsed->step.value, total) > 0) {
        char digits[COUNT_ROOM];
        return VALUE_MUST(query_name(asked, PARAMETER_STEP), error,
                          "be from 0 to %s, where the solution ends.",
                          mpz_get_str(digits, 10, total));
    }
    return !parsed->has_limit ||
           (parsed->calls && mpz_cmp_ui(parsed->limit.value, MAX_LIMIT) <= 0) ||
           VALUE_MUST(query_name(asked, PARAMETER_LIMIT), error, "be from 0 to %d, and needs %s.",
                      MAX_LIMIT, query_name(asked, PARAMETER_CALLS));
}

bool state_answer(request *asked, reply *out) {
    query parsed;
    hanoi_plan *plan = api_plan(asked, &parsed, out);
    bool answered = plan && check_steps(asked, &parsed, plan->total, &out->problem) &&
                    etag_check(asked, etag_of(asked, &parsed, false), out) &&
                    (parsed.calls ? reply_with_calls(&parsed, &plan, out)
                                  : reply_json(out, describe(&parsed, plan)));
    hanoi_plan_free(plan);
    return answered;
}
