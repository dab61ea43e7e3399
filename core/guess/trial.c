#include "core/guess/trial.h"

#include <sys/param.h>

typedef enum { UP_FROM_1, UP_FROM_0, DOWN_TO_1, DOWN_TO_0, NUMBERINGS } numbering_kind;

/* What is known of the draft being played. */
typedef struct {
    draft_t draft;
    size_t keep_to[NUMBERINGS]; /* how many of the first moves keep to each */
    int64_t largest_disk;
} progress_t;

static numbering_t numbering_of(numbering_kind kind, int disks) {
    const numbering_t numberings[NUMBERINGS] = {[UP_FROM_1] = {0, false},
                                                [UP_FROM_0] = {1, false},
                                                [DOWN_TO_1] = {disks + 1, true},
                                                [DOWN_TO_0] = {disks, true}};
    return numberings[kind];
}

/* Another numbering than ours needs a first move that is wrong in ours, a few moves that keep to
 * it, and no disk that it lacks. */
static numbering_t choose_numbering(const progress_t *progress, int disks) {
    size_t enough = disks > 1 ? DRAFT_MIN_MOVES : 1;
    for (numbering_kind kind = UP_FROM_0; kind < NUMBERINGS; kind++) {
        int highest = kind == DOWN_TO_1 ? disks : disks - 1;
        if (progress->keep_to[UP_FROM_1] == 0 && progress->keep_to[kind] >= enough &&
            progress->largest_disk <= highest) {
            return numbering_of(kind, disks);
        }
    }
    return numbering_of(UP_FROM_1, disks);
}

static void tally_numberings(progress_t *progress, const hanoi_attempt *move, int disks) {
    int moved = progress->draft.board.top[move->to];
    for (numbering_kind kind = 0; kind < NUMBERINGS; kind++) {
        bool keeps =
            !move->names_disk || numbering_read(numbering_of(kind, disks), move->disk) == moved;
        if (keeps && progress->keep_to[kind] == progress->draft.moves - 1) {
            progress->keep_to[kind]++;
        }
    }
}

static void play_move(const hanoi_attempt *move, int disks, progress_t *progress, trial_t *trial) {
    if (move->names_disk) {
        progress->largest_disk = MAX(progress->largest_disk, move->disk);
    }
    if (!draft_play(&progress->draft, move)) {
        return;
    }
    if (progress->draft.moves <= DRAFT_TELLING_MOVES) {
        tally_numberings(progress, move, disks);
    }
    if (move->names_disk && move->disk == progress->draft.board.top[move->to]) {
        trial->right_disks++;
    }
}

static size_t count_slots(const page_t *page, range_t range) {
    return (size_t)(page_slot(page, range.end) - page_slot(page, range.start));
}

/* Of the slots between two moves, those on the line of either. */
static size_t count_slots_beside(const page_t *page, range_t between) {
    if (!page_has_newline(page, between)) {
        return count_slots(page, between);
    }
    range_t after_one = {between.start, page_line(page, between.start).end};
    range_t before_other = {page_line(page, between.end).start, between.end};
    return count_slots(page, after_one) + count_slots(page, before_other);
}

/* Notes how a move follows the one before it. */
static void note_sequel(const page_t *page, const match_t *match, trial_t *trial) {
    const match_t *previous = &trial->last;
    range_t between = {previous->range.end, match->range.start};
    if (match_skip_separators(page_text(page, between)).size > 0) {
        trial->interruptions++;
        trial->slots_beside += count_slots_beside(page, between);
    }
    if (match->wording != previous->wording) {
        trial->turns++;
    }
    size_t stride =
        (size_t)(page->offsets[match->range.start] - page->offsets[previous->range.start]);
    trial->longest_stride = MAX(trial->longest_stride, stride);
}

static void note_ending(const hanoi_puzzle *puzzle, const progress_t *progress, trial_t *trial) {
    const draft_t *draft = &progress->draft;
    trial->moves = draft->moves;
    trial->legal = draft->legal;
    trial->disks = choose_numbering(progress, puzzle->disks);
    if (draft->moves == 0 || draft->legal < draft->moves) {
        return;
    }
    uint8_t position[HANOI_MAX_DISKS];
    hanoi_board_position(&draft->board, position);
    int largest = puzzle->disks - 1;
    trial->is_solved = hanoi_board_is_at_goal(&draft->board, puzzle);
    trial->is_tower = hanoi_position_is_tower(position, puzzle->disks) &&
                      position[largest] != puzzle->start[largest];
}

static void add_move(const setting_t *setting, const match_t *match, progress_t *progress,
                     trial_t *trial) {
    if (progress->draft.moves == 0) {
        *trial = (trial_t){.first = *match, .example = *match, .all = trial->all};
    } else {
        note_sequel(setting->page, match, trial);
    }
    if (progress->draft.moves < DRAFT_MIN_MOVES && match->has_lead && match->wording == 0) {
        trial->example = *match;
    }
    trial->last = *match;
    play_move(&match->move, setting->puzzle->disks, progress, trial);
}

trial_t trial_play(const setting_t *setting) {
    progress_t empty = {0};
    hanoi_board_init(&empty.draft.board, setting->puzzle);
    progress_t progress = empty;
    trial_t trial = {0};
    bool is_in_remark = false;
    match_t match = match_start(setting->page, 0);
    for (match_t previous = match; match_next(setting->dialect, setting->page, &match);
         previous = match) {
        bool is_first = trial.all.matches++ == 0;
        if (!is_first && previous.next_slot->start < match.range.start) {
            trial.all.slots_among +=
                count_slots(setting->page, (range_t){previous.range.end, match.range.start});
        }
        if (!is_first && (is_in_remark || draft_has_break(setting, previous.range.end, &match))) {
            trial.all.breaks++;
            draft_choice choice = draft_choose(setting, &empty.draft, &progress.draft, match);
            is_in_remark = choice == DRAFT_IS_REMARK;
            if (choice == DRAFT_STARTS_AFRESH) {
                progress = empty;
            }
        }
        if (!is_in_remark) {
            add_move(setting, &match, &progress, &trial);
        }
    }
    note_ending(setting->puzzle, &progress, &trial);
    return trial;
}
