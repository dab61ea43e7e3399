#include "server/api/verdict.h"

#include <inttypes.h>

const char *verdict_violation_name(hanoi_violation violation) {
    static const char *const NAMES[] = {[HANOI_NO_SUCH_PEG] = "no_such_peg",
                                        [HANOI_SAME_PEG] = "same_peg",
                                        [HANOI_EMPTY_PEG] = "empty_peg",
                                        [HANOI_WRONG_DISK] = "wrong_disk",
                                        [HANOI_FORBIDDEN_BY_RULES] = "forbidden_by_rules",
                                        [HANOI_LARGER_ON_SMALLER] = "larger_on_smaller"};
    return NAMES[violation];
}

static void explain_violation(const game *over, builder *out) {
    const hanoi_board *board = &over->board;
    int64_t from = over->refused.from, to = over->refused.to;
    builder_printf(out, "Move %" PRIu64 " ", over->played + 1);
    switch (over->violation) {
    case HANOI_NO_SUCH_PEG:
        builder_printf(out, "names peg %" PRId64 ", but the pegs are numbered from 1 to %d.",
                       from < 1 || from > board->pegs ? from : to, board->pegs);
        break;
    case HANOI_SAME_PEG:
        builder_printf(out, "goes from peg %" PRId64 " to the same peg.", from);
        break;
    case HANOI_EMPTY_PEG:
        builder_printf(out, "takes a disk from peg %" PRId64 ", which is empty.", from);
        break;
    case HANOI_WRONG_DISK:
        builder_printf(out, "names disk %" PRId64 ", but disk %d is on top of peg %" PRId64 ".",
                       over->refused.disk, board->top[from], from);
        break;
    case HANOI_FORBIDDEN_BY_RULES:
        builder_printf(out, "goes from peg %" PRId64 " to peg %" PRId64 ", but %s.", from, to,
                       board->rules == HANOI_ADJACENT
                           ? "adjacent rules allow only moves to or from peg 2"
                           : "cyclic rules allow only 1 to 2, 2 to 3 and 3 to 1");
        break;
    default:
        builder_printf(out, "puts disk %d on disk %d, which is smaller.", board->top[from],
                       board->top[to]);
    }
}

static void add_moves(builder *out, const char *before, uint64_t count) {
    builder_printf(out, "%s %" PRIu64 " move%s", before, count, count == 1 ? "" : "s");
}

static const char *judge_length(const game *over, builder *detail) {
    add_moves(detail, "Solved in", over->played);
    if (!over->plan) {
        builder_add(detail, ". The puzzle is too large to search for the fewest possible.");
        return "solved";
    }
    if (mpz_cmp_ui(over->plan->total, over->played) < 0) {
        builder_add(detail, ", but it can be done in ");
        builder_add_count(detail, over->plan->total);
        builder_add(detail, ".");
        return "too_long";
    }
    builder_add(detail,
                over->plan->proven ? ", the fewest possible." : ", and no shorter way is known.");
    return "optimal";
}

const char *verdict_judge(const game *over, const uint8_t *position, builder *detail) {
    if (over->violation != HANOI_LEGAL) {
        explain_violation(over, detail);
        return "illegal";
    }
    if (over->declared != over->played) {
        add_moves(detail, "The first line announces", over->declared);
        builder_printf(detail, ", but the lines after it hold %" PRIu64 ".", over->played);
        return "wrong_count";
    }
    for (int disk = over->puzzle->disks; disk > 0; disk--) {
        if (position[disk - 1] != over->puzzle->goal[disk - 1]) {
            add_moves(detail, "After", over->played);
            builder_printf(detail, ", disk %d is on peg %d, but it must end on peg %d.", disk,
                           position[disk - 1], over->puzzle->goal[disk - 1]);
            return "unfinished";
        }
    }
    return judge_length(over, detail);
}
