#include "core/judge/run.h"

enum { ALL_WORDS = (1U << HANOI_PEG_WORDS) - 1 };

/* One order prints again after the second call. This is the place of that extra print in it. */
enum { EXTRA_PRINT = 3 };

static bool is_base_case(const hanoi_recursion *recursion, int disks) {
    return !recursion->returns_at_0 && disks == hanoi_base_disks(recursion->parts[HANOI_BASE_CASE]);
}

static bool prints_in_base_case(const hanoi_recursion *recursion, int disks) {
    return is_base_case(recursion, disks) && hanoi_base_case_prints(recursion);
}

/* Whether a call for so many disks goes past its base case, to the lines of the order. */
static bool runs_order(const hanoi_recursion *recursion, int disks) {
    if (disks < 1) {
        return false;
    }
    return !is_base_case(recursion, disks) ||
           recursion->parts[HANOI_BASE_CASE].flow == HANOI_NO_RETURN;
}

static int disks_passed(hanoi_phrase call, int disks) {
    switch (call.flow) {
    case HANOI_PASSES_SAME_N:
        return disks;
    case HANOI_PASSES_N_2:
        return disks - 2;
    default:
        return disks - 1;
    }
}

/* A run that is under way. */
typedef struct {
    const hanoi_recursion *recursion;
    const hanoi_attempt *next, *end; /* the moves that are still to be printed */
    int max_changes;
    hanoi_run_result *result;
    hanoi_ruled_out extra; /* for the extra print, whose pegs cost no change */
} run_state;

/* The peg that each word means within one call. */
typedef struct {
    uint8_t pegs[HANOI_PEG_WORDS];
} frame;

static int changes_needed(const hanoi_run_result *result) {
    int changes = 0;
    if (!hanoi_may_print(result->base_case, HANOI_RIGHT.parts[HANOI_BASE_CASE])) {
        changes++;
    }
    if (!hanoi_may_print(result->move, HANOI_RIGHT.parts[HANOI_MOVE])) {
        changes++;
    }
    if (result->has_wrong_disks) {
        changes++;
    }
    return changes;
}

/* Lets a print make the answer's next move. This and run_call return false to give up. */
static bool run_print(run_state *run, hanoi_ruled_out *ruled_out, int disk, const frame *call) {
    const hanoi_attempt *move = run->next++;
    for (int word = 0; word < HANOI_PEG_WORDS; word++) {
        if (call->pegs[word] != move->from) {
            ruled_out->from |= 1U << word;
        }
        if (call->pegs[word] != move->to) {
            ruled_out->to |= 1U << word;
        }
    }
    if (move->names_disk && move->disk != disk) {
        run->result->has_wrong_disks = true;
    }
    bool has_words_left = ruled_out->from != ALL_WORDS && ruled_out->to != ALL_WORDS;
    return has_words_left && changes_needed(run->result) <= run->max_changes;
}

/* The frame of the call that `line` makes. */
static frame enter(const hanoi_recursion *recursion, hanoi_part line, const frame *caller) {
    const uint8_t *passed = recursion->parts[line].words;
    frame call = *caller;
    for (int role = 0; role < HANOI_ROLES; role++) {
        call.pegs[role] = caller->pegs[passed[role]];
    }
    /* A fixed spare peg overrides the one that was passed. The right word leaves it as it is. */
    uint8_t spare_word = recursion->parts[HANOI_SPARE_PEG].words[0];
    call.pegs[HANOI_SPARE] = call.pegs[spare_word];
    return call;
}

static bool run_call(run_state *run, hanoi_part line, int disks, const frame *caller) {
    const hanoi_recursion *recursion = run->recursion;
    hanoi_run_result *result = run->result;
    frame call = enter(recursion, line, caller);
    if (line == HANOI_SECOND_CALL) {
        result->reached_second_call = true;
    }
    if (prints_in_base_case(recursion, disks) &&
        !run_print(run, &result->base_case, disks, &call)) {
        return false;
    }
    if (!runs_order(recursion, disks)) {
        return true;
    }
    const hanoi_phrase *order = &recursion->parts[HANOI_ORDER];
    bool agrees = true;
    for (int i = 0; i < order->size && agrees && run->next < run->end; i++) {
        hanoi_part part = order->words[i];
        if (part == HANOI_MOVE) {
            hanoi_ruled_out *print = i == EXTRA_PRINT ? &run->extra : &result->move;
            agrees = run_print(run, print, disks, &call);
        } else {
            agrees = run_call(run, part, disks_passed(recursion->parts[part], disks), &call);
        }
    }
    return agrees;
}

bool hanoi_run_against(const hanoi_recursion *recursion, hanoi_task tower,
                       const hanoi_answer *answer, int max_changes, hanoi_run_result *result) {
    *result = (hanoi_run_result){0};
    run_state run = {recursion, answer->opening, hanoi_opening_end(answer), max_changes,
                     .result = result};
    frame outermost = {{tower.from, tower.to, hanoi_task_spare(tower), 1, 2, 3}};
    return run_call(&run, HANOI_START, tower.count, &outermost);
}

static uint64_t add_saturating(uint64_t a, uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

/* The moves of one line of the order, given the counts for fewer disks. */
static uint64_t count_line(const hanoi_recursion *recursion, hanoi_part line, int disks,
                           const uint64_t *counts) {
    if (line == HANOI_MOVE) {
        return 1;
    }
    int passed = disks_passed(recursion->parts[line], disks);
    return passed < 0 ? 0 : counts[passed];
}

void hanoi_count_prints(const hanoi_recursion *recursion,
                        uint64_t counts[HANOI_MAX_RUN_DISKS + 1]) {
    const hanoi_phrase *order = &recursion->parts[HANOI_ORDER];
    for (int disks = 0; disks <= HANOI_MAX_RUN_DISKS; disks++) {
        uint64_t count = prints_in_base_case(recursion, disks) ? 1 : 0;
        if (runs_order(recursion, disks)) {
            for (int i = 0; i < order->size; i++) {
                count =
                    add_saturating(count, count_line(recursion, order->words[i], disks, counts));
            }
        }
        counts[disks] = count;
    }
}
