#include "core/read/transcript.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

/* A step between two places is a number in groups of 7 bits, whose low bits say what it counts. */
enum { STEP_ALONG = 1, STEP_WITH_COLUMN = 2, MORE_BITS = 0x80, MAX_STEP_BYTES = 20 };

void excerpt_keep(excerpt *kept, span text, place at) {
    kept->line = at.line;
    kept->column = at.column;
    kept->size = span_drain(&text, kept->text, span_start(text, EXCERPT_MAX).size);
}

void transcript_restart(transcript *out) {
    hanoi_game_restart(&out->game);
    out->moves = out->line = 0;
    out->gauge = (hanoi_gauge){0};
}

void transcript_clear(transcript *out) {
    hanoi_game_clear(&out->game);
    free(out->places.bytes);
}

static uint8_t *put_number(uint8_t *at, uint64_t number) {
    for (; number >= MORE_BITS; number /= MORE_BITS) {
        *at++ = (uint8_t)(number | MORE_BITS);
    }
    *at = (uint8_t)number;
    return at + 1;
}

static uint64_t take_number(const uint8_t **at) {
    uint8_t byte = *(*at)++;
    return byte < MORE_BITS ? byte : byte % MORE_BITS + take_number(at) * MORE_BITS;
}

static void add_place(transcript *out, place at) {
    if (out->places.size + MAX_STEP_BYTES > out->places.capacity) {
        size_t capacity = out->places.capacity + HANOI_GAME_TRAIL + MAX_STEP_BYTES;
        uint8_t *grown = realloc(out->places.bytes, capacity);
        if (!grown) {
            out->out_of_memory = true;
            return;
        }
        out->places.bytes = grown;
        out->places.capacity = capacity;
    }
    place last = out->places.last;
    uint8_t *end = out->places.bytes + out->places.size;
    if (at.line == last.line) {
        end = put_number(end, 2 * (at.column - last.column) + STEP_ALONG);
    } else if (at.column == last.column) {
        end = put_number(end, 4 * (at.line - last.line));
    } else {
        end = put_number(put_number(end, 4 * (at.line - last.line) + STEP_WITH_COLUMN), at.column);
    }
    out->places.size = (size_t)(end - out->places.bytes);
    out->places.last = at;
}

excerpt *transcript_play(transcript *out, const hanoi_attempt *move, place at) {
    hanoi_game *game = &out->game;
    uint64_t index = out->moves++;
    bool was_legal = game->violation == HANOI_LEGAL;
    if (index == game->forgotten) {
        out->places.size = 0;
        out->places.last = (place){0};
    }
    if (was_legal && index - game->forgotten < HANOI_GAME_TRAIL) {
        add_place(out, at);
    }
    hanoi_game_play(game, move);
    hanoi_gauge_play(&out->gauge, move);
    bool is_illegal = was_legal && game->violation != HANOI_LEGAL;
    out->line = is_illegal ? at.line : out->line;
    if (index < TRANSCRIPT_OPENING) {
        out->opening[index] = *move;
        return &out->written[index];
    }
    return is_illegal ? &out->illegal : NULL;
}

bool transcript_is_solved(const transcript *read) {
    const hanoi_game *game = &read->game;
    return game->violation == HANOI_LEGAL && hanoi_board_is_at_goal(&game->board, game->puzzle);
}

excerpt transcript_quote(const transcript *read, uint64_t move) {
    if (move <= TRANSCRIPT_OPENING || move > read->game.played) {
        return move <= TRANSCRIPT_OPENING ? read->written[move - 1] : read->illegal;
    }
    excerpt found = {0};
    const uint8_t *next = read->places.bytes;
    for (uint64_t index = read->game.forgotten; index < move; index++) {
        uint64_t step = take_number(&next);
        if (step & STEP_ALONG) {
            found.column += step / 2;
        } else {
            found.line += step / 4;
            found.column = step & STEP_WITH_COLUMN ? take_number(&next) : found.column;
        }
    }
    return found;
}

static refusal_kind cause_of(span text, refusal_kind plain) {
    if (span_has(text, "more item")) {
        return REFUSAL_ABRIDGED;
    }
    for (size_t i = 0; i < text.size; i++) {
        uint64_t number;
        span digits = {text.data + i, span_digits(span_after(text, i))};
        if (span_number(digits, &number) && number > INT64_MAX) {
            return REFUSAL_HUGE_NUMBER;
        }
        if (iscntrl((unsigned char)text.data[i]) && !isspace((unsigned char)text.data[i])) {
            return span_has(text, "\x1B[") ? REFUSAL_COLOURS : REFUSAL_NOT_TEXT;
        }
    }
    return span_is_utf8(text) ? plain : REFUSAL_NOT_UTF8;
}

void transcript_refuse(transcript *out, refusal_kind cause, span text, place at) {
    if (out->game.violation == HANOI_LEGAL) {
        out->refusal = cause_of(span_start(text, EXCERPT_MAX), cause);
        out->line = at.line;
        excerpt_keep(&out->refused, text, at);
    } else if (text.size > 0 && !out->doubts[DOUBT_OTHER_LINES].line) {
        excerpt_keep(&out->doubts[DOUBT_OTHER_LINES], text, at);
    }
}
