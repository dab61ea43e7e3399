#include "server/verdict/outcome.h"

#include "core/base/count.h"
#include "server/verdict/words.h"

#include <inttypes.h>

outcome_kind outcome_find(const verdict_evidence *evidence) {
    const hanoi_review *review = &evidence->review;
    uint64_t moves = evidence->transcript->moves;
    if (evidence->transcript->game.violation != HANOI_LEGAL) {
        return OUTCOME_ILLEGAL;
    }
    if (evidence->transcript->notation.format->counted && evidence->transcript->declared != moves) {
        return OUTCOME_WRONG_COUNT;
    }
    if (!hanoi_board_is_at_goal(&evidence->transcript->game.board, evidence->puzzle)) {
        return OUTCOME_UNFINISHED;
    }
    if (!review->knows_shortest) {
        return OUTCOME_SOLVED;
    }
    return mpz_cmp_ui(review->shortest, moves) < 0 ? OUTCOME_TOO_LONG : OUTCOME_OPTIMAL;
}

bool outcome_stops_early(const verdict_evidence *evidence) {
    return outcome_find(evidence) == OUTCOME_UNFINISHED && evidence->review.is_on_shortest_way;
}

static void explain_missing_peg(const verdict_evidence *evidence, hanoi_attempt move,
                                builder *out) {
    const notation_t *notation = &evidence->transcript->notation;
    int pegs = evidence->puzzle->pegs;
    if (notation->has_labels) {
        builder_add(out, "names a peg that is not one of ");
        notation_add_labels(out, notation, pegs);
        builder_add(out, ".");
    } else {
        int64_t peg = move.from < 1 || move.from > pegs ? move.from : move.to;
        builder_printf(out, "names peg %" PRId64 ", but the pegs are numbered from 1 to %d.", peg,
                       pegs);
    }
}

static void explain_rules(const verdict_evidence *evidence, int from, builder *out) {
    const hanoi_puzzle *puzzle = evidence->puzzle;
    builder_printf(out, "under %s rules a disk on peg %s may go only",
                   HANOI_RULE_NAMES[puzzle->rules], evidence_peg(evidence, from));
    const char *joint = " to peg ";
    for (int to = 1; to <= puzzle->pegs; to++) {
        if (hanoi_rules_allow(puzzle->rules, puzzle->pegs, from, to)) {
            builder_printf(out, "%s%s", joint, evidence_peg(evidence, to));
            joint = " or ";
        }
    }
    builder_add(out, ".");
}

static void explain_violation(const verdict_evidence *evidence, builder *out) {
    const hanoi_game *game = &evidence->transcript->game;
    const uint16_t *top = game->board.top;
    hanoi_attempt move = game->refused;
    words_begin(out, "Move %" PRIu64 " ", game->played + 1);
    if (game->violation == HANOI_NO_SUCH_PEG) {
        explain_missing_peg(evidence, move, out);
        return;
    }
    const char *from = evidence_peg(evidence, move.from), *to = evidence_peg(evidence, move.to);
    switch (game->violation) {
    case HANOI_SAME_PEG:
        builder_printf(out, "goes from peg %s to the same peg.", from);
        break;
    case HANOI_EMPTY_PEG:
        builder_printf(out, "takes a disk from peg %s, which is empty.", from);
        break;
    case HANOI_WRONG_DISK:
        builder_printf(out, "names disk %" PRId64 ", but disk %" PRId64 " is on top of peg %s.",
                       evidence_disk(evidence, move.disk), evidence_disk(evidence, top[move.from]),
                       from);
        break;
    case HANOI_FORBIDDEN_BY_RULES:
        builder_printf(out, "goes from peg %s to peg %s, but ", from, to);
        explain_rules(evidence, (int)move.from, out);
        break;
    default:
        builder_printf(out, "puts disk %" PRId64 " on disk %" PRId64 ", which is smaller.",
                       evidence_disk(evidence, top[move.from]),
                       evidence_disk(evidence, top[move.to]));
    }
}

/* Begins a sentence such as "After 7 moves". */
static void begin_with_moves(builder *out, const char *before, uint64_t moves) {
    words_begin(out, "%s %" PRIu64 " move%s", before, moves, words_plural(moves));
}

static void explain_unfinished(const verdict_evidence *evidence, builder *out) {
    hanoi_puzzle left = hanoi_game_left(&evidence->transcript->game);
    int disk = hanoi_puzzle_largest_misplaced(&left);
    begin_with_moves(out, "After", evidence->transcript->moves);
    builder_printf(out, ", disk %" PRId64 " is on peg %s, but it must end on peg %s.",
                   evidence_disk(evidence, disk), evidence_peg(evidence, left.start[disk - 1]),
                   evidence_peg(evidence, left.goal[disk - 1]));
}

void outcome_explain(const verdict_evidence *evidence, builder *out) {
    const hanoi_review *review = &evidence->review;
    uint64_t moves = evidence->transcript->moves;
    switch (outcome_find(evidence)) {
    case OUTCOME_ILLEGAL:
        explain_violation(evidence, out);
        break;
    case OUTCOME_WRONG_COUNT:
        begin_with_moves(out, "The first line announces", evidence->transcript->declared);
        builder_printf(out, ", but the lines after it hold %" PRIu64 ".", moves);
        break;
    case OUTCOME_UNFINISHED:
        explain_unfinished(evidence, out);
        break;
    case OUTCOME_SOLVED:
        begin_with_moves(out, "Solved in", moves);
        builder_add(out, ". The puzzle is too large to search for the fewest possible.");
        break;
    case OUTCOME_TOO_LONG:
        begin_with_moves(out, "Solved in", moves);
        builder_add(out, ", but it can be done in ");
        builder_add_count(out, review->shortest);
        builder_add(out, ".");
        break;
    default:
        begin_with_moves(out, "Solved in", moves);
        builder_add(out,
                    review->proven ? ", the fewest possible." : ", and no shorter way is known.");
    }
}

/* The disk that the illegal move would have lifted, or 0 if its pegs were at fault. */
static int disk_refused(const hanoi_game *game) {
    switch (game->violation) {
    case HANOI_WRONG_DISK:
    case HANOI_FORBIDDEN_BY_RULES:
    case HANOI_LARGER_ON_SMALLER:
        return game->board.top[game->refused.from];
    default:
        return 0;
    }
}

void outcome_explain_other_size(const verdict_evidence *evidence, int disks_meant, builder *out) {
    const hanoi_game *game = &evidence->transcript->game;
    int disks = evidence->puzzle->disks;
    words_begin(out, "Checked as %d disk%s:", disks, words_plural((uint64_t)disks));
    if (outcome_find(evidence) == OUTCOME_UNFINISHED && disks_meant < disks) {
        begin_with_moves(out, "After", evidence->transcript->moves);
        builder_printf(out, ", the tower is not yet on peg %s.",
                       evidence_peg(evidence, evidence->puzzle->goal[0]));
    } else if (disk_refused(game) > disks_meant) {
        words_begin(out, "Move %" PRIu64 " is illegal.", game->played + 1);
    } else {
        outcome_explain(evidence, out);
    }
}

void outcome_add_move(const verdict_evidence *evidence, hanoi_task move, builder *out) {
    builder_printf(out, "disk %" PRId64 " from peg %s to peg %s",
                   evidence_disk(evidence, move.disk), evidence_peg(evidence, move.from),
                   evidence_peg(evidence, move.to));
}

void outcome_explain_detour(const verdict_evidence *evidence, builder *out) {
    const hanoi_mistake *detour = &evidence->review.detour;
    words_begin(out, "The first detour is move %" PRIu64 ", of ", detour->move);
    outcome_add_move(evidence, outcome_move_made(detour), out);
    if (detour->better.count == 0) {
        builder_add(out, ": the puzzle was already solved.");
    } else {
        builder_add(out, ": ");
        outcome_add_move(evidence, detour->better, out);
        builder_add(out, " would have been better.");
    }
}
