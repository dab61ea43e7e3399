#include "server/verdict/faults.h"

#include "server/verdict/words.h"

static const char *const ROLES[HANOI_ROLES] = {"the source", "the target", "the spare peg"};

static const char *const LINES[] = {
    [HANOI_BASE_CASE] = "base case",
    [HANOI_FIRST_CALL] = "first call",
    [HANOI_MOVE] = "print between the calls",
    [HANOI_SECOND_CALL] = "second call",
};

/* Each follows the name of a line. */
static const char *const FLOWS[] = {
    [HANOI_NO_RETURN] = "goes on to the lines below it. It should return after its move.",
    [HANOI_MOVES_AT_0] = "makes a move when n is 0. It should stop at 1, or else make no move.",
    [HANOI_PASSES_N_2] = "is for n-2 disks. It should be for n-1.",
    [HANOI_PASSES_SAME_N] = "passes n unchanged, so it never ends. It should pass n-1.",
};

void faults_add_peg(int word, const char *const roles[HANOI_ROLES], const notation_t *notation,
                    builder *out) {
    if (hanoi_is_fixed_peg(word)) {
        builder_printf(out, "\"%s\"", notation_label(notation, word - HANOI_PEG_1 + 1));
    } else {
        builder_add(out, roles[word]);
    }
}

static void add_way(hanoi_phrase line, bool with_spare, const notation_t *notation, builder *out) {
    builder_add(out, " from ");
    faults_add_peg(line.words[HANOI_FROM], ROLES, notation, out);
    builder_add(out, " to ");
    faults_add_peg(line.words[HANOI_TO], ROLES, notation, out);
    if (with_spare) {
        builder_add(out, " by way of ");
        faults_add_peg(line.words[HANOI_SPARE], ROLES, notation, out);
    }
}

/* Ends a sentence about a line with what it moves where, and adds one on what it should do. */
static void compare_ways(hanoi_phrase found, hanoi_phrase right, const notation_t *notation,
                         builder *out) {
    const uint8_t *pegs = found.words;
    bool is_call = hanoi_is_call(found);
    bool has_fixed_end = hanoi_is_fixed_peg(pegs[HANOI_FROM]) || hanoi_is_fixed_peg(pegs[HANOI_TO]);
    /* With three different roles, a call's ends already say which is its spare peg. */
    bool with_spare =
        is_call && (hanoi_repeats_peg(found) || hanoi_is_fixed_peg(pegs[HANOI_SPARE]));
    builder_add(out, has_fixed_end ? " always moves" : " moves");
    builder_add(out, is_call ? " the smaller disks" : " a disk");
    add_way(found, with_spare, notation, out);
    builder_add(out, is_call ? ". They should go" : ". It should go");
    add_way(right, with_spare, notation, out);
    builder_add(out, has_fixed_end ? ", which change from call to call." : ".");
}

static void explain_pegs(const hanoi_recursion *recursion, hanoi_part part,
                         const notation_t *notation, builder *out) {
    hanoi_phrase found = recursion->parts[part], right = HANOI_RIGHT.parts[part];
    if (hanoi_is_call(found) || !hanoi_prints_changed_alike(recursion)) {
        words_begin(out, "Its %s", LINES[part]);
        compare_ways(found, right, notation, out);
    } else if (part == HANOI_BASE_CASE) { /* and not again for the move */
        words_begin(out, "Each print");
        compare_ways(found, right, notation, out);
    }
}

static void explain_line(const hanoi_recursion *recursion, hanoi_part part,
                         const notation_t *notation, builder *out) {
    hanoi_phrase found = recursion->parts[part];
    if (found.size == 0) {
        words_begin(out, "Its base case prints nothing. It should move the last disk from the "
                         "source to the target.");
    } else if (!hanoi_have_same_words(&found, &HANOI_RIGHT.parts[part])) {
        explain_pegs(recursion, part, notation, out);
    }
    if (found.flow != HANOI_AS_USUAL) {
        words_begin(out, "Its %s %s", LINES[part], FLOWS[found.flow]);
    }
}

static void explain_order(const hanoi_recursion *recursion, builder *out) {
    for (hanoi_part part = HANOI_FIRST_CALL; part <= HANOI_SECOND_CALL; part++) {
        if (hanoi_times_run(recursion, part) == 0) {
            words_begin(out, "Its %s is missing, or never runs.", LINES[part]);
            return;
        }
    }
    words_begin(out, "It prints a move %s its calls. It should print one only between them.",
                recursion->parts[HANOI_ORDER].words[0] == HANOI_MOVE ? "before" : "after");
}

static void explain_fault(const hanoi_recursion *recursion, hanoi_part part,
                          const notation_t *notation, builder *out) {
    switch (part) {
    case HANOI_ORDER:
        explain_order(recursion, out);
        break;
    case HANOI_DISK:
        words_begin(out, "It prints wrong disk numbers. A call for n disks should print disk n.");
        break;
    case HANOI_SPARE_PEG:
        words_begin(out, "Its spare peg is always ");
        faults_add_peg(recursion->parts[part].words[0], ROLES, notation, out);
        builder_add(out, ". It should be the peg that is neither the source nor the target.");
        break;
    case HANOI_START:
        words_begin(out, "The call that starts it passes one peg twice. It should pass all three.");
        break;
    default:
        explain_line(recursion, part, notation, out);
    }
}

void faults_explain(const hanoi_recursion *recursion, const notation_t *notation, builder *out) {
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        if (hanoi_is_faulty(recursion, part)) {
            explain_fault(recursion, part, notation, out);
        }
    }
}
