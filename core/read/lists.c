/* Plays the last list of moves in a text. Each one starts the game afresh. */
#include "core/read/scan.h"

#include <inttypes.h>

static void adopt(scan *in) {
    lists_state *state = &in->lists;
    state->counts = true;
    answer_restart(&in->out);
    for (size_t i = 0; i < state->waiting; i++) {
        answer_play(&in->out, &state->held[i].move, state->held[i].line);
    }
}

static void note_fault(scan *in, span text) {
    if (in->lists.fault.line == 0) {
        excerpt_keep(&in->lists.fault, text, in->cut.first_line);
    }
}

static void take_group(scan *in, span text) {
    lists_state *state = &in->lists;
    hanoi_attempt move;
    list_count(&state->tally, text);
    if (in->cut.overlong || !parse_move(&in->parse, text, 1, &move)) {
        note_fault(in, text);
    } else if (state->tally.moves++, state->fault.line > 0) {
        /* Play stops at a fault. */
    } else if (state->counts) {
        answer_play(&in->out, &move, in->cut.first_line);
    } else {
        state->held[state->waiting].move = move;
        state->held[state->waiting++].line = in->cut.first_line;
    }
    if (!state->counts && state->tally.groups > (uint64_t)in->parse.speech.names.pegs) {
        adopt(in);
    }
}

static void end_list(scan *in, bool closed) {
    lists_state *state = &in->lists;
    if (!state->counts && list_is_of_moves(&state->tally, closed, in->parse.speech.names.pegs)) {
        adopt(in);
    }
    if (state->counts) {
        state->last_fault = state->fault;
        state->last_lines = state->finder.filled - state->finder.filled_before;
    }
    state->tally = (list_tally){0};
    state->counts = false;
    state->waiting = state->fault.line = 0;
}

static void feed(scan *in) {
    list_finder *finder = &in->lists.finder;
    for (list_event event; (event = list_next(finder, &in->cut)) != LIST_WAITS;) {
        if (event == LIST_GROUP) {
            take_group(in, finder->text);
            continue;
        }
        if (event == LIST_BROKEN) {
            note_fault(in, finder->text);
        }
        end_list(in, event == LIST_CLOSED);
    }
}

static void refuse_fault(scan *in, const excerpt *fault) {
    builder out = answer_refuse(&in->out, fault->line);
    if (fault->size == 0) {
        builder_printf(&out, "the body ends after move %" PRIu64 ", before its list does.",
                       in->out.moves);
        return;
    }
    builder_printf(&out, "expected move %" PRIu64 " of the last list", in->out.moves + 1);
    advice_quote(&out, ", but found ", excerpt_text(fault));
    builder_add(&out, ".");
    advice_add_cause(&out, excerpt_text(fault), false);
}

static void finish(scan *in) {
    lists_state *state = &in->lists;
    if (state->finder.place == INSIDE_LIST) {
        note_fault(in, in->cut.kind == ITEM_STRAY ? cutter_take(&in->cut) : span_of(""));
        end_list(in, false);
    }
    in->out.skipped = state->finder.filled - state->last_lines;
    const hanoi_game *game = &in->out.game;
    const dialect *speech = &in->parse.speech;
    if (state->last_fault.line > 0) {
        refuse_fault(in, &state->last_fault);
    } else if (speech->sentence_count == 0 && !speech->names.has_labels && in->out.skipped > 0 &&
               game->violation == HANOI_NO_SUCH_PEG && game->played == 0) {
        /* Its start was taken for plain JSON, whose pegs count from 1. */
        builder out = answer_refuse(&in->out, in->out.line);
        builder_add(&out, "the pegs do not count from 1. Name them, as in labels=0,1,2.");
    }
}

const scan_manner SCAN_LISTS = {feed, finish};
