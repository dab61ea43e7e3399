#include "server/verdict/other_tower.h"

#include "server/verdict/outcome.h"
#include "server/verdict/words.h"

bool other_tower_has_other_pegs(const hanoi_puzzle *puzzle, hanoi_task tower) {
    return tower.from != puzzle->start[0] || tower.to != puzzle->goal[0];
}

static void describe_tower(const verdict_evidence *evidence, const hanoi_diagnosis *diagnosis,
                           builder *out) {
    hanoi_task meant = diagnosis->meant;
    if (!diagnosis->fits) {
        words_begin(out, "The moves may be meant");
    } else if (evidence_outruns_opening(evidence)) {
        words_begin(out, "The number of moves, and the first %d, are right", HANOI_OPENING);
    } else {
        words_begin(out, "These are the right moves");
    }
    builder_printf(out, " for a tower of %d disk%s from peg %s to peg %s.", meant.count,
                   words_plural(meant.count), evidence_peg(evidence, meant.from),
                   evidence_peg(evidence, meant.to));
}

void other_tower_explain_size(const verdict_evidence *evidence, const hanoi_diagnosis *diagnosis,
                              builder *out) {
    int asked = evidence->puzzle->disks;
    uint16_t meant = diagnosis->meant.count;
    words_begin(out, "Was the program given %d disk%s, not %d?", meant, words_plural(meant), asked);
    describe_tower(evidence, diagnosis, out);
    words_begin(out,
                "If it was given %d, look at the number that it starts with, and at its base case",
                asked);
    if (meant == asked + 1) {
        builder_add(out, ", which may make a move when n is 0");
    } else if (meant == asked - 1) {
        builder_add(out, ", which may print nothing");
    }
    builder_add(out, ".");
    if (outcome_stops_early(evidence)) {
        words_begin(out, "It may also have stopped early.");
    }
}

void other_tower_explain_pegs(const verdict_evidence *evidence, const hanoi_diagnosis *diagnosis,
                              builder *out) {
    describe_tower(evidence, diagnosis, out);
    words_begin(out, "In a recursion, look at the order of the pegs in its starting call.");
    bool starts_as_asked = diagnosis->meant.from == evidence->puzzle->start[0];
    if (starts_as_asked && !hanoi_blames_recursion(diagnosis)) {
        words_begin(out, "In a loop, look at which way the smallest disk goes round: that "
                         "depends on whether n is odd or even.");
    }
}

void other_tower_offer(const verdict_evidence *evidence, hanoi_task tower, verdict_remedy *remedy) {
    const hanoi_puzzle *puzzle = evidence->puzzle;
    const notation_t *notation = &evidence->transcript->notation;
    if (evidence->by_position) {
        return;
    }
    remedy->condition = "If it was given that tower";
    if (other_tower_has_other_pegs(puzzle, tower) && notation->has_labels) {
        remedy->condition = "If it was given that tower, with the pegs counted from 1";
    }
    if (tower.count != puzzle->disks) {
        remedy_add_number(remedy, "n", tower.count);
    }
    if (tower.from != puzzle->start[0]) {
        spelling_offer_peg(remedy, "from", tower.from, notation);
    }
    if (tower.to != puzzle->goal[0]) {
        spelling_offer_peg(remedy, "to", tower.to, notation);
    }
}
