/* The promise as a property. Crosses wordings, pegs' names and layouts with faults, and compares
 * what is read with the true moves. The wordings are model-written. */
#include "tests/support/reading.h"

#include <stdlib.h>
#include <string.h>

/* Pegs are picked by their role: 0 is the source, 1 the target and 2 the spare. */
typedef struct {
    int base[2], move[2], calls[2][3];
    const char *order; /* 0 and 1 are the calls, and m is the move */
    int disk_slip;     /* added to the disk in the move's print */
} recursion;

static void shuffle(int *roles, int count) {
    int first = (int)random_below(3), turn = 1 + (int)random_below(2);
    for (int i = 0; i < count; i++) {
        roles[i] = (first + i * turn) % 3;
    }
}

/* Half are right. */
static recursion random_recursion(void) {
    static const char *const ORDERS[] = {"m01", "01m", "0m1m", "0m", "m1"};
    recursion code = {{0, 1}, {0, 1}, {{0, 2, 1}, {2, 1, 0}}, "0m1", 0};
    uint64_t fault = random_below(12);
    if (fault < 2) {
        shuffle(code.calls[fault], 3);
    } else if (fault < 4) {
        shuffle(fault == 2 ? code.base : code.move, 2);
    }
    code.order = fault == 4 ? PICK(ORDERS) : code.order;
    code.disk_slip = fault == 5 ? -1 : 0;
    return code;
}

static void run_recursion(const recursion *code, int disks, const int pegs[3], move_list *out) {
    for (const char *line = disks > 1 ? code->order : "b"; *line; line++) {
        if (*line == 'b' || *line == 'm') {
            const int *roles = *line == 'b' ? code->base : code->move;
            int disk = disks + (*line == 'm' ? code->disk_slip : 0);
            out->items[out->count++] = hanoi_task_move(disk, pegs[roles[0]], pegs[roles[1]]);
        } else {
            const int *roles = code->calls[*line - '0'];
            run_recursion(code, disks - 1, (int[]){pegs[roles[0]], pegs[roles[1]], pegs[roles[2]]},
                          out);
        }
    }
}

static const char *const WORDINGS[] = {"Move disk {disk} from {from} to {to}",
                                       "{from} -> {to}",
                                       "{from}->{to}",
                                       "{from} {to}",
                                       "{disk} {from} {to}",
                                       "Step {step}: take ring {disk} from peg {from} to peg {to}.",
                                       "{step}. {from} → {to}",
                                       "Mover disco {disk} de {from} para {to}",
                                       "{disk}번 원판을 {from}에서 {to}로 이동",
                                       "把{disk}号盘从{from}移到{to}",
                                       "move a disk from {from} to {to}",
                                       "{to} <- {from}",
                                       "Перенести диск {disk} со стержня {from} на стержень {to}",
                                       "Scheibe von {from} nach {to}",
                                       "({from}, {to})",
                                       "{disk}: {from} => {to}",
                                       "| {step} | {disk} | {from} | {to} |",
                                       "{from}-{to} (disk {disk})"};

/* The first four are known without a search. */
static const char *const LABELS[] = {"1,2,3",
                                     "A,B,C",
                                     "0,1,2",
                                     "x,y,z",
                                     "left,middle,right",
                                     "S,H,D",
                                     "10,20,30",
                                     "왼쪽,가운데,오른쪽",
                                     "起始柱,辅助柱,目标柱"};

static const char *const HEADS[] = {"", "", "How many disks? ", "Enter n:\n",
                                    "Sure, here it is.\n\n```\n"};
static const char *const FEET[] = {"", "", "That is all.\n", "Done.\n"};

/* What ends a move, what may start one, and how many in 100 must be read rightly. */
static const struct {
    const char *end, *openers[3];
    int right;
} LAYOUTS[] = {{"\n", {"", "", ""}, 95},
               {"\n\n", {"", "", ""}, 95},
               {"\n  |  |  |\n=========\n", {"", "", ""}, 94},
               {"\n", {"", "", "(calling myself again)\n"}, 92},
               {"\n", {"Then ", "Next, ", "Now "}, 88},
               {", ", {"", "", ""}, 92},
               {"\t", {"", "", ""}, 65},
               {". ", {"", "", ""}, 92}};

/* The moves, each as a line of its own. */
typedef struct {
    const char *lines[66];
    size_t count;
} script;

static script script_of(const notation_t *notation, move_list moves) {
    script written = {0};
    for (span rest = oracle_text(notation, moves, 0); rest.size > 0;) {
        span line = span_cut_trimmed(&rest, '\n');
        written.lines[written.count++] = text_of("%.*s", (int)line.size, line.data);
    }
    return written;
}

static const char *body_of(size_t layout, const script *written) {
    builder body = builder_over(keep(malloc(16384)), 16384);
    builder_add(&body, PICK(HEADS));
    for (size_t i = 0; i < written->count; i++) {
        builder_printf(&body, "%s%s%s", PICK(LAYOUTS[layout].openers), written->lines[i],
                       LAYOUTS[layout].end);
    }
    builder_printf(&body, "\n%s", PICK(FEET));
    return body.data;
}

static bool is_true_to(const transcript_t *read, move_list moves, bool names_disks) {
    hanoi_board board;
    hanoi_board_init(&board, read->game.puzzle);
    hanoi_violation violation = HANOI_LEGAL;
    size_t played = 0;
    while (played < moves.count && violation == HANOI_LEGAL) {
        hanoi_task move = moves.items[played];
        violation =
            hanoi_board_play(&board, &(hanoi_attempt){move.from, move.to, move.disk, names_disks});
        played += violation == HANOI_LEGAL;
    }
    bool solves = violation == HANOI_LEGAL && hanoi_board_is_at_goal(&board, read->game.puzzle);
    return !read->refusal && read->game.played == played && read->game.violation == violation &&
           transcript_is_solved(read) == solves;
}

/* A recursion in lines, with pegs that need no search, is always read rightly and with no doubt. */
START_TEST(a_verdict_is_true_to_the_moves_or_has_a_doubt) {
    enum { ROUNDS = 300 };
    int right = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int disks = 3 + (int)random_below(3);
        hanoi_task items[64];
        move_list moves = {.items = items};
        recursion code = random_recursion();
        run_recursion(&code, disks, (int[]){1, 3, 2}, &moves);
        size_t labels = random_below(COUNT_OF(LABELS));
        const notation_t *notation = notation_of(PICK(WORDINGS), LABELS[labels]);
        script written = script_of(notation, moves);
        const char *body = body_of((size_t)_i, &written);
        const transcript_t *read = read_whole(disks, body);
        bool is_right = is_true_to(read, moves, notation_has(notation, FIELD_DISK));
        REQUIRE(is_right || !is_sure_pass(read), "a false pass: %.900s", body);
        if (_i < 2 && labels < 4 && moves.count > 6) {
            REQUIRE(is_right && !(is_doubted(read) && transcript_is_solved(read)),
                    "not sure: %.900s", body);
        }
        right += is_right;
    }
    ck_assert_int_ge(100 * right / ROUNDS, LAYOUTS[_i].right);
}
END_TEST

typedef enum { ADD, DROP, CHANGE, RENUMBER, APPEND, SPOILERS } spoiler;

static void insert(script *written, size_t at, const char *line) {
    memmove(&written->lines[at + 1], &written->lines[at], (written->count++ - at) * sizeof line);
    written->lines[at] = line;
}

/* Any wording, with the answer's own labels. */
static const char *line_of(hanoi_task move, const char *labels) {
    return script_of(notation_of(PICK(WORDINGS), labels), (move_list){.items = &move, .count = 1})
        .lines[0];
}

/* A wrong answer, in any notation, after up to 150 KB of prose. */
static const char *afterthought(int disks) {
    move_list moves = oracle_tower(disks, 1, 3);
    hanoi_task *move = &moves.items[random_below(moves.count)];
    move->to = (uint8_t)(6 - move->from - move->to);
    moves.count -= random_below(moves.count - 2) * random_below(2);
    script written = script_of(notation_of(PICK(WORDINGS), PICK(LABELS)), moves);
    size_t lines = random_below(8) ? random_below(4) : random_below(7500);
    return text_of("%s%s", repeat("Let me think again.\n", lines),
                   body_of(random_below(COUNT_OF(LAYOUTS)), &written));
}

static const char *spoiled(spoiler how, int disks, const char *wording, const char *labels,
                           size_t layout) {
    move_list moves = oracle_tower(disks, 1, 3);
    size_t at = random_below(moves.count);
    hanoi_task other = moves.items[at];
    uint8_t third = (uint8_t)(6 - other.from - other.to);
    *(random_below(2) ? &other.from : &other.to) = third;
    if (how == RENUMBER) {
        moves.items[at].disk += (disks == 2 ? 3 : 1) + random_below(7); /* 1 2 3 are steps */
    } else if (how == CHANGE && random_below(2)) {
        moves.items[at] = other;
        how = SPOILERS;
    }
    script written = script_of(notation_of(wording, labels), moves);
    if (how == ADD) {
        insert(&written, random_below(written.count + 1), line_of(other, labels));
    } else if (how == CHANGE) {
        written.lines[at] = line_of(other, labels);
    } else if (how == DROP) {
        memmove(&written.lines[at], &written.lines[at + 1],
                (--written.count - at) * sizeof(char *));
    }
    return text_of("%s%s", body_of(layout, &written), how == APPEND ? afterthought(disks) : "");
}

START_TEST(a_spoiled_answer_never_passes_without_a_doubt) {
    enum { ROUNDS = 300 };
    int sure = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int disks = 2 + (int)random_below(4);
        const char *wording = PICK(WORDINGS), *labels = PICK(LABELS);
        while (_i == RENUMBER && !strstr(wording, "{disk}")) {
            wording = PICK(WORDINGS);
        }
        size_t layout = random_below(COUNT_OF(LAYOUTS));
        script right = script_of(notation_of(wording, labels), oracle_tower(disks, 1, 3));
        sure += is_sure_pass(read_whole(disks, body_of(layout, &right)));
        const char *body = spoiled(_i, disks, wording, labels, layout);
        REQUIRE(!is_sure_pass(read_whole(disks, body)), "%d disks: %.900s", disks, body);
    }
    ck_assert_int_gt(sure, ROUNDS / 2); /* of the same answers unspoiled; some layouts have text */
}
END_TEST

/* Puts the text after one of the moves, or within its line. */
START_TEST(any_text_among_the_moves_ends_a_sure_pass) {
    for (int round = 0; round < 400; round++) {
        int disks = 2 + (int)random_below(3);
        const notation_t *notation = notation_of(PICK(WORDINGS), LABELS[random_below(4)]);
        script written = script_of(notation, oracle_tower(disks, 1, 3));
        size_t layout = random_below(2), at = 1 + random_below(written.count - 1);
        REQUIRE(is_sure_pass(read_whole(disks, body_of(layout, &written))), "%s",
                notation->template);
        uint64_t where = random_below(3);
        if (where == 0) {
            insert(&written, at, random_junk());
        } else if (where == 1) {
            written.lines[at] = text_of("%s %s", random_junk(), written.lines[at]);
        } else {
            written.lines[at - 1] = text_of("%s %s", written.lines[at - 1], random_junk());
        }
        const char *body = body_of(layout, &written);
        REQUIRE(!is_sure_pass(read_whole(disks, body)), "%d disks: %.900s", disks, body);
    }
}
END_TEST

/* The summary without its lines. */
static const char *verdict_of(const transcript_t *read) {
    return text_of("refusal %d, violation %d, %d of %d moves, solved %d", read->refusal,
                   read->game.violation, (int)read->game.played, (int)read->moves,
                   transcript_is_solved(read));
}

/* A right recursion, or one with its pegs swapped in one call. */
static move_list random_output(int disks) {
    recursion code = {{0, 1}, {0, 1}, {{0, 2, 1}, {2, 1, 0}}, "0m1", 0};
    if (random_below(2)) {
        shuffle(code.calls[random_below(2)], 3);
    }
    move_list moves = {.items = keep(malloc(sizeof(hanoi_task) << disks))};
    run_recursion(&code, disks, (int[]){1, 3, 2}, &moves);
    return moves;
}

static const char *output_in(const char *wording, const char *labels, move_list moves) {
    span text = oracle_text(notation_of(wording, labels), moves, 0);
    return text_of("%.*s", (int)text.size, text.data);
}

START_TEST(renaming_the_pegs_changes_no_verdict) {
    static const char *const NAMES[] = {"left,middle,right",
                                        "src,aux,dst",
                                        "source,auxiliary,target",
                                        "start,mid,end",
                                        "from_rod,aux_rod,to_rod",
                                        "L,M,R",
                                        "S,A,D",
                                        "x,y,z",
                                        "Left Peg,Middle Peg,Right Peg"};
    for (int round = 0; round < 150; round++) {
        int disks = round % 30 == 0 ? 13 : 3 + (int)random_below(6);
        move_list moves = random_output(disks);
        const char *wording = PICK(WORDINGS);
        while (strstr(wording, "把")) { /* its words have no spaces to part them from Latin names */
            wording = PICK(WORDINGS);
        }
        const char *usual = verdict_of(read_whole(disks, output_in(wording, "A,B,C", moves)));
        const char *body = output_in(wording, PICK(NAMES), moves);
        const char *renamed = verdict_of(read_whole(disks, body));
        REQUIRE(strcmp(renamed, usual) == 0, "%s, not %s: %.400s", renamed, usual, body);
    }
}
END_TEST

START_TEST(blank_lines_in_front_change_no_verdict) {
    static const size_t COUNTS[] = {1, 3, 4000, 32000, 65500, 200000};
    for (int round = 0; round < 60; round++) {
        int disks = round % 20 == 0 ? 13 : 2 + (int)random_below(5);
        const char *body =
            text_of("%s%s%s", PICK(HEADS),
                    output_in(PICK(WORDINGS), PICK(LABELS), random_output(disks)), PICK(FEET));
        const transcript_t *read = read_whole(disks, body);
        const char *usual = verdict_of(read);
        bool was_doubted = is_doubted(read);
        read = read_whole(disks,
                          text_of("%s%s", repeat(round % 2 ? "\n" : " \r\n", PICK(COUNTS)), body));
        REQUIRE(strcmp(verdict_of(read), usual) == 0 && is_doubted(read) == was_doubted, "%.400s",
                body);
    }
}
END_TEST

/* outcome_of fails if the cuts matter. */
START_TEST(any_puzzles_solution_is_read_however_it_is_cut) {
    for (int round = 0; round < 40; round++) {
        hanoi_puzzle puzzle = random_puzzle(round % 10 == 0 ? 9000 : 200);
        move_list moves = replay(&puzzle, plan_of(&puzzle));
        notation_t notation = *notation_of("Move disk {disk} from {from} to {to}", NULL);
        notation_label_in_row(&notation, round % 2 ? 'A' : '1', puzzle.pegs);
        const char *outcome =
            outcome_of(&puzzle, only_labels(NULL), oracle_text(&notation, moves, 0));
        ASSERT_HAS(outcome, text_of("solved in %zu", moves.count));
    }
}
END_TEST

TESTS(check) {
    ADD_ROWS(add_case(suite, "wordings"), a_verdict_is_true_to_the_moves_or_has_a_doubt, LAYOUTS);
    TCase *cases = add_case(suite, "promise");
    tcase_add_loop_test(cases, a_spoiled_answer_never_passes_without_a_doubt, 0, SPOILERS);
    tcase_add_test(cases, any_text_among_the_moves_ends_a_sure_pass);
    cases = add_case(suite, "invariants");
    tcase_add_test(cases, renaming_the_pegs_changes_no_verdict);
    tcase_add_test(cases, blank_lines_in_front_change_no_verdict);
    tcase_add_test(cases, any_puzzles_solution_is_read_however_it_is_cut);
}
