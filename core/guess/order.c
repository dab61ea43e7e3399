#include "core/guess/order.h"

#include "core/guess/drafts.h"
#include "core/guess/terms.h"

/* With more pegs than this, only the last so many are reordered. */
enum { MAX_PEGS_TO_REORDER = 5 };

static void swap(lineup_t *lineup, int one, int other) {
    const slot_t *slot = lineup->slots[one];
    lineup->slots[one] = lineup->slots[other];
    lineup->slots[other] = slot;
}

/* Gives a peg the one label that is among the terms. Returns false if there is not just one. */
static bool assign(const page_t *page, lineup_t *lineup, const char *terms, int peg) {
    int found = 0, count = 0;
    for (int i = 0; i < HANOI_MAX_PEGS; i++) {
        if (lineup->slots[i] && page_find(page, slot_range(lineup->slots[i]), terms)) {
            found = i;
            count++;
        }
    }
    swap(lineup, found, peg - 1);
    return count == 1;
}

/* The terms for a peg's name, and the peg. */
typedef struct {
    const char *terms;
    int peg;
} role_t;

static bool assign_two(const page_t *page, lineup_t *lineup, role_t one, role_t other) {
    lineup_t tried = *lineup;
    if (!assign(page, &tried, one.terms, one.peg) ||
        !assign(page, &tried, other.terms, other.peg)) {
        return false;
    }
    *lineup = tried;
    return true;
}

/* The two ends settle the order, whatever the spare peg is called. If the moves name only two pegs,
 * so do one end and the spare. */
static bool assign_roles(const page_t *page, lineup_t *lineup, role_t first, role_t last) {
    role_t spare = {TERMS_SPARE, 1 + 2 + 3 - first.peg - last.peg};
    if (assign_two(page, lineup, first, last)) {
        return true;
    }
    return lineup->count == 2 &&
           (assign_two(page, lineup, first, spare) || assign_two(page, lineup, last, spare));
}

bool order_by_meaning(const page_t *page, const hanoi_puzzle *puzzle, lineup_t *lineup) {
    if (puzzle->pegs != 3) {
        return false;
    }
    role_t left = {"l " TERMS_LEFT, 1}, right = {"r " TERMS_RIGHT, 3};
    if (assign_roles(page, lineup, left, right)) {
        return true;
    }
    if (puzzle->disks == 0 || !hanoi_puzzle_is_between_towers(puzzle)) {
        return false;
    }
    role_t source = {"s o from " TERMS_SOURCE, puzzle->start[0]};
    role_t target = {"d to " TERMS_TARGET, puzzle->goal[0]};
    return assign_roles(page, lineup, source, target);
}

static int64_t value_of(const page_t *page, const slot_t *slot) {
    return slot->is_number ? page_number(page, slot) : slot->symbol;
}

static bool has_letter(const lineup_t *lineup, char letter) {
    for (int i = 0; i < lineup->count; i++) {
        if (lineup->slots[i]->symbol == SYMBOL_LETTER + letter - 'a') {
            return true;
        }
    }
    return false;
}

bool order_by_value(const page_t *page, int pegs, lineup_t *lineup) {
    bool may_be_source_and_target = has_letter(lineup, 's') && has_letter(lineup, 't');
    if (lineup->count < pegs || may_be_source_and_target) {
        return false;
    }
    lineup_t sorted = *lineup;
    const slot_t *const *slots = sorted.slots;
    for (int i = 0; i < pegs; i++) {
        bool is_word = !slots[i]->is_number && slots[i]->symbol >= SYMBOL_NAME;
        if (is_word || value_of(page, slots[i]) < 0) {
            return false;
        }
        for (int j = i; j > 0 && value_of(page, slots[j]) < value_of(page, slots[j - 1]); j--) {
            swap(&sorted, j, j - 1);
        }
    }
    int64_t spacing = slots[0]->is_number ? value_of(page, slots[1]) - value_of(page, slots[0]) : 1;
    for (int i = 1; i < pegs; i++) {
        if (value_of(page, slots[i]) - value_of(page, slots[i - 1]) != spacing) {
            return false;
        }
    }
    *lineup = sorted;
    return true;
}

/* How well a table plays in some order. The merits count in this order. */
typedef struct {
    size_t legal;
    bool is_solved;
    bool starts_well; /* a tower's first move goes to the goal just when its disks are odd */
} play_t;

/* A search through the orders. */
typedef struct {
    const table_t *table;
    const layout_t *layout;
    const hanoi_puzzle *puzzle;
    draft_t empty;
    lineup_t best;
    play_t best_play;
} ordering_t;

static int peg_of(const lineup_t *lineup, const slot_t *slot) {
    for (int i = 0; i < HANOI_MAX_PEGS; i++) {
        if (lineup->slots[i] && lineup->slots[i]->symbol == slot->symbol) {
            return i + 1;
        }
    }
    return 0;
}

static hanoi_attempt move_in_row(const ordering_t *ordering, const lineup_t *lineup, int row) {
    return (hanoi_attempt){
        .from = peg_of(lineup, table_cell(ordering->table, row, ordering->layout->from)),
        .to = peg_of(lineup, table_cell(ordering->table, row, ordering->layout->to))};
}

static play_t play_table(const ordering_t *ordering, const lineup_t *lineup) {
    const hanoi_puzzle *puzzle = ordering->puzzle;
    draft_t draft = ordering->empty;
    bool is_legal = true;
    for (int row = 0; is_legal && row < ordering->table->row_count; row++) {
        hanoi_attempt move = move_in_row(ordering, lineup, row);
        is_legal = draft_play(&draft, &move);
    }
    bool starts_at_goal =
        puzzle->disks > 0 && move_in_row(ordering, lineup, 0).to == puzzle->goal[0];
    return (play_t){draft.legal, is_legal && hanoi_board_is_at_goal(&draft.board, puzzle),
                    .starts_well = starts_at_goal == (puzzle->disks % 2 == 1)};
}

static bool plays_better(play_t one, play_t other) {
    if (one.legal != other.legal) {
        return one.legal > other.legal;
    }
    if (one.is_solved != other.is_solved) {
        return one.is_solved;
    }
    return one.starts_well && !other.starts_well;
}

/* Tries each order of the labels from the one at `first` on. */
static void try_orders(ordering_t *ordering, lineup_t lineup, int first) {
    for (int i = first; i < ordering->puzzle->pegs; i++) {
        swap(&lineup, first, i);
        try_orders(ordering, lineup, first + 1);
    }
    if (first == ordering->puzzle->pegs) {
        play_t play = play_table(ordering, &lineup);
        if (plays_better(play, ordering->best_play)) {
            ordering->best = lineup;
            ordering->best_play = play;
        }
    }
}

void order_by_play(const table_t *table, const layout_t *layout, const hanoi_puzzle *puzzle,
                   lineup_t *lineup) {
    ordering_t ordering = {table, layout, puzzle, .best = *lineup};
    hanoi_board_init(&ordering.empty.board, puzzle);
    int first = puzzle->pegs > MAX_PEGS_TO_REORDER ? puzzle->pegs - MAX_PEGS_TO_REORDER : 0;
    try_orders(&ordering, *lineup, first);
    *lineup = ordering.best;
}
