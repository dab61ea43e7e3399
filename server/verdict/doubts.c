#include "server/verdict/doubts.h"

#include "server/verdict/words.h"

#include <inttypes.h>

/* Each reason follows "Line N", and % quotes that line. One that breaks off is ended by its
 * finish_ function below. The condition is that of the remedy. */
static const struct {
    const char *code, *reason, *condition;
} DOUBTS[ALL_DOUBT_KINDS] = {
    [DOUBT_OTHER_LINES] =
        {"other_lines", ", %, has text that was not read. It might hold a move or a wrong total.",
         "If that text does not matter"},
    [DOUBT_STRAY_MOVE] = {"stray_move",
                          ", %, was played as a move, but no other is worded like it, so it might "
                          "be a prompt or a remark.",
                          "If it is a move"},
    [DOUBT_EARLIER_ANSWER] = {"earlier_answer",
                              ", %, might hold moves or a wrong total, but it stands before the "
                              "last answer, and only that one was judged.",
                              "If the text before that answer does not matter"},
    [DOUBT_PEG_NAMES] = {"peg_names",
                         ", %, does not say which peg is which, so a tower on the wrong peg could "
                         "pass. In order, they were taken to be ",
                         "If that is their order"},
    [DOUBT_DISK_NUMBERS] = {"disk_numbers",
                            ", %, does not call the smallest disk 1. The disks "
                            "were judged in the numbering that the moves keep to.",
                            "If the disks are meant to be numbered so"},
    [DOUBT_COLUMNS] = {"columns",
                       ", %, was read by its form, but a number or a letter in it may be missing, "
                       "be out of turn, or mean something else.",
                       "If they were read as they are meant"},
    [DOUBT_ENDLESS] = {"endless",
                       " is as far as was read: 64 MiB had come no nearer to a "
                       "solution, so the program seems never to end.",
                       "If the rest does not matter"},
    [DOUBT_FROM_TO] = {"from_to",
                       ", %, names the pegs so that the request could mean a peg's name, or its "
                       "place in the row. It was taken as a place: ",
                       "If that is right"},
};

const char *doubt_code(int kind) {
    return DOUBTS[kind].code;
}

static bool is_assumed(const verdict_evidence *evidence, int kind) {
    return evidence->assumed & 1U << kind;
}

/* Each finish_ function adds the rest of a reason, and the remedy that settles the doubt. */
static void finish_peg_names(const verdict_evidence *evidence, verdict_doubt *doubt,
                             builder *reason) {
    const notation_t *notation = &evidence->transcript->notation;
    notation_add_labels(reason, notation, evidence->puzzle->pegs);
    builder_add(reason, ".");
    int peg = evidence_tower_peg(evidence);
    if (peg > 0) {
        words_begin(reason, "The tower ended on %s.", evidence_peg(evidence, peg));
    }
    spelling_offer_labels(&doubt->remedy, &evidence->given, notation, evidence->puzzle->pegs);
}

static void finish_columns(const verdict_evidence *evidence, verdict_doubt *doubt,
                           builder *reason) {
    const notation_t *other = &evidence->transcript->other;
    words_begin(reason, "The moves do better as \"%s\".", other->template);
    doubt->remedy.condition = "If they are meant so";
    remedy_add(&doubt->remedy, "template", other->template);
    spelling_offer_labels(&doubt->remedy, &evidence->given, other, evidence->puzzle->pegs);
}

static void finish_from_to(const verdict_evidence *evidence, verdict_doubt *doubt,
                           builder *reason) {
    spelling_add_meaning(&evidence->given, &evidence->transcript->notation, reason);
    builder_add(reason, ".");
    spelling_offer_pegs(&doubt->remedy, &evidence->given, &evidence->transcript->notation);
}

/* The remedy for any other doubt. It replaces the request's `assume`, so it repeats that. */
static void offer_to_assume(const verdict_evidence *evidence, verdict_doubt *doubt) {
    builder codes = remedy_compose(&doubt->remedy, "assume");
    for (int kind = 0; kind < ALL_DOUBT_KINDS; kind++) {
        if (kind == doubt->kind || is_assumed(evidence, kind)) {
            builder_printf(&codes, "%s%s", codes.size > 0 ? "," : "", DOUBTS[kind].code);
        }
    }
    doubt->only_assumes = true;
}

/* The first text that a kind of doubt concerns, or NULL if there is no such doubt. */
static const excerpt_t *text_doubted(const verdict_evidence *evidence, int kind) {
    if (kind == DOUBT_FROM_TO) {
        /* A request whose own labels are ambiguous is refused before it gets here. So the labels
         * come from the moves, and the first move shows them. */
        bool is_ambiguous =
            spelling_is_ambiguous(&evidence->given, &evidence->transcript->notation);
        return is_ambiguous ? &evidence->transcript->written[0] : NULL;
    }
    const excerpt_t *first = &evidence->transcript->doubts[kind];
    return first->line > 0 ? first : NULL;
}

static void word_doubt(const verdict_evidence *evidence, int kind, verdict_doubt *doubt) {
    const excerpt_t *first = text_doubted(evidence, kind);
    *doubt = (verdict_doubt){kind, first->line, .remedy.condition = DOUBTS[kind].condition};
    builder reason = builder_over(doubt->reason, sizeof doubt->reason);
    builder_printf(&reason, "Line %" PRIu64, first->line);
    words_add_quoting(&reason, DOUBTS[kind].reason, first);
    if (kind == DOUBT_OTHER_LINES) {
        words_warn_of_missed_answer(&reason, evidence->transcript);
    }
    if (kind == DOUBT_PEG_NAMES) {
        finish_peg_names(evidence, doubt, &reason);
    } else if (kind == DOUBT_COLUMNS && evidence->transcript->other.format) {
        finish_columns(evidence, doubt, &reason);
    } else if (kind == DOUBT_FROM_TO) {
        finish_from_to(evidence, doubt, &reason);
    } else {
        offer_to_assume(evidence, doubt);
    }
}

void doubts_list(const verdict_evidence *evidence, verdict_doubts *doubts) {
    doubts->count = 0;
    for (int kind = 0; kind < ALL_DOUBT_KINDS; kind++) {
        if (text_doubted(evidence, kind) && !is_assumed(evidence, kind)) {
            word_doubt(evidence, kind, &doubts->items[doubts->count++]);
        }
    }
}

const verdict_doubt *doubts_find(const verdict_doubts *doubts, int kind) {
    for (int i = 0; i < doubts->count; i++) {
        if (doubts->items[i].kind == kind) {
            return &doubts->items[i];
        }
    }
    return NULL;
}

/* Text that was left unread is common around a right reading, and so is a single guess. A guess at
 * what a move is, along with any other doubt, is how a misreading looks. */
bool doubts_suggest_misreading(const verdict_doubts *doubts) {
    bool has_guessed_moves = doubts_find(doubts, DOUBT_PEG_NAMES) ||
                             doubts_find(doubts, DOUBT_COLUMNS) ||
                             doubts_find(doubts, DOUBT_STRAY_MOVE);
    return has_guessed_moves && doubts->count > 1;
}
