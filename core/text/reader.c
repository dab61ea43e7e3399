#include "core/text/reader.h"

#include "core/text/advice.h"
#include "core/text/memo.h"
#include "core/text/parse.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ITEM = 256 };

typedef enum {
    BEFORE_ARRAY,
    BEFORE_FIRST_MOVE,
    BEFORE_MOVE,
    AFTER_MOVE,
    AFTER_ARRAY,
    BEFORE_COUNT,
    FAILED
} place;

/* What the bytes at hand are being collected as. */
typedef enum { NO_ITEM, ELEMENT, LINE, STRAY_TEXT } item_kind;

struct reader {
    format_id format;
    reader_callback *on_move;
    void *context;
    reader_result result;
    char first_bytes[3]; /* held back until they can be told from a byte order mark */
    size_t first_size;
    place place;
    uint64_t line;
    item_kind item;
    size_t size;
    char text[MAX_ITEM + 1]; /* the extra byte is for a space at the end */
    memo known;
};

enum { SPACE = 1, LINE_END = 2, OPENER = 4, CLOSER = 8 };
static const uint8_t BYTE_KINDS[256] = {
    [' '] = SPACE,  ['\t'] = SPACE, ['\r'] = SPACE, ['\n'] = SPACE | LINE_END,
    ['['] = OPENER, ['{'] = OPENER, [']'] = CLOSER, ['}'] = CLOSER};

reader *reader_new(format_id format, reader_callback *on_move, void *context) {
    reader *in = calloc(1, sizeof *in);
    if (in) {
        in->format = format;
        in->on_move = on_move;
        in->context = context;
        in->line = in->result.line = 1;
        in->place = READABLE_FORMATS[format].counted ? BEFORE_COUNT : BEFORE_MOVE;
        if (format == FORMAT_JSON) {
            in->place = BEFORE_ARRAY;
        }
    }
    return in;
}

void reader_free(reader *in) {
    free(in);
}

static void add_expectation(const reader *in, builder *out) {
    if (in->place == BEFORE_ARRAY) {
        builder_add(out, "a JSON array of moves, such as [[1,2],[1,3],[2,3]]");
    } else if (in->place == AFTER_MOVE) {
        builder_printf(out, "a comma or ] after move %" PRIu64, in->result.moves);
    } else if (in->place == AFTER_ARRAY) {
        builder_add(out, "nothing after the array's closing ]");
    } else if (in->place == BEFORE_COUNT) {
        builder_add(out, "the number of moves, alone on the first line");
    } else {
        builder_printf(out, "move %" PRIu64 ", written like \"%s\"", in->result.moves + 1,
                       READABLE_FORMATS[in->format].example);
    }
}

/* `instead` says what came in its place; NULL quotes the item. */
static void fail(reader *in, const char *instead, bool at_line_end) {
    span text = span_trim((span){in->text, in->size}), shown = advice_excerpt(text);
    builder out = builder_over(in->result.error, sizeof in->result.error);
    builder_printf(&out, "Line %" PRIu64 ": expected ", in->result.line);
    add_expectation(in, &out);
    if (instead) {
        builder_printf(&out, ", but %s", instead);
    } else if (shown.size > 0) {
        builder_printf(&out, ", but found \"%.*s%s\"", (int)shown.size, shown.data,
                       shown.size < text.size ? "..." : "");
    }
    builder_add(&out, ".");
    advice_add(&out, (unreadable){in->format, text, in->result.moves == 0,
                                  in->place == BEFORE_FIRST_MOVE, in->line == 1 && !at_line_end});
    in->result.out_of_memory = errno == ENOMEM;
    in->place = FAILED;
}

static bool take_move(reader *in, span text) {
    const hanoi_attempt *known = memo_find(&in->known, text);
    hanoi_attempt parsed;
    if (!known) {
        if (!parse_move(in->format, text, &parsed)) {
            return false;
        }
        memo_add(&in->known, text, &parsed);
    }
    in->result.moves++;
    in->on_move(in->context, known ? known : &parsed);
    return true;
}

static void end_item(reader *in, bool at_line_end) {
    span text = {in->text, in->size - (in->text[in->size - 1] == ' ')};
    if (in->item != STRAY_TEXT &&
        (in->place == BEFORE_COUNT ? parse_count(text, &in->result.declared)
                                   : take_move(in, text))) {
        in->place = in->format == FORMAT_JSON ? AFTER_MOVE : BEFORE_MOVE;
    } else {
        fail(in, NULL, at_line_end);
    }
    in->item = NO_ITEM;
    in->size = 0;
}

/* Collects the item up to its end or the chunk's. No move has a bracket inside, in a string or
 * not, so an element ends at the next one: any nesting fails there. */
static const char *collect(reader *in, const char *at, const char *end) {
    int ends = in->item == ELEMENT ? OPENER | CLOSER : LINE_END;
    size_t size = in->size;
    for (; at < end; at++) {
        int kind = BYTE_KINDS[(unsigned char)*at];
        if (!(kind & SPACE)) {
            if (size >= MAX_ITEM) {
                in->size = size;
                fail(in, in->item == STRAY_TEXT ? NULL : "found one of over 256 bytes", false);
                return end;
            }
            in->text[size++] = *at;
        } else if (in->text[size - 1] != ' ') {
            in->text[size++] = ' ';
        }
        if (kind & ends) {
            in->size = size;
            end_item(in, kind & LINE_END);
            in->line += (kind & LINE_END) != 0;
            return at + 1;
        }
        in->line += (kind & LINE_END) != 0;
    }
    in->size = size;
    return end;
}

/* Follows the array's own brackets and commas. Returns false for any other byte. */
static bool follow_array(reader *in, char byte) {
    if (byte == ',' && in->place == AFTER_MOVE) {
        in->place = BEFORE_MOVE;
    } else if (byte == '[' && in->place == BEFORE_ARRAY) {
        in->place = BEFORE_FIRST_MOVE;
    } else if (byte == ']' && (in->place == AFTER_MOVE || in->place == BEFORE_FIRST_MOVE)) {
        in->place = AFTER_ARRAY;
    } else {
        return false;
    }
    return true;
}

static void begin_item(reader *in, char byte) {
    bool move_is_due = in->place == BEFORE_MOVE || in->place == BEFORE_FIRST_MOVE;
    if (!format_is_json(in->format)) {
        in->item = LINE;
    } else {
        in->item = move_is_due && BYTE_KINDS[(unsigned char)byte] == OPENER ? ELEMENT : STRAY_TEXT;
    }
    in->text[0] = byte;
    in->size = 1;
    in->result.line = in->line;
}

static void scan(reader *in, span chunk) {
    const char *at = chunk.data, *end = at + chunk.size;
    while (at < end && in->place != FAILED) {
        if (in->item != NO_ITEM) {
            at = collect(in, at, end);
            continue;
        }
        char byte = *at++;
        if (BYTE_KINDS[(unsigned char)byte] & SPACE) {
            in->line += byte == '\n';
        } else if (!follow_array(in, byte)) {
            begin_item(in, byte);
        }
    }
}

static void scan_first_bytes(reader *in) {
    const char *bytes = in->first_bytes;
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0) {
        fail(in,
             "the body is UTF-16, as PowerShell's > writes it. Save it as UTF-8, for "
             "example with | Out-File -Encoding utf8",
             false);
    } else if (memcmp(bytes, "\xEF\xBB\xBF", 3) != 0) {
        scan(in, (span){bytes, in->first_size});
    }
}

void reader_feed(reader *in, span chunk) {
    errno = 0;
    size_t missing = sizeof in->first_bytes - in->first_size;
    if (missing > 0) {
        in->first_size += span_drain(&chunk, in->first_bytes + in->first_size, missing);
        if (in->first_size == sizeof in->first_bytes) {
            scan_first_bytes(in);
        }
    }
    scan(in, chunk);
}

const reader_result *reader_finish(reader *in) {
    errno = 0;
    if (in->first_size < sizeof in->first_bytes) {
        scan_first_bytes(in);
    }
    if (in->place != FAILED && in->item != NO_ITEM && in->item != ELEMENT) {
        end_item(in, false);
    }
    place last = in->format == FORMAT_JSON ? AFTER_ARRAY : BEFORE_MOVE;
    if (in->place != FAILED && (in->place != last || in->item != NO_ITEM)) {
        fail(in, in->first_size > 0 ? "the body ends there" : "the body is empty", false);
    }
    return &in->result;
}
