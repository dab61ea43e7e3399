#include "tests/check/reading.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const hanoi_puzzle *tower_of(int disks) {
    hanoi_puzzle *puzzle = keep(malloc(sizeof *puzzle));
    *puzzle = tower_puzzle(disks, 1, 3, 3, HANOI_CLASSIC);
    return puzzle;
}

const notation *only_labels(const char *labels) {
    notation *style = keep(malloc(sizeof *style));
    *style = *notation_of("json", labels);
    style->format = NULL;
    return style;
}

const transcript *read_in_chunks(const hanoi_puzzle *puzzle, const notation *style, span body,
                                 size_t first, size_t others) {
    static reader *in;
    reader_free(in);
    clash found;
    in = reader_new(shared_solver(), puzzle, style, &found);
    REQUIRE(in, "%s cannot be read", style->template);
    for (size_t size = first; body.size > 0; size = others) {
        size = size < body.size ? size : body.size;
        reader_feed(in, (span){body.data, size});
        body = span_after(body, size);
    }
    const transcript *read = reader_finish(in);
    REQUIRE(read && read == reader_finish(in), "no transcript");
    return read;
}

static const char *const REFUSALS[REFUSAL_KINDS] = {
    "",           "empty",       "UTF-16",       "form",        "not text",
    "not UTF-8",  "colours",     "abridged",     "huge number", "one line",
    "no moves",   "boards",      "one peg",      "no template", "cut short",
    "not a move", "not a count", "not an array", "not a comma", "after the array"};

static const char *const DOUBTS[DOUBT_KINDS] = {"other lines", "stray move",   "earlier answer",
                                                "peg names",   "disk numbers", "columns",
                                                "endless"};

static const char *summary_of(const transcript *read) {
    const hanoi_game *game = &read->game;
    if (read->refusal) {
        return text_of("%s on line %" PRIu64, REFUSALS[read->refusal], read->line);
    }
    const char *notes = read->skipped ? text_of(", skipping %" PRIu64, read->skipped) : "";
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        if (read->doubts[kind].line) {
            notes = text_of("%s; %s %" PRIu64, notes, DOUBTS[kind], read->doubts[kind].line);
        }
    }
    if (game->violation != HANOI_LEGAL) {
        hanoi_attempt move = game->refused;
        return text_of("illegal %s%" PRId64 ">%" PRId64 " on line %" PRIu64 "%s",
                       move.names_disk ? text_of("%" PRId64 ":", move.disk) : "", move.from,
                       move.to, read->line, notes);
    }
    return text_of("%s %" PRIu64 "%s", transcript_is_solved(read) ? "solved in" : "stopped after",
                   game->played, notes);
}

const char *outcome_of(const hanoi_puzzle *puzzle, const notation *style, span body) {
    const char *whole = summary_of(read_in_chunks(puzzle, style, body, body.size, 0));
    size_t unit = body.size > 9999 ? 1021 : 1;
    for (size_t size = unit; size <= 7 * unit; size += 3 * unit) {
        const char *cut = summary_of(read_in_chunks(puzzle, style, body, size - 1, size));
        REQUIRE(strcmp(cut, whole) == 0, "in chunks of %zu: %s, not %s", size, cut, whole);
    }
    return whole;
}
