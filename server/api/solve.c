/* GET /solve and GET /count: the moves, and how many there are. */
#include "core/base/quota.h"
#include "core/write/encode.h"
#include "core/write/gzip.h"
#include "server/api/api.h"
#include "server/api/etag.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_UNCOMPRESSED_MOVES = 200, LONG_BODY = 256 * 1024, SUGGESTED_LIMIT = 1000 };

_Static_assert((int)GZIP_MIN_READ <= REPLY_MIN_READ, "a reply's buffer must suit gzip");

/* The state of the reply's body. */
typedef struct {
    api *shared;
    uint64_t *moves_read;
    hanoi_plan *plan;
    bool is_stream, is_gzipped;
    gzip_stream gzip;
    block_set blocks;
    document text;
} download;

static ssize_t read_download(void *state, char *out, size_t max) {
    download *sending = state;
    ssize_t size = sending->is_gzipped ? gzip_read(&sending->gzip, out, max)
                                       : (ssize_t)document_read(&sending->text, out, max, NULL);
    *sending->moves_read = sending->text.moves_read;
    return size;
}

static void free_download(void *state) {
    download *sending = state;
    if (sending->is_stream) {
        sending->shared->streams--;
    }
    blocks_close(&sending->blocks);
    hanoi_plan_free(sending->plan);
    free(sending);
}

static void write_window(builder *out, const query *parsed, mpz_srcptr offset, uint64_t limit) {
    query_write(parsed, out);
    if (mpz_sgn(offset) > 0) {
        builder_add(out, "&offset=");
        builder_add_count(out, offset);
    }
    builder_add(out, "&limit=");
    builder_add_number(out, limit);
}

/* Its count is UINT64_MAX if there are no fewer moves. */
static window window_of(const query *parsed, const hanoi_plan *plan) {
    mpz_srcptr offset = parsed->offset.value, limit = parsed->limit.value;
    mpz_t rest;
    mpz_init(rest);
    if (mpz_cmp(offset, plan->total) < 0) {
        mpz_sub(rest, plan->total, offset);
    }
    mpz_srcptr size = parsed->has_limit && mpz_cmp(limit, rest) < 0 ? limit : rest;
    window moves = {plan, offset, mpz_fits_ulong_p(size) ? mpz_get_ui(size) : UINT64_MAX};
    mpz_clear(rest);
    return moves;
}

static bool refuse_window(const request *asked, const query *parsed, window moves, uint64_t max,
                          problem *error) {
    char text[PROBLEM_MAX_DETAIL], digits[24];
    builder limit = builder_over(digits, sizeof digits), out = builder_over(text, sizeof text);
    builder_add_number(&limit, MIN(max, SUGGESTED_LIMIT));
    builder_add(&out, "The solution has ");
    builder_add_count(&out, moves.plan->total);
    builder_printf(&out, " moves, and at most %" PRIu64 " are given at once. ", max);
    builder_add(&out, "Ask for a window, such as ");
    request_add_parameter(asked, "limit", digits, &out);
    builder_add(&out, ".");
    if (asked->syntax == SYNTAX_QUERY) {
        builder_add(&out, " In full, that is ./solve?");
        write_window(&out, parsed, moves.offset, MIN(max, SUGGESTED_LIMIT));
    }
    return problem_set(error, PROBLEM_TOO_MANY_MOVES, "%s", text);
}

static void add_paging(const query *parsed, window moves, reply *out) {
    builder_add_count(reply_compose(out, "X-Total-Count"), moves.plan->total);
    mpz_t end;
    mpz_init(end);
    mpz_add_ui(end, moves.offset, moves.count);
    if (moves.count > 0 && mpz_cmp(end, moves.plan->total) < 0) {
        builder *link = reply_compose(out, "Link");
        builder_add(link, "<?");
        write_window(link, parsed, end, moves.count);
        builder_add(link, ">; rel=\"next\"");
    }
    mpz_clear(end);
}

/* A browser saves what it cannot show, and would call every such file "solve". */
static void add_type(const request *asked, const query *parsed, reply *out) {
    const format *layout = parsed->notation.format;
    out->content_type = layout->content_type;
    if (layout->is_saved) {
        builder_printf(reply_compose(out, "Content-Disposition"),
                       "inline; filename=\"hanoi-%d-%.8s.%s\"", parsed->puzzle.disks,
                       etag_of(asked, parsed, false).text + 1, layout->name);
    }
}

/* The part of the plain body that the request asks for, and may have. */
static byte_range range_of(const request *asked, const query *parsed, const download *sending) {
    const header_set *headers = &asked->headers;
    bool applies = stencil_is_even(sending->blocks.stencil) &&
                   (!headers_have(headers, HEADER_IF_RANGE) ||
                    headers_match(headers, HEADER_IF_RANGE,
                                  span_of(etag_of(asked, parsed, false).text), false));
    return applies ? headers_range(headers, sending->text.size) : (byte_range){RANGE_WHOLE, 0, 0};
}

static bool apply_range(const request *asked, byte_range range, document *text, reply *out) {
    uint64_t size = text->size;
    reply_add(out, "Accept-Ranges", "bytes");
    if (range.kind == RANGE_WHOLE || asked->method != METHOD_GET || out->status == 304) {
        return true;
    }
    if (range.kind == RANGE_PAST_END) {
        problem_set(&out->problem, PROBLEM_RANGE_NOT_SATISFIABLE,
                    "The body has %" PRIu64 " bytes. Ask for a range within it.", size);
        return problem_add_header(&out->problem, "Content-Range", "bytes */%" PRIu64, size);
    }
    out->status = 206;
    builder_printf(reply_compose(out, "Content-Range"), "bytes %" PRIu64 "-%" PRIu64 "/%" PRIu64,
                   range.first, range.first + range.size - 1, size);
    document_narrow(text, range.first, range.size);
    return true;
}

static bool admit_long_body(const request *asked, download *sending, reply *out) {
    reply_add(out, "X-Accel-Buffering", "no");
    if (asked->method == METHOD_HEAD || out->status == 304) {
        return true;
    }
    sending->is_stream = quota_take(&sending->shared->streams, sending->shared->limits.max_streams);
    return sending->is_stream ||
           problem_busy(&out->problem, "Too many long answers are being sent. Try again shortly, "
                                       "or ask for a small window with limit.");
}

static bool send_window(const request *asked, query *parsed, download *sending, reply *out) {
    notation_t *notation = &parsed->notation;
    if (!notation->format) {
        notation_set_format(notation, FORMATS);
    }
    if (!blocks_open(&sending->blocks, sending->shared->blocks, notation, parsed->puzzle.pegs)) {
        return problem_no_memory(&out->problem);
    }
    window moves = window_of(parsed, sending->plan);
    const stencil_t *stencil = sending->blocks.stencil;
    uint64_t max = MIN(sending->shared->limits.max_moves, window_max_moves(stencil, sending->plan));
    if (moves.count > max) {
        return refuse_window(asked, parsed, moves, max, &out->problem);
    }
    document *text = &sending->text;
    document_init(text, &sending->blocks, moves);
    byte_range range = range_of(asked, parsed, sending);
    bool gzipped = moves.count > MAX_UNCOMPRESSED_MOVES && headers_accept_gzip(&asked->headers) &&
                   range.kind == RANGE_WHOLE;
    if (!etag_check(asked, etag_of(asked, parsed, gzipped), out) ||
        (stencil_is_even(stencil) && !gzipped && !apply_range(asked, range, text, out)) ||
        (text->size > LONG_BODY && !admit_long_body(asked, sending, out))) {
        return false;
    }
    add_paging(parsed, moves, out);
    add_type(asked, parsed, out);
    out->body.size = gzipped ? REPLY_UNKNOWN_SIZE : text->size;
    out->body.read = read_download;
    sending->is_gzipped = gzipped;
    gzip_init(&sending->gzip, text);
    return true;
}

bool solve_answer(request *asked, reply *out) {
    download *sending = malloc(sizeof *sending);
    if (!sending) {
        return problem_no_memory(&out->problem);
    }
    query parsed;
    memset(sending, 0, offsetof(download, text)); /* document_init sets the rest */
    sending->shared = asked->context;
    sending->moves_read = &out->items;
    sending->plan = api_plan(asked, &parsed, out);
    reply_set_body(out, (reply_body){.free = free_download, .state = sending});
    return sending->plan && send_window(asked, &parsed, sending, out);
}

bool count_answer(request *asked, reply *out) {
    query parsed;
    hanoi_plan *plan = api_plan(asked, &parsed, out);
    bool answered = plan && etag_check(asked, etag_of(asked, &parsed, false), out) &&
                    reply_json(out, json_pack("{sosb}", "total", encode_count(plan->total),
                                              "proven", plan->proven));
    hanoi_plan_free(plan);
    return answered;
}
