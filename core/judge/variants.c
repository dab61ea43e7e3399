#include "core/judge/variants.h"

#include "core/base/span.h"

/* The first of each list is the right one. */
static const hanoi_phrase ORDERS[] = {
    {.size = 3, {HANOI_FIRST_CALL, HANOI_MOVE, HANOI_SECOND_CALL}},
    {.size = 3, {HANOI_MOVE, HANOI_FIRST_CALL, HANOI_SECOND_CALL}},
    {.size = 3, {HANOI_FIRST_CALL, HANOI_SECOND_CALL, HANOI_MOVE}},
    {.size = 4, {HANOI_FIRST_CALL, HANOI_MOVE, HANOI_SECOND_CALL, HANOI_MOVE}},
    {.size = 2, {HANOI_FIRST_CALL, HANOI_SECOND_CALL}},
    {.size = 2, {HANOI_FIRST_CALL, HANOI_MOVE}},
    {.size = 2, {HANOI_MOVE, HANOI_SECOND_CALL}},
};

static const hanoi_phrase BASE_CASES[] = {
    {.size = 2, {HANOI_FROM, HANOI_TO}, HANOI_AS_USUAL},
    {.size = 2, {HANOI_FROM, HANOI_TO}, HANOI_NO_RETURN},
    {.size = 2, {HANOI_FROM, HANOI_TO}, HANOI_MOVES_AT_0},
    {.size = 0},
};

static const struct {
    uint8_t first, second;
} CALL_FLOWS[] = {
    {HANOI_AS_USUAL, HANOI_AS_USUAL},
    {HANOI_PASSES_N_2, HANOI_AS_USUAL},
    {HANOI_AS_USUAL, HANOI_PASSES_N_2},
    {HANOI_PASSES_N_2, HANOI_PASSES_N_2},
};

/* Each order has a shape for each base case, and at most one more that returns at 0. */
_Static_assert(COUNT_OF(ORDERS) * (COUNT_OF(BASE_CASES) + 1) * COUNT_OF(CALL_FLOWS) <=
                   HANOI_MAX_SHAPES,
               "all shapes must fit");

/* A right base case may also be "if n = 0: return". That prints the same as the usual one, and so
 * needs no shape of its own, unless the order has two prints. */
static void add_shape(hanoi_shapes *shapes, hanoi_recursion shape) {
    shapes->items[shapes->count++] = shape;
    if (!hanoi_is_changed(&shape, HANOI_BASE_CASE) && hanoi_times_run(&shape, HANOI_MOVE) > 1) {
        shape.returns_at_0 = true;
        shapes->items[shapes->count++] = shape;
    }
}

void hanoi_list_shapes(hanoi_shapes *shapes) {
    shapes->count = 0;
    for (size_t order = 0; order < COUNT_OF(ORDERS); order++) {
        for (size_t base = 0; base < COUNT_OF(BASE_CASES); base++) {
            for (size_t flows = 0; flows < COUNT_OF(CALL_FLOWS); flows++) {
                hanoi_recursion shape = HANOI_RIGHT;
                shape.parts[HANOI_ORDER] = ORDERS[order];
                shape.parts[HANOI_BASE_CASE] = BASE_CASES[base];
                shape.parts[HANOI_FIRST_CALL].flow = CALL_FLOWS[flows].first;
                shape.parts[HANOI_SECOND_CALL].flow = CALL_FLOWS[flows].second;
                add_shape(shapes, shape);
            }
        }
    }
}

/* The words that may stand in place of a right one. */
typedef struct {
    int count;
    uint8_t words[3];
} substitutes;

static const substitutes OTHER_ROLES[HANOI_ROLES] = {
    [HANOI_FROM] = {2, {HANOI_TO, HANOI_SPARE}},
    [HANOI_TO] = {2, {HANOI_SPARE, HANOI_FROM}},
    [HANOI_SPARE] = {2, {HANOI_FROM, HANOI_TO}},
};

static const substitutes FIXED_PEGS[HANOI_ROLES] = {
    [HANOI_FROM] = {3, {HANOI_PEG_1, HANOI_PEG_2, HANOI_PEG_3}},
    [HANOI_TO] = {3, {HANOI_PEG_1, HANOI_PEG_2, HANOI_PEG_3}},
    [HANOI_SPARE] = {3, {HANOI_PEG_1, HANOI_PEG_2, HANOI_PEG_3}},
};

/* Adds every phrase in which one or more of the right words give way to a substitute. It goes word
 * by word, and copies all that it has made so far once for each substitute of that word. */
static void add_substituted(hanoi_phrases *phrases, hanoi_phrase right,
                            const substitutes by_role[HANOI_ROLES]) {
    hanoi_phrases made = {.count = 1, {right}};
    for (int at = 0; at < right.size; at++) {
        substitutes choices = by_role[right.words[at]];
        int originals = made.count;
        for (int choice = 0; choice < choices.count; choice++) {
            for (int i = 0; i < originals; i++) {
                hanoi_phrase copy = made.items[i];
                copy.words[at] = choices.words[choice];
                made.items[made.count++] = copy;
            }
        }
    }
    for (int i = 1; i < made.count; i++) { /* all but the right one */
        phrases->items[phrases->count++] = made.items[i];
    }
}

void hanoi_list_pegs(const hanoi_recursion *shape, hanoi_part part, hanoi_phrases *phrases) {
    hanoi_phrase right = shape->parts[part];
    phrases->items[0] = right;
    phrases->count = 1;
    if (part != HANOI_SPARE_PEG) { /* nobody sets the spare peg to the source or the target */
        add_substituted(phrases, right, OTHER_ROLES);
    }
    if (part != HANOI_START) { /* whose roles already are the three fixed pegs */
        add_substituted(phrases, right, FIXED_PEGS);
    }
}
