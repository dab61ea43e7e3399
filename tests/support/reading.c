#include "tests/support/reading.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const hanoi_puzzle *tower_of(int disks) {
    hanoi_puzzle *puzzle = keep(malloc(sizeof *puzzle));
    *puzzle = tower_puzzle(disks, 1, 3, 3, HANOI_CLASSIC);
    return puzzle;
}

const notation_t *only_labels(const char *labels) {
    notation_t *notation = keep(malloc(sizeof *notation));
    *notation = *notation_of("json", labels);
    notation->format = NULL;
    return notation;
}

const transcript_t *read_in_chunks(const hanoi_puzzle *puzzle, const notation_t *notation,
                                   span body, size_t first, size_t others) {
    static checker_t *in;
    checker_free(in);
    clash_t found;
    in = checker_new(shared_solver(), puzzle, notation, &found);
    REQUIRE(in, "%s cannot be read", notation->template);
    for (size_t size = first; body.size > 0; size = others) {
        size = size < body.size ? size : body.size;
        checker_feed(in, (span){body.data, size});
        body = span_after(body, size);
    }
    const transcript_t *read = checker_finish(in);
    REQUIRE(read && read == checker_finish(in), "no transcript");
    return read;
}

const transcript_t *read_whole(int disks, const char *body) {
    return read_in_chunks(tower_of(disks), only_labels(NULL), span_of(body), strlen(body), 0);
}

static const char *const REFUSALS[REFUSAL_KINDS] = {
    "",           "empty",       "UTF-16",       "form",        "not text",
    "not UTF-8",  "colours",     "abridged",     "huge number", "one line",
    "no moves",   "boards",      "one peg",      "no template", "cut short",
    "not a move", "not a count", "not an array", "not a comma", "after the array"};

static const char *const DOUBTS[DOUBT_KINDS] = {"other lines", "stray move",   "earlier answer",
                                                "peg names",   "disk numbers", "columns",
                                                "endless"};

const char *summary_of(const transcript_t *read) {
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

const char *outcome_of(const hanoi_puzzle *puzzle, const notation_t *notation, span body) {
    const char *whole = summary_of(read_in_chunks(puzzle, notation, body, body.size, 0));
    size_t unit = body.size > 9999 ? 1021 : 1;
    for (size_t size = unit; size <= 7 * unit; size += 3 * unit) {
        const char *cut = summary_of(read_in_chunks(puzzle, notation, body, size - 1, size));
        REQUIRE(strcmp(cut, whole) == 0, "in chunks of %zu: %s, not %s", size, cut, whole);
    }
    return whole;
}

const char *moves_of(const char *template, const char *labels, int disks) {
    span text = oracle_text(notation_of(template, labels), oracle_tower(disks, 1, 3), 0);
    return text_of("%.*s", (int)text.size, text.data);
}

const char *recognised(int disks, const char *body) {
    return outcome_of(tower_of(disks), only_labels(NULL), span_of(body));
}

const char *solved(int disks, int skipped) {
    return text_of("solved in %d%s", (1 << disks) - 1,
                   skipped ? text_of(", skipping %d", skipped) : "");
}

bool is_doubted(const transcript_t *transcript) {
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        if (transcript->doubts[kind].line > 0) {
            return true;
        }
    }
    return false;
}

bool is_sure_pass(const transcript_t *transcript) {
    return !transcript->refusal && transcript_is_solved(transcript) && !is_doubted(transcript) &&
           transcript->moves == (1U << transcript->game.puzzle->disks) - 1;
}

const char *random_junk(void) {
    static const char *const PIECES[] = {
        "None", "no", "oops", "x",    "a",  "I",      "7",  "0",    "-2",   "1.5", "~~",  "...",
        "…",    "?",  "!",    "-",    "=",  "#",      "|",  "\\",   "_",    "(",   "]",   "[]",
        "×",    "✗",  "৩",    "아니", "不", "\33[\1", "\1", "\xFF", "<br>", "->",  "null"};
    const char *junk = PICK(PIECES);
    while (random_below(3) == 0) {
        junk = text_of("%s %s", PICK(PIECES), junk);
    }
    return junk;
}
