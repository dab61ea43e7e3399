#include "core/judge/diagnosis.h"
#include "tests/support/oracle.h"

#include <stdlib.h>
#include <string.h>

/* The oracle writes programs as text, lists all that are one or two edits from the right one, and
 * runs each. Pegs are "f", "t" and "s" by role, or "1" to "3". A call begins with what it takes
 * from n. The base case begins with "r" if it returns at n = 1, "c" if it carries on, "0" if it is
 * for n = 0, and is "z" if it only returns at 0. The order has "a" and "b" for the calls, and "m".
 */
typedef struct {
    char parts[HANOI_PARTS][5];
    int disks, edits;
    unsigned blamed;
} program;

static const program RIGHT = {{"rft", "1fst", "ft", "1stf", "amb", "", "s", "fts"}};

/* The first edits are those that are not to the pegs of a call or a print. */
enum { SHAPE_EDITS = 15, MAX_MOVES = 1024, MAX_EDITS = 400, SIZE = HANOI_PARTS };

typedef struct {
    hanoi_attempt moves[MAX_MOVES];
    size_t count, max;
    bool names_disks;
} output;

static int peg_of(char word, const int *pegs) {
    return word == 'f' ? pegs[0] : word == 't' ? pegs[1] : word == 's' ? pegs[2] : word - '0';
}

static void emit(const program *code, const char *words, int n, const int *pegs, output *out) {
    if (*words && out->count < out->max) {
        int disk = out->names_disks ? n + 100 * *code->parts[HANOI_DISK] : 0;
        out->moves[out->count++] =
            (hanoi_attempt){peg_of(words[0], pegs), peg_of(words[1], pegs), disk, out->names_disks};
    }
}

static void call(const program *code, int n, const char *words, const int *outer, output *out) {
    int pegs[] = {peg_of(words[0], outer), peg_of(words[1], outer), peg_of(words[2], outer)};
    pegs[2] = peg_of(*code->parts[HANOI_SPARE_PEG], pegs);
    const char *base = code->parts[HANOI_BASE_CASE];
    if (*base != 'z' && n == (*base != '0')) {
        emit(code, base + 1, n, pegs, out);
        if (*base != 'c') {
            return;
        }
    }
    for (const char *step = code->parts[HANOI_ORDER]; n > 0 && *step && out->count < out->max;
         step++) {
        const char *line = code->parts[*step == 'a' ? HANOI_FIRST_CALL : HANOI_SECOND_CALL];
        if (*step == 'm' || *step == 'x') {
            emit(code, *step == 'x' ? "st" : code->parts[HANOI_MOVE], n, pegs, out);
        } else {
            call(code, n - (*line - '0'), line + 1, pegs, out);
        }
    }
}

static void execute(const program *code, int from, int to, size_t max, output *out) {
    out->count = 0;
    out->max = max;
    call(code, code->disks, code->parts[HANOI_START], (int[]){from, to, 6 - from - to}, out);
}

/* An edit writes its text into a part, from some place on. */
typedef struct {
    int part, at;
    char text[5];
} edit;

static edit edits[MAX_EDITS];
static int edit_count;

static void add_edit(int part, int at, const char *text) {
    edits[edit_count] = (edit){part, at};
    memcpy(edits[edit_count++].text, text, strlen(text) + 1);
}

/* Other roles, or else fixed pegs in place of some of the right ones. */
static void add_peg_edits(int part, int at) {
    const char *right = RIGHT.parts[part] + at;
    int size = (int)strlen(right);
    for (int number = 0; number < (size == 3 ? 216 : 36); number++) {
        char text[4] = "";
        bool has_fixed = false, has_role = false;
        for (int i = 0, rest = number; i < size; i++, rest /= 6) {
            text[i] = "fts123"[rest % 6];
            has_fixed |= rest % 6 >= 3;
            has_role |= rest % 6 < 3 && text[i] != right[i];
        }
        if (has_fixed != has_role && !(has_fixed && part == HANOI_START)) {
            add_edit(part, at, text);
        }
    }
}

static void list_edits(void) {
    static const edit OTHERS[SHAPE_EDITS] = {
        {HANOI_BASE_CASE, 0, "c"},  {HANOI_BASE_CASE, 0, "0"},   {HANOI_BASE_CASE, 1, ""},
        {HANOI_FIRST_CALL, 0, "2"}, {HANOI_SECOND_CALL, 0, "2"}, {HANOI_ORDER, 0, "mab"},
        {HANOI_ORDER, 0, "abm"},    {HANOI_ORDER, 0, "ambm"},    {HANOI_ORDER, 0, "ab"},
        {HANOI_ORDER, 0, "am"},     {HANOI_ORDER, 0, "mb"},      {HANOI_DISK, 0, "\1"},
        {HANOI_SPARE_PEG, 0, "1"},  {HANOI_SPARE_PEG, 0, "2"},   {HANOI_SPARE_PEG, 0, "3"},
    };
    edit_count = 0;
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        edits[edit_count++] = OTHERS[i];
    }
    add_peg_edits(HANOI_BASE_CASE, 1);
    add_peg_edits(HANOI_FIRST_CALL, 1);
    add_peg_edits(HANOI_MOVE, 0);
    add_peg_edits(HANOI_SECOND_CALL, 1);
    add_peg_edits(HANOI_START, 0);
    for (char disks = 1; disks <= 32; disks++) {
        add_edit(SIZE, 0, (char[]){disks, 0});
    }
}

static program with_edit(program code, const edit *change) {
    const char *text = change->text;
    code.edits++;
    if (change->part == SIZE) {
        code.disks = (unsigned char)*text;
        return code;
    }
    size_t size = strlen(text); /* one letter leaves the rest of the part as it is */
    memcpy(code.parts[change->part] + change->at, text, size + (size != 1));
    bool has_all_pegs = strchr(text, 'f') && strchr(text, 't') && strchr(text, 's');
    code.blamed |= change->part == HANOI_START && has_all_pegs ? 0 : 1U << change->part;
    return code;
}

static program right_for(int disks) {
    program code = RIGHT;
    code.disks = disks;
    return code;
}

static bool prints(const program *code, const output *wanted) {
    static output got;
    got.names_disks = wanted->names_disks;
    /* A few moves first, since most programs differ there. */
    for (size_t max = 2; max < 16 * wanted->count; max *= 8) {
        execute(code, 1, 3, max < wanted->count ? max : wanted->count + 1, &got);
        for (size_t i = 0; i < got.count && i < wanted->count && i < HANOI_OPENING; i++) {
            const hanoi_attempt *a = &got.moves[i], *b = &wanted->moves[i];
            if (a->from != b->from || a->to != b->to || a->disk != b->disk) {
                return false;
            }
        }
    }
    return got.count == wanted->count;
}

typedef struct {
    program first; /* of those with the fewest edits */
    bool is_tied;
} cheapest;

static void weigh(cheapest *best, program code, const output *wanted) {
    bool is_idle_zero = *code.parts[HANOI_BASE_CASE] == 'z' &&
                        (strlen(code.parts[HANOI_ORDER]) < 4 || code.blamed & 1 << HANOI_BASE_CASE);
    bool is_silent_and_more = strlen(code.parts[HANOI_BASE_CASE]) == 1 && code.edits > 1 &&
                              code.blamed == 1 << HANOI_BASE_CASE && strchr("c0", **code.parts);
    if (code.edits > best->first.edits || is_idle_zero || is_silent_and_more ||
        !prints(&code, wanted)) {
        return;
    }
    *best = code.edits < best->first.edits ? (cheapest){code} : *best;
    best->is_tied |= code.blamed != best->first.blamed;
}

static cheapest find_cheapest(int disks, const output *wanted) {
    cheapest best = {{.edits = 3}};
    program at_zero = right_for(disks);
    *at_zero.parts[HANOI_BASE_CASE] = 'z';
    for (int i = 0; i < edit_count; i++) {
        program once = with_edit(right_for(disks), &edits[i]);
        weigh(&best, once, wanted);
        weigh(&best, with_edit(at_zero, &edits[i]), wanted);
        for (int k = i + 1; k < edit_count; k++) {
            if (edits[k].part != edits[i].part || edits[k].at != edits[i].at) {
                weigh(&best, with_edit(once, &edits[k]), wanted);
                weigh(&best, with_edit(with_edit(at_zero, &edits[i]), &edits[k]), wanted);
            }
        }
    }
    return best;
}

static hanoi_diagnosis diagnose_answer(hanoi_puzzle puzzle, const output *out, bool guessed) {
    hanoi_answer answer = {out->moves, out->count, .pegs_guessed = guessed};
    for (size_t i = 0; i < out->count && i < MAX_MOVES; i++) {
        hanoi_gauge_play(&answer.gauge, &out->moves[i]);
    }
    return hanoi_diagnose(hanoi_solver_lengths(shared_solver()), &puzzle, &answer);
}

static hanoi_diagnosis diagnose(hanoi_puzzle puzzle, const output *out) {
    return diagnose_answer(puzzle, out, false);
}

static hanoi_puzzle classic(int n, int from, int to) {
    return tower_puzzle(n, from, to, 3, HANOI_CLASSIC);
}

static unsigned blamed_by(const hanoi_diagnosis *found) {
    return found->faults > 0 ? hanoi_faulty_parts(&found->recursion) : 0;
}

/* The diagnosis as the oracle's text. */
static program program_of(const hanoi_diagnosis *found) {
    program code = right_for(found->meant.count);
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        hanoi_phrase phrase = found->recursion.parts[part];
        char *text = code.parts[part];
        memset(text, 0, sizeof code.parts[part]);
        if (part == HANOI_BASE_CASE) {
            *text++ = *(found->recursion.returns_at_0 ? "z" : &"rc0"[phrase.flow]);
        } else if (part == HANOI_FIRST_CALL || part == HANOI_SECOND_CALL) {
            *text++ = "1..20"[phrase.flow];
        }
        for (int i = 0; i < phrase.size; i++) {
            text[i] = (part == HANOI_ORDER ? ".amb" : "fts123")[phrase.words[i]];
        }
    }
    return code;
}

static const char *shown(const program *code) {
    const char(*parts)[5] = code->parts;
    return text_of("%s %s %s %s %s %s %s n=%d", parts[0], parts[1], parts[2], parts[3], parts[4],
                   parts[6], parts[7], code->disks);
}

/* Of 260 faults. With 3 disks some change one move or none, and with 7 the opening misses the
 * largest disk's move. */
static const struct {
    int disks, named;
} SINGLES[] = {{3, 252}, {4, 260}, {5, 260}, {6, 260}, {7, 247}};

START_TEST(each_single_fault_is_named_as_it_was_written) {
    list_edits();
    int disks = SINGLES[_i].disks, named = 0;
    for (const edit *change = edits; change < edits + edit_count; change++) {
        program code = with_edit(right_for(disks), change);
        int from = 1 + (int)random_below(3), to = 1 + (from + (int)random_below(2)) % 3;
        bool has_fixed_peg = change->part != SIZE && strpbrk(change->text, "123");
        bool needs_disks = change->part == HANOI_DISK || change->part == HANOI_BASE_CASE;
        output out = {.names_disks = needs_disks || random_below(2)};
        if (code.blamed == 0) {
            continue;
        }
        from = has_fixed_peg ? 1 : from;
        to = has_fixed_peg ? 3 : to;
        execute(&code, from, to, MAX_MOVES, &out);
        hanoi_diagnosis found = diagnose(classic(disks, from, to), &out);
        if (found.faults > 0) {
            program blamed = program_of(&found);
            REQUIRE(blamed_by(&found) == code.blamed, "%s", shown(&code));
            /* A fixed peg that is never printed cannot be told. */
            REQUIRE(has_fixed_peg ? prints(&blamed, &out) : !strcmp(shown(&blamed), shown(&code)),
                    "%s is not %s", shown(&blamed), shown(&code));
            named++;
        }
    }
    ck_assert_int_eq(named, SINGLES[_i].named);
}
END_TEST

START_TEST(a_diagnosis_agrees_with_running_every_program) {
    list_edits();
    int named = 0, rounds = 24;
    for (int round = 0; round < rounds; round++) {
        const edit *one = &edits[random_below(round % 2 ? SHAPE_EDITS : edit_count)];
        const edit *other = &edits[random_below(edit_count - 27)];
        program code = with_edit(with_edit(right_for(_i), one), other);
        output out = {.names_disks = random_below(2)};
        execute(&code, 1, 3, MAX_MOVES, &out);
        if (out.count < 6 || out.count > 32) {
            continue;
        }
        hanoi_diagnosis found = diagnose(classic(_i, 1, 3), &out);
        cheapest best = find_cheapest(_i, &out);
        if (found.fits || best.first.blamed == 0 || best.is_tied || best.first.disks < 3) {
            REQUIRE(found.faults == 0, "%s", shown(&code));
        } else {
            program blamed = program_of(&found);
            REQUIRE(blamed_by(&found) == best.first.blamed, "%s", shown(&code));
            REQUIRE(prints(&blamed, &out), "%s is not %s", shown(&blamed), shown(&code));
            named++;
        }
    }
    ck_assert_int_gt(named, rounds / 4);
}
END_TEST

static hanoi_diagnosis diagnose_program(program code, int asked, bool names_disks, bool guessed) {
    static output out;
    out.names_disks = names_disks;
    execute(&code, 1, 3, MAX_MOVES, &out);
    return diagnose_answer(classic(asked, 1, 3), &out, guessed);
}

static const char *const SHUFFLES[] = {"fts", "fst", "tfs", "tsf", "sft", "stf"};

/* Each start with each order of one call's pegs. Two of those are also what two wrong prints give.
 */
START_TEST(a_start_on_other_pegs_blames_no_right_line) {
    bool guessed = _i;
    int named = 0, tied = 0;
    for (int i = 12; i < 6 * 6 * 2; i++) {
        hanoi_part call = i % 2 ? HANOI_FIRST_CALL : HANOI_SECOND_CALL;
        program code = right_for(4);
        memcpy(code.parts[call] + 1, SHUFFLES[i / 2 % 6], 3);
        memcpy(code.parts[HANOI_START], SHUFFLES[i / 12], 3);
        hanoi_diagnosis found = diagnose_program(code, 4, false, guessed);
        if (!found.fits) {
            const char *start = guessed ? "fts" : code.parts[HANOI_START];
            REQUIRE(found.meant.from == peg_of(start[0], (int[]){1, 3, 2}) &&
                        found.meant.to == peg_of(start[1], (int[]){1, 3, 2}),
                    "the tower of %s", shown(&code));
            REQUIRE(hanoi_faulty_parts(&found.recursion) == 1U << call, "%s", shown(&code));
            named += found.faults;
            tied += found.is_tied;
        }
    }
    ck_assert_int_eq(tied, guessed ? 0 : 2);
    ck_assert_int_eq(named + tied, 50);
}
END_TEST

START_TEST(a_call_that_never_ends_is_named_only_alone) {
    program code = right_for(3 + _i / 2);
    *code.parts[HANOI_BASE_CASE] = "rz"[_i % 2];
    *code.parts[HANOI_SECOND_CALL] = '0';
    hanoi_diagnosis found = diagnose_program(code, code.disks, _i / 2 % 2, false);
    program blamed = program_of(&found);
    ck_assert_int_eq(found.faults, 1);
    ck_assert_str_eq(shown(&blamed), shown(&code));
    memcpy(code.parts[HANOI_SECOND_CALL], "0tfs", 4); /* as a loop that moves one disk to and fro */
    ck_assert_int_eq(diagnose_program(code, code.disks, false, false).faults, 0);
}
END_TEST

/* Each print then names the same pegs every time, as if they were fixed. */
START_TEST(calls_that_pass_their_pegs_on_unchanged_put_no_blame_on_the_base_case) {
    program code = right_for(4);
    memcpy(code.parts[HANOI_FIRST_CALL], "1fts", 4);
    memcpy(code.parts[HANOI_SECOND_CALL], "1fts", 4);
    memcpy(code.parts[HANOI_MOVE], SHUFFLES[_i], 2);
    hanoi_diagnosis found = diagnose_program(code, 4, true, false);
    ck_assert(found.is_tied);
    ck_assert_int_eq(found.faults, 0);
}
END_TEST

START_TEST(a_print_after_the_calls_may_name_any_pegs) {
    program code = right_for(4);
    memcpy(code.parts[HANOI_ORDER], "ambx", 4);
    hanoi_diagnosis found = diagnose_program(code, 4, true, false);
    ck_assert_uint_eq(blamed_by(&found), 1U << HANOI_ORDER);
}
END_TEST

START_TEST(a_faulty_program_shows_its_size) {
    list_edits();
    int disks = _i, asked = 8;
    for (const edit *change = edits; change->part != SIZE;
         change += change < edits + SHAPE_EDITS ? 1 : 5) {
        program code = with_edit(right_for(disks), change);
        hanoi_diagnosis found = diagnose_program(code, asked, true, false);
        REQUIRE(found.meant.count == disks, "%d disks for %s", found.meant.count, shown(&code));
        REQUIRE((blamed_by(&found) & ~code.blamed) == 0, "%s", shown(&code));
    }
}
END_TEST

/* A writer who slips once, or stops early, is not blamed for a recursion. */
START_TEST(a_slip_gets_no_diagnosis) {
    program code = right_for(_i);
    for (int at = 0; at < (1 << _i) - 1; at++) {
        output out = {0};
        for (int pegs = 0; pegs < 9; pegs++) {
            execute(&code, 1, 3, MAX_MOVES, &out);
            out.moves[at] = (hanoi_attempt){1 + pegs / 3, 1 + pegs % 3};
            REQUIRE(diagnose(classic(_i, 1, 3), &out).faults == 0, "move %d as %d", at, pegs);
        }
        out.count = (size_t)at;
        REQUIRE(diagnose(classic(_i, 1, 3), &out).faults == 0, "%d moves", at);
    }
}
END_TEST

START_TEST(random_play_gets_no_diagnosis) {
    hanoi_puzzle puzzle = classic(4, 1, 3);
    for (int round = 0; round < 60; round++) {
        output out = {.max = 12 + random_below(6)};
        hanoi_board board;
        hanoi_board_init(&board, &puzzle);
        while (out.count < out.max) {
            hanoi_attempt move = {1 + (int)random_below(3), 1 + (int)random_below(3)};
            out.moves[out.count] = move;
            out.count += hanoi_board_play(&board, &move) == HANOI_LEGAL;
        }
        REQUIRE(diagnose(puzzle, &out).faults == 0, "round %d", round);
    }
}
END_TEST

static output output_of(move_list moves) {
    output out = {.count = moves.count};
    for (size_t i = 0; i < moves.count && i < HANOI_OPENING; i++) {
        hanoi_task move = moves.items[i];
        out.moves[i] = (hanoi_attempt){move.from, move.to, move.disk, true};
    }
    return out;
}

START_TEST(the_right_answer_for_another_tower_fits_it) {
    for (int round = 0; round < 200; round++) {
        int pegs = round % 2 ? 3 : 3 + (int)random_below(7), n = 1 + (int)random_below(8);
        int from = 1 + (int)random_below(pegs),
            to = 1 + (from + (int)random_below(pegs - 1)) % pegs;
        hanoi_rules rules = pegs > 3 ? HANOI_CLASSIC : (hanoi_rules)random_below(HANOI_RULES_COUNT);
        hanoi_puzzle solved = tower_puzzle(n, from, to, pegs, rules);
        hanoi_puzzle asked = tower_puzzle(9, 1, 3, pegs, rules);
        output out = output_of(replay(&solved, plan_of(&solved)));
        hanoi_diagnosis found = diagnose(asked, &out);
        hanoi_task fits = found.meant;
        REQUIRE(found.fits && fits.count == n && fits.from == from && fits.to == to, "round %d",
                round);
        REQUIRE(!diagnose(solved, &out).fits, "its own tower");
        out.moves[random_below(out.count < 63 ? out.count : 63)].disk++;
        REQUIRE(!diagnose(asked, &out).fits, "a wrong disk");
    }
}
END_TEST

TESTS(judge) {
    TCase *cases = add_case(suite, "diagnosis");
    ADD_ROWS(cases, each_single_fault_is_named_as_it_was_written, SINGLES);
    tcase_add_loop_test(cases, a_diagnosis_agrees_with_running_every_program, 4, 6);
    tcase_add_loop_test(cases, a_start_on_other_pegs_blames_no_right_line, 0, 2);
    tcase_add_loop_test(cases, a_call_that_never_ends_is_named_only_alone, 0, 6);
    ADD_ROWS(cases, calls_that_pass_their_pegs_on_unchanged_put_no_blame_on_the_base_case,
             SHUFFLES);
    tcase_add_test(cases, a_print_after_the_calls_may_name_any_pegs);
    tcase_add_loop_test(cases, a_faulty_program_shows_its_size, 3, 7);
    tcase_add_loop_test(cases, a_slip_gets_no_diagnosis, 3, 5);
    tcase_add_test(cases, random_play_gets_no_diagnosis);
    tcase_add_test(cases, the_right_answer_for_another_tower_fits_it);
}
