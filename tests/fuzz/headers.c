/* The input is header lines. Ranges stay inside the body, and an id is safe to repeat. */
#include "server/http/head.h"
#include "tests/fuzz/fuzz.h"

static void check_range(const header_set *headers, uint64_t size) {
    byte_range range = headers_range(headers, size);
    assert(range.kind != RANGE_WHOLE || (range.first == 0 && range.size == size));
    assert(range.kind != RANGE_PART ||
           (range.size > 0 && range.first < size && range.size <= size - range.first));
}

static bool accepts_gzip(span first, span second) {
    header_set headers = {0};
    bool added = headers_add(&headers, span_of("Accept-Encoding"), first) &&
                 headers_add(&headers, span_of("Accept-Encoding"), second);
    bool accepts = headers_accept_gzip(&headers);
    assert(added);
    headers_clear(&headers);
    return accepts;
}

/* A first mention of gzip at full or no weight decides, whatever else the list holds. */
static void check_gzip(span list) {
    list = list.data ? list : span_of("");
    assert(accepts_gzip(span_of("gzip"), list) && !accepts_gzip(span_of("gzip;q=0"), list));
    if (!span_has(list, "z") && !span_has(list, "Z")) {
        assert(accepts_gzip(list, span_of("gzip")) && !accepts_gzip(list, span_of("gzip;q=0.0")));
        assert(!accepts_gzip(list, span_of("br")) || span_has(list, "*"));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    header_set headers = {0};
    for (span rest = {(const char *)data, size}; rest.size > 0;) {
        span value = span_cut_trimmed(&rest, '\n'), name = span_cut_trimmed(&value, ':');
        bool added = headers_add(&headers, name, value);
        assert(added);
    }
    exchange current = {.http_1_0 = size % 2, .request.headers = headers};
    uint64_t length;
    if (!head_check(&current, &length) || !head_check_coding(&headers, &current.reply.problem)) {
        check_sendable(&current.reply.problem);
    }
    check_range(&headers, 1);
    check_range(&headers, 19);
    check_range(&headers, INT64_MAX);
    check_gzip(headers.values[HEADER_ACCEPT_ENCODING]);
    for (header_id id = HEADER_IF_MATCH; id <= HEADER_IF_RANGE; id++) {
        span tag = span_of("\"abc\"");
        assert(!headers_match(&headers, id, tag, false) || headers_match(&headers, id, tag, true));
    }
    span id = headers_request_id(&headers);
    for (size_t i = 0; i < id.size; i++) {
        assert(i < 128 && id.data[i] > ' ' && id.data[i] <= '~');
    }
    headers_clear(&headers);
    return 0;
}
