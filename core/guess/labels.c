#include "core/guess/labels.h"

#include "core/guess/drafts.h"
#include "core/guess/order.h"
#include "core/read/escape.h"

#include <string.h>

/* The cells of the two columns that hold pegs, row by row, with the source first. */
typedef struct {
    const slot_t *slots[2 * TABLE_MAX_ROWS];
    int count;
    int uses[SYMBOL_COUNT];
} cells_t;

static cells_t cells_of(const table_t *table, const layout_t *layout) {
    cells_t cells = {0};
    for (int row = 0; row < table->row_count; row++) {
        cells.slots[cells.count++] = table_cell(table, row, layout->from);
        cells.slots[cells.count++] = table_cell(table, row, layout->to);
    }
    for (int i = 0; i < cells.count; i++) {
        cells.uses[cells.slots[i]->symbol]++;
    }
    return cells;
}

bool labels_fit(const table_t *table, const layout_t *layout, const dialect_t *dialect) {
    cells_t cells = cells_of(table, layout);
    int known = 0;
    for (int i = 0; i < cells.count; i++) {
        if (dialect->pegs[cells.slots[i]->symbol]) {
            known++;
        }
    }
    return 2 * known >= cells.count;
}

static int count_uses(const cells_t *cells, int first_symbol, int symbols) {
    int uses = 0;
    for (int symbol = first_symbol; symbol < first_symbol + symbols; symbol++) {
        uses += cells->uses[symbol];
    }
    return uses;
}

static int count_letters(const cells_t *cells) {
    int letters = 0;
    for (int symbol = SYMBOL_LETTER; symbol < SYMBOL_NAME; symbol++) {
        if (cells->uses[symbol] > 0) {
            letters++;
        }
    }
    return letters;
}

/* The first symbol of 1 2 3, 0 1 2, A B C or X Y Z, whichever most cells bear out, or -1. Three in
 * five will do, as a faulty program may name a peg 4. But "A, B and T" are an answer's own. */
static int find_usual_labels(const cells_t *cells, int pegs) {
    const int firsts[] = {1, 0, SYMBOL_LETTER, SYMBOL_NAME - pegs};
    int first = -1, most = 0;
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        int uses = count_uses(cells, firsts[i], pegs);
        if (uses > most) {
            first = firsts[i];
            most = uses;
        }
    }
    bool has_own_letters =
        most < cells->count && count_letters(cells) == pegs && cells->count >= 2 * DRAFT_MIN_MOVES;
    return 5 * most >= 3 * cells->count && !has_own_letters ? first : -1;
}

static void set_usual_labels(int first, bool is_capital, int pegs, dialect_t *dialect) {
    for (int peg = 1; peg <= pegs; peg++) {
        dialect->pegs[first + peg - 1] = (uint8_t)peg;
    }
    int letter = (is_capital ? 'A' : 'a') + first - SYMBOL_LETTER;
    notation_label_in_row(&dialect->notation, (char)(first < SYMBOL_LETTER ? '0' + first : letter),
                          pegs);
}

/* Takes the commonest symbols, in the order in which they first appear. Returns false unless there
 * are two or more, and they fill most of the cells. */
static bool find_own_labels(cells_t cells, int pegs, lineup_t *lineup) {
    bool is_label[SYMBOL_COUNT] = {0};
    int filled = 0;
    cells.uses[SYMBOL_NUMBER] = cells.uses[SYMBOL_FRACTION] = 0; /* each stands for many */
    for (int peg = 0; peg < pegs; peg++) {
        int commonest = 0;
        for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
            commonest = cells.uses[symbol] > cells.uses[commonest] ? symbol : commonest;
        }
        if (cells.uses[commonest] > 0) {
            is_label[commonest] = true;
        }
        filled += cells.uses[commonest];
        cells.uses[commonest] = 0;
    }
    *lineup = (lineup_t){0};
    for (int i = 0; i < cells.count; i++) {
        if (is_label[cells.slots[i]->symbol]) {
            is_label[cells.slots[i]->symbol] = false;
            lineup->slots[lineup->count++] = cells.slots[i];
        }
    }
    return lineup->count >= 2 && is_most(filled, cells.count);
}

/* A peg that no move names goes by its number, or by its letter if the others go by numbers. */
static void add_label(builder *list, const page_t *page, const lineup_t *lineup, int peg,
                      bool are_numbers) {
    const slot_t *slot = lineup->slots[peg - 1];
    if (!slot) {
        builder_printf(list, "%c", (are_numbers ? 'A' : '1') + peg - 1);
        return;
    }
    char bytes[2 * NOTATION_MAX_LABEL];
    builder label = builder_over(bytes, sizeof bytes);
    escape_add_decoded(&label, page_written(page, slot_range(slot)));
    builder_add_printable(list, (span){label.data, label.size});
}

/* Returns false if they are no labels that the user could give. */
static bool set_own_labels(const page_t *page, const lineup_t *lineup, int pegs,
                           dialect_t *dialect) {
    char bytes[4 * sizeof dialect->notation.labels], ignored[1];
    builder list = builder_over(bytes, sizeof bytes), rule = builder_over(ignored, sizeof ignored);
    for (int peg = 1; peg <= pegs; peg++) {
        builder_add(&list, peg > 1 ? "," : "");
        add_label(&list, page, lineup, peg, dialect->takes_numbers);
        if (lineup->slots[peg - 1]) {
            dialect->pegs[lineup->slots[peg - 1]->symbol] = (uint8_t)peg;
        }
    }
    return notation_set_labels(&dialect->notation, span_of(bytes), pegs, &rule);
}

labels_outcome labels_choose(const table_t *table, const layout_t *layout,
                             const hanoi_puzzle *puzzle, dialect_t *dialect) {
    cells_t cells = cells_of(table, layout);
    const slot_t *example = table_example(table, layout->from);
    memset(dialect->pegs, 0, sizeof dialect->pegs);
    dialect->takes_numbers = example->is_number;
    dialect->takes_letters = !example->is_number;
    int first = find_usual_labels(&cells, puzzle->pegs);
    if (first >= 0) {
        set_usual_labels(first, example->is_capital, puzzle->pegs, dialect);
        return LABELS_KNOWN;
    }
    /* Any word has letters, so those of split words are pegs only if they are the usual ones. */
    lineup_t lineup;
    if (dialect->lexicon.splits || !find_own_labels(cells, puzzle->pegs, &lineup)) {
        return LABELS_NONE;
    }
    bool is_few = table->row_count < DRAFT_MIN_MOVES;
    bool is_known = order_by_meaning(table->page, puzzle, &lineup) ||
                    (!is_few && order_by_value(table->page, puzzle->pegs, &lineup));
    bool looks_like_name = example->is_capital || example->symbol >= SYMBOL_NAME;
    bool has_only_pegs = layout->known_fields == 2;
    bool may_be_prose = has_only_pegs && !looks_like_name;
    if (is_few && (!is_known || may_be_prose)) {
        return LABELS_NONE;
    }
    if (!is_known) {
        order_by_play(table, layout, puzzle, &lineup);
    }
    if (!set_own_labels(table->page, &lineup, puzzle->pegs, dialect)) {
        return LABELS_NONE;
    }
    return is_known ? LABELS_KNOWN : LABELS_UNSURE_ORDER;
}
