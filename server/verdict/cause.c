#include "server/verdict/cause.h"

#include "core/base/json.h"
#include "server/api/encode.h"
#include "server/verdict/recursion.h"

#include <string.h>
#include <sys/param.h>

_Static_assert((int)TRANSCRIPT_OPENING >= HANOI_OPENING, "a diagnosis needs the whole opening");

enum { RUNAWAY_FACTOR = 8 };

/* The verdict's doubt with that code, or NULL. One that was assumed is not among them. */
static json_t *find_doubt(const verdict *judged, const char *code) {
    for (size_t i = 0; i < json_array_size(judged->doubts); i++) {
        json_t *doubt = json_array_get(judged->doubts, i);
        if (strcmp(json_string_value(json_object_get(doubt, "code")), code) == 0) {
            return doubt;
        }
    }
    return NULL;
}

static bool blames_code(const hanoi_diagnosis *found) {
    return found->faults > 0 || found->is_tied;
}

/* Whether lines that might be moves could belong among those that were diagnosed. The lines of a
 * print that seems to be missing may all stand before or after the others. */
static bool may_lack_moves(const verdict *judged) {
    const transcript *read = judged->read;
    const hanoi_recursion *code = &judged->diagnosis.code;
    uint64_t count = MIN(read->moves, HANOI_OPENING);
    bool has_gaps = read->written[count - 1].line - read->written[0].line >= count;
    bool has_prints = hanoi_times_run(code, HANOI_BASE_CASE) && hanoi_times_run(code, HANOI_MOVE);
    return find_doubt(judged, "other_lines") && (has_gaps || !has_prints);
}

/* The peg that legal moves have taken the whole tower to, or 0. */
static uint8_t end_of_tower(const hanoi_game *game) {
    hanoi_puzzle done = *game->puzzle;
    hanoi_board_position(&game->board, done.goal);
    return game->violation == HANOI_LEGAL && hanoi_puzzle_is_between_towers(&done) ? done.goal[0]
                                                                                   : 0;
}

static void suggest(verdict *judged, const char *condition, json_t *remedy) {
    builder out = builder_over(judged->advice, sizeof judged->advice);
    builder_printf(&out, "%s, use ", condition);
    request_add_remedy(judged->asked, remedy, &out);
    json_decref(judged->remedy);
    judged->remedy = remedy;
}

static json_t *with_changed(json_t *remedy, const char *name, int asked, int meant) {
    return meant == asked ? remedy
                          : jsontext_join(remedy, json_pack("{so}", name,
                                                            encode_small_count((uint64_t)meant)));
}

static bool stops_early(const verdict *judged) {
    return judged->kind == VERDICT_UNFINISHED && judged->review.knows_shortest &&
           judged->review.detour.move == 0;
}

static void describe_tower(const verdict *judged, builder *out) {
    hanoi_task meant = judged->diagnosis.meant;
    if (!judged->diagnosis.fits) {
        builder_add(out, " The moves may be meant");
    } else if (judged->read->moves > HANOI_OPENING) {
        builder_printf(out, " The number of moves, and the first %d, are right", HANOI_OPENING);
    } else {
        builder_add(out, " These are the right moves");
    }
    builder_printf(out, " for a tower of %d disk%s from peg %s to peg %s.", meant.count,
                   meant.count == 1 ? "" : "s", notation_label(&judged->read->style, meant.from),
                   notation_label(&judged->read->style, meant.to));
}

static void explain_size(const verdict *judged, builder *out) {
    int asked = judged->read->game.puzzle->disks, meant = judged->diagnosis.meant.count;
    builder_printf(out, " Was the program given %d disk%s, not %d?", meant, meant == 1 ? "" : "s",
                   asked);
    describe_tower(judged, out);
    builder_printf(
        out,
        " If it was given %d, look at the number that it starts with, and at its base case%s.%s",
        asked,
        meant == asked + 1   ? ", which may make a move when n is 0"
        : meant == asked - 1 ? ", which may print nothing"
                             : "",
        stops_early(judged) ? " It may also have stopped early." : "");
}

static void explain_pegs(const verdict *judged, builder *out) {
    const hanoi_diagnosis *found = &judged->diagnosis;
    describe_tower(judged, out);
    builder_add(out, " In a recursion, look at the order of the pegs in its starting call.");
    if (found->meant.from == judged->read->game.puzzle->start[0] && !blames_code(found)) {
        builder_add(out, " In a loop, look at which way the smallest disk goes round: that depends "
                         "on whether n is odd or even.");
    }
}

static void explain_other_tower(verdict *judged, builder *out) {
    const hanoi_puzzle *puzzle = judged->read->game.puzzle;
    hanoi_task *meant = &judged->diagnosis.meant;
    uint8_t end = end_of_tower(&judged->read->game);
    if (end && !blames_code(&judged->diagnosis)) {
        *meant = hanoi_task_tower(puzzle->disks, puzzle->start[0], end, puzzle->pegs);
    }
    bool has_other_pegs = meant->from != puzzle->start[0] || meant->to != puzzle->goal[0];
    judged->is_other_size = meant->count != puzzle->disks;
    if (!judged->is_other_size && !has_other_pegs) {
        return;
    }
    (judged->is_other_size ? explain_size : explain_pegs)(judged, out);
    if (!judged->by_position) { /* with which these parameters would conflict */
        json_t *remedy = with_changed(json_object(), "n", puzzle->disks, meant->count);
        remedy = with_changed(remedy, "from", puzzle->start[0], meant->from);
        suggest(judged,
                has_other_pegs && judged->read->style.has_labels
                    ? "If it was given that tower, with the pegs counted from 1"
                    : "If it was given that tower",
                with_changed(remedy, "to", puzzle->goal[0], meant->to));
    }
}

static void explain_faults(const verdict *judged, builder *out) {
    const hanoi_diagnosis *found = &judged->diagnosis;
    if (judged->read->moves > HANOI_OPENING) {
        builder_printf(out, " The first %d moves are", HANOI_OPENING);
    } else {
        builder_add(out, " This is");
    }
    builder_printf(out, " what the usual recursion prints with %d fault%s%s.", found->faults,
                   found->faults == 1 ? "" : "s", *judged->advice ? ", for that tower" : "");
    recursion_explain(&found->code, &judged->read->style, out);
}

static void explain_tie(const verdict *judged, builder *out) {
    builder_printf(out,
                   " Different faults in a recursion would print this, so no line is marked. One "
                   "explanation%s:",
                   *judged->advice ? ", for that tower" : "");
    recursion_explain(&judged->diagnosis.code, &judged->read->style, out);
    builder_add(out, " Another explanation:");
    recursion_explain(&judged->diagnosis.rival, &judged->read->style, out);
    builder_printf(out, " %s may settle it.",
                   *judged->advice                   ? "Checking it as the tower that it was given"
                   : find_doubt(judged, "peg_names") ? "Giving the pegs' names in their order"
                                                     : "Printing the arguments of each call");
}

/* For an answer in which nothing else was found. */
static void explain_length(const verdict *judged, builder *out) {
    uint64_t moves = judged->read->moves;
    if (stops_early(judged)) {
        builder_add(out, " Each move is right, but they stop early. A program may have crashed: "
                         "look at its standard error.");
    } else if (moves > HANOI_OPENING &&
               mpz_cmp_ui(judged->review.shortest, moves / RUNAWAY_FACTOR) < 0) {
        builder_add(out, " There are far more moves than the puzzle needs. A call may not make n "
                         "smaller, or a loop may miss its end.");
    } else if (judged->diagnosis.needs_disks) {
        int more = MAX(judged->read->game.puzzle->disks + 1, 3);
        builder_printf(out,
                       " If a recursion printed this, run it with %d or %d disks to have its "
                       "fault named.",
                       more, more + 1);
    }
}

static void explain_diagnosis(verdict *judged, builder *out) {
    const hanoi_diagnosis *found = &judged->diagnosis;
    if (found->meant.count > 0) {
        explain_other_tower(judged, out);
    }
    if (blames_code(found) && may_lack_moves(judged)) {
        builder_add(out, " No line of the program is blamed, since some of its output was not "
                         "read. If that holds moves, word them like the others.");
        if (!*judged->advice) {
            json_t *remedy = json_object_get(find_doubt(judged, "other_lines"), "remedy");
            suggest(judged, "If it holds none", json_incref(remedy));
        }
    } else if (found->faults > 0) {
        explain_faults(judged, out);
        judged->listing = recursion_listing(&found->code, &judged->read->style);
    } else if (found->is_tied) {
        explain_tie(judged, out);
    } else if (out->size == 0 && judged->review.knows_shortest) {
        explain_length(judged, out);
    }
}

static bool names_peg_0(const verdict *judged) {
    const hanoi_mistake *illegal = &judged->review.illegal;
    return illegal->violation == HANOI_NO_SUCH_PEG && !judged->read->style.has_labels &&
           (illegal->made.from == 0 || illegal->made.to == 0);
}

void cause_find(verdict *judged, const hanoi_lengths *lengths) {
    const transcript *read = judged->read;
    const hanoi_puzzle *puzzle = read->game.puzzle;
    hanoi_answer answer = {read->opening, read->moves, read->declared,
                           .pegs_guessed = find_doubt(judged, "peg_names")};
    judged->diagnosis = hanoi_diagnose(lengths, puzzle, answer);
    builder out = builder_over(judged->cause, sizeof judged->cause);
    bool needs_more =
        !judged->review.knows_shortest || mpz_cmp_ui(judged->review.shortest, read->moves) > 0;
    if (names_peg_0(judged)) {
        builder_add(&out, " Your pegs may count from 0.");
        suggest(judged, "If so",
                json_pack("{ss#}", "labels", "0,1,2,3,4,5,6,7,8", 2 * puzzle->pegs - 1));
    } else if (read->moves <= 1 && needs_more) {
        builder_printf(&out,
                       " A program that prints %s has usually crashed, or returned early. Look at "
                       "its standard error, and at its base case.",
                       read->moves == 0 ? "no move" : "one move and then nothing");
    } else {
        explain_diagnosis(judged, &out);
    }
}
