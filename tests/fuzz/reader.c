/* The input is a byte for the format, one for the chunk size, and a body. The result must not
 * depend on where the chunks are cut. */
#include "core/text/reader.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void digest_move(void *context, const hanoi_attempt *move) {
    uint64_t *digest = context;
    *digest = ((*digest * 31 + move->from) * 31 + move->to) * 31 + move->disk + move->names_disk;
}

static reader_result read_all(format_id format, span body, size_t chunk, uint64_t *digest) {
    reader *in = reader_new(format, digest_move, digest);
    while (body.size > 0) {
        size_t size = chunk < body.size ? chunk : body.size;
        reader_feed(in, (span){body.data, size});
        body = span_after(body, size);
    }
    reader_result result = *reader_finish(in);
    reader_free(in);
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    format_id format = data[0] % READABLE_COUNT;
    span body = {(const char *)data + 2, size - 2};
    uint64_t whole_digest = 0, cut_digest = 0;
    reader_result whole = read_all(format, body, size, &whole_digest);
    reader_result cut = read_all(format, body, 1U + data[1] % 16, &cut_digest);
    assert(whole_digest == cut_digest && whole.moves == cut.moves &&
           whole.declared == cut.declared && strcmp(whole.error, cut.error) == 0);
    problem error = {0};
    problem_set(&error, PROBLEM_MALFORMED_BODY, "%s", whole.error);
    check_sendable(&error);
    return 0;
}
