#include "server/verdict/doubts.h"

#include "server/verdict/words.h"

#include <inttypes.h>

/* Each reason follows "Line N", and % quotes that line. The condition is that of the remedy. */
static const struct {
    const char *code, *reason, *condition;
} DOUBTS[DOUBT_KINDS] = {
    [DOUBT_OTHER_LINES] =
        {"other_lines", ", %, has text that was not read. It might hold a move or a wrong total.",
         "If that text does not matter"},
    [DOUBT_STRAY_MOVE] = {"stray_move",
                          ", %, was played as a move, but no other is worded like it, so it might "
                          "be a prompt or a remark.",
                          "If it is a move"},
    [DOUBT_EARLIER_ANSWER] = {"earlier_answer",
                              ", %, might hold moves, but it stands before the last answer, and "
                              "only that one was judged.",
                              "If the text before that answer does not matter"},
    [DOUBT_PEG_NAMES] = {"peg_names",
                         ", %, does not say which peg is which, so a tower on the wrong peg could "
                         "pass. In order, they were taken to be ",
                         "If that is their order"},
    [DOUBT_DISK_NUMBERS] = {"disk_numbers",
                            ", %, does not call the smallest disk 1. The disks "
                            "were judged in the numbering that the moves keep to.",
                            "If the disks are meant to be numbered so"},
    [DOUBT_COLUMNS] =
        {"columns",
         ", %, was read by its form, but its numbers and letters may mean something else.",
         "If they were read as they are meant"},
    [DOUBT_ENDLESS] = {"endless",
                       " is as far as was read: 64 MiB had come no nearer to a "
                       "solution, so the program seems never to end.",
                       "If the rest does not matter"},
};

const char *doubt_code(doubt_kind kind) {
    return DOUBTS[kind].code;
}

static bool is_assumed(const verdict_evidence *evidence, doubt_kind kind) {
    return evidence->assumed & 1U << kind;
}

static void offer_labels(const verdict_evidence *evidence, verdict_doubt *doubt, builder *reason) {
    const notation *style = &evidence->transcript->style;
    notation_add_labels(reason, style, evidence->puzzle->pegs);
    builder_add(reason, ".");
    int peg = evidence_tower_peg(evidence);
    if (peg > 0) {
        words_begin(reason, "The tower ended on %s.", evidence_peg(evidence, peg));
    }
    remedy_add_labels(&doubt->remedy, style, evidence->puzzle->pegs);
}

static void offer_other_template(const verdict_evidence *evidence, verdict_doubt *doubt,
                                 builder *reason) {
    const notation *other = &evidence->transcript->other;
    words_begin(reason, "The moves do better as \"%s\".", other->template);
    doubt->remedy.condition = "If they are meant so";
    remedy_add(&doubt->remedy, "template", other->template);
    remedy_add_labels(&doubt->remedy, other, evidence->puzzle->pegs);
}

/* The new list replaces the request's, so it repeats what that holds. */
static void offer_to_assume(const verdict_evidence *evidence, verdict_doubt *doubt) {
    builder codes = remedy_compose(&doubt->remedy, "assume");
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        if (kind == doubt->kind || is_assumed(evidence, kind)) {
            builder_printf(&codes, "%s%s", codes.size > 0 ? "," : "", DOUBTS[kind].code);
        }
    }
    doubt->only_assumes = true;
}

static void word_doubt(const verdict_evidence *evidence, doubt_kind kind, verdict_doubt *doubt) {
    const excerpt *first = &evidence->transcript->doubts[kind];
    *doubt = (verdict_doubt){kind, first->line, .remedy.condition = DOUBTS[kind].condition};
    builder reason = builder_over(doubt->reason, sizeof doubt->reason);
    builder_printf(&reason, "Line %" PRIu64, first->line);
    words_add_quoting(&reason, DOUBTS[kind].reason, first);
    if (kind == DOUBT_PEG_NAMES) {
        offer_labels(evidence, doubt, &reason);
    } else if (kind == DOUBT_COLUMNS && evidence->transcript->other.format) {
        offer_other_template(evidence, doubt, &reason);
    } else {
        offer_to_assume(evidence, doubt);
    }
}

void doubts_list(const verdict_evidence *evidence, verdict_doubts *doubts) {
    doubts->count = 0;
    for (doubt_kind kind = 0; kind < DOUBT_KINDS; kind++) {
        if (evidence->transcript->doubts[kind].line > 0 && !is_assumed(evidence, kind)) {
            word_doubt(evidence, kind, &doubts->items[doubts->count++]);
        }
    }
}

const verdict_doubt *doubts_find(const verdict_doubts *doubts, doubt_kind kind) {
    for (int i = 0; i < doubts->count; i++) {
        if (doubts->items[i].kind == kind) {
            return &doubts->items[i];
        }
    }
    return NULL;
}
