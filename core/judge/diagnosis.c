#include "core/judge/diagnosis.h"

#include "core/judge/explanation_search.h"

/* An explanation needs 3 moves of evidence for each change, and one more for each 2 of oddness (see
 * explanation.h). With fewer, up to a third of random play passes for some recursion's. */
enum { MOVES_PER_CHANGE = 3, ODDNESS_PER_MOVE = 2 };

/* The moves of an opening that are still to be compared. */
typedef struct {
    const hanoi_attempt *next, *end;
    int slips_left; /* how many of them may still differ */
} comparison;

static bool is_same_move(const hanoi_attempt *made, hanoi_task due) {
    bool has_disk = !made->names_disk || made->disk == due.disk;
    return made->from == due.from && made->to == due.to && has_disk;
}

/* Compares the task's moves with the next of the opening, for as long as both last. */
static bool follows(hanoi_splitter splitter, hanoi_task task, comparison *rest) {
    if (hanoi_task_is_move(task)) {
        if (!is_same_move(rest->next++, task)) {
            rest->slips_left--;
        }
        return rest->slips_left >= 0;
    }
    hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(splitter, task, parts);
    for (int i = 0; i < count && rest->next < rest->end; i++) {
        if (!follows(splitter, parts[i], rest)) {
            return false;
        }
    }
    return true;
}

/* Whether the answer has as many moves as the tower's solution, and its opening, but for so many
 * slips of the pen. */
static bool solves(hanoi_splitter splitter, const hanoi_answer *answer, hanoi_task tower,
                   int slips) {
    comparison rest = {answer->opening, hanoi_opening_end(answer), slips};
    return hanoi_task_length64(splitter, tower) == answer->moves && follows(splitter, tower, &rest);
}

/* Looks for a tower that the answer solves. It stands where the first move starts. */
static bool find_solved_tower(hanoi_splitter splitter, int pegs, const hanoi_answer *answer,
                              hanoi_task *tower) {
    int64_t from = answer->opening[0].from;
    if (from < 1 || from > pegs) {
        return false;
    }
    for (int to = 1; to <= pegs; to++) {
        if (to == from) {
            continue;
        }
        *tower = hanoi_task_tower(1, (int)from, to, pegs);
        while (tower->count < HANOI_MAX_DISKS &&
               hanoi_task_length64(splitter, *tower) < answer->moves) {
            tower->count++;
        }
        if (solves(splitter, answer, *tower, 0)) {
            return true;
        }
    }
    return false;
}

static hanoi_task tower_of(const hanoi_puzzle *puzzle) {
    return hanoi_task_tower(puzzle->disks, puzzle->start[0], puzzle->goal[0], puzzle->pegs);
}

static bool is_same_tower(hanoi_task a, hanoi_task b) {
    return a.count == b.count && a.from == b.from && a.to == b.to;
}

/* Whether there are enough moves to tell an explanation from chance, and from one slip. */
static bool is_borne_out(hanoi_splitter splitter, hanoi_task asked, const hanoi_answer *answer,
                         const hanoi_explanation *explanation) {
    if (!hanoi_is_found(explanation) || explanation->tower.count < HANOI_MIN_DIAGNOSED_DISKS) {
        return false;
    }
    bool is_one_slip_from_right = solves(splitter, answer, explanation->tower, 1);
    if (is_one_slip_from_right) {
        return false;
    }
    int changes = explanation->changes;
    if (explanation->tower.count != asked.count) {
        changes--; /* another size needs no moves to show it, since their number does */
    }
    int needed = changes * MOVES_PER_CHANGE + explanation->oddness / ODDNESS_PER_MOVE;
    return answer->moves >= (uint64_t)needed;
}

/* size.h tells no size under 3 disks, as three moves could begin any answer. They are still taken
 * to be for 2 disks if a recursion for 2 prints them with at most one fault. */
static bool shows_two_disks(const hanoi_answer *answer, const hanoi_explanation *best) {
    int changes_besides_size = best->changes - 1;
    return answer->moves == 3 && best->tower.count == 2 && changes_besides_size <= 1;
}

/* `best` is not borne out. If it was found at all, a longer answer might bear it out. */
static hanoi_diagnosis blame_nothing(const hanoi_puzzle *puzzle, const hanoi_answer *answer,
                                     const hanoi_explanation *best) {
    hanoi_task meant = tower_of(puzzle);
    if (shows_two_disks(answer, best)) {
        meant.count = 2;
    } else {
        meant.count =
            (uint16_t)hanoi_size_shown(puzzle, &answer->gauge, answer->moves, answer->declared);
    }
    bool is_small = meant.count < HANOI_MIN_DIAGNOSED_DISKS;
    return (hanoi_diagnosis){meant, .needs_more_disks = hanoi_is_found(best) || is_small};
}

static hanoi_diagnosis blame_either(const hanoi_explanation *first,
                                    const hanoi_explanation *second) {
    return (hanoi_diagnosis){first->tower, .is_tied = true, .recursion = first->recursion,
                             .rival = second->recursion};
}

static hanoi_diagnosis blame(const hanoi_explanation *best) {
    int faults = hanoi_count_faulty_parts(&best->recursion);
    if (hanoi_prints_changed_alike(&best->recursion)) {
        faults--; /* since the program may have only one print */
    }
    return (hanoi_diagnosis){best->tower, .faults = faults, .recursion = best->recursion};
}

static hanoi_diagnosis find_faults(hanoi_splitter splitter, const hanoi_puzzle *puzzle,
                                   const hanoi_answer *answer) {
    hanoi_task asked = tower_of(puzzle);
    hanoi_ranking found = hanoi_find_explanations(asked, answer);
    if (!is_borne_out(splitter, asked, answer, &found.best)) {
        return blame_nothing(puzzle, answer, &found.best);
    }
    if (!hanoi_is_found(&found.rival)) {
        return blame(&found.best);
    }
    /* The one for another tower comes first, since checking that tower may settle the tie. */
    if (is_same_tower(found.best.tower, asked) && !is_same_tower(found.rival.tower, asked)) {
        return blame_either(&found.rival, &found.best);
    }
    return blame_either(&found.best, &found.rival);
}

hanoi_diagnosis hanoi_diagnose(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                               const hanoi_answer *answer) {
    if (!hanoi_puzzle_is_between_towers(puzzle)) {
        return (hanoi_diagnosis){0};
    }
    hanoi_task asked = tower_of(puzzle);
    bool towers_have_formula = puzzle->rules == HANOI_CLASSIC || puzzle->pegs == 3;
    if (answer->moves == 0 || !towers_have_formula) {
        return (hanoi_diagnosis){.meant = asked};
    }
    hanoi_splitter splitter = {lengths, puzzle->rules};
    hanoi_task solved;
    if (find_solved_tower(splitter, puzzle->pegs, answer, &solved)) {
        return (hanoi_diagnosis){.meant = solved, .fits = !is_same_tower(solved, asked)};
    }
    if (hanoi_puzzle_is_usual(puzzle)) {
        return find_faults(splitter, puzzle, answer);
    }
    return (hanoi_diagnosis){.meant = asked};
}
