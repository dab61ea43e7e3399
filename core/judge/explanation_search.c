/* This is branch and bound on the number of changes. Each level is a loop, and the file has the
 * innermost first:
 *
 *   each shape
 *     each number of disks for which it prints as many moves as the answer has
 *       each spare peg and start
 *         each first call
 *           each second call                                one run against the opening
 *             each pair of prints that the run left open    one explanation
 *
 * Each list of pegs has the right ones first, and all the rest cost one change. So once an item
 * goes past the bound, the rest of its list would too.
 */
#include "core/judge/explanation_search.h"

#include "core/judge/run.h"
#include "core/judge/variants.h"

enum { MAX_CHANGES = 3 };

/* Odder calls are not run if they use up all the changes. That spares nine tenths of the search. */
enum { MAX_ODDNESS = 2 };

typedef struct {
    const hanoi_answer *answer;
    hanoi_task asked;
    int max_changes; /* that an explanation of this answer may have */
    int bound;       /* starts at that, and falls to the changes of the best so far */
    hanoi_ranking ranking;

    /* For the shape that is being tried. */
    hanoi_task tower;                /* the asked pegs, with the disks that are being tried */
    hanoi_phrases pegs[HANOI_PARTS]; /* the choices for each part that has pegs */
} explanation_search;

static void consider(explanation_search *search, const hanoi_explanation *candidate) {
    if (candidate->changes <= search->bound) {
        hanoi_rank(&search->ranking, candidate);
        search->bound = candidate->changes;
    }
}

static void try_prints(explanation_search *search, const hanoi_explanation *so_far,
                       const hanoi_run_result *result) {
    const hanoi_phrases *base_cases = &search->pegs[HANOI_BASE_CASE];
    const hanoi_phrases *moves = &search->pegs[HANOI_MOVE];
    for (int i = 0; i < base_cases->count; i++) {
        if (!hanoi_may_print(result->base_case, base_cases->items[i])) {
            continue;
        }
        for (int k = 0; k < moves->count; k++) {
            if (hanoi_may_print(result->move, moves->items[k])) {
                hanoi_explanation tried = *so_far;
                hanoi_set_prints(&tried, base_cases->items[i], moves->items[k]);
                consider(search, &tried);
            }
        }
    }
}

static bool is_too_odd(const explanation_search *search, const hanoi_explanation *tried) {
    return tried->changes >= search->max_changes && tried->oddness > MAX_ODDNESS;
}

static void try_second_calls(explanation_search *search, const hanoi_explanation *so_far) {
    const hanoi_phrases *calls = &search->pegs[HANOI_SECOND_CALL];
    for (int i = 0; i < calls->count; i++) {
        hanoi_explanation tried = *so_far;
        hanoi_set_pegs(&tried, HANOI_SECOND_CALL, &calls->items[i]);
        int changes_left = search->bound - tried.changes;
        if (changes_left < 0) {
            return;
        }
        if (is_too_odd(search, &tried)) {
            continue;
        }
        hanoi_run_result result;
        if (hanoi_run_against(&tried.recursion, search->tower, search->answer, changes_left,
                              &result)) {
            if (result.has_wrong_disks) {
                hanoi_set_wrong_disks(&tried);
            }
            try_prints(search, &tried, &result);
        }
        if (!result.reached_second_call) {
            return; /* since other pegs in a call that never ran would change nothing */
        }
    }
}

static void try_first_calls(explanation_search *search, const hanoi_explanation *so_far) {
    const hanoi_phrases *calls = &search->pegs[HANOI_FIRST_CALL];
    for (int i = 0; i < calls->count; i++) {
        hanoi_explanation tried = *so_far;
        hanoi_set_pegs(&tried, HANOI_FIRST_CALL, &calls->items[i]);
        if (tried.changes > search->bound) {
            return;
        }
        if (!is_too_odd(search, &tried)) {
            try_second_calls(search, &tried);
        }
    }
}

static void try_spare_pegs_and_starts(explanation_search *search, const hanoi_explanation *so_far) {
    const hanoi_phrases *spare_pegs = &search->pegs[HANOI_SPARE_PEG];
    const hanoi_phrases *starts = &search->pegs[HANOI_START];
    for (int i = 0; i < spare_pegs->count; i++) {
        for (int k = 0; k < starts->count; k++) {
            hanoi_explanation tried = *so_far;
            hanoi_set_pegs(&tried, HANOI_SPARE_PEG, &spare_pegs->items[i]);
            hanoi_set_start(&tried, starts->items[k], search->answer->pegs_guessed);
            try_first_calls(search, &tried);
        }
    }
}

static void try_shape(explanation_search *search, const hanoi_recursion *shape, int disks) {
    hanoi_explanation tried = hanoi_explanation_of(shape, search->asked, disks);
    search->tower = tried.tower;
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        bool has_pegs = part != HANOI_ORDER && part != HANOI_DISK;
        if (has_pegs) {
            hanoi_list_pegs(shape, part, &search->pegs[part]);
        }
    }
    try_spare_pegs_and_starts(search, &tried);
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

/* A second call that passes n unchanged repeats a few moves for ever. So do many faulty loops,
 * which further changes could mimic, so this explains an answer only as its sole change. */
static void try_endless_shapes(explanation_search *search) {
    search->bound = MIN(search->bound, 1);
    hanoi_recursion shape = HANOI_RIGHT;
    shape.parts[HANOI_SECOND_CALL].flow = HANOI_PASSES_SAME_N;
    try_shape(search, &shape, search->asked.count);
    shape.returns_at_0 = true; /* the other right base case */
    try_shape(search, &shape, search->asked.count);
}

hanoi_ranking hanoi_find_explanations(hanoi_task asked, const hanoi_answer *answer) {
    /* With guessed pegs, a start on any three is free, and that takes the place of one change. */
    int max_changes = answer->pegs_guessed ? MAX_CHANGES - 1 : MAX_CHANGES;
    explanation_search search = {answer, asked, max_changes, .bound = max_changes};
    try_shapes_that_end(&search);
    if (answer->moves > HANOI_OPENING && asked.count <= HANOI_MAX_RUN_DISKS) {
        try_endless_shapes(&search);
    }
    return search.ranking;
}
