#include "core/guess/wordings.h"

#include "core/guess/labels.h"
#include "core/guess/outline.h"

#include <string.h>
#include <sys/param.h>

/* The best few candidates are kept, since two of them may take turns. */
enum { MAX_KEPT = 5 };

/* What work takes from the budget. Trying a wording at one slot takes a unit for each field. */
enum { COST_OF_BYTE = 8, COST_OF_TABLE = 4096, COST_OF_MATCH = 6, COST_OF_BREAK = 200 };

typedef struct {
    guesser_t *guesser;
    const lexicon_t *lexicon;
    candidate_t kept[MAX_KEPT]; /* the best first */
    findings_t findings;
    bool has_wider_layout; /* than two columns, which are then only a part of a move */
} search_t;

static void try_candidate(guesser_t *guesser, candidate_t *candidate) {
    candidate_try(candidate, guesser->puzzle, guesser->page);
    const trial_t *trial = &candidate->trial;
    size_t fields = (size_t)candidate->dialect.wordings[0].field_count;
    size_t attempts = guesser->page->slot_count * (size_t)candidate->dialect.wording_count;
    size_t break_cost = COST_OF_BREAK + (size_t)guesser->puzzle->disks;
    guesser->budget -= (int64_t)(attempts * fields + trial->all.matches * COST_OF_MATCH +
                                 trial->all.breaks * break_cost);
}

/* Among equals, the later answer wins. */
static bool is_better(const candidate_t *one, const candidate_t *other) {
    int order = candidate_compare(one, other);
    return order != 0 ? order > 0 : one->trial.first.range.start > other->trial.first.range.start;
}

static void keep(search_t *search, candidate_t candidate) {
    for (int i = 0; i < MAX_KEPT && candidate.trial.moves > 0; i++) {
        if (is_better(&candidate, &search->kept[i])) {
            candidate_t displaced = search->kept[i];
            search->kept[i] = candidate;
            candidate = displaced;
        }
    }
}

/* The longer wording is matched first, as the other may be a part of it. */
static void set_wordings(dialect_t *dialect, wording_t one, wording_t other) {
    bool is_longer = one.field_count != other.field_count
                         ? one.field_count > other.field_count
                         : wording_text(&one).size >= wording_text(&other).size;
    dialect->wording_count = 2;
    dialect->wordings[0] = is_longer ? one : other;
    dialect->wordings[1] = is_longer ? other : one;
}

static table_t every_other_row(const table_t *table, int first) {
    table_t half = {table->page, .column_count = table->column_count};
    for (int row = first; row < table->row_count; row += 2) {
        half.rows[half.row_count++] = table->rows[row];
    }
    return half;
}

static bool is_same_text(const wording_t *one, const wording_t *other) {
    return span_equals(wording_text(one), wording_text(other));
}

/* A base case with its own `print` may have the same gaps, and differ only in its lead or its
 * tail. It prints every other move, so each half of the rows gives a wording for try_pairs. */
static void try_halves(search_t *search, const table_t *table, const layout_t *layout,
                       const candidate_t *shared) {
    for (int first = 0; first < 2 && table->row_count >= DRAFT_MIN_MOVES; first++) {
        table_t half = every_other_row(table, first);
        candidate_t candidate = *shared;
        wording_t *wording = &candidate.dialect.wordings[0];
        if (outline_wording(&half, layout, wording) &&
            !is_same_text(wording, &shared->dialect.wordings[0])) {
            try_candidate(search->guesser, &candidate);
            keep(search, candidate);
        }
    }
}

static bool takes_turns(const trial_t *trial) {
    bool turns_at_half_the_moves = 2 * trial->turns >= trial->moves;
    return trial->turns > 1 && turns_at_half_the_moves;
}

/* Tries the wording that most rows share, and others if that leaves out some of their text. */
static void try_wordings(search_t *search, const table_t *table, const layout_t *layout,
                         candidate_t shared) {
    try_candidate(search->guesser, &shared);
    bool misses_rows = shared.trial.moves < (size_t)table->row_count;
    if (misses_rows || shared.trial.interruptions > 0) {
        try_halves(search, table, layout, &shared);
    }
    candidate_t loose = shared;
    if (misses_rows) {
        loose.dialect.wordings[0].is_loose = true;
        try_candidate(search->guesser, &loose);
    }
    keep(search, is_better(&loose, &shared) ? loose : shared);
}

static labels_outcome find_labels(const guesser_t *guesser, const table_t *table,
                                  const layout_t *layout, dialect_t *dialect) {
    if (!guesser->keeps_pegs) {
        return labels_choose(table, layout, guesser->puzzle, dialect);
    }
    return !dialect->notation.has_labels || labels_fit(table, layout, dialect) ? LABELS_KNOWN
                                                                               : LABELS_NONE;
}

/* Returns whether the layout fits the table, and rests on no doubt. */
static bool try_layout(search_t *search, const table_t *table, const layout_t *layout) {
    candidate_t candidate = {.dialect = *search->guesser->requested,
                             .spacing = outline_spacing(table),
                             .known_fields = layout->known_fields,
                             .is_directed = layout->is_directed,
                             .has_unsure_columns = layout->has_unsure_columns};
    dialect_t *dialect = &candidate.dialect;
    dialect->lexicon = *search->lexicon;
    dialect->wording_count = 1;
    labels_outcome labels = find_labels(search->guesser, table, layout, dialect);
    if (labels == LABELS_NONE || !outline_wording(table, layout, &dialect->wordings[0])) {
        return false;
    }
    candidate.has_unsure_order = labels == LABELS_UNSURE_ORDER;
    try_wordings(search, table, layout, candidate);
    return !candidate.has_unsure_order && !candidate.has_unsure_columns;
}

/* Split words have letters that never vary, which are no pegs. */
static bool is_split_word(const search_t *search, const survey_t *survey, const layout_t *layout) {
    return search->lexicon->splits && survey->columns[layout->from].is_constant &&
           survey->columns[layout->to].is_constant;
}

static void try_table(search_t *search, const table_t *table) {
    guesser_t *guesser = search->guesser;
    survey_t survey = survey_table(table, guesser->puzzle);
    if (survey_shows_one_peg(&survey) && !search->findings.has_one_peg &&
        !search->has_wider_layout) {
        search->findings.has_one_peg = true;
        search->findings.one_peg_at = table->page->offsets[table->rows[0]->start];
    }
    layout_t layouts[LAYOUTS_MAX];
    int count = layouts_find(&survey, layouts);
    if (count > 0 && table->column_count > 2) {
        search->has_wider_layout = true;
    }
    for (int i = 0; i < count && guesser->budget > 0; i++) {
        guesser->budget -= COST_OF_TABLE;
        if (!is_split_word(search, &survey, &layouts[i]) &&
            try_layout(search, table, &layouts[i])) {
            runs_mark_explained(&guesser->runs, table);
        }
    }
}

static void try_runs(search_t *search, int size) {
    guesser_t *guesser = search->guesser;
    table_t tables[RUNS_MAX_TABLES];
    int count = runs_tabulate(&guesser->runs, size, tables);
    for (int i = 0; i < count && guesser->budget > 0; i++) {
        guesser->budget -= COST_OF_TABLE + (int64_t)guesser->page->slot_count;
        if (runs_need_trying(&guesser->runs, &tables[i])) {
            try_table(search, &tables[i]);
        }
    }
}

/* Two wordings count together if they take turns, and either would do worse alone. */
static void try_pair(search_t *search, const candidate_t *one, const candidate_t *other) {
    candidate_t both = one->trial.moves >= other->trial.moves ? *one : *other;
    set_wordings(&both.dialect, one->dialect.wordings[0], other->dialect.wordings[0]);
    both.spacing.usual = MIN(one->spacing.usual, other->spacing.usual);
    both.known_fields = MAX(one->known_fields, other->known_fields);
    both.has_unsure_columns = one->has_unsure_columns || other->has_unsure_columns;
    both.has_unsure_order = one->has_unsure_order || other->has_unsure_order;
    try_candidate(search->guesser, &both);
    bool does_better = both.is_whole || both.has_right_length ||
                       both.trial.legal > MAX(one->trial.legal, other->trial.legal);
    if (takes_turns(&both.trial) && does_better) {
        keep(search, both);
    }
}

static void try_pairs(search_t *search) {
    candidate_t singles[MAX_KEPT];
    memcpy(singles, search->kept, sizeof singles);
    for (int second = 1; second < MAX_KEPT && singles[second].trial.moves > 0; second++) {
        for (int first = 0; first < second && search->guesser->budget > 0; first++) {
            try_pair(search, &singles[first], &singles[second]);
        }
    }
}

findings_t wordings_search(guesser_t *guesser, span text, const lexicon_t *lexicon) {
    search_t search = {.guesser = guesser, .lexicon = lexicon};
    if (guesser->budget <= 0) {
        return search.findings;
    }
    guesser->budget -= (int64_t)text.size * COST_OF_BYTE;
    lex(guesser->page, text, lexicon);
    runs_init(&guesser->runs, guesser->page);
    for (int size = MIN(guesser->runs.longest, TABLE_MAX_COLUMNS); size >= 2; size--) {
        try_runs(&search, size);
    }
    const candidate_t *best = &search.kept[0];
    if (!best->is_whole || best->trial.interruptions > 0) {
        try_pairs(&search);
    }
    if (best->is_believable) {
        search.findings.best = *best;
    }
    return search.findings;
}
