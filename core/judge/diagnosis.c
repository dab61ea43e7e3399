#include "core/judge/diagnosis.h"

#include "core/base/span.h"

#include <string.h>
#include <sys/param.h>

/* With fewer moves for each change, up to a third of random play passes for some recursion's. */
enum { MIN_DISKS = 3, MAX_DISKS = 64, MAX_CHANGES = 3, MOVES_PER_CHANGE = 3 };

/* An explanation with the most changes may be no odder. That spares nine tenths of the search. */
enum { MAX_ODDNESS = 2 };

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
    {2, {HANOI_FROM, HANOI_TO}, HANOI_AS_USUAL},
    {2, {HANOI_FROM, HANOI_TO}, HANOI_NO_RETURN},
    {2, {HANOI_FROM, HANOI_TO}, HANOI_MOVES_AT_0},
    {0},
};

/* The print after the second call is wrong whatever it names, so it has pegs of its own. */
enum { EXTRA_PRINT = 3 };

/* The moves of an opening that are still to be compared. */
typedef struct {
    const hanoi_attempt *next, *end;
    int slips; /* how many of them may still differ */
} comparison;

static comparison compare_with(hanoi_answer answer) {
    return (comparison){answer.opening, answer.opening + MIN(answer.moves, HANOI_OPENING), 0};
}

static bool follows(hanoi_splitter splitter, hanoi_task task, comparison *rest) {
    if (hanoi_task_is_move(task)) {
        const hanoi_attempt *move = rest->next++;
        bool has_disk = !move->names_disk || move->disk == task.disk;
        return (move->from == task.from && move->to == task.to && has_disk) || rest->slips-- > 0;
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

/* The tower that the answer solves, or one of no disks. It stands where the first move starts. */
static hanoi_task find_tower(hanoi_splitter splitter, int pegs, hanoi_answer answer) {
    int64_t from = answer.opening->from;
    for (int to = 1; to <= pegs && from >= 1 && from <= pegs; to++) {
        hanoi_task tower = hanoi_task_tower(1, (int)from, to, pegs);
        while (to != from && tower.count < HANOI_MAX_DISKS &&
               hanoi_task_length64(splitter, tower) < answer.moves) {
            tower.count++;
        }
        comparison rest = compare_with(answer);
        if (to != from && hanoi_task_length64(splitter, tower) == answer.moves &&
            follows(splitter, tower, &rest)) {
            return tower;
        }
    }
    return (hanoi_task){0};
}

/* A recursion, the tower that it is started on, and how many changes that makes. */
typedef struct {
    hanoi_recursion code;
    hanoi_task tower;
    int changes;
    int oddness; /* of its pegs, where prints alike count once, and 1 for wrong disk numbers */
} explanation;

/* A search for the explanations with the fewest changes. Only the calls need trying in turn: one
 * run shows for both prints at once which pegs they cannot name. */
typedef struct {
    hanoi_answer answer;
    hanoi_task asked;
    int limit; /* on the changes that are still worth trying */

    /* Of the run in progress. */
    comparison rest;
    unsigned ruled_out[EXTRA_PRINT + 1][2]; /* by print and word, a set of words */
    bool misnumbers, reached_second_call;

    /* The least odd so far, and the least odd that blames other parts. Each has no disks until
     * it is found. */
    explanation best, rival;
} search;

static bool may_print(const search *trial, hanoi_part part, const uint8_t *words) {
    return !((trial->ruled_out[part][0] >> words[0] | trial->ruled_out[part][1] >> words[1]) & 1);
}

static bool must_change(const search *trial, hanoi_part part) {
    return !may_print(trial, part, HANOI_RIGHT.parts[part].words);
}

static bool print(search *trial, const explanation *tried, int part, int disk,
                  const uint8_t *pegs) {
    const hanoi_attempt *move = trial->rest.next++;
    unsigned *ruled_out = trial->ruled_out[part], all = (1U << HANOI_PEG_WORDS) - 1;
    for (int word = 0; word < HANOI_PEG_WORDS; word++) {
        ruled_out[0] |= (unsigned)(pegs[word] != move->from) << word;
        ruled_out[1] |= (unsigned)(pegs[word] != move->to) << word;
    }
    trial->misnumbers |= move->names_disk && move->disk != disk;
    int more = must_change(trial, HANOI_BASE_CASE) + must_change(trial, HANOI_MOVE);
    return ruled_out[0] != all && ruled_out[1] != all &&
           tried->changes + trial->misnumbers + more <= trial->limit;
}

/* Runs a call, given what each word means to its caller. Returns false as soon as no prints could
 * give the opening within the limit. */
static bool run(search *trial, const explanation *tried, hanoi_part call, int disks,
                const uint8_t *outer) {
    const hanoi_recursion *code = &tried->code;
    const hanoi_phrase *parts = code->parts, *order = &parts[HANOI_ORDER];
    const uint8_t *words = parts[call].words;
    uint8_t pegs[HANOI_PEG_WORDS] = {outer[words[0]], outer[words[1]], outer[words[2]], 1, 2, 3};
    pegs[HANOI_SPARE] = pegs[parts[HANOI_SPARE_PEG].words[0]];
    trial->reached_second_call |= call == HANOI_SECOND_CALL;
    bool agrees = !hanoi_is_base(code, disks) || parts[HANOI_BASE_CASE].size == 0 ||
                  print(trial, tried, HANOI_BASE_CASE, disks, pegs);
    int lines = hanoi_returns_early(code, disks) ? 0 : order->size;
    for (int i = 0; agrees && i < lines && trial->rest.next < trial->rest.end; i++) {
        hanoi_part part = order->words[i];
        agrees = part == HANOI_MOVE
                     ? print(trial, tried, i == EXTRA_PRINT ? i : HANOI_MOVE, disks, pegs)
                     : run(trial, tried, part, hanoi_disks_passed(&parts[part], disks), pegs);
    }
    return agrees;
}

/* Gives a part's pegs the variant of that number, or returns false past the last. Number 0 is the
 * right one. Then come all other roles, and then fixed pegs in place of any of the right ones. */
static bool vary(hanoi_recursion *code, hanoi_part part, int number) {
    static const int WITH_ROLES[] = {1, 3, 3 * 3, 3 * 3 * 3};
    hanoi_phrase *phrase = &code->parts[part];
    int with_roles = part == HANOI_SPARE_PEG ? 1 : WITH_ROLES[phrase->size];
    bool is_fixed = number >= with_roles;
    int digits = is_fixed ? number - with_roles + 1 : number;
    for (int i = 0; i < phrase->size; i++, digits = is_fixed ? digits / 4 : digits / 3) {
        int right = HANOI_RIGHT.parts[part].words[i], digit = is_fixed ? digits % 4 : digits % 3;
        bool is_peg = is_fixed && digit > 0;
        phrase->words[i] = (uint8_t)(is_peg ? HANOI_ROLES + digit - 1 : (right + digit) % 3);
    }
    return digits == 0 && !(is_fixed && part == HANOI_START);
}

/* How unlike a person's mistake some pegs are. People seldom write a fixed peg, more seldom pass
 * one twice, and hardly ever mix fixed pegs with parameters. */
static int oddness(hanoi_phrase phrase) {
    int fixed = 0;
    for (int i = 0; i < phrase.size; i++) {
        fixed += phrase.words[i] >= HANOI_ROLES;
    }
    bool repeats = phrase.size == HANOI_ROLES && hanoi_repeats_peg(phrase);
    return (fixed == 0 ? 0 : fixed == phrase.size ? 1 : 4) + 2 * repeats;
}

static bool is_same_tower(hanoi_task a, hanoi_task b) {
    return a.count == b.count && a.from == b.from && a.to == b.to;
}

static void consider(search *trial, explanation found) {
    if (found.changes > trial->limit) {
        return;
    }
    if (trial->best.tower.count == 0 || found.changes < trial->best.changes) {
        trial->best = found;
        trial->rival = (explanation){0};
        trial->limit = found.changes;
    }
    bool differs = hanoi_faulty_parts(&found.code) != hanoi_faulty_parts(&trial->best.code);
    if (found.oddness < trial->best.oddness) {
        trial->rival = differs ? trial->best : trial->rival;
        trial->best = found;
    } else if (differs && (trial->rival.tower.count == 0 || found.oddness < trial->rival.oddness)) {
        trial->rival = found;
    }
}

/* Two prints of fixed pegs would hide any fault in the calls. Calls that pass their pegs on
 * unchanged print the same with one change more, and should tie. */
static bool hides_calls(const hanoi_recursion *code) {
    return oddness(code->parts[HANOI_BASE_CASE]) == 1 && oddness(code->parts[HANOI_MOVE]) == 1 &&
           !hanoi_prints_changed_alike(code);
}

static void try_prints(search *trial, explanation tried) {
    hanoi_task asked = trial->asked;
    const uint8_t pegs[] = {asked.from, asked.to, hanoi_task_spare(asked)};
    trial->rest = compare_with(trial->answer);
    trial->misnumbers = trial->reached_second_call = false;
    memset(trial->ruled_out, 0, sizeof trial->ruled_out);
    if (!run(trial, &tried, HANOI_START, tried.tower.count, pegs)) {
        return;
    }
    hanoi_phrase *parts = tried.code.parts;
    if (!trial->answer.pegs_guessed && !hanoi_repeats_peg(parts[HANOI_START])) {
        const uint8_t *start = parts[HANOI_START].words;
        tried.tower = hanoi_task_tower(tried.tower.count, pegs[start[0]], pegs[start[1]], 3);
    }
    parts[HANOI_DISK].size = trial->misnumbers;
    tried.changes += trial->misnumbers;
    tried.oddness += trial->misnumbers;
    for (int base = 0; vary(&tried.code, HANOI_BASE_CASE, base); base++) {
        for (int move = 0; may_print(trial, HANOI_BASE_CASE, parts[HANOI_BASE_CASE].words) &&
                           vary(&tried.code, HANOI_MOVE, move);
             move++) {
            if (may_print(trial, HANOI_MOVE, parts[HANOI_MOVE].words)) {
                explanation found = tried;
                found.changes += (base > 0) + (move > 0) + hides_calls(&found.code);
                found.oddness += oddness(parts[HANOI_BASE_CASE]);
                found.oddness +=
                    hanoi_prints_changed_alike(&found.code) ? 0 : oddness(parts[HANOI_MOVE]);
                consider(trial, found);
            }
        }
    }
}

/* Tries each variant of the parts from the one at `next` on. */
static void try_calls(search *trial, const explanation *outer, size_t next) {
    static const hanoi_part PARTS[] = {HANOI_SPARE_PEG, HANOI_START, HANOI_FIRST_CALL,
                                       HANOI_SECOND_CALL};
    hanoi_part part = PARTS[next];
    explanation tried = *outer;
    for (int number = 0; vary(&tried.code, part, number); number++) {
        int odd = oddness(tried.code.parts[part]);
        bool is_free = part == HANOI_START && trial->answer.pegs_guessed && odd == 0;
        tried.changes = outer->changes + (number > 0 && !is_free);
        tried.oddness = outer->oddness + odd;
        if (tried.changes > trial->limit && part != HANOI_START) {
            return;
        }
        if (tried.changes + trial->answer.pegs_guessed >= MAX_CHANGES &&
            tried.oddness > MAX_ODDNESS) {
            continue;
        }
        if (part != HANOI_SECOND_CALL) {
            try_calls(trial, &tried, next + 1);
            continue;
        }
        try_prints(trial, tried);
        if (!trial->reached_second_call) {
            return; /* so its other variants would fare no better */
        }
    }
}

/* Tries the recursion with each number of disks for which it prints as many moves as there are. */
static void try_sizes(search *trial, hanoi_recursion code) {
    const hanoi_phrase *order = &code.parts[HANOI_ORDER];
    int changes = __builtin_popcount(hanoi_faulty_parts(&code));
    uint64_t moves = trial->answer.moves, lengths[MAX_DISKS + 1];
    for (int disks = 0; disks <= MAX_DISKS && changes <= trial->limit; disks++) {
        uint64_t length = hanoi_is_base(&code, disks) && hanoi_times_run(&code, HANOI_BASE_CASE);
        for (int i = 0; !hanoi_returns_early(&code, disks) && i < order->size; i++) {
            int passed = hanoi_disks_passed(&code.parts[order->words[i]], disks);
            length += order->words[i] == HANOI_MOVE ? 1 : passed < 0 ? 0 : lengths[passed];
        }
        lengths[disks] = MIN(length, moves + 1);
        if (disks > 0 && length == moves) {
            explanation tried = {code, trial->asked, changes + (disks != trial->asked.count), 0};
            tried.tower.count = (uint16_t)disks;
            try_calls(trial, &tried, 0);
        }
    }
}

/* A call that passes n on repeats a few moves for ever, and so do many faulty loops. So it is
 * named only when it is the sole change. */
static void try_endless(search *trial, bool returns_at_0) {
    explanation tried = {HANOI_RIGHT, trial->asked, .changes = 1};
    tried.code.returns_at_0 = returns_at_0;
    tried.code.parts[HANOI_SECOND_CALL].flow = HANOI_PASSES_SAME_N;
    search strict = *trial;
    strict.limit = 1;
    if (trial->answer.moves > HANOI_OPENING && trial->asked.count <= MAX_DISKS) {
        try_calls(&strict, &tried, 0);
    }
    *trial = strict.best.changes == 1 ? strict : *trial;
}

static void try_shapes(search *trial) {
    for (size_t shape = 0; shape < COUNT_OF(ORDERS) * COUNT_OF(BASE_CASES) * 4; shape++) {
        hanoi_recursion code = HANOI_RIGHT;
        code.parts[HANOI_FIRST_CALL].flow = shape & 1 ? HANOI_PASSES_N_2 : HANOI_AS_USUAL;
        code.parts[HANOI_SECOND_CALL].flow = shape & 2 ? HANOI_PASSES_N_2 : HANOI_AS_USUAL;
        code.parts[HANOI_BASE_CASE] = BASE_CASES[shape / 4 % COUNT_OF(BASE_CASES)];
        code.parts[HANOI_ORDER] = ORDERS[shape / 4 / COUNT_OF(BASE_CASES)];
        try_sizes(trial, code);
        /* Otherwise the two right base cases print the same. */
        if (hanoi_times_run(&code, HANOI_MOVE) > 1 && !hanoi_is_changed(&code, HANOI_BASE_CASE)) {
            code.returns_at_0 = true;
            try_sizes(trial, code);
        }
    }
    try_endless(trial, false);
    try_endless(trial, true);
}

/* The size that the answer shows with no recursion to explain it, or else the one asked for. */
static int apparent_size(hanoi_answer answer, int asked) {
    int size = 63 - __builtin_clzll(answer.moves + 1); /* the most that so many moves solve */
    bool is_whole = (answer.moves & (answer.moves + 1)) == 0;
    if (is_whole && size == asked) {
        return asked;
    }
    if (answer.declared > 1 && (answer.declared & (answer.declared + 1)) == 0) {
        return __builtin_popcountll(answer.declared);
    }
    int64_t largest = 0;
    for (uint64_t i = 0; answer.moves <= HANOI_OPENING && i < answer.moves; i++) {
        largest = answer.opening[i].names_disk ? MAX(largest, answer.opening[i].disk) : largest;
    }
    return size >= MIN_DISKS && (largest > 0 ? largest == size : is_whole) ? size : asked;
}

/* Whether there are too few moves to tell an explanation from chance, or from one slip of a pen. */
static bool lacks_evidence(hanoi_splitter splitter, const search *trial) {
    const explanation *best = &trial->best;
    comparison rest = compare_with(trial->answer);
    rest.slips = 1;
    if (hanoi_task_length64(splitter, best->tower) == trial->answer.moves &&
        follows(splitter, best->tower, &rest)) {
        return true;
    }
    /* Another size needs no moves to show it, since their number does. */
    int changes = best->changes - (best->tower.count != trial->asked.count);
    int needed = changes * MOVES_PER_CHANGE + best->oddness / 2;
    return trial->answer.moves < (uint64_t)needed;
}

static hanoi_diagnosis find_faults(hanoi_splitter splitter, hanoi_task asked, hanoi_answer answer) {
    /* Pegs that were guessed may start in any order, which takes the place of one change. */
    search trial = {.answer = answer, .asked = asked, .limit = MAX_CHANGES - answer.pegs_guessed};
    try_shapes(&trial);
    explanation best = trial.best;
    if (best.tower.count < MIN_DISKS || lacks_evidence(splitter, &trial)) {
        /* Three moves could begin any answer, so they show 2 disks only with a single fault. */
        bool has_two = answer.moves == 3 && best.tower.count == 2 && best.changes <= 2;
        asked.count = (uint16_t)(has_two ? 2 : apparent_size(answer, asked.count));
        return (hanoi_diagnosis){.meant = asked,
                                 .needs_disks = best.tower.count > 0 || asked.count < MIN_DISKS};
    }
    if (trial.rival.tower.count > 0) {
        /* The one for another tower comes first, since checking that tower may settle it. */
        bool swaps = is_same_tower(best.tower, asked) && !is_same_tower(trial.rival.tower, asked);
        explanation first = swaps ? trial.rival : best, second = swaps ? best : trial.rival;
        return (hanoi_diagnosis){first.tower, .is_tied = true, .code = first.code, second.code};
    }
    int faults =
        __builtin_popcount(hanoi_faulty_parts(&best.code)) - hanoi_prints_changed_alike(&best.code);
    return (hanoi_diagnosis){.meant = best.tower, .faults = faults, .code = best.code};
}

hanoi_diagnosis hanoi_diagnose(const hanoi_lengths *lengths, const hanoi_puzzle *puzzle,
                               hanoi_answer answer) {
    if (!hanoi_puzzle_is_between_towers(puzzle)) {
        return (hanoi_diagnosis){0};
    }
    hanoi_task asked =
        hanoi_task_tower(puzzle->disks, puzzle->start[0], puzzle->goal[0], puzzle->pegs);
    bool is_classic = puzzle->rules == HANOI_CLASSIC;
    if (answer.moves == 0 || (puzzle->pegs > 3 && !is_classic)) {
        return (hanoi_diagnosis){.meant = asked};
    }
    hanoi_splitter splitter = {lengths, puzzle->rules};
    hanoi_task solved = find_tower(splitter, puzzle->pegs, answer);
    if (solved.count > 0) {
        return (hanoi_diagnosis){.meant = solved, .fits = !is_same_tower(solved, asked)};
    }
    return puzzle->pegs == 3 && is_classic ? find_faults(splitter, asked, answer)
                                           : (hanoi_diagnosis){.meant = asked};
}
