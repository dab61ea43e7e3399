#include "server/verdict/verdict.h"

#include "core/base/count.h"
#include "server/verdict/cause.h"

#include <inttypes.h>

static const char *label(const verdict *judged, int64_t peg) {
    return notation_label(&judged->read->style, (int)peg);
}

static int64_t number(const verdict *judged, int64_t disk) {
    return transcript_disk(judged->read, disk);
}

static void explain_missing_peg(const verdict *judged, builder *out) {
    const hanoi_game *game = &judged->read->game;
    int pegs = game->puzzle->pegs;
    int64_t from = game->refused.from, peg = from < 1 || from > pegs ? from : game->refused.to;
    if (judged->read->style.has_labels) {
        builder_add(out, "names a peg that is not one of ");
        notation_add_labels(out, &judged->read->style, pegs);
        builder_add(out, ".");
        return;
    }
    builder_printf(out, "names peg %" PRId64 ", but the pegs are numbered from 1 to %d.", peg,
                   pegs);
}

static void explain_rules(const verdict *judged, int from, builder *out) {
    const hanoi_puzzle *puzzle = judged->read->game.puzzle;
    builder_printf(out, "under %s rules a disk on peg %s may go only",
                   HANOI_RULE_NAMES[puzzle->rules], label(judged, from));
    const char *joint = " to peg ";
    for (int to = 1; to <= puzzle->pegs; to++) {
        if (hanoi_rules_allow(puzzle->rules, puzzle->pegs, from, to)) {
            builder_printf(out, "%s%s", joint, label(judged, to));
            joint = " or ";
        }
    }
    builder_add(out, ".");
}

static void explain_violation(const verdict *judged, builder *out) {
    const hanoi_game *game = &judged->read->game;
    const uint16_t *top = game->board.top;
    int64_t from = game->refused.from, to = game->refused.to;
    builder_printf(out, "Move %" PRIu64 " ", game->played + 1);
    switch (game->violation) {
    case HANOI_NO_SUCH_PEG:
        explain_missing_peg(judged, out);
        break;
    case HANOI_SAME_PEG:
        builder_printf(out, "goes from peg %s to the same peg.", label(judged, from));
        break;
    case HANOI_EMPTY_PEG:
        builder_printf(out, "takes a disk from peg %s, which is empty.", label(judged, from));
        break;
    case HANOI_WRONG_DISK:
        builder_printf(out, "names disk %" PRId64 ", but disk %" PRId64 " is on top of peg %s.",
                       number(judged, game->refused.disk), number(judged, top[from]),
                       label(judged, from));
        break;
    case HANOI_FORBIDDEN_BY_RULES:
        builder_printf(out, "goes from peg %s to peg %s, but ", label(judged, from),
                       label(judged, to));
        explain_rules(judged, (int)from, out);
        break;
    default:
        builder_printf(out, "puts disk %" PRId64 " on disk %" PRId64 ", which is smaller.",
                       number(judged, top[from]), number(judged, top[to]));
    }
}

static void add_moves(builder *out, const char *before, uint64_t count) {
    builder_printf(out, "%s %" PRIu64 " move%s", before, count, count == 1 ? "" : "s");
}

static verdict_kind judge_length(const verdict *judged, builder *out) {
    const hanoi_review *review = &judged->review;
    add_moves(out, "Solved in", judged->read->moves);
    if (!review->knows_shortest) {
        builder_add(out, ". The puzzle is too large to search for the fewest possible.");
        return VERDICT_SOLVED;
    }
    if (mpz_cmp_ui(review->shortest, judged->read->moves) < 0) {
        builder_add(out, ", but it can be done in ");
        builder_add_count(out, review->shortest);
        builder_add(out, ".");
        return VERDICT_TOO_LONG;
    }
    builder_add(out, review->proven ? ", the fewest possible." : ", and no shorter way is known.");
    return VERDICT_OPTIMAL;
}

/* Returns false, and adds nothing, if the game is at the goal. */
static bool explain_unfinished(const verdict *judged, builder *out) {
    const hanoi_puzzle *puzzle = judged->read->game.puzzle;
    hanoi_puzzle left = *puzzle;
    hanoi_board_position(&judged->read->game.board, left.start);
    int disk = hanoi_puzzle_largest_misplaced(&left);
    if (disk == 0) {
        return false;
    }
    int peg = left.start[disk - 1];
    add_moves(out, "After", judged->read->moves);
    builder_printf(out, ", disk %" PRId64 " is on peg %s, but it must end on peg %s.",
                   number(judged, disk), label(judged, peg), label(judged, left.goal[disk - 1]));
    return true;
}

static verdict_kind judge(const verdict *judged, builder *out) {
    const transcript *read = judged->read;
    if (read->game.violation != HANOI_LEGAL) {
        explain_violation(judged, out);
        return VERDICT_ILLEGAL;
    }
    if (read->style.format->counted && read->declared != read->moves) {
        add_moves(out, "The first line announces", read->declared);
        builder_printf(out, ", but the lines after it hold %" PRIu64 ".", read->moves);
        return VERDICT_WRONG_COUNT;
    }
    return explain_unfinished(judged, out) ? VERDICT_UNFINISHED : judge_length(judged, out);
}

void verdict_add_move(const verdict *judged, int64_t disk, int64_t from, int64_t to, builder *out) {
    builder_printf(out, "disk %" PRId64 " from peg %s to peg %s", number(judged, disk),
                   label(judged, from), label(judged, to));
}

static void explain_detour(const verdict *judged, builder *out) {
    const hanoi_mistake *detour = &judged->review.detour;
    builder_printf(out, "The first detour is move %" PRIu64 ", of ", detour->move);
    verdict_add_move(judged, detour->made.disk, detour->made.from, detour->made.to, out);
    if (detour->better.count == 0) {
        builder_add(out, ": the puzzle was already solved.");
    } else {
        builder_add(out, ": ");
        verdict_add_move(judged, detour->better.disk, detour->better.from, detour->better.to, out);
        builder_add(out, " would have been better.");
    }
}

/* The outcome of an answer that seems to be for another size. It names no disk that such an answer
 * does not have. */
static void explain_as_asked(const verdict *judged, builder *out) {
    const hanoi_game *game = &judged->read->game;
    int disks = game->puzzle->disks, meant = judged->diagnosis.meant.count;
    builder_printf(out, "Checked as %d disk%s: ", disks, disks == 1 ? "" : "s");
    if (judged->kind == VERDICT_UNFINISHED && meant < disks) {
        add_moves(out, "After", judged->read->moves);
        builder_printf(out, ", the tower is not yet on peg %s.",
                       label(judged, game->puzzle->goal[0]));
    } else if (game->violation > HANOI_EMPTY_PEG && game->board.top[game->refused.from] > meant) {
        builder_printf(out, "Move %" PRIu64 " is illegal.", game->played + 1);
    } else {
        judge(judged, out);
    }
}

void verdict_judge(verdict *judged, const hanoi_lengths *lengths) {
    builder out = builder_over(judged->outcome, sizeof judged->outcome);
    judged->kind = judge(judged, &out);
    judged->remedy = judged->listing = json_null();
    if (!verdict_passes(judged)) {
        cause_find(judged, lengths);
    }
    if (judged->is_other_size) {
        out = builder_over(judged->outcome, sizeof judged->outcome);
        explain_as_asked(judged, &out);
    }
    /* An answer for another tower makes detours that its writer would not recognise. */
    if (judged->review.detour.move > 0 && !judged->is_other_size && !judged->diagnosis.fits) {
        out = builder_over(judged->detour, sizeof judged->detour);
        explain_detour(judged, &out);
    }
}
