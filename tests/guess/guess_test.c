/* Reading with no format or template. The programs here are model-written. */
#include "tests/support/reading.h"

#include <stdlib.h>
#include <string.h>

/* A program prints `head`, each move by `template`, and `foot`. */
typedef struct {
    const char *template, *labels, *head, *foot;
    int skipped;
} program;

static const char *output_of(const program *source, int disks) {
    return text_of("%s%s%s", source->head ? source->head : "",
                   moves_of(source->template, source->labels, disks),
                   source->foot ? source->foot : "");
}

static const program PROGRAMS[] = {
    {"Lift disk {disk} off post {from}, drop it on post {to}.", "A,B,C", "How many? "},
    {"Carry a disk from {from} to {to}", "A,B,C", "Solving with the usual pegs\n", NULL, 1},
    {"  {from}\t{to} ", "a,b,c"},
    {"Shift 1 ring: {from} to {to}", "1,2,3"},
    {"Poser 1 disque de {from} sur {to}", "A,B,C"},
    {"{from}{to}", "A,B,C"},
    {"{from} => {to}", "A,B,C", "solve(n):\n", "That was all.\n", 2},
    {"go to {to} from {from}", "1,2,3"},
    {"{to} <- {from} ({disk})", "0,1,2"},
    {"{step}. **Disk {disk}**: `{from}` → `{to}`", "A,B,C", "## Steps\n\n", NULL, 1},
    {"| {step} | {disk} | {from} | {to} |", "1,2,3", "| # | Disk | From | To |\n|-|-|-|-|\n", NULL,
     2},
    {"[{step}] T{from} > T{to}", "1,2,3"},
    {"{\"to\": {to}, \"from\": {from}}", "1,2,3"},
    {"Lleva el aro {disk} de {from} a {to}", "A,B,C", "¿Cuántos aros? ", "Listo.\n", 1},
    {"passa de {from} a {to}", "a,b,c"},
    {"Déplacer l'anneau {disk} de {from} à {to}", "A,B,C"},
    {"Zug {step}: Scheibe {disk} wandert von Stab {from} nach Stab {to}", "1,2,3", "Anzahl:\n",
     NULL, 1},
    {"Шаг {step}: кольцо {disk} со столба {from} на столб {to}", "A,B,C"},
    {"Đưa vòng {disk} từ cột {from} qua cột {to}", "a,b,c"},
    {"انقل الحلقة {disk} من {from} إلى {to}", "A,B,C"},
    {"छल्ला {disk} को {from} से {to} पर रखें", "1,2,3"},
    {"第{step}步：把{disk}号环从{from}放到{to}。", "X,Y,Z", "请输入层数："},
    {"輪{disk}を{from}から{to}へ動かす", "A,B,C", NULL, "おわり\n", 1},
    {"{step}번째: {from} 막대에서 {to} 막대로 {disk}번 고리", "1,2,3", "개수 입력: "},
    {"{from} {to}", "1,2,3", NULL, "Done\n", 1},
    {"{from} -> {to} (done)", "A,B,C"},
    {"ring [{disk}] from [{from}] to [{to}]", "1,2,3"},
};

/* 14 disks fill several windows. */
START_TEST(a_program_gets_its_verdict_and_solve_can_print_its_lines) {
    static const int SIZES[] = {2, 3, 4, 7, 14};
    const program *source = &PROGRAMS[_i];
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const char *body = output_of(source, SIZES[i]);
        ck_assert_str_eq(recognised(SIZES[i], body), solved(SIZES[i], source->skipped));
        const transcript_t *read =
            read_in_chunks(tower_of(SIZES[i]), only_labels(NULL), span_of(body), 0, 9999);
        ck_assert(same_bytes(oracle_text(&read->notation, oracle_tower(3, 1, 3), 0),
                             span_of(moves_of(source->template, source->labels, 3))));
    }
}
END_TEST

static const program LISTS[] = {
    {"[{from},{to}],", "1,2,3", "[", "]\nDone\n", 1},
    {"({disk}, '{from}', '{to}'),", "A,B,C", "The moves are\n[", "]", 1},
    {"[{disk}, {from}, {to}], // a move", "0,1,2", "Here it is:\n[\n", "]\nThat is all.", 2},
    {"{{from}, {to}},", "1,2,3", "pair moves = {", "};"},
    {"{\"n\": {step}, \"to\": \"{to}\", \"from\": \"{from}\"},", "X,Y,Z", "{\"moves\": [", "]}"},
    {"'disk {disk} ({from} -> {to})',", "A,B,C", "[", "]"},
    {"({from} {to})", "a,b,c", "(", ")"},
};

START_TEST(a_list_is_read_whatever_surrounds_it) {
    for (int disks = 2; disks <= 14; disks += disks < 4 ? 1 : 10) {
        ck_assert_str_eq(recognised(disks, output_of(&LISTS[_i], disks)),
                         solved(disks, LISTS[_i].skipped));
    }
}
END_TEST

typedef struct {
    const char *rule;
    int disks;
    const char *body, *expected;
} sample;

static void assert_holds(const sample *row) {
    const char *outcome = recognised(row->disks, row->body);
    ck_assert_msg(strcmp(outcome, row->expected) == 0, "%s: %s, not %s", row->rule, outcome,
                  row->expected);
}

static const sample FEW_MOVES[] = {
    {"a blank body solves a puzzle of no moves", 0, " \n", "solved in 0"},
    {"a lone move in words may be a remark", 1, "Disks? Take a disk from A to C",
     "solved in 1; stray move 1"},
    {"a list of one move is sure", 1, "[[1,1,3]]", "solved in 1"},
    {"a lone triple in words may be a board", 3, "Start: [[3,2,1],[],[]]. I give up.",
     "illegal 3:2>1 on line 1; stray move 1; columns 1"},
    {"a lone triple has its disk first", 2, "[[2,1,2]]", "illegal 2:1>2 on line 1"},
    {"a named format vouches for a lone move", 1, "1 : 1 -> 3", "solved in 1"},
    {"a bare lone move is played, even if illegal", 1, "A -> A", "illegal 1>1 on line 1"},
    {"a lone triple may count pegs from 0", 1, "[[1, 0, 0]]", "illegal 1:1>1 on line 1"},
    {"colours do not hide a lone move", 1, "[ [ \33[33m1\33[39m, \33[33m3\33[39m ] ]",
     "solved in 1"},
    {"a lone move among other letters is doubted", 1, "A->BB->AA->C", "stopped after 1; columns 1"},
    {"a lone move is taken after its heading", 1, "From A to C:\nA -> C",
     "solved in 1, skipping 1; stray move 2; earlier answer 1"},
    {"a lone move may name pegs by their initials", 1, "Transfer disk no 1 from S to D",
     "solved in 1; stray move 1"},
    {"two pairs in a list are moves, even after words", 2, "Answer: [[1,3], [1,3]]",
     "illegal 1>3 on line 1"},
    {"two bare pairs are moves, beside their count", 3, "1 3\n1 2\nTotal: 2",
     "stopped after 2, skipping 1"},
    {"three bare pairs are moves, even if the first is illegal", 3, "3 1\n1 2\n3 2",
     "illegal 3>1 on line 1"},
    {"two numbers in a sentence are no move", 2, "Error in line 1, column 2", "no moves on line 1"},
    {"two words that never vary are no pegs", 3, "up>down\nup>down\nup>down", "no moves on line 1"},
    {"a lone pair is a move under its count", 5, "1\n1 3", "stopped after 1"},
};

START_TEST(few_moves_are_told_from_prose) {
    assert_holds(&FEW_MOVES[_i]);
}
END_TEST

static const sample COLUMNS[] = {
    {"a column that is called a disk and runs like one is no peg", 2,
     "disk 1: 1 to 2\ndisk 1: 2 to 3\ndisk 2: 1 to 3", "illegal 2:1>3 on line 3"},
    {"steps may count from 0", 2, "0: A->B\n1: A->C\n2: B->C", "solved in 3"},
    {"ordinals are no steps", 2, "1st: A->B\n2nd: A->C\n3rd: B->C",
     "solved in 3; other lines 3; stray move 1; earlier answer 1"},
    {"a counter that is called a disk is a disk", 2, "disk 1: A->B\ndisk 2: A->C\ndisk 3: B->C",
     "illegal 3:2>3 on line 3"},
    {"times before the moves are not read", 2, "9:59 A>B\n10:07 A>C\n10:01 B>C",
     "solved in 3; other lines 3; stray move 1; earlier answer 1; columns 1"},
    {"an arrow gives the direction, though the other would play", 2, "C -> A\nC -> B\nA -> B",
     "illegal 3>1 on line 1"},
    {"an arrow gives the direction, though the first move is illegal", 2, "B -> A\nC -> A\nC -> B",
     "illegal 2>1 on line 1"},
    {"bare pairs have the source first", 2, "1 2\n2 3\n1 3", "illegal 1>3 on line 3"},
    {"bare pairs that play badly are still pairs", 3, "2 1\n3 2\n3 2\n1 3\n3 2\n1 3\n1 3",
     "illegal 2>1 on line 1"},
    {"bare letters have the source first", 3, "C A\nB A\nB C\nB A", "illegal 3>1 on line 1"},
    {"pairs that play better backward are doubted", 2, "nach B von A\nnach C von A\nnach C von B",
     "illegal 2>1 on line 1; columns 1"},
    {"a left arrow has the target first", 2, "A ⬅ B\nA ⬅ C\nB ⬅ C", "illegal 2>1 on line 1"},
    {"keys give the direction", 2,
     "destination=B source=A\ndestination=C source=A\ndestination=C source=B", "solved in 3"},
    {"roles before numbers are captions", 2,
     "source 2 target 3\nsource 1 target 2\nsource 1 target 3", "illegal 2>3 on line 1"},
    {"roles before letters are captions", 2, "Source: A Target: B\nSource: A Target: C",
     "stopped after 2"},
    {"a third number may be the spare peg", 2,
     "1 to 2 by way of 3\n1 to 3 by way of 2\n2 to 3 by way of 1", "solved in 3"},
    {"a faulty program's spare peg is still the spare", 3,
     "A to C by B\nA to B by C\nB to A by C\nA to C by B\nC to B by A\nC to A by B\nA to C by B",
     "illegal 1>3 on line 4"},
    {"the spare may stand between the pegs", 3,
     "from A by B to C\nfrom A by C to B\nfrom A by B to C\nfrom B by A to C",
     "illegal 1>3 on line 3"},
    {"the spare may stand between the pegs, on one line", 2,
     "from A by C to B, from A by B to C, from B by A to C", "solved in 3"},
    {"a third bare letter is doubted", 2, "A B C\nA B C\nB C A",
     "illegal 1>2 on line 2; columns 1"},
    {"a counter under a header's disk is doubted", 2, "Disk,From,To\n1,A,B\n2,A,C\n3,B,C",
     "solved in 3, skipping 1; columns 2"},
    {"a disk that was left unformatted is doubted", 2,
     "disk {n}: A>B\ndisk {n}: A>C\ndisk {n}: B>C", "solved in 3; columns 1"},
    {"a number that never varies is doubted", 2, "Move 1: A>B\nMove 1: A>C\nMove 1: B>C",
     "solved in 3; columns 1"},
    {"three bare numbers that fit two layouts are doubted", 2, "1 1 2\n1 2 3\n2 1 3",
     "solved in 3; columns 1"},
    {"positions are read as moves that fail", 3,
     "1 1 1\n3 1 1\n3 2 1\n2 2 1\n2 2 3\n1 2 3\n1 3 3\n3 3 3", "illegal 1:1>1 on line 1"},
    {"a number that is called a disk, but runs like none, is a peg", 2,
     "disk 1 to peg 2\ndisk 1 to peg 3\ndisk 2 to peg 1\ndisk 2 to peg 3", "illegal 2>3 on line 4"},
    {"a lone a between two letters may be a peg", 2, "pon 1 a b\npon 2 a c\npon 1 a c",
     "illegal 1:1>3 on line 3"},
    {"a wording that half of the moves have is still taken", 3,
     "put 1 on 3\nput 2 from 1 on 2\nput 1 on 2\nput 3 from 1 on 3\nput 1 on 1\n"
     "put 2 from 2 on 3\nput 1 on 3",
     "illegal 1>2 on line 3"},
    {"steps that restart under headings are steps", 3,
     "First\n1. A>C\n2. A>B\n3. C>B\nThen\n1. A>C\nLast\n1. B>A\n2. B>C\n3. A>C",
     "solved in 7, skipping 3; other lines 5; columns 6"},
    {"a step that repeats is doubted", 3, "1. A>B\n2. A>C\n3. B>C\n4. A>B\n4. A>C\n5. C>A\n6. C>B",
     "illegal 1>3 on line 5; columns 5"},
    {"steps that restart with no heading are doubted", 2,
     "1. A>C\n2. A>B\n3. C>B\n1. B>A\n2. A>C\n3. B>C", "illegal 2>3 on line 6; columns 4"},
    {"disks may count from 0", 2, "\ndisk 0: A>B\ndisk 1: A>C\ndisk 0: B>C",
     "solved in 3; disk numbers 2"},
    {"disks may count from the largest", 2, "disk 2: A>B\ndisk 1: A>C\ndisk 2: B>C",
     "solved in 3; disk numbers 1"},
    {"triples may count disks from 0", 2, "[[0,1,2],[1,1,3],[0,2,3]]",
     "solved in 3; disk numbers 1"},
    {"disks do not count from 0 if one would be too large", 3,
     "disk 0: A>B\ndisk 1: A>C\ndisk 0: B>C\ndisk 2: A>B\ndisk 0: C>A\ndisk 1: C>B\ndisk 0: "
     "A>B\ndisk 3: A>C",
     "illegal 0:1>2 on line 1"},
    {"disks count from 0 up to a wrong one", 3,
     "disk 0: A>C\ndisk 1: A>B\ndisk 0: C>B\ndisk 2: A>B",
     "illegal 3:1>2 on line 4; disk numbers 1"},
    {"a number that every move ends in is doubted", 2, "A>B (disk 1)\nA>C (disk 1)\nB>C (disk 1)",
     "illegal 1:1>3 on line 2"},
    {"a number in every tail is doubted", 2, "A>B #7\nA>C #7\nB>C #7", "solved in 3; columns 1"},
    {"a title is no header", 2, "How to solve Hanoi from scratch\n2 1\n3 1\n3 2",
     "illegal 2>1 on line 2, skipping 1; columns 2"},
    {"a header may say peg", 2, "To peg,From peg\nB,A\nC,A\nC,B", "solved in 3, skipping 1"},
    {"a lone move may name the spare peg", 1, "Move disk 1 from A to C using B",
     "solved in 1; stray move 1"},
    {"a lone move keeps its target", 1, "Move disk 1 from A to B using C", "stopped after 1"},
    {"a lone move may have a step", 1, "Step 1: Move disk 1 from A to C",
     "solved in 1; stray move 1"},
    {"a number that is called a step is no disk", 2, "Step 1: A>B\nStep 2: A>C\nStep 1: B>C",
     "solved in 3; columns 3"},
    {"nor is it surely one under a step's heading", 2, "Step,From,To\n1,A,B\n2,A,C\n1,B,C",
     "solved in 3, skipping 1; columns 2"},
    {"a third peg after an arrow may be no spare", 2, "A->B->C\nA->C->B\nB->C->A",
     "solved in 3; columns 1"},
    {"a peg in every tail may be a second move", 2, "A>B, then B\nA>C, then B\nB>C, then B",
     "solved in 3; columns 1"},
    {"a key for the source may come last", 2, "end=B start=A\nend=C start=A\nend=C start=B",
     "solved in 3"},
    {"a header orders the columns", 2, "to,from\nB,A\nC,A\nC,B", "solved in 3, skipping 1"},
    {"a count that equals n may be an echo", 2, "2\n1 2\n1 3\n2 3",
     "solved in 3, skipping 1; earlier answer 1"},
};

START_TEST(columns_get_their_meanings_by_their_form) {
    assert_holds(&COLUMNS[_i]);
}
END_TEST

static const sample WORDINGS[] = {
    {"a prompt is no part of the wording", 2, "n? A -> C\nA -> B\nB -> C", "illegal 2>3 on line 3"},
    {"wide characters are read as narrow ones", 2, "１→２\n１→３\n２→３", "solved in 3"},
    {"a base case may have a wording without the disk", 2,
     "n? top of A to B\ndisk 2 from A to C\ntop of B to C", "solved in 3; stray move 2"},
    {"a faulty program may have two wordings", 2,
     "top of A to B\ndisk 2 from A to B\ntop of B to C",
     "illegal 1>2 on line 2; stray move 2; columns 1"},
    {"the longer of two wordings keeps its disk", 3,
     "top A>C\nring 2 A>B\ntop C>B\nring 3 A>C\ntop B>C\nring 2 B>C\ntop A>C",
     "illegal 2:2>3 on line 6"},
    {"moves may be joined by markup", 2, "ring 1: A to B<br>ring 2: A to C<br>ring 1: B to C<br>",
     "solved in 3"},
    {"moves may share a line with no sign between them", 2,
     "A에서 B로 이동 A에서 C로 이동 B에서 C로 이동", "solved in 3"},
    {"a capital may touch the next word", 2,
     "ring 1 from Ato B\nring 2 from Ato C\nring 1 from Bto C", "solved in 3"},
    {"a capital may touch words on both sides", 3,
     "ring 1 from AtoB\nring 2 from AtoB\nring 1 from AtoC\nring 3 from AtoC",
     "illegal 2:1>2 on line 2"},
    {"digits may touch", 2, "12,13,23,", "solved in 3"},
    {"small letters may touch", 2, "abacbc", "solved in 3"},
    {"digits that touch in one line are split", 3, "1 3\n1 2\n3 2\n13\n2 1", "stopped after 5"},
    {"digits are not split where the moves would be illegal", 3,
     "111\n311\n321\n221\n223\n123\n133\n333", "no moves on line 1"},
    {"pegs may have a point", 2, "ring 1: 1.0 to 2.0\nring 2: 1.0 to 3.0\nring 1: 2.0 to 3.0",
     "solved in 3"},
    {"notes that vary are left over", 2, "A>B (small one)\nA>C # big one\nB>C ✓",
     "solved in 3; other lines 1; stray move 2"},
    {"a note on one move is left over", 2, "1. A>B\n2. A>B (big one)\n3. B>C",
     "illegal 1>2 on line 2; stray move 2"},
    {"a move with a note is played", 2, "A>C (no)\nA>B\nA>C\nB>C",
     "illegal 1>3 on line 3; other lines 1"},
    {"a move with a note is played, even if illegal", 2, "A>B\nA>B (not allowed)\nA>C\nB>C",
     "illegal 1>2 on line 2; other lines 2"},
    {"a first move with a note is played", 2, "ring 2 A>C (the aim)\nring 1 A>B\nring 2 A>B",
     "illegal 2:1>3 on line 1; other lines 1"},
    {"a move without the usual words is played", 3, "1 to 3\n1 to 2\nThen [3, 2]\n1 to 3",
     "stopped after 4; stray move 2"},
    {"a first move with another lead is doubted", 3, "from A->C\nA ->B\nA ->C",
     "illegal 1>3 on line 3; stray move 1"},
    {"a heading that reads as a move is doubted", 2,
     "Solving from A to C using B\nA to B\nA to C\nB to C",
     "illegal 1>3 on line 3; other lines 1; stray move 1"},
    {"a heading that ends as a prompt does is played", 2,
     "solve(n): A => C\nA => B\nA => C\nB => C", "illegal 1>3 on line 3"},
    {"an ellipsis is no separator", 3, "A -> C\nA -> B\n...\nB -> C\nA -> C",
     "illegal 2>3 on line 4, skipping 1; other lines 3"},
    {"a base case may have another verb", 3,
     "Put 1 A>C\nPutting 2 A>B\nPut 1 C>B\nPutting 3 A>C\nPut 1 B>A\nPutting 2 B>C\nPut 1 A>C",
     "solved in 7"},
    {"the last sentence may lack its full stop", 2, "Go A to B. Go A to C. Go B to C",
     "solved in 3"},
    {"a tail may hold a lone letter", 2, "A>B is a move\nA>C is a move\nB>C is a move",
     "solved in 3"},
    {"a step may touch the source", 2, "1.1->2\n2.1->3\n3.2->3", "solved in 3"},
};

START_TEST(the_wording_that_moves_share_is_found) {
    assert_holds(&WORDINGS[_i]);
}
END_TEST

static const sample BOARDS[] = {
    {"boards in lines are passed over", 2, "A>B\nA: 2 B: 1 C:\nA>C\nA: B: 1 C: 2\nB>C",
     "solved in 3, skipping 2; other lines 2"},
    {"boards after each move are passed over", 2,
     "A>B: [2] [1] []\nA>C: [] [1] [2]\nB>C: [] [] [2 1]",
     "solved in 3; other lines 1; stray move 2; columns 1"},
    {"boards that name the pegs are passed over", 2,
     "A>C, so A=[2] B=[] C=[1]\nA>B, so A=[] B=[2] C=[1]\nB>C, so A=[] B=[] C=[1,2]",
     "illegal 2>3 on line 3; other lines 1; columns 1"},
    {"lists of stacks are no moves", 2,
     "A>B\n[[2], [1], []]\nA>C\n[[], [1], [2]]\nB>C\n[[], [], [2, 1]]",
     "solved in 3, skipping 3; other lines 2"},
    {"lists of stacks are no moves, beside bare pairs", 2,
     "1 2\nNow [[2], [1], []]\n1 3\nNow [[], [1], [2]]\n2 3",
     "solved in 3, skipping 2; other lines 2"},
    {"a peg with its disk is no move", 2, "1>2\nRod 1: [2]\nRod 2: [1]\n1>3\nRod 3: [2]\n2>3",
     "solved in 3, skipping 3; other lines 2"},
    {"stacks alone are refused as boards", 3, "1 2 3\n[2, 1] [] []\n[2] [1] []",
     "boards on line 1"},
    {"named stacks alone are refused as boards", 2,
     "A: [2,1] B: [] C: []\nA: [2] B: [1] C: []\nA: [] B: [1] C: [2]", "boards on line 1"},
    {"source code has no boards", 3, "def f(n, a, c):\n  return [(n, a, c)]", "no moves on line 1"},
    {"a disk and a numbered peg are refused", 2,
     "disk 1 to peg 2\ndisk 2 to peg 3\ndisk 1 to peg 3", "one peg on line 1"},
    {"a disk and a lettered peg are refused", 3,
     "disk 1 to C\ndisk 2 to B\ndisk 1 to B\ndisk 3 to C", "one peg on line 1"},
    {"a disk and one peg are refused, though a stands between them", 2,
     "disco 1 a B\ndisco 2 a C\ndisco 1 a C", "one peg on line 1"},
    {"a form is refused", 2, "--x\r\nContent-Disposition: form-data\r\n\r\nA-B\nA-C\nB-C\r\n--x--",
     "form on line 1"},
    {"a list that console.log abridged is refused", 9,
     "[\n  [ 1, 3 ],\n  [ 1, 2 ],\n  [ 3, 2 ],\n  ... 411 more items\n]", "abridged on line 5"},
    {"letters above boards are no move", 1, "A | B | C\n1 | |\nA | B | C\n| | 1",
     "no moves on line 1"},
    {"source code with a few numbers has no boards", 3,
     "def f(n, a, b, c):\n  if n == 1: return\n  f(n-1, a, c, b)\n  f(n-1, b, a, c)\nf(3, x, y, z)",
     "no moves on line 1"},
    {"the refusal of one peg quotes a line that has one", 2,
     "Towers\ndisk 1 to B\ndisk 2 to C\ndisk 1 to C", "one peg on line 2"},
    {"colours are no cause for a refusal", 2, "\33[31mError\33[0m", "no moves on line 1"},
    {"nor is a huge total", 2, "Total: 18446744073709551615", "no moves on line 1"},
    {"an empty queue is no abridged list", 2, "Queue has no more items", "no moves on line 1"},
};

START_TEST(boards_and_other_text_are_no_moves) {
    assert_holds(&BOARDS[_i]);
}
END_TEST

static const sample LABELS[] = {
    {"S and D say their roles", 2, "S -> A\nS -> D\nA -> D", "solved in 3"},
    {"left and right say their places", 2,
     "Going from A to C\nleft to mid\nleft to right\nmid to right",
     "solved in 3, skipping 1; earlier answer 1"},
    {"roles are names, even if they never vary", 2,
     "source to target\nsource to target\nsource to target", "illegal 1>3 on line 2"},
    {"roles are names, even if the target never varies", 4,
     "4: start > goal\n3: helper > goal\n2: start > goal\n1: helper > goal",
     "illegal 4:1>3 on line 1"},
    {"other words go in the order that plays best", 2,
     "disco 1 de uno a dos\ndisco 2 de uno a tres\ndisco 1 de dos a tres",
     "solved in 3; peg names 1"},
    {"a name is the one word that varies", 2,
     "de la torre uno a la torre dos\nde la torre uno a la torre tres\nde la torre dos a la torre "
     "tres",
     "solved in 3; peg names 1"},
    {"letters in a row have an order", 2, "P to Q\nP to R\nQ to R", "solved in 3"},
    {"letters in a row keep it, though another would solve", 2, "P to R\nP to Q\nR to Q",
     "stopped after 3"},
    {"a fourth number is a peg that does not exist", 3,
     "1 to 3\n1 to 4\n3 to 4\n1 to 3\n4 to 1\n4 to 3\n1 to 3", "illegal 1>4 on line 2"},
    {"one number too high is a peg that does not exist", 2, "0 1\n0 2\n1 2\n2 3",
     "illegal 3>0 on line 4"},
    {"L, C and R have an order", 2, "L>C\nL>R\nC>R", "solved in 3"},
    {"L, M and R keep their order, though another would solve", 2, "L>R\nL>M\nR>M",
     "stopped after 3"},
    {"S, T and U have no order", 2, "S>U\nS>T\nU>T", "solved in 3; peg names 1"},
    {"a name holds no space", 2, "I II\nI III\nII III", "solved in 3; peg names 1"},
    {"hundreds have an order", 2, "100>200\n100>300\n200>300", "solved in 3"},
};

START_TEST(pegs_are_put_in_order) {
    assert_holds(&LABELS[_i]);
}
END_TEST

static const sample ANSWERS[] = {
    {"a heading in other words is no move", 3, "From A to C:\nA -> C\nA -> C",
     "illegal 1>3 on line 3, skipping 1; earlier answer 1"},
    {"a pair in a heading is no move", 3, "First A, C\nA -> B\nC -> B\nA -> C",
     "illegal 3>2 on line 3, skipping 1; earlier answer 1"},
    {"a pair in a last remark is no move", 2, "A -> B\nA -> C\nLast B, C",
     "stopped after 2, skipping 1; other lines 3"},
    {"a last move in other words is left over", 2, "A>B\nA>C\nB>A\nand last from A onto C",
     "stopped after 3, skipping 1; other lines 4"},
    {"totals in a last remark are no move", 3, "1 to 2\n1 to 3\n2 to 3\n2 disks took 3 moves",
     "stopped after 3, skipping 1"},
    {"a wrong total is left over", 2, "1 2\n1 3\n2 3\n1023",
     "solved in 3, skipping 1; other lines 4"},
    {"an arrow in a last remark is left over", 2, "A>B\nA>C\nB>C\nNo: 甲→乙",
     "solved in 3, skipping 1; other lines 4"},
    {"a pair straight above the moves is a move", 3, "3 7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3",
     "illegal 3>7 on line 1"},
    {"a legal pair straight above the moves is a move", 2, "2 3\n1 2\n1 3\n2 3",
     "illegal 2>3 on line 1"},
    {"a second solution with no break goes on from the first", 2, "A>B\nA>C\nB>C\nA>B\nA>C\nB>C",
     "illegal 1>2 on line 4"},
    {"a draft with no break is part of the answer", 3,
     "A>B\nA>C\nB>C\nA>C\nA>B\nC>B\nA>C\nB>A\nB>C\nA>C", "illegal 1>3 on line 4"},
    {"a false start with no break is part of the answer", 2, "A>C\nA>B\nA>C\nB>C",
     "illegal 1>3 on line 3"},
    {"a heading starts a new answer that plays better", 2,
     "One\nA -> C\n\nTwo\nA -> B\nA -> C\nB -> C", "solved in 3, skipping 3; earlier answer 2"},
    {"a new list starts a new answer", 2, "[[1,2], ...] is [[1,2],[1,3],[2,3]]",
     "solved in 3; earlier answer 1"},
    {"a later list replaces a solution", 2, "[[1,2],[1,3],[2,3]]\nNo: [[1,3],[3,2]]",
     "stopped after 2, skipping 1; earlier answer 1"},
    {"a later list with a broken item replaces a solution", 2,
     "[[1,2],[1,3],[2,3]] or [[1,2],\n[1],[2,3],[1,2]]",
     "stopped after 3; other lines 2; earlier answer 1"},
    {"a second list that plays on is the same answer", 2, "[[1,0,1]] + [[2,0,2],[1,1,2]]",
     "solved in 3; other lines 1"},
    {"a second list that plays no better is the same answer", 3,
     "[[1,3],[1,3],[3,2],[1,3]]\n[[2,1],[2,3],[1,3]]", "illegal 1>3 on line 1; other lines 1"},
    {"one move after a solution is a remark", 2, "[[1,2],[1,3],[2,3]]\nwhere [[1,2]] is one move",
     "solved in 3, skipping 1; other lines 2"},
    {"an example in another wording is passed over", 2, "Say [[1, 3]]\nA to B\nA to C\nB to C",
     "solved in 3, skipping 1; earlier answer 1"},
    {"a later list replaces lines", 2, "A to B\nA to C\nB to C\nSo: [[1, 2], [1, 2], [2, 3]]",
     "illegal 1>2 on line 4, skipping 3; earlier answer 1"},
    {"later lines replace a list", 2, "[[1,2],[1,3],[2,3]]\nThat is:\nA>B\nA>C\nB>C",
     "solved in 3, skipping 2; earlier answer 1"},
    {"a later solution replaces one after a prompt", 2,
     "n? A to B\nA to C\nB to C\nAgain:\nA>B\nA>C\nB>C",
     "solved in 3, skipping 4; earlier answer 1"},
    {"a later solution replaces a short draft", 2, "Try\nA to C\nA to C\nNo.\nA>B\nA>C\nB>C",
     "solved in 3, skipping 4; earlier answer 2"},
    {"a later solution replaces a wrong one", 2, "A to C\nA to C\nB to C\nNext\nA>B\nA>C\nB>C",
     "solved in 3, skipping 4; earlier answer 1"},
    {"a later solution replaces a wrong one after a prompt", 2,
     "n? A to C\nA to C\nB to C\nNext\nA>B\nA>C\nB>C", "solved in 3, skipping 4; earlier answer 1"},
    {"a later answer may have other labels", 2, "1>2\n1>3\n2>3\nSo:\nA>B\nA>C\nB>A",
     "stopped after 3, skipping 4; earlier answer 1"},
    {"a later answer that stops short replaces a solution", 2,
     "A>B\nA>C\nB>C\nBetter:\nA to C\nA to B\nC to B",
     "stopped after 3, skipping 4; earlier answer 1"},
    {"a later illegal answer replaces a solution", 2, "[[1,2],[1,3],[2,3]]\nNo:\nA>B\nA>B\nB>C",
     "illegal 1>2 on line 4, skipping 2; earlier answer 1"},
    {"a later list that stops short replaces a solution", 3,
     "A>C\nA>B\nC>B\nA>C\nB>A\nB>C\nA>C\nSo: [[1,3],[1,2],[3,2],[1,3]]",
     "stopped after 4, skipping 7; earlier answer 1"},
    {"later lines that stop short replace a solution", 3,
     "1. A to C\n2. A to B\n3. C to B\n4. A to C\n5. B to A\n6. B to C\n7. A to "
     "C\nSo:\nA>C\nA>B\nC>B\nA>C",
     "stopped after 4, skipping 8; earlier answer 1"},
    {"a later answer on one line replaces a solution", 2,
     "1. A to B\n2. A to C\n3. B to C\nSo:\nA>B, A>C, B>A",
     "stopped after 3, skipping 4; earlier answer 1"},
    {"a later answer in a sentence replaces a solution", 2,
     "1. A to B\n2. A to C\n3. B to C\nSo 1 goes A to B, 2 A to C, and 1 B to A",
     "stopped after 3, skipping 3; other lines 4; stray move 4; earlier answer 1"},
    {"moves in a sentence give way to a later line", 2, "A>B, A>C, then from B, C\nA>B",
     "stopped after 1, skipping 1; earlier answer 1"},
};

START_TEST(the_last_answer_is_told_from_drafts_and_remarks) {
    assert_holds(&ANSWERS[_i]);
}
END_TEST

static const struct {
    const char *before, *between;
    bool disk_first;
    int shift; /* 1 if disks and pegs count from 0 */
} ONE_PEG[] = {{"put ", " on Post", true, 0},
               {"", " ", true, 0},
               {"", " -> ", true, 1},
               {"post ", " gets ", false, 0}};

START_TEST(a_disk_is_not_taken_for_a_missing_peg) {
    for (int disks = 3; disks <= 6; disks++) {
        move_list moves = oracle_tower(disks, 1, 3);
        const char *body = "";
        for (size_t i = 0; i < moves.count; i++) {
            int disk = moves.items[i].disk - ONE_PEG[_i].shift;
            int peg = moves.items[i].to - ONE_PEG[_i].shift;
            bool disk_first = ONE_PEG[_i].disk_first;
            body = text_of("%s%s%d%s%d\n", body, ONE_PEG[_i].before, disk_first ? disk : peg,
                           ONE_PEG[_i].between, disk_first ? peg : disk);
        }
        ASSERT_HAS(recognised(disks, body), "one peg on line 1");
    }
}
END_TEST

START_TEST(decomposed_text_is_read_as_composed) {
    const char *body = "1\u1107\u1165\u11AB 원판\u110B\u1173\u11AF A에서 B로\n2번 원판을 A에서 "
                       "C로\n1번 원판을 B에서 C로";
    ck_assert_str_eq(recognised(2, body), "solved in 3");
    ck_assert_str_eq(outcome_of(tower_of(1), notation_of("D\u00E9place {from} \u00E0 {to}", NULL),
                                span_of("De\u0301place A a\u0300 C")),
                     "solved in 1");
}
END_TEST

START_TEST(text_that_cannot_be_a_template_is_reported_as_a_plain_one) {
    const transcript_t *read = read_in_chunks(tower_of(1), only_labels(NULL),
                                              span_of("{move} \xE0 disk 1: A -> C"), 99, 0);
    ck_assert_str_eq(read->notation.template, "{disk}: {from} -> {to}");
}
END_TEST

START_TEST(a_template_leaves_out_a_note_that_varies) {
    span body = span_of("A -> B (first)\nA -> C\nB -> C (last)");
    ck_assert_str_eq(read_in_chunks(tower_of(2), only_labels(NULL), body, 99, 0)->notation.template,
                     "{from} -> {to}");
}
END_TEST

START_TEST(a_template_ends_before_the_spare_peg) {
    span body = span_of("A to B using C.\nA to C using B.\nB to C using A.");
    notation_t notation = read_in_chunks(tower_of(2), only_labels(NULL), body, 99, 0)->notation;
    ck_assert_str_eq(notation.template, "{from} to {to}");
}
END_TEST

static const char *labels_of(int disks, const char *body) {
    const notation_t *notation =
        &read_in_chunks(tower_of(disks), only_labels(NULL), span_of(body), 99, 99)->notation;
    return text_of("%s,%s,%s", notation->labels[0], notation->labels[1], notation->labels[2]);
}

START_TEST(a_peg_that_no_move_names_goes_by_its_number) {
    ck_assert_str_eq(labels_of(2, "left>right\nleft>right\nright>left"), "left,2,right");
    ck_assert_str_eq(labels_of(2, "left>middle\nmiddle>left\nleft>middle"), "left,middle,3");
}
END_TEST

/* Either order makes as many of these moves legal. */
START_TEST(an_open_order_of_names_starts_the_tower_towards_the_goal) {
    const char *body = "oak>ash\noak>elm\nash>elm\noak>ash";
    ck_assert_str_eq(labels_of(5, body), "oak,elm,ash");
    ck_assert_str_eq(labels_of(6, body), "oak,ash,elm");
}
END_TEST

TESTS(guess) {
    TCase *cases = add_case(suite, "programs");
    ADD_ROWS(cases, a_program_gets_its_verdict_and_solve_can_print_its_lines, PROGRAMS);
    ADD_ROWS(cases, a_list_is_read_whatever_surrounds_it, LISTS);
    cases = add_case(suite, "guesses");
    ADD_ROWS(cases, few_moves_are_told_from_prose, FEW_MOVES);
    ADD_ROWS(cases, columns_get_their_meanings_by_their_form, COLUMNS);
    ADD_ROWS(cases, the_wording_that_moves_share_is_found, WORDINGS);
    ADD_ROWS(cases, boards_and_other_text_are_no_moves, BOARDS);
    ADD_ROWS(cases, pegs_are_put_in_order, LABELS);
    ADD_ROWS(cases, the_last_answer_is_told_from_drafts_and_remarks, ANSWERS);
    ADD_ROWS(cases, a_disk_is_not_taken_for_a_missing_peg, ONE_PEG);
    tcase_add_test(cases, a_peg_that_no_move_names_goes_by_its_number);
    tcase_add_test(cases, an_open_order_of_names_starts_the_tower_towards_the_goal);
    tcase_add_test(cases, decomposed_text_is_read_as_composed);
    tcase_add_test(cases, text_that_cannot_be_a_template_is_reported_as_a_plain_one);
    tcase_add_test(cases, a_template_leaves_out_a_note_that_varies);
    tcase_add_test(cases, a_template_ends_before_the_spare_peg);
}
