#include "core/read/strict.h"

#include "core/read/escape.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

/* A move that fails this near the end of a page may go on in the next. A format allows any
 * whitespace within a move, so this is generous. */
enum { MAX_UNFINISHED = 16 * 1024 };

/* A line with more slots than this holds several moves. */
enum { MAX_SLOTS_IN_MOVE = 3 };

/* What is left of a page, as it was written. */
typedef struct {
    span rest;
    bool is_last, is_json;
} input_t;

static void skip_whitespace(span *text) {
    while (text->size > 0 && isspace((unsigned char)text->data[0])) {
        *text = span_after(*text, 1);
    }
}

/* Takes a JSON string with its quotes, and gives its contents. */
static bool take_string(span *text, builder *contents) {
    size_t end = 1;
    while (end < text->size && text->data[end] != '"') {
        end += text->data[end] == '\\' ? 2 : 1;
    }
    if (end >= text->size) {
        return false;
    }
    escape_add_decoded(contents, (span){text->data + 1, end - 1});
    *text = span_after(*text, end + 1);
    return true;
}

static bool take_same_string(span *text, span *wanted) {
    char found_bytes[2 * NOTATION_MAX_LABEL], wanted_bytes[sizeof found_bytes];
    builder found = builder_over(found_bytes, sizeof found_bytes);
    builder label = builder_over(wanted_bytes, sizeof wanted_bytes);
    return take_string(text, &found) && take_string(wanted, &label) &&
           span_equals((span){found.data, found.size}, (span){label.data, label.size});
}

/* Takes the wanted text, with any more whitespace. A tab can stand for a space, and the answer's
 * end for a line end. */
static bool take_text(input_t *input, span wanted) {
    span text = input->rest;
    if (text.size >= wanted.size && memcmp(text.data, wanted.data, wanted.size) == 0) {
        input->rest = span_after(text, wanted.size);
        return true;
    }
    while (wanted.size > 0 && text.size > 0) {
        char found = text.data[0], due = wanted.data[0];
        if (input->is_json && found == '"' && due == '"') {
            if (!take_same_string(&text, &wanted)) {
                return false;
            }
            continue;
        }
        if (found == due || (found == '\t' && due == ' ')) {
            wanted = span_after(wanted, 1);
        } else if (!isspace((unsigned char)found)) {
            return false;
        }
        text = span_after(text, 1);
    }
    if (wanted.size > 0 && !(input->is_last && span_equals(wanted, span_of("\n")))) {
        return false;
    }
    input->rest = text;
    return true;
}

static bool take_count(input_t *input, const page_t *page, uint64_t *declared) {
    int64_t count = page->slot_count > 0 ? page_number(page, page->slots) : -1;
    char digits[24];
    builder line = builder_over(digits, sizeof digits);
    builder_printf(&line, "%" PRId64 "\n", count);
    if (count < 0 || !take_text(input, span_of(digits))) {
        return false;
    }
    *declared = (uint64_t)count;
    return true;
}

static size_t offset_of(const input_t *input, const page_t *page) {
    return (size_t)(input->rest.data - page->written.data);
}

static bool can_be_written(const hanoi_attempt *move, int pegs) {
    bool has_pegs = move->from >= 1 && move->from <= pegs && move->to >= 1 && move->to <= pegs;
    bool has_disk = move->disk >= 0 && move->disk <= HANOI_MAX_DISKS;
    return has_pegs && has_disk && move->from != move->to;
}

/* A move that /solve could not write is illegal, so it need only come next, and stand apart. */
static bool take_illegal_move(input_t *input, const page_t *page, range_t move) {
    size_t next = page_index(page, offset_of(input, page));
    bool is_next = move.start >= next &&
                   match_skip_separators(page_text(page, (range_t){next, move.start})).size == 0;
    bool is_ended =
        move.end == page->size ? input->is_last : span_byte_is_in(page->text[move.end], "\n,]");
    if (!is_next || !is_ended) {
        return false;
    }
    input->rest = span_after(page->written, page->offsets[move.end]);
    return true;
}

static bool take_move(input_t *input, const strict_t *strict, const scan_t *scan,
                      const page_t *page, const match_t *match) {
    const hanoi_attempt *move = &match->move;
    if (!can_be_written(move, scan->transcript.game.puzzle->pegs)) {
        return take_illegal_move(input, page, match->range);
    }
    char text[STENCIL_MAX_MOVE];
    hanoi_task task = hanoi_task_move((int)move->disk, (int)move->from, (int)move->to);
    span wanted = {text, (size_t)(stencil_write(strict->stencil, task, NULL, text) - text)};
    if (scan->transcript.moves == 0) {
        wanted = span_after(wanted, strlen(scan->dialect.notation.format->separator));
    }
    return take_text(input, wanted);
}

static bool is_array(const format *named) {
    return named->closing[0] != '\0';
}

/* Says why the input breaks the format, and takes any separator before the text to blame. */
static refusal_kind take_up_to_fault(input_t *input, const strict_t *strict, const scan_t *scan,
                                     const page_t *page) {
    const format *named = scan->dialect.notation.format;
    if (!named->is_json && page->slot_count > MAX_SLOTS_IN_MOVE && !span_has(page->written, "\n")) {
        return REFUSAL_ONE_LINE;
    }
    if (strict->stage == STRICT_BEFORE_MOVES && input->rest.size == 0) {
        return REFUSAL_EMPTY;
    }
    if (strict->stage == STRICT_BEFORE_MOVES) {
        return is_array(named) ? REFUSAL_NOT_AN_ARRAY : REFUSAL_NOT_A_COUNT;
    }
    if (strict->stage == STRICT_AFTER_ARRAY) {
        return REFUSAL_AFTER_ARRAY;
    }
    bool has_separator = scan->transcript.moves == 0 || take_text(input, span_of(named->separator));
    skip_whitespace(&input->rest);
    bool closes_something = span_has(input->rest, "]") || span_has(input->rest, ")");
    if (is_array(named) && input->is_last && !closes_something) {
        return REFUSAL_CUT_SHORT;
    }
    return has_separator ? REFUSAL_NOT_A_MOVE : REFUSAL_NOT_A_COMMA;
}

static void refuse(input_t *input, const strict_t *strict, scan_t *scan, const page_t *page) {
    refusal_kind cause = take_up_to_fault(input, strict, scan, page);
    place_t place = scan_advance(scan, page, offset_of(input, page));
    span rest = input->rest;
    if (rest.size == 0) {
        place = (place_t){MAX(scan->lines_with_moves.last, 1), 1};
    }
    transcript_refuse(&scan->transcript, cause, excerpt_of(span_cut_trimmed(&rest, '\n'), place));
}

__attribute__((flatten)) static void take_moves(input_t *input, const strict_t *strict,
                                                scan_t *scan, const page_t *page) {
    match_t match = match_start(page, page_index(page, offset_of(input, page)));
    while (!scan->transcript.refusal && match_next(&scan->dialect, page, &match) &&
           take_move(input, strict, scan, page, &match)) {
        scan_play(scan, page, &match);
    }
}

size_t strict_read(strict_t *strict, scan_t *scan, const page_t *page, bool is_last) {
    const format *named = scan->dialect.notation.format;
    input_t input = {page->written, is_last, named->is_json};
    if (strict->stage == STRICT_BEFORE_MOVES) {
        bool has_opened = named->counted ? take_count(&input, page, &scan->transcript.declared)
                                         : take_text(&input, span_of(named->opening));
        strict->stage = has_opened ? STRICT_IN_MOVES : STRICT_BEFORE_MOVES;
    }
    if (strict->stage == STRICT_IN_MOVES) {
        take_moves(&input, strict, scan, page);
        if (is_array(named) && take_text(&input, span_of(named->closing))) {
            strict->stage = STRICT_AFTER_ARRAY;
        }
    }
    skip_whitespace(&input.rest);
    if (is_last) {
        bool is_whole = strict->stage == (is_array(named) ? STRICT_AFTER_ARRAY : STRICT_IN_MOVES);
        strict->is_broken = !is_whole || input.rest.size > 0;
    } else {
        strict->is_broken = input.rest.size > MAX_UNFINISHED;
    }
    if (strict->is_broken && !scan->transcript.refusal) {
        refuse(&input, strict, scan, page);
    }
    return offset_of(&input, page);
}
