#include "server/verdict/spelling.h"

/* The peg that has the text for its label, if that is not `peg`, or else 0. */
static int other_peg_labelled(const notation_t *notation, span text, int peg) {
    for (int other = 1; other <= HANOI_MAX_PEGS; other++) {
        if (other != peg && span_is_any_case(text, notation_label(notation, other))) {
            return other;
        }
    }
    return 0;
}

bool spelling_is_ambiguous(const spelt_pegs *given, const notation_t *notation) {
    for (int i = 0; i < given->count; i++) {
        if (!other_peg_labelled(notation, given->items[i].written, given->items[i].peg)) {
            return false;
        }
    }
    return given->count > 0;
}

/* Writes one of a peg's spellings, which are counted from 0. Those of peg 2 are 2, B, 02, 002… */
static void spell(int peg, int spelling, builder *out) {
    if (spelling == 0) {
        builder_printf(out, "%d", peg);
    } else if (spelling == 1) {
        builder_printf(out, "%c", 'A' + peg - 1);
    } else {
        int digits = spelling;
        builder_printf(out, "%0*d", digits, peg);
    }
}

void spelling_offer_peg(verdict_remedy *remedy, const char *name, int peg,
                        const notation_t *notation) {
    char text[NOTATION_MAX_LABEL + 1];
    int spelling = 0;
    do {
        builder out = builder_over(text, sizeof text);
        spell(peg, spelling++, &out);
    } while (other_peg_labelled(notation, span_of(text), peg));
    remedy_add(remedy, name, text);
}

void spelling_offer_pegs(verdict_remedy *remedy, const spelt_pegs *given,
                         const notation_t *notation) {
    for (int i = 0; i < given->count; i++) {
        spelling_offer_peg(remedy, given->items[i].name, given->items[i].peg, notation);
    }
}

void spelling_offer_labels(verdict_remedy *remedy, const spelt_pegs *given,
                           const notation_t *notation, int pegs) {
    builder labels = remedy_compose(remedy, "labels");
    notation_add_labels(&labels, notation, pegs);
    if (spelling_is_ambiguous(given, notation)) {
        spelling_offer_pegs(remedy, given, notation);
    }
}

void spelling_add_meaning(const spelt_pegs *given, const notation_t *notation, builder *out) {
    builder_add(out, "the tower goes");
    for (int i = 0; i < given->count; i++) {
        const spelt_peg *end = &given->items[i];
        builder_printf(out, " %s the peg named %s", end->name, notation_label(notation, end->peg));
    }
}

static void advise_meaning(const request *asked, const spelt_pegs *meant,
                           const notation_t *notation, builder *out) {
    char condition[256];
    builder words = builder_over(condition, sizeof condition);
    builder_add(&words, "If ");
    spelling_add_meaning(meant, notation, &words);
    verdict_remedy remedy = {.condition = condition};
    spelling_offer_pegs(&remedy, meant, notation);
    remedy_advise(&remedy, asked, out);
    builder_add(out, ".");
}

bool spelling_refuse(const request *asked, const spelt_pegs *given, const notation_t *notation,
                     problem *error) {
    spelt_pegs by_label = *given; /* what the request would mean if it gave labels, not places */
    for (int i = 0; i < by_label.count; i++) {
        spelt_peg *end = &by_label.items[i];
        end->peg = other_peg_labelled(notation, end->written, end->peg);
    }
    char text[1024];
    builder out = builder_over(text, sizeof text);
    const spelt_peg *first = &given->items[0];
    request_add_parameter(asked, first->name, notation_label(notation, by_label.items[0].peg),
                          &out);
    builder_add(&out, " could be a peg's name, or its place in the row.");
    advise_meaning(asked, &by_label, notation, &out);
    advise_meaning(asked, given, notation, &out);
    return problem_in_parameter(error, PROBLEM_CONFLICTING_PARAMETERS, first->name, "%s", text);
}
