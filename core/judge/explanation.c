#include "core/judge/explanation.h"

/* The oddness of a change, which grows the more seldom people make it. Swapping two parameters is
 * the commonest mistake, and has none. */
enum {
    ODD_FIXED_PEGS = 1,   /* hanoi(n-1, 'A', 'B', 'C') */
    ODD_WRONG_DISKS = 1,  /* print disk n-1 */
    ODD_REPEATED_PEG = 2, /* hanoi(n-1, from, to, to) */
    ODD_MIXED_PEGS = 4,   /* hanoi(n-1, from, 'B', to) */
};

static int count_fixed_pegs(hanoi_phrase line) {
    int fixed = 0;
    for (int i = 0; i < line.size; i++) {
        if (hanoi_is_fixed_peg(line.words[i])) {
            fixed++;
        }
    }
    return fixed;
}

static bool has_only_fixed_pegs(hanoi_phrase line) {
    return line.size > 0 && count_fixed_pegs(line) == line.size;
}

static int oddness_of(hanoi_phrase line) {
    int oddness = 0;
    if (count_fixed_pegs(line) > 0) {
        oddness += has_only_fixed_pegs(line) ? ODD_FIXED_PEGS : ODD_MIXED_PEGS;
    }
    if (hanoi_is_call(line) && hanoi_repeats_peg(line)) {
        oddness += ODD_REPEATED_PEG;
    }
    return oddness;
}

hanoi_explanation hanoi_explanation_of(const hanoi_recursion *shape, hanoi_task asked, int disks) {
    hanoi_explanation explanation = {*shape, asked, .changes = hanoi_count_faulty_parts(shape)};
    if (disks != asked.count) {
        explanation.tower.count = (uint16_t)disks;
        explanation.changes++;
    }
    return explanation;
}

void hanoi_set_pegs(hanoi_explanation *explanation, hanoi_part part, const hanoi_phrase *pegs) {
    hanoi_phrase *line = &explanation->recursion.parts[part];
    if (!hanoi_have_same_words(line, pegs)) {
        *line = *pegs;
        explanation->changes++;
        explanation->oddness += oddness_of(*pegs);
    }
}

/* The tower that a start on three different pegs moves, in place of the one that was asked for. */
static hanoi_task tower_started(hanoi_task asked, hanoi_phrase start) {
    const uint8_t pegs[HANOI_ROLES] = {asked.from, asked.to, hanoi_task_spare(asked)};
    int from = pegs[start.words[HANOI_FROM]], to = pegs[start.words[HANOI_TO]];
    return hanoi_task_tower(asked.count, from, to, 3);
}

void hanoi_set_start(hanoi_explanation *explanation, hanoi_phrase start, bool pegs_guessed) {
    if (hanoi_repeats_peg(start)) {
        hanoi_set_pegs(explanation, HANOI_START, &start);
    } else if (pegs_guessed) {
        /* This start may only undo a wrong guess at which peg is which, so it costs nothing. */
        explanation->recursion.parts[HANOI_START] = start;
    } else {
        hanoi_set_pegs(explanation, HANOI_START, &start);
        explanation->tower = tower_started(explanation->tower, start);
    }
}

void hanoi_set_prints(hanoi_explanation *explanation, hanoi_phrase base_case, hanoi_phrase move) {
    hanoi_set_pegs(explanation, HANOI_BASE_CASE, &base_case);
    hanoi_set_pegs(explanation, HANOI_MOVE, &move);
    if (hanoi_prints_changed_alike(&explanation->recursion)) {
        /* The program may have only one print, so its oddness counts once. */
        explanation->oddness -= oddness_of(move);
    } else if (has_only_fixed_pegs(base_case) && has_only_fixed_pegs(move)) {
        /* This adds a change on purpose, to force a tie. Such prints hide what the calls pass, so
         * the same moves come from a program with three changes: one wrong print, and two calls
         * that pass their pegs on unchanged. */
        explanation->changes++;
    }
}

void hanoi_set_wrong_disks(hanoi_explanation *explanation) {
    explanation->recursion.parts[HANOI_DISK] = HANOI_WRONG_DISKS;
    explanation->changes++;
    explanation->oddness += ODD_WRONG_DISKS;
}

static bool is_less_odd(const hanoi_explanation *candidate, const hanoi_explanation *other) {
    return !hanoi_is_found(other) || candidate->oddness < other->oddness;
}

void hanoi_rank(hanoi_ranking *ranking, const hanoi_explanation *candidate) {
    hanoi_explanation *best = &ranking->best, *rival = &ranking->rival;
    if (!hanoi_is_found(best) || candidate->changes < best->changes) {
        *ranking = (hanoi_ranking){.best = *candidate};
        return;
    }
    bool blames_other_parts =
        hanoi_faulty_parts(&candidate->recursion) != hanoi_faulty_parts(&best->recursion);
    if (is_less_odd(candidate, best)) {
        if (blames_other_parts) {
            *rival = *best;
        }
        *best = *candidate;
    } else if (blames_other_parts && is_less_odd(candidate, rival)) {
        *rival = *candidate;
    }
}
