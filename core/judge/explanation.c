/* The search goes from the outside in, and drops a branch once it has too many changes:
 *
 *   each shape
 *     each number of disks for which it prints as many moves as the answer has
 *       each spare peg, start, first call and second call      one run against the opening
 *         each pair of prints that the run left possible       one explanation
 */
#include "core/judge/explanation.h"

#include "core/base/span.h"
#include "core/judge/run.h"
#include "core/judge/variants.h"

enum { MAX_CHANGES = 3 };

/* People seldom write fixed pegs or misnumber the disks. More seldom do they pass one peg twice,
 * and they hardly ever mix fixed pegs with parameters. */
enum { ODD_FIXED = 1, ODD_NUMBERS = 1, ODD_REPEATED = 2, ODD_MIXED = 4 };

/* Calls with the most changes may be no odder. That spares nine tenths of the search. */
enum { MAX_ODDNESS = 2 };

/* The parts that decide which pegs each call has, in the order in which they are chosen. */
static const hanoi_part STEERING[] = {HANOI_SPARE_PEG, HANOI_START, HANOI_FIRST_CALL,
                                      HANOI_SECOND_CALL};

typedef struct {
    const hanoi_answer *answer;
    hanoi_task asked;
    int max_changes;                  /* that any explanation may have */
    int limit;                        /* the same, or the changes of the best so far */
    hanoi_variants pegs[HANOI_PARTS]; /* for the shape that is being tried */
    hanoi_explanations found;
} explanation_search;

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
        oddness += has_only_fixed_pegs(line) ? ODD_FIXED : ODD_MIXED;
    }
    if (hanoi_is_call(line) && hanoi_repeats_peg(line)) {
        oddness += ODD_REPEATED;
    }
    return oddness;
}

static void consider(explanation_search *search, const hanoi_explanation *candidate) {
    hanoi_explanation *best = &search->found.best, *rival = &search->found.rival;
    if (candidate->changes > search->limit) {
        return;
    }
    if (!hanoi_is_found(best) || candidate->changes < best->changes) {
        search->found = (hanoi_explanations){.best = *candidate};
        search->limit = candidate->changes;
        return;
    }
    bool blames_other_parts =
        hanoi_faulty_parts(&candidate->recursion) != hanoi_faulty_parts(&best->recursion);
    if (candidate->oddness < best->oddness) {
        if (blames_other_parts) {
            *rival = *best;
        }
        *best = *candidate;
    } else if (blames_other_parts &&
               (!hanoi_is_found(rival) || candidate->oddness < rival->oddness)) {
        *rival = *candidate;
    }
}

/* Gives a part the variant at that place in its list. Any but the first is a change. */
static void choose_pegs(const explanation_search *search, hanoi_explanation *tried, hanoi_part part,
                        int variant) {
    hanoi_phrase line = search->pegs[part].items[variant];
    tried->recursion.parts[part] = line;
    if (variant > 0) {
        tried->changes++;
        tried->oddness += oddness_of(line);
    }
}

static void consider_prints(explanation_search *search, hanoi_explanation tried, int base_case,
                            int move) {
    const hanoi_phrase *parts = tried.recursion.parts;
    choose_pegs(search, &tried, HANOI_BASE_CASE, base_case);
    choose_pegs(search, &tried, HANOI_MOVE, move);
    if (hanoi_prints_changed_alike(&tried.recursion)) {
        tried.oddness -= oddness_of(parts[HANOI_MOVE]); /* the program may have only one print */
    } else if (has_only_fixed_pegs(parts[HANOI_BASE_CASE]) &&
               has_only_fixed_pegs(parts[HANOI_MOVE])) {
        /* Such prints hide any fault in the calls. Calls that pass their pegs on unchanged print
         * the same with one change more, and the two explanations should tie. */
        tried.changes++;
    }
    consider(search, &tried);
}

/* A start on three other pegs means another tower, unless the pegs' order was only a guess. */
static hanoi_task tower_given(const explanation_search *search, const hanoi_explanation *tried) {
    hanoi_phrase start = tried->recursion.parts[HANOI_START];
    hanoi_task tower = tried->tower;
    if (search->answer->pegs_guessed || hanoi_repeats_peg(start)) {
        return tower;
    }
    const uint8_t pegs[HANOI_ROLES] = {tower.from, tower.to, hanoi_task_spare(tower)};
    return hanoi_task_tower(tower.count, pegs[start.words[0]], pegs[start.words[1]], 3);
}

static void try_prints(explanation_search *search, hanoi_explanation tried, const hanoi_run *run) {
    tried.tower = tower_given(search, &tried);
    if (run->misnumbers) {
        tried.recursion.parts[HANOI_DISK].size = 1;
        tried.changes++;
        tried.oddness += ODD_NUMBERS;
    }
    const hanoi_variants *base_cases = &search->pegs[HANOI_BASE_CASE];
    const hanoi_variants *moves = &search->pegs[HANOI_MOVE];
    for (int base_case = 0; base_case < base_cases->count; base_case++) {
        if (!hanoi_may_print(run->base_case, base_cases->items[base_case])) {
            continue;
        }
        for (int move = 0; move < moves->count; move++) {
            if (hanoi_may_print(run->move, moves->items[move])) {
                consider_prints(search, tried, base_case, move);
            }
        }
    }
}

/* If the pegs' order was guessed, a start on any three pegs is as right as the usual one. */
static bool is_free_change(const explanation_search *search, hanoi_part part, int variant) {
    return part == HANOI_START && variant > 0 && search->answer->pegs_guessed &&
           !hanoi_repeats_peg(search->pegs[part].items[variant]);
}

static bool is_too_odd(const explanation_search *search, const hanoi_explanation *tried) {
    return tried->changes >= search->max_changes && tried->oddness > MAX_ODDNESS;
}

/* Tries each variant of STEERING[step], and within it those of the parts after it. */
static void try_calls(explanation_search *search, const hanoi_explanation *so_far, size_t step) {
    hanoi_part part = STEERING[step];
    for (int variant = 0; variant < search->pegs[part].count; variant++) {
        hanoi_explanation tried = *so_far;
        choose_pegs(search, &tried, part, variant);
        if (is_free_change(search, part, variant)) {
            tried.changes--;
        }
        if (tried.changes > search->limit && part != HANOI_START) {
            return; /* as each later variant is a change too */
        }
        if (is_too_odd(search, &tried)) {
            continue;
        }
        if (step + 1 < COUNT_OF(STEERING)) {
            try_calls(search, &tried, step + 1);
            continue;
        }
        hanoi_run run;
        if (hanoi_run_against(&tried.recursion, tried.tower, search->answer,
                              search->limit - tried.changes, &run)) {
            try_prints(search, tried, &run);
        }
        if (!run.reached_second_call) {
            return; /* so that call's other variants would fare no better */
        }
    }
}

static void try_shape(explanation_search *search, const hanoi_recursion *shape, int disks) {
    hanoi_explanation tried = {*shape, search->asked,
                               .changes = __builtin_popcount(hanoi_faulty_parts(shape))};
    if (disks != search->asked.count) {
        tried.tower.count = (uint16_t)disks;
        tried.changes++;
    }
    for (size_t step = 0; step < COUNT_OF(STEERING); step++) {
        hanoi_list_pegs(shape, STEERING[step], &search->pegs[STEERING[step]]);
    }
    hanoi_list_pegs(shape, HANOI_BASE_CASE, &search->pegs[HANOI_BASE_CASE]);
    hanoi_list_pegs(shape, HANOI_MOVE, &search->pegs[HANOI_MOVE]);
    try_calls(search, &tried, 0);
}

static void try_shapes_that_end(explanation_search *search) {
    hanoi_shapes shapes;
    hanoi_list_shapes(&shapes);
    for (int i = 0; i < shapes.count; i++) {
        uint64_t counts[HANOI_MAX_RUN_DISKS + 1];
        hanoi_count_prints(&shapes.items[i], counts);
        for (int disks = 1; disks <= HANOI_MAX_RUN_DISKS; disks++) {
            if (counts[disks] == search->answer->moves) {
                try_shape(search, &shapes.items[i], disks);
            }
        }
    }
}

/* A call that passes n on repeats a few moves for ever, and so do many faulty loops. So it is an
 * explanation only as the sole change, with either of the right base cases. */
static void try_endless_shapes(explanation_search *search) {
    hanoi_recursion shape = HANOI_RIGHT;
    shape.parts[HANOI_SECOND_CALL].flow = HANOI_PASSES_SAME_N;
    search->limit = MIN(search->limit, 1);
    try_shape(search, &shape, search->asked.count);
    shape.returns_at_0 = true;
    try_shape(search, &shape, search->asked.count);
}

hanoi_explanations hanoi_explain(hanoi_task asked, const hanoi_answer *answer) {
    /* The free start that guessed pegs allow takes the place of one change. */
    int max_changes = answer->pegs_guessed ? MAX_CHANGES - 1 : MAX_CHANGES;
    explanation_search search = {answer, asked, max_changes, .limit = max_changes};
    try_shapes_that_end(&search);
    if (answer->moves > HANOI_OPENING && asked.count <= HANOI_MAX_RUN_DISKS) {
        try_endless_shapes(&search);
    }
    return search.found;
}
