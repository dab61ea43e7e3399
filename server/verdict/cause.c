#include "server/verdict/cause.h"

#include "server/verdict/blame.h"
#include "server/verdict/other_tower.h"
#include "server/verdict/outcome.h"

/* An answer has run away if it is this many times as long as the shortest. */
enum { RUNAWAY_FACTOR = 8 };

static bool names_peg_0(const verdict_evidence *evidence) {
    const hanoi_mistake *illegal = &evidence->review.illegal;
    if (illegal->violation != HANOI_NO_SUCH_PEG || evidence->transcript->notation.has_labels) {
        return false;
    }
    return illegal->made.from == 0 || illegal->made.to == 0;
}

static void explain_peg_0(const verdict_evidence *evidence, verdict_remedy *remedy, builder *out) {
    int pegs = evidence->puzzle->pegs;
    notation_t from_0 = {0};
    notation_label_in_row(&from_0, '0', pegs);
    words_begin(out, "Your pegs may count from 0.");
    remedy->condition = "If so";
    spelling_offer_labels(remedy, &evidence->given, &from_0, pegs);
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

static void explain_crash(const verdict_evidence *evidence, builder *out) {
    words_begin(out,
                "A program that prints %s has usually crashed, or returned early. Look at its "
                "standard error, and at its base case.",
                evidence->transcript->moves == 0 ? "no move" : "one move and then nothing");
}

/* Whether the program seems never to end. */
static bool has_run_away(const verdict_evidence *evidence) {
    if (transcript_is_solved(evidence->transcript) || !evidence_outruns_opening(evidence)) {
        return false;
    }
    uint64_t moves = evidence->transcript->moves;
    int disks = evidence->puzzle->disks;
    bool is_far_too_long = mpz_cmp_ui(evidence->review.shortest, moves / RUNAWAY_FACTOR) < 0;
    /* On 4 pegs or more the usual recursion is far too long as well, and yet it ends. */
    bool outruns_usual_recursion = disks < 64 && moves > UINT64_C(1) << disks;
    return is_far_too_long && outruns_usual_recursion;
}

static void explain_length(const verdict_evidence *evidence, const hanoi_diagnosis *diagnosis,
                           builder *out) {
    if (!evidence->review.knows_shortest) {
        return;
    }
    if (outcome_stops_early(evidence)) {
        words_begin(out, "Each move is right, but they stop early. A program may have crashed: "
                         "look at its standard error.");
    } else if (has_run_away(evidence)) {
        words_begin(out, "There are far more moves than the puzzle needs. A call may not make n "
                         "smaller, or a loop may miss its end.");
    } else if (diagnosis->needs_more_disks) {
        int more = MAX(evidence->puzzle->disks + 1, HANOI_MIN_DIAGNOSED_DISKS);
        words_begin(out,
                    "If a recursion printed this, run it with %d or %d disks to have its fault "
                    "named.",
                    more, more + 1);
    }
}

static bool is_for_other_tower(const hanoi_puzzle *puzzle, const hanoi_diagnosis *diagnosis) {
    hanoi_task meant = diagnosis->meant;
    return hanoi_names_tower(diagnosis) &&
           (meant.count != puzzle->disks || other_tower_has_other_pegs(puzzle, meant));
}

static void explain_other_tower(const verdict_evidence *evidence, verdict_cause *cause,
                                builder *out) {
    const hanoi_diagnosis *diagnosis = &cause->diagnosis;
    cause->is_other_size = diagnosis->meant.count != evidence->puzzle->disks;
    if (cause->is_other_size) {
        other_tower_explain_size(evidence, diagnosis, out);
    } else {
        other_tower_explain_pegs(evidence, diagnosis, out);
    }
    other_tower_offer(evidence, diagnosis->meant, &cause->remedy);
}

/* A program may be given another tower and have faults too, so the two causes can both be told. */
static void explain_diagnosis(const verdict_evidence *evidence, const verdict_doubts *doubts,
                              verdict_cause *cause, builder *out) {
    const hanoi_diagnosis *diagnosis = &cause->diagnosis;
    if (is_for_other_tower(evidence->puzzle, diagnosis)) {
        explain_other_tower(evidence, cause, out);
    }
    if (hanoi_blames_recursion(diagnosis)) {
        blame_grounds grounds = {evidence, doubts, diagnosis,
                                 .offers_tower = remedy_exists(&cause->remedy)};
        blame_explain(&grounds, &cause->remedy, &cause->listing, out);
    }
}

static hanoi_diagnosis diagnose(const verdict_evidence *evidence, const verdict_doubts *doubts,
                                const hanoi_lengths *lengths) {
    const hanoi_puzzle *puzzle = evidence->puzzle;
    const transcript_t *transcript = evidence->transcript;
    hanoi_answer answer = {transcript->opening, transcript->moves, transcript->declared,
                           transcript->gauge,
                           .pegs_guessed = doubts_find(doubts, DOUBT_PEG_NAMES) != NULL};
    hanoi_diagnosis diagnosis = hanoi_diagnose(lengths, puzzle, &answer);

    /* The diagnosis has not seen where the game ended. Legal moves that take the whole tower to
     * another peg are better evidence of which tower was meant. */
    int peg = evidence_tower_peg(evidence);
    bool has_moved_tower = peg > 0 && peg != puzzle->start[0];
    if (has_moved_tower && hanoi_names_tower(&diagnosis) && !hanoi_blames_recursion(&diagnosis)) {
        hanoi_task moved = hanoi_task_tower(puzzle->disks, puzzle->start[0], peg, puzzle->pegs);
        diagnosis.fits = diagnosis.fits && diagnosis.meant.count == moved.count &&
                         diagnosis.meant.to == moved.to;
        diagnosis.meant = moved;
    }
    return diagnosis;
}

/* Doubts may suggest a misreading, but one would hardly give the very moves of some recursion, or
 * of a tower that is not tiny. */
static bool may_be_misread(const verdict_doubts *doubts, const hanoi_diagnosis *diagnosis) {
    bool fits_tower = diagnosis->fits && diagnosis->meant.count >= HANOI_MIN_DIAGNOSED_DISKS;
    return doubts_suggest_misreading(doubts) && !fits_tower && !hanoi_blames_recursion(diagnosis);
}

void cause_find(const verdict_evidence *evidence, const verdict_doubts *doubts,
                const hanoi_lengths *lengths, verdict_cause *cause) {
    cause->diagnosis = diagnose(evidence, doubts, lengths);
    const hanoi_diagnosis *diagnosis = &cause->diagnosis;
    if (may_be_misread(doubts, diagnosis)) {
        return;
    }
    builder out = builder_over(cause->text, sizeof cause->text);
    if (names_peg_0(evidence)) {
        explain_peg_0(evidence, &cause->remedy, &out);
    } else if (hardly_begins(evidence)) {
        explain_crash(evidence, &out);
    } else if (is_for_other_tower(evidence->puzzle, diagnosis) ||
               hanoi_blames_recursion(diagnosis)) {
        explain_diagnosis(evidence, doubts, cause, &out);
    } else {
        explain_length(evidence, diagnosis, &out);
    }
}
