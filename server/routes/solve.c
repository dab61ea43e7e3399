/* GET /solve: the moves. */
#include "core/text/gzip.h"
#include "server/http/cache.h"
#include "server/routes/routes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>

enum { MAX_UNCOMPRESSED_MOVES = 200, LONG_BODY = 256 * 1024, SUGGESTED_LIMIT = 1000 };

typedef struct {
    body *text;
    gzip_stream gzip;
} download;

static ssize_t read_plain(void *state, char *out, size_t max) {
    return body_read(((download *)state)->text, out, max, NULL);
}

static ssize_t read_gzip(void *state, char *out, size_t max) {
    return gzip_read(&((download *)state)->gzip, out, max);
}

void solve_release(request *asked) {
    download *sending = asked->state;
    if (sending->text) {
        asked->outcome.moves = body_moves_read(sending->text);
    }
    body_free(sending->text);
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

/* The moves in the window, or UINT64_MAX if there are no fewer. */
static uint64_t window_size(const query *parsed, mpz_srcptr total) {
    mpz_t rest;
    mpz_init(rest);
    if (mpz_cmp(parsed->offset, total) < 0) {
        mpz_sub(rest, total, parsed->offset);
    }
    mpz_srcptr size = parsed->has_limit && mpz_cmp(parsed->limit, rest) < 0 ? parsed->limit : rest;
    uint64_t moves = mpz_fits_ulong_p(size) ? mpz_get_ui(size) : UINT64_MAX;
    mpz_clear(rest);
    return moves;
}

static bool refuse_window(request *asked) {
    uint64_t max = asked->service->settings.max_moves;
    char text[sizeof asked->problem.detail];
    builder out = builder_over(text, sizeof text);
    builder_add(&out, "The solution has ");
    builder_add_count(&out, asked->plan->total);
    builder_printf(&out, " moves, and a response holds at most %" PRIu64, max);
    builder_add(&out, ". Ask for a window, such as /solve?");
    write_window(&out, &asked->query, asked->query.offset, MIN(max, SUGGESTED_LIMIT));
    return problem_set(&asked->problem, PROBLEM_TOO_MANY_MOVES, "%s", text);
}

static void add_paging(const request *asked, reply *out, uint64_t moves) {
    builder_add_count(reply_compose(out, "X-Total-Count"), asked->plan->total);
    mpz_t end;
    mpz_init(end);
    mpz_add_ui(end, asked->query.offset, moves);
    if (moves > 0 && mpz_cmp(end, asked->plan->total) < 0) {
        builder *link = reply_compose(out, "Link");
        builder_add(link, "<?");
        write_window(link, &asked->query, end, moves);
        builder_add(link, ">; rel=\"next\"");
    }
    mpz_clear(end);
}

static bool apply_range(request *asked, reply *out, body *text, const char *tag) {
    const header_set *headers = &asked->headers;
    uint64_t size = body_size(text);
    byte_range range = headers_range(headers, size);
    reply_add(out, "Accept-Ranges", "bytes");
    if (range.kind == RANGE_WHOLE || asked->method != METHOD_GET || out->status == 304 ||
        (headers_have(headers, HEADER_IF_RANGE) &&
         !headers_match(headers, HEADER_IF_RANGE, span_of(tag), false))) {
        return true;
    }
    if (range.kind == RANGE_PAST_END) {
        asked->problem.size = size;
        return problem_set(&asked->problem, PROBLEM_RANGE_NOT_SATISFIABLE,
                           "The body has %" PRIu64 " bytes. Ask for a range within it.", size);
    }
    out->status = 206;
    builder_printf(reply_compose(out, "Content-Range"), "bytes %" PRIu64 "-%" PRIu64 "/%" PRIu64,
                   range.first, range.first + range.size - 1, size);
    body_narrow(text, range.first, range.size);
    return true;
}

static bool admit_long_body(request *asked, reply *out) {
    reply_add(out, "X-Accel-Buffering", "no");
    return asked->method == METHOD_HEAD || out->status == 304 || request_take_stream_slot(asked) ||
           problem_set(&asked->problem, PROBLEM_BUSY,
                       "Too many long answers are being sent. Try again shortly, or ask for a "
                       "small window with limit.");
}

bool solve_answer(request *asked, reply *out) {
    const query *parsed = &asked->query;
    window moves = {asked->plan, parsed->offset, window_size(parsed, asked->plan->total)};
    if (moves.count > asked->service->settings.max_moves) {
        return refuse_window(asked);
    }
    download *sending = asked->state = calloc(1, sizeof *sending);
    if (!sending || !(sending->text = body_new(asked->service->blocks, parsed->format, moves))) {
        return problem_no_memory(&asked->problem);
    }
    bool gzipped = moves.count > MAX_UNCOMPRESSED_MOVES && headers_accept_gzip(&asked->headers) &&
                   !headers_have(&asked->headers, HEADER_RANGE);
    const char *tag = cache_validate(asked, out, gzipped);
    if (!tag ||
        (!FORMATS[parsed->format].names_disk && !apply_range(asked, out, sending->text, tag)) ||
        (body_size(sending->text) > LONG_BODY && !admit_long_body(asked, out))) {
        return false;
    }
    add_paging(asked, out, moves.count);
    out->content_type = FORMATS[parsed->format].content_type;
    out->size = gzipped ? REPLY_UNKNOWN_SIZE : body_size(sending->text);
    out->read = gzipped ? read_gzip : read_plain;
    gzip_init(&sending->gzip, sending->text);
    if (gzipped && out->status != 304) {
        reply_add(out, "Content-Encoding", "gzip");
    }
    return true;
}
