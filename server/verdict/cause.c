#include "server/verdict/cause.h"

#include "server/verdict/faults.h"
#include "server/verdict/outcome.h"

_Static_assert((int)TRANSCRIPT_OPENING >= HANOI_OPENING, "a diagnosis needs the whole opening");

/* An answer has run away if it is this many times as long as the shortest. */
enum { RUNAWAY_FACTOR = 8 };

typedef struct {
    const verdict_evidence *evidence;
    const verdict_doubts *doubts;
    const hanoi_diagnosis *diagnosis;
    verdict_cause *cause;
    builder *out; /* over the cause's text */
} cause_writer;

static bool blames_recursion(const hanoi_diagnosis *diagnosis) {
    return diagnosis->faults > 0 || diagnosis->is_tied;
}

/* A misreading would hardly give the very moves of some tower or recursion. */
static bool accounts_for_moves(const hanoi_diagnosis *diagnosis) {
    bool fits_many = diagnosis->fits && diagnosis->meant.count >= HANOI_MIN_DIAGNOSED_DISKS;
    return fits_many || blames_recursion(diagnosis);
}

/* Whether the diagnosis saw only the answer's first moves. */
static bool outruns_opening(const verdict_evidence *evidence) {
    return evidence->transcript->moves > HANOI_OPENING;
}

static bool stops_early(const verdict_evidence *evidence) {
    const hanoi_review *review = &evidence->review;
    return outcome_find(evidence) == OUTCOME_UNFINISHED && review->knows_shortest &&
           review->detour.move == 0;
}

static void describe_tower(const cause_writer *writer, hanoi_task tower) {
    const verdict_evidence *evidence = writer->evidence;
    builder *out = writer->out;
    if (!writer->diagnosis->fits) {
        words_begin(out, "The moves may be meant");
    } else if (outruns_opening(evidence)) {
        words_begin(out, "The number of moves, and the first %d, are right", HANOI_OPENING);
    } else {
        words_begin(out, "These are the right moves");
    }
    builder_printf(out, " for a tower of %d disk%s from peg %s to peg %s.", tower.count,
                   words_plural(tower.count), evidence_peg(evidence, tower.from),
                   evidence_peg(evidence, tower.to));
}

static void explain_other_size(const cause_writer *writer, hanoi_task meant) {
    int asked = writer->evidence->puzzle->disks;
    builder *out = writer->out;
    words_begin(out, "Was the program given %d disk%s, not %d?", meant.count,
                words_plural(meant.count), asked);
    describe_tower(writer, meant);
    words_begin(out,
                "If it was given %d, look at the number that it starts with, and at its base case",
                asked);
    if (meant.count == asked + 1) {
        builder_add(out, ", which may make a move when n is 0");
    } else if (meant.count == asked - 1) {
        builder_add(out, ", which may print nothing");
    }
    builder_add(out, ".");
    if (stops_early(writer->evidence)) {
        words_begin(out, "It may also have stopped early.");
    }
}

static void explain_other_pegs(const cause_writer *writer, hanoi_task meant) {
    describe_tower(writer, meant);
    words_begin(writer->out, "In a recursion, look at the order of the pegs in its starting call.");
    if (meant.from == writer->evidence->puzzle->start[0] && !blames_recursion(writer->diagnosis)) {
        words_begin(writer->out, "In a loop, look at which way the smallest disk goes round: that "
                                 "depends on whether n is odd or even.");
    }
}

static bool has_other_pegs(const hanoi_puzzle *puzzle, hanoi_task tower) {
    return tower.from != puzzle->start[0] || tower.to != puzzle->goal[0];
}

static void offer_tower(const verdict_evidence *evidence, hanoi_task meant,
                        verdict_remedy *remedy) {
    const hanoi_puzzle *puzzle = evidence->puzzle;
    const notation_t *notation = &evidence->transcript->notation;
    if (evidence->by_position) {
        return; /* since these parameters would conflict with that */
    }
    remedy->condition = "If it was given that tower";
    if (has_other_pegs(puzzle, meant) && notation->has_labels) {
        remedy->condition = "If it was given that tower, with the pegs counted from 1";
    }
    if (meant.count != puzzle->disks) {
        remedy_add_number(remedy, "n", meant.count);
    }
    if (meant.from != puzzle->start[0]) {
        spelling_offer_peg(remedy, "from", meant.from, notation);
    }
    if (meant.to != puzzle->goal[0]) {
        spelling_offer_peg(remedy, "to", meant.to, notation);
    }
}

/* Says so if the answer seems to be for another tower than the puzzle's. */
static void explain_other_tower(const cause_writer *writer) {
    const verdict_evidence *evidence = writer->evidence;
    const hanoi_puzzle *puzzle = evidence->puzzle;
    hanoi_task meant = writer->diagnosis->meant;
    if (meant.count != puzzle->disks) {
        writer->cause->is_other_size = true;
        explain_other_size(writer, meant);
    } else if (has_other_pegs(puzzle, meant)) {
        explain_other_pegs(writer, meant);
    } else {
        return;
    }
    offer_tower(evidence, meant, &writer->cause->remedy);
}

/* Whether text that was not read could hold moves that belong among those that were diagnosed. It
 * could if it stands between them. The lines of a print that seems to be missing may also all stand
 * before or after the others. */
static bool may_lack_moves(const cause_writer *writer) {
    const hanoi_recursion *recursion = &writer->diagnosis->recursion;
    const excerpt_t *written = writer->evidence->transcript->written;
    uint64_t count = MIN(writer->evidence->transcript->moves, HANOI_OPENING);
    bool has_gaps = written[count - 1].line - written[0].line >= count;
    bool has_both_prints =
        hanoi_base_case_prints(recursion) && hanoi_times_run(recursion, HANOI_MOVE) > 0;
    return doubts_find(writer->doubts, DOUBT_OTHER_LINES) && (has_gaps || !has_both_prints);
}

static void withhold_blame(const cause_writer *writer) {
    verdict_remedy *remedy = &writer->cause->remedy;
    words_begin(writer->out, "No line of the program is blamed, since some of its output was not "
                             "read. If that holds moves, word them like the others.");
    if (!remedy_exists(remedy)) {
        *remedy = doubts_find(writer->doubts, DOUBT_OTHER_LINES)->remedy;
        remedy->condition = "If it holds none";
    }
}

static const char *for_which_tower(const cause_writer *writer) {
    return remedy_exists(&writer->cause->remedy) ? ", for that tower" : "";
}

/* A base case that moves at 0, and is otherwise right, solves a tower of one disk more. */
static bool may_count_from_0(const cause_writer *writer) {
    const hanoi_diagnosis *diagnosis = writer->diagnosis;
    bool moves_at_0 = diagnosis->recursion.parts[HANOI_BASE_CASE].flow == HANOI_MOVES_AT_0;
    bool is_legal_for_more = !writer->evidence->transcript->gauge.has_stopped;
    return moves_at_0 && is_legal_for_more && !remedy_exists(&writer->cause->remedy);
}

static void explain_faults(const cause_writer *writer) {
    const hanoi_diagnosis *diagnosis = writer->diagnosis;
    const notation_t *notation = &writer->evidence->transcript->notation;
    builder *out = writer->out;
    if (outruns_opening(writer->evidence)) {
        words_begin(out, "The first %d moves are", HANOI_OPENING);
    } else {
        words_begin(out, "This is");
    }
    builder_printf(out, " what the usual recursion prints with %d fault%s%s.", diagnosis->faults,
                   words_plural((uint64_t)diagnosis->faults), for_which_tower(writer));
    faults_explain(&diagnosis->recursion, notation, out);
    listing_write(&diagnosis->recursion, notation, &writer->cause->listing);
    if (may_count_from_0(writer)) {
        hanoi_task larger = diagnosis->meant;
        larger.count++;
        words_begin(out, "A tower of %d disks that count from 0 has the same moves.", larger.count);
        offer_tower(writer->evidence, larger, &writer->cause->remedy);
    }
}

static void explain_tie(const cause_writer *writer) {
    const notation_t *notation = &writer->evidence->transcript->notation;
    builder *out = writer->out;
    words_begin(out, "Different faults in a recursion would print this, so no line is marked.");
    words_begin(out, "One explanation%s:", for_which_tower(writer));
    faults_explain(&writer->diagnosis->recursion, notation, out);
    words_begin(out, "Another explanation:");
    faults_explain(&writer->diagnosis->rival, notation, out);
    if (remedy_exists(&writer->cause->remedy)) {
        words_begin(out, "Checking it as the tower that it was given may settle it.");
    } else if (doubts_find(writer->doubts, DOUBT_PEG_NAMES)) {
        words_begin(out, "Giving the pegs' names in their order may settle it.");
    } else {
        words_begin(out, "Printing the arguments of each call may settle it.");
    }
}

/* Whether the program seems never to end. One that reaches the goal does end, however long it
 * takes. So may one with no more moves than the usual recursion, which ignores any pegs past the
 * third. */
static bool has_run_away(const verdict_evidence *evidence) {
    uint64_t moves = evidence->transcript->moves;
    int disks = evidence->puzzle->disks;
    bool outruns_usual_recursion = disks < 64 && moves > UINT64_C(1) << disks;
    bool is_far_too_long = mpz_cmp_ui(evidence->review.shortest, moves / RUNAWAY_FACTOR) < 0;
    return outruns_opening(evidence) && outruns_usual_recursion && is_far_too_long &&
           !transcript_is_solved(evidence->transcript);
}

/* For an answer in which nothing else was found. */
static void explain_length(const cause_writer *writer) {
    const verdict_evidence *evidence = writer->evidence;
    builder *out = writer->out;
    if (stops_early(evidence)) {
        words_begin(out, "Each move is right, but they stop early. A program may have crashed: "
                         "look at its standard error.");
    } else if (has_run_away(evidence)) {
        words_begin(out, "There are far more moves than the puzzle needs. A call may not make n "
                         "smaller, or a loop may miss its end.");
    } else if (writer->diagnosis->needs_disks) {
        int more = MAX(evidence->puzzle->disks + 1, HANOI_MIN_DIAGNOSED_DISKS);
        words_begin(out,
                    "If a recursion printed this, run it with %d or %d disks to have its fault "
                    "named.",
                    more, more + 1);
    }
}

static void explain_diagnosis(const cause_writer *writer) {
    const hanoi_diagnosis *diagnosis = writer->diagnosis;
    if (diagnosis->meant.count > 0) {
        explain_other_tower(writer);
    }
    if (blames_recursion(diagnosis) && may_lack_moves(writer)) {
        withhold_blame(writer);
    } else if (diagnosis->faults > 0) {
        explain_faults(writer);
    } else if (diagnosis->is_tied) {
        explain_tie(writer);
    } else if (writer->out->size == 0 && writer->evidence->review.knows_shortest) {
        explain_length(writer);
    }
}

static bool names_peg_0(const verdict_evidence *evidence) {
    const hanoi_mistake *illegal = &evidence->review.illegal;
    if (illegal->violation != HANOI_NO_SUCH_PEG || evidence->transcript->notation.has_labels) {
        return false;
    }
    return illegal->made.from == 0 || illegal->made.to == 0;
}

static void explain_peg_0(const cause_writer *writer) {
    int pegs = writer->evidence->puzzle->pegs;
    notation_t from_0 = {0};
    notation_label_in_row(&from_0, '0', pegs);
    words_begin(writer->out, "Your pegs may count from 0.");
    writer->cause->remedy.condition = "If so";
    spelling_offer_labels(&writer->cause->remedy, &writer->evidence->given, &from_0, pegs);
}

/* Whether there is at most one move, where the puzzle needs more and the answer does not say that
 * one is all. */
static bool hardly_begins(const verdict_evidence *evidence) {
    const hanoi_review *review = &evidence->review;
    uint64_t moves = evidence->transcript->moves;
    if (moves > 1 || evidence->transcript->declared == 1) {
        return false;
    }
    return !review->knows_shortest || mpz_cmp_ui(review->shortest, moves) > 0;
}

static void explain_crash(const cause_writer *writer) {
    words_begin(writer->out,
                "A program that prints %s has usually crashed, or returned early. Look at its "
                "standard error, and at its base case.",
                writer->evidence->transcript->moves == 0 ? "no move" : "one move and then nothing");
}

static hanoi_diagnosis diagnose(const verdict_evidence *evidence, const verdict_doubts *doubts,
                                const hanoi_lengths *lengths) {
    const hanoi_puzzle *puzzle = evidence->puzzle;
    hanoi_answer answer = {evidence->transcript->opening, evidence->transcript->moves,
                           evidence->transcript->declared, evidence->transcript->gauge,
                           .pegs_guessed = doubts_find(doubts, DOUBT_PEG_NAMES) != NULL};
    hanoi_diagnosis diagnosis = hanoi_diagnose(lengths, puzzle, &answer);

    /* Legal moves that take the whole tower to another peg show best which tower was meant. */
    int peg = evidence_tower_peg(evidence);
    bool has_moved_tower = peg > 0 && peg != puzzle->start[0];
    if (diagnosis.meant.count > 0 && has_moved_tower && !blames_recursion(&diagnosis)) {
        diagnosis.meant = hanoi_task_tower(puzzle->disks, puzzle->start[0], peg, puzzle->pegs);
    }
    return diagnosis;
}

void cause_find(const verdict_evidence *evidence, const verdict_doubts *doubts,
                const hanoi_lengths *lengths, verdict_cause *cause) {
    cause->diagnosis = diagnose(evidence, doubts, lengths);
    builder out = builder_over(cause->text, sizeof cause->text);
    cause_writer writer = {evidence, doubts, &cause->diagnosis, cause, &out};
    if (doubts_unsettle_reading(doubts) && !accounts_for_moves(&cause->diagnosis)) {
        return;
    }
    if (names_peg_0(evidence)) {
        explain_peg_0(&writer);
    } else if (hardly_begins(evidence)) {
        explain_crash(&writer);
    } else {
        explain_diagnosis(&writer);
    }
}
