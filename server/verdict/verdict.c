#include "server/verdict/verdict.h"

void verdict_judge(const verdict_evidence *evidence, const hanoi_lengths *lengths,
                   hanoi_verdict *verdict) {
    *verdict =
        (hanoi_verdict){.evidence = evidence, .outcome = outcome_find(evidence), .caveat = ""};
    verdict_cause *cause = &verdict->cause;
    doubts_list(evidence, &verdict->doubts);
    if (!outcome_passes(verdict->outcome)) {
        cause_find(evidence, &verdict->doubts, lengths, cause);
        if (doubts_suggest_misreading(&verdict->doubts)) {
            verdict->caveat = "The reading of this answer is unsure, so look at its doubts first.";
        }
    }

    builder out = builder_over(verdict->outcome_text, sizeof verdict->outcome_text);
    if (cause->is_other_size) {
        outcome_explain_other_size(evidence, cause->diagnosis.meant.count, &out);
    } else {
        outcome_explain(evidence, &out);
    }

    /* An answer for another tower makes detours that its writer would not recognise. */
    bool suits_other_tower = cause->is_other_size || cause->diagnosis.fits;
    if (evidence->review.detour.move > 0 && !suits_other_tower) {
        out = builder_over(verdict->detour_text, sizeof verdict->detour_text);
        outcome_explain_detour(evidence, &out);
    }
}
