#include "core/read/transcript.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void transcript_init(transcript_t *transcript, hanoi_solver *solver, const hanoi_puzzle *puzzle) {
    *transcript = (transcript_t){0};
    hanoi_game_init(&transcript->game, solver, puzzle);
}

void transcript_clear(transcript_t *transcript) {
    hanoi_game_clear(&transcript->game);
    free(transcript->trail_places.bytes);
}

/* The log starts afresh whenever the game's trail does. */
static void log_place(transcript_t *transcript, place_t place) {
    uint64_t in_trail = transcript->game.played - transcript->game.forgotten;
    if (in_trail == 0) {
        place_log_empty(&transcript->trail_places);
    }
    if (in_trail < HANOI_GAME_TRAIL && !place_log_add(&transcript->trail_places, place)) {
        transcript->is_out_of_memory = true;
    }
}

excerpt_t *transcript_play(transcript_t *transcript, const hanoi_attempt *move, place_t place) {
    hanoi_game *game = &transcript->game;
    excerpt_t *kept = NULL;
    if (game->violation == HANOI_LEGAL) {
        log_place(transcript, place);
        hanoi_game_play(game, move);
        if (game->violation != HANOI_LEGAL) {
            transcript->line = place.line;
            kept = &transcript->illegal;
        }
    }
    hanoi_gauge_play(&transcript->gauge, move);
    uint64_t index = transcript->moves++;
    if (index < HANOI_OPENING) {
        transcript->opening[index] = *move;
        kept = &transcript->written[index];
    }
    return kept;
}

bool transcript_is_solved(const transcript_t *transcript) {
    const hanoi_game *game = &transcript->game;
    return game->violation == HANOI_LEGAL && hanoi_board_is_at_goal(&game->board, game->puzzle);
}

excerpt_t transcript_quote(const transcript_t *transcript, uint64_t move) {
    if (move <= HANOI_OPENING) {
        return transcript->written[move - 1];
    }
    if (move > transcript->game.played) {
        return transcript->illegal;
    }
    uint64_t in_trail = move - 1 - transcript->game.forgotten;
    return excerpt_at(place_log_get(&transcript->trail_places, in_trail));
}

void transcript_doubt(transcript_t *transcript, doubt_kind kind, excerpt_t excerpt) {
    excerpt_t *kept = &transcript->doubts[kind];
    if (kept->line == 0 || excerpt.line < kept->line) {
        *kept = excerpt;
    }
}

/* Node's console.log ends a long array with "... 27 more items". */
static bool is_abridgement(span text) {
    if (!span_starts_with(text, "... ")) {
        return false;
    }
    span count = span_after(text, strlen("... "));
    return span_starts_with(span_after(count, span_digits(count)), " more item");
}

static bool is_huge_number(span text) {
    uint64_t number;
    return span_number((span){text.data, span_digits(text)}, &number) && number > INT64_MAX;
}

static bool is_control(char byte) {
    return iscntrl((unsigned char)byte) && !isspace((unsigned char)byte);
}

/* Only a named format objects to colours, or to a huge number outside a move. */
static refusal_kind most_telling_cause(span text, bool is_named_format, refusal_kind cause) {
    for (span rest = text; rest.size > 0; rest = span_after(rest, 1)) {
        bool is_colour = span_terminal_escape(rest) > 0;
        if (is_abridgement(rest)) {
            return REFUSAL_ABRIDGED;
        }
        if (is_named_format && is_huge_number(rest)) {
            return REFUSAL_HUGE_NUMBER;
        }
        if (is_named_format && is_colour) {
            return REFUSAL_COLOURS;
        }
        if (is_control(rest.data[0]) && !is_colour) {
            return REFUSAL_NOT_TEXT;
        }
    }
    return span_is_utf8(text) ? cause : REFUSAL_NOT_UTF8;
}

void transcript_refuse(transcript_t *transcript, refusal_kind cause, excerpt_t excerpt) {
    if (transcript->game.violation == HANOI_LEGAL) {
        const format *given = transcript->notation.format;
        transcript->refusal =
            most_telling_cause(excerpt_text(&excerpt), given && given->name, cause);
        transcript->refused = excerpt;
        transcript->line = excerpt.line;
    } else if (excerpt.size > 0) {
        transcript_doubt(transcript, DOUBT_OTHER_LINES, excerpt);
    }
}
