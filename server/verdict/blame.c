#include "server/verdict/blame.h"

#include "server/verdict/faults.h"
#include "server/verdict/other_tower.h"
#include "server/verdict/words.h"

/* Whether the opening's moves take up more lines than one each. */
static bool has_lines_between_moves(const transcript_t *transcript) {
    uint64_t moves = MIN(transcript->moves, HANOI_OPENING);
    uint64_t lines = transcript->written[moves - 1].line - transcript->written[0].line + 1;
    return lines > moves;
}

/* Whether text that was not read could hold moves that would change the diagnosis. It could if it
 * stands between the moves. If a print seems to be missing, it could wherever it stands, as it may
 * be that print's output. */
static bool unread_text_matters(const blame_grounds *grounds) {
    const hanoi_recursion *recursion = &grounds->diagnosis->recursion;
    bool lacks_print =
        !hanoi_base_case_prints(recursion) || hanoi_times_run(recursion, HANOI_MOVE) == 0;
    return lacks_print || has_lines_between_moves(grounds->evidence->transcript);
}

static void withhold_blame(const blame_grounds *grounds, const verdict_doubt *unread_text,
                           verdict_remedy *remedy, builder *out) {
    words_begin(out, "No line of the program is blamed, since some of its output was not read. If "
                     "that holds moves, word them like the others.");
    if (!grounds->offers_tower) {
        *remedy = unread_text->remedy;
        remedy->condition = "If it holds none";
    }
}

static const char *for_which_tower(const blame_grounds *grounds) {
    return grounds->offers_tower ? ", for that tower" : "";
}

static void explain_tie(const blame_grounds *grounds, builder *out) {
    const notation_t *notation = &grounds->evidence->transcript->notation;
    words_begin(out, "Different faults in a recursion would print this, so no line is marked.");
    words_begin(out, "One explanation%s:", for_which_tower(grounds));
    faults_explain(&grounds->diagnosis->recursion, notation, out);
    words_begin(out, "Another explanation:");
    faults_explain(&grounds->diagnosis->rival, notation, out);
    if (grounds->offers_tower) {
        words_begin(out, "Checking it as the tower that it was given may settle it.");
    } else if (doubts_find(grounds->doubts, DOUBT_PEG_NAMES)) {
        words_begin(out, "Giving the pegs' names in their order may settle it.");
    } else {
        words_begin(out, "Printing the arguments of each call may settle it.");
    }
}

static void explain_faults(const blame_grounds *grounds, builder *out) {
    const hanoi_diagnosis *diagnosis = grounds->diagnosis;
    if (evidence_outruns_opening(grounds->evidence)) {
        words_begin(out, "The first %d moves are", HANOI_OPENING);
    } else {
        words_begin(out, "This is");
    }
    builder_printf(out, " what the usual recursion prints with %d fault%s%s.", diagnosis->faults,
                   words_plural((uint64_t)diagnosis->faults), for_which_tower(grounds));
    faults_explain(&diagnosis->recursion, &grounds->evidence->transcript->notation, out);
}

/* A base case that makes a move at 0 is no fault if the smallest disk is called 0. The program then
 * moves one disk more than was asked for, so its moves must be legal on a taller tower. */
static bool may_count_disks_from_0(const blame_grounds *grounds) {
    hanoi_phrase base_case = grounds->diagnosis->recursion.parts[HANOI_BASE_CASE];
    bool is_legal_on_taller_tower = !grounds->evidence->transcript->gauge.has_stopped;
    return base_case.flow == HANOI_MOVES_AT_0 && is_legal_on_taller_tower;
}

static void offer_taller_tower(const blame_grounds *grounds, verdict_remedy *remedy, builder *out) {
    hanoi_task taller = grounds->diagnosis->meant;
    taller.count++;
    words_begin(out, "A tower of %d disks that count from 0 has the same moves.", taller.count);
    other_tower_offer(grounds->evidence, taller, remedy);
}

void blame_explain(const blame_grounds *grounds, verdict_remedy *remedy, verdict_listing *listing,
                   builder *out) {
    const hanoi_diagnosis *diagnosis = grounds->diagnosis;
    const verdict_doubt *unread_text = doubts_find(grounds->doubts, DOUBT_OTHER_LINES);
    if (unread_text && unread_text_matters(grounds)) {
        withhold_blame(grounds, unread_text, remedy, out);
    } else if (diagnosis->is_tied) {
        explain_tie(grounds, out);
    } else {
        explain_faults(grounds, out);
        listing_write(&diagnosis->recursion, &grounds->evidence->transcript->notation, listing);
        if (!grounds->offers_tower && may_count_disks_from_0(grounds)) {
            offer_taller_tower(grounds, remedy, out);
        }
    }
}
