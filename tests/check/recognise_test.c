/* Reading with no format or template. The programs here are model-written. */
#include "core/read/page.h"
#include "tests/check/reading.h"

#include <stdlib.h>
#include <string.h>

/* A program prints `head`, each move by `template`, and `foot`. */
typedef struct {
    const char *template, *labels, *head, *foot;
    int skipped;
} program;

static const char *moves_of(const char *template, const char *labels, int disks) {
    span text = oracle_text(notation_of(template, labels), oracle_tower(disks, 1, 3), 0);
    return text_of("%.*s", (int)text.size, text.data);
}

static const char *output_of(const program *source, int disks) {
    return text_of("%s%s%s", source->head ? source->head : "",
                   moves_of(source->template, source->labels, disks),
                   source->foot ? source->foot : "");
}

static const char *recognised(int disks, const char *body) {
    return outcome_of(tower_of(disks), only_labels(NULL), span_of(body));
}

static const char *solved(int disks, int skipped) {
    return text_of("solved in %d%s", (1 << disks) - 1,
                   skipped ? text_of(", skipping %d", skipped) : "");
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
    {"Zug {step}: Scheibe {disk} wandert von Stab {from} nach Stab {to}", "1,2,3", "Anzahl: 3\n",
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
        const transcript *read =
            read_in_chunks(tower_of(SIZES[i]), only_labels(NULL), span_of(body), 0, 9999);
        ck_assert(same_bytes(oracle_text(&read->style, oracle_tower(3, 1, 3), 0),
                             span_of(moves_of(source->template, source->labels, 3))));
    }
}
END_TEST

static const program LISTS[] = {
    {"[{from},{to}],", "1,2,3", "[", "]\nDone\n", 1},
    {"({disk}, '{from}', '{to}'),", "A,B,C", "The moves are\n[", "]", 1},
    {"[{disk}, {from}, {to}], // a move", "0,1,2", "Here it is:\n[\n", "]\nThat is all.", 2},
    {"{{from}, {to}},", "1,2,3", "pair moves[] = {", "};"},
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
    int disks;
    const char *body, *expected;
} sample;

static const sample BODIES[] = {
    {1, "Disks? Take a disk from A to C", "solved in 1; stray move 1"},
    {1, "[[1,1,3]]", "solved in 1"},
    {2, "[[2,1,2]]", "illegal 2:1>2 on line 1"},
    {2, "Answer: [[1,3], [1,3]]", "illegal 1>3 on line 1"},
    {1, "1 : 1 -> 3", "solved in 1"},
    {1, "A -> A", "illegal 1>1 on line 1"},
    {1, "[[1, 0, 0]]", "illegal 1:1>1 on line 1"},
    {1, "[ [ \33[33m1\33[39m, \33[33m3\33[39m ] ]", "solved in 1"},
    {2, "disk 1: 1 to 2\ndisk 1: 2 to 3\ndisk 2: 1 to 3", "illegal 2:1>3 on line 3"},
    {2, "n? A -> C\nA -> B\nB -> C", "illegal 2>3 on line 3"},
    {3, "From A to C:\nA -> C\nA -> C", "illegal 1>3 on line 3, skipping 1; earlier answer 1"},
    {3, "1 3\n1 2\nTotal: 2", "stopped after 2, skipping 1"},
    {2, "0: A->B\n1: A->C\n2: B->C", "solved in 3"},
    {2, "1st: A->B\n2nd: A->C\n3rd: B->C",
     "solved in 3; other lines 3; stray move 1; earlier answer 1"},
    {2, "disk 1: A->B\ndisk 2: A->C\ndisk 3: B->C", "illegal 3:2>3 on line 3"},
    {2, "１→２\n１→３\n２→３", "solved in 3"},
    {2, "9:59 A>B\n10:07 A>C\n10:01 B>C", "solved in 3; other lines 2; earlier answer 1"},
    {2, "n? top of A to B\ndisk 2 from A to C\ntop of B to C", "solved in 3; stray move 3"},
    {2, "A>B\nA: 2 B: 1 C:\nA>C\nA: B: 1 C: 2\nB>C", "solved in 3, skipping 2; other lines 2"},
    {2, "C -> A\nC -> B\nA -> B", "illegal 3>1 on line 1"},
    {2, "B -> A\nC -> A\nC -> B", "illegal 2>1 on line 1"},
    {2, "Say [[1, 3]]\nA to B\nA to C\nB to C", "solved in 3, skipping 1; earlier answer 1"},
    {2, "A to B\nA to C\nB to C\nSo: [[1, 2], [1, 2], [2, 3]]",
     "illegal 1>2 on line 4, skipping 3; earlier answer 1"},
    {2, "[[1,2],[1,3],[2,3]]\nNo: [[1,3],[3,2]]", "stopped after 2, skipping 1; earlier answer 1"},
    {2, "[[1,2], ...] is [[1,2],[1,3],[2,3]]", "solved in 3, skipping 1; earlier answer 1"},
    {3, "1 to 2\n1 to 3\n2 to 3\n2 disks took 3 moves",
     "stopped after 3, skipping 1; other lines 4"},
    {2, "1 to 2 by way of 3\n1 to 3 by way of 2\n2 to 3 by way of 1", "solved in 3"},
    {3, "A to C by B\nA to B by C\nB to A by C\nA to C by B\nC to B by A\nC to A by B\nA to C by B",
     "illegal 1>3 on line 4"},
    {3, "from A by B to C\nfrom A by C to B\nfrom A by B to C\nfrom B by A to C",
     "illegal 1>3 on line 3"},
    {2, "from A by C to B, from A by B to C, from B by A to C", "solved in 3"},
    {2, "ring 1 from Ato B\nring 2 from Ato C\nring 1 from Bto C", "solved in 3"},
    {2, "ring 1: A to B<br>ring 2: A to C<br>ring 1: B to C<br>", "solved in 3"},
    {2, "A에서 B로 이동 A에서 C로 이동 B에서 C로 이동", "solved in 3"},
    {2, "source to target\nsource to target\nsource to target", "illegal 1>3 on line 2"},
    {4, "4: start > goal\n3: helper > goal\n2: start > goal\n1: helper > goal",
     "illegal 4:1>3 on line 1"},
    {2, "source 2 target 3\nsource 1 target 2\nsource 1 target 3", "illegal 2>3 on line 1"},
    {2, "Source: A Target: B\nSource: A Target: C", "stopped after 2"},
    {2, "12,13,23,", "solved in 3"},
    {2, "abacbc", "solved in 3"},
    {3,
     "disk 0: A>B\ndisk 1: A>C\ndisk 0: B>C\ndisk 2: A>B\ndisk 0: C>A\ndisk 1: C>B\ndisk 0: "
     "A>B\ndisk 3: A>C",
     "illegal 0:1>2 on line 1"},
    {2, "A>B (small one)\nA>C # big one\nB>C ✓", "solved in 3"},
    {2, "1. A>B\n2. A>B (big one)\n3. B>C", "illegal 1>2 on line 2"},
    {2, "A>B: [2] [1] []\nA>C: [] [1] [2]\nB>C: [] [] [2 1]", "solved in 3; other lines 1"},
    {2, "A>C, so A=[2] B=[] C=[1]\nA>B, so A=[] B=[2] C=[1]\nB>C, so A=[] B=[] C=[1,2]",
     "illegal 2>3 on line 3; other lines 1"},
    {2, "A>B\n[[2], [1], []]\nA>C\n[[], [1], [2]]\nB>C\n[[], [], [2, 1]]",
     "solved in 3, skipping 3; other lines 2"},
    {2, "1 2\nNow [[2], [1], []]\n1 3\nNow [[], [1], [2]]\n2 3",
     "solved in 3, skipping 2; other lines 2"},
    {2, "1>2\nRod 1: [2]\nRod 2: [1]\n1>3\nRod 3: [2]\n2>3",
     "solved in 3, skipping 3; other lines 2"},
    {3, "top A>C\nring 2 A>B\ntop C>B\nring 3 A>C\ntop B>C\nring 2 B>C\ntop A>C",
     "illegal 2:2>3 on line 6"},
    {2, "[[1,2],[1,3],[2,3]]\nThat is:\nA>B\nA>C\nB>C",
     "solved in 3, skipping 2; earlier answer 1"},
    {3, "3 1\n1 2\n3 2", "illegal 3>1 on line 1"},
    {2, "1 2\n2 3\n1 3", "illegal 1>3 on line 3"},
    {2, "n? A to B\nA to C\nB to C\nAgain:\nA>B\nA>C\nB>C",
     "solved in 3, skipping 4; earlier answer 1"},
    {2, "Try\nA to C\nA to C\nNo.\nA>B\nA>C\nB>C", "solved in 3, skipping 4; earlier answer 2"},
    {3, "2 1\n3 2\n3 2\n1 3\n3 2\n1 3\n1 3", "illegal 2>1 on line 1"},
};

START_TEST(odd_bodies_get_the_verdict_that_their_authors_would_give) {
    ck_assert_str_eq(recognised(BODIES[_i].disks, BODIES[_i].body), BODIES[_i].expected);
}
END_TEST

static const sample DOUBTFUL[] = {
    {0, " \n", "solved in 0"},
    {1, "A->BB->AA->C", "solved in 1; stray move 1"},
    {1, "From A to C:\nA -> C", "solved in 1, skipping 1; stray move 2; earlier answer 1"},
    {2, "S -> A\nS -> D\nA -> D", "solved in 3"},
    {2, "Going from A to C\nleft to mid\nleft to right\nmid to right",
     "solved in 3, skipping 1; earlier answer 1"},
    {2, "Disk,From,To\n1,A,B\n2,A,C\n3,B,C", "solved in 3, skipping 1; columns 2"},
    {2, "disk {n}: A>B\ndisk {n}: A>C\ndisk {n}: B>C", "solved in 3; columns 1"},
    {2, "A>B\nA>C\nB>C\nNo: 甲→乙", "solved in 3, skipping 1; other lines 4"},
    {2, "A ⬅ B\nA ⬅ C\nB ⬅ C", "illegal 2>1 on line 1"},
    {2, "1>2\n1>3\n2>3\nSo:\nA>B\nA>C\nB>A", "stopped after 3, skipping 4; earlier answer 1"},
    {3, "First\n1. A>C\n2. A>B\n3. C>B\nThen\n1. A>C\nLast\n1. B>A\n2. B>C\n3. A>C",
     "solved in 7, skipping 3"},
    {2, "Error in line 1, column 2", "no moves on line 1"},
    {2, "nach B von A\nnach C von A\nnach C von B", "illegal 2>1 on line 1; columns 1"},
    {2, "\ndisk 0: A>B\ndisk 1: A>C\ndisk 0: B>C", "solved in 3; disk numbers 2"},
    {2, "disk 2: A>B\ndisk 1: A>C\ndisk 2: B>C", "solved in 3; disk numbers 1"},
    {2, "[[0,1,2],[1,1,3],[0,2,3]]", "solved in 3; disk numbers 1"},
    {2, "1 1 2\n1 2 3\n2 1 3", "solved in 3; columns 1"},
    {2, "[[1,0,1]] + [[2,0,2],[1,1,2]]", "solved in 3"},
    {3, "def f(n, a, c):\n  return [(n, a, c)]", "no moves on line 1"},
    {3, "1 1 1\n3 1 1\n3 2 1\n2 2 1\n2 2 3\n1 2 3\n1 3 3\n3 3 3", "illegal 1:1>1 on line 1"},
    {2, "disk 1 to peg 2\ndisk 2 to peg 3\ndisk 1 to peg 3", "one peg on line 1"},
    {2, "disk 1 to peg 2\ndisk 1 to peg 3\ndisk 2 to peg 1\ndisk 2 to peg 3",
     "illegal 2>3 on line 4"},
    {2, "A to C\nA to C\nB to C\nNext\nA>B\nA>C\nB>C", "solved in 3, skipping 4; earlier answer 1"},
    {2, "n? A to C\nA to C\nB to C\nNext\nA>B\nA>C\nB>C",
     "solved in 3, skipping 4; earlier answer 1"},
    {2, "A>B\nA>C\nB>C\nA>B\nA>C\nB>C", "illegal 1>2 on line 4"},
    {2, "A B C\nA B C\nB C A", "illegal 1>2 on line 2; columns 1"},
    {2, "top of A to B\ndisk 2 from A to B\ntop of B to C",
     "illegal 1>2 on line 2; other lines 2; stray move 2"},
    {3, "A -> C\nA -> B\n...\nB -> C\nA -> C", "illegal 2>3 on line 4, skipping 1"},
    {3, "1 3\n1 2\n3 2\n13\n2 1", "stopped after 5"},
    {3, "First A, C\nA -> B\nC -> B\nA -> C",
     "illegal 3>2 on line 3, skipping 1; earlier answer 1"},
    {2, "A -> B\nA -> C\nLast B, C", "stopped after 2, skipping 1; other lines 3"},
    {2, "One\nA -> C\n\nTwo\nA -> B\nA -> C\nB -> C", "solved in 3, skipping 3; earlier answer 2"},
    {2, "[[1,2],[1,3],[2,3]] or [[1,2],\n[1],[2,3],[1,2]]", "illegal 1>2 on line 1; other lines 2"},
    {9, "[\n  [ 1, 3 ],\n  [ 1, 2 ],\n  [ 3, 2 ],\n  ... 411 more items\n]", "abridged on line 5"},
    {2, "Solving from A to C using B\nA to B\nA to C\nB to C",
     "illegal 1>3 on line 3; other lines 1; stray move 1"},
    {2, "solve(n): A => C\nA => B\nA => C\nB => C", "illegal 1>3 on line 3; stray move 1"},
    {2, "ring 1: 1.0 to 2.0\nring 2: 1.0 to 3.0\nring 1: 2.0 to 3.0",
     "solved in 3; other lines 1; columns 1"},
    {2, "1 2\n1 3\n2 3\n1023", "solved in 3, skipping 1; other lines 4"},
    {1, "Transfer disk no 1 from S to D", "solved in 1; stray move 1"},
    {3, "ring 1 from AtoB\nring 2 from AtoB\nring 1 from AtoC\nring 3 from AtoC",
     "illegal 2:1>2 on line 2"},
    {3, "3 7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3", "illegal 3>7 on line 1"},
    {2, "2 3\n1 2\n1 3\n2 3", "illegal 2>3 on line 1"},
    {2, "0 1\n0 2\n1 2\n2 3", "illegal 3>0 on line 4"},
    {3, "A>B\nA>C\nB>C\nA>C\nA>B\nC>B\nA>C\nB>A\nB>C\nA>C", "illegal 1>3 on line 4"},
    {2, "A>C\nA>B\nA>C\nB>C", "illegal 1>3 on line 3"},
    {2, "A>B\nA>C\nB>C\nBetter:\nA to C\nA to B\nC to B",
     "stopped after 3, skipping 4; earlier answer 1"},
    {2, "[[1,2],[1,3],[2,3]]\nNo:\nA>B\nA>B\nB>C",
     "illegal 1>2 on line 4, skipping 2; earlier answer 1"},
    {3, "A>C\nA>B\nC>B\nA>C\nB>A\nB>C\nA>C\nSo: [[1,3],[1,2],[3,2],[1,3]]",
     "stopped after 4, skipping 7; earlier answer 1"},
    {2, "[[1,2],[1,3],[2,3]]\nwhere [[1,2]] is one move", "solved in 3, skipping 1; other lines 2"},
    {3, "[[1,3],[1,3],[3,2],[1,3]]\n[[2,1],[2,3],[1,3]]", "illegal 1>3 on line 1"},
    {3, "1. A>B\n2. A>C\n3. B>C\n4. A>B\n4. A>C\n5. C>A\n6. C>B", "illegal 1>3 on line 5"},
    {2, "A>C (no)\nA>B\nA>C\nB>C", "illegal 1>3 on line 3"},
    {2, "A>B\nA>B (not allowed)\nA>C\nB>C", "illegal 1>2 on line 2"},
    {3, "C A\nB A\nB C\nB A", "illegal 3>1 on line 1"},
    {3, "1 to 3\n1 to 2\nThen [3, 2]\n1 to 3", "stopped after 4"},
    {2, "ring 2 A>C (the aim)\nring 1 A>B\nring 2 A>B", "illegal 2:1>3 on line 1"},
    {3, "disk 0: A>C\ndisk 1: A>B\ndisk 0: C>B\ndisk 2: A>B",
     "illegal 3:1>2 on line 4; disk numbers 1"},
    {2, "--x\r\nContent-Disposition: form-data\r\n\r\nA-B\nA-C\nB-C\r\n--x--", "form on line 1"},
    {3, "1 2 3\n[2, 1] [] []\n[2] [1] []", "boards on line 1"},
    {3, "disk 1 to C\ndisk 2 to B\ndisk 1 to B\ndisk 3 to C", "one peg on line 1"},
    {2, "A>B, A>C, then from B, C\nA>B", "stopped after 1, skipping 1; earlier answer 1"},
    {2, "Move 1: A>B\nMove 1: A>C\nMove 1: B>C", "solved in 3; columns 1"},
    {2, "1. A>C\n2. A>B\n3. C>B\n1. B>A\n2. A>C\n3. B>C", "illegal 2>3 on line 6"},
    {3, "from A->C\nA ->B\nA ->C", "illegal 1>3 on line 3; stray move 1"},
    {3, "1 to 3\n1 to 4\n3 to 4\n1 to 3\n4 to 1\n4 to 3\n1 to 3", "illegal 1>4 on line 2"},
    {2, "pon 1 a b\npon 2 a c\npon 1 a c", "illegal 1:1>3 on line 3"},
    {2, "disco 1 a B\ndisco 2 a C\ndisco 1 a C", "one peg on line 1"},
    {2, "disco 1 de uno a dos\ndisco 2 de uno a tres\ndisco 1 de dos a tres",
     "solved in 3; peg names 1"},
    {3,
     "put 1 on 3\nput 2 from 1 on 2\nput 1 on 2\nput 3 from 1 on 3\nput 1 on 1\n"
     "put 2 from 2 on 3\nput 1 on 3",
     "illegal 1>2 on line 3"},
    {2, "A: [2,1] B: [] C: []\nA: [2] B: [1] C: []\nA: [] B: [1] C: [2]", "boards on line 1"},
    {2,
     "de la torre uno a la torre dos\nde la torre uno a la torre tres\nde la torre dos a la torre "
     "tres",
     "solved in 3; peg names 1"},
    {2, "1. A to B\n2. A to C\n3. B to C\nSo:\nA>B, A>C, B>A",
     "stopped after 3, skipping 4; earlier answer 1"},
    {2, "1. A to B\n2. A to C\n3. B to C\nSo 1 goes A to B, 2 A to C, and 1 B to A",
     "stopped after 3, skipping 3; other lines 4; stray move 4; earlier answer 1"},
    {3,
     "1. A to C\n2. A to B\n3. C to B\n4. A to C\n5. B to A\n6. B to C\n7. A to "
     "C\nSo:\nA>C\nA>B\nC>B\nA>C",
     "stopped after 4, skipping 8; earlier answer 1"},
    {2, "A>B\nA>C\nB>A\nand last from A onto C", "stopped after 3, skipping 1; other lines 4"},
    {2, "destination=B source=A\ndestination=C source=A\ndestination=C source=B", "solved in 3"},
    {3, "111\n311\n321\n221\n223\n123\n133\n333", "no moves on line 1"},
    {2, "P to Q\nP to R\nQ to R", "solved in 3"},
    {2, "P to R\nP to Q\nR to Q", "stopped after 3"},
    {3, "up>down\nup>down\nup>down", "no moves on line 1"},
};

START_TEST(doubtful_bodies_get_a_failure_a_doubt_or_a_refusal_where_they_are_wrong) {
    ck_assert_str_eq(recognised(DOUBTFUL[_i].disks, DOUBTFUL[_i].body), DOUBTFUL[_i].expected);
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

START_TEST(what_follows_the_first_window_is_read_as_carefully) {
    const char *lines = moves_of("{from} -> {to}", "A,B,C", 14);
    ck_assert_str_eq(recognised(14, text_of("%sC, A\nC -> A", lines)),
                     "solved in 16383, skipping 2; other lines 16385");
    ck_assert_str_eq(recognised(14, text_of("%sA -> B", lines)), "illegal 1>2 on line 16384");
    ck_assert_str_eq(recognised(14, text_of("%sAgain\n%s", lines, lines)),
                     "solved in 16383, skipping 16384; earlier answer 1");
    const char *groups = moves_of("[{from},{to}],", "1,2,3", 14);
    ck_assert_str_eq(recognised(14, text_of("[%s] No: [[1,3]]", groups)),
                     "solved in 16383, skipping 1; other lines 16384");
    ck_assert_str_eq(recognised(14, text_of("[%s", groups)), "cut short on line 16383");
}
END_TEST

START_TEST(the_last_answer_counts_after_any_amount_of_prose) {
    static const char PROSE[] = "Let me think again.\n";
    const char *wrong = "A -> C\nA -> C\nB -> C\n";
    const char *right = moves_of("ring {disk} goes from {from} to {to}", "1,2,3", 3);
    for (size_t lines = 1; lines < 4 * PAGE_MAX / sizeof PROSE; lines += 1 + lines / 2) {
        const char *prose = repeat(PROSE, lines);
        ck_assert_str_eq(recognised(3, text_of("%s%s", prose, right)), solved(3, (int)lines));
        ck_assert_str_eq(recognised(3, text_of("%s%s%s", wrong, prose, right)),
                         text_of("%s; earlier answer 1", solved(3, (int)lines + 3)));
        ck_assert_str_eq(recognised(3, text_of("%s%s%s", right, prose, wrong)),
                         text_of("illegal 1>3 on line %zu, skipping %zu; earlier answer 1",
                                 lines + 9, lines + 7));
    }
}
END_TEST

START_TEST(counters_in_prose_are_not_taken_for_moves) {
    builder body = builder_over(keep(malloc(200000)), 200000);
    builder_add(&body, moves_of("{from} -> {to}", "A,B,C", 3));
    for (int step = 0; step < 4000; step++) {
        builder_printf(&body, "Thinking about step %d, and what comes next.\n", step);
    }
    ASSERT_HAS(recognised(3, body.data), "solved in 7, skipping 4000; other lines");
}
END_TEST

/* 12 disks fill a window, on one line, in characters of several sizes. */
START_TEST(a_line_of_any_length_is_read_and_each_move_has_its_column) {
    static const char *const TEMPLATES[] = {NULL, "원판 {disk}: {from} → {to}"};
    move_list moves = oracle_tower(12, 1, 3);
    for (size_t wrong = 5; wrong < moves.count; wrong = wrong * 3 + 1) {
        builder body = builder_over(keep(malloc(200000)), 200000);
        uint64_t column = 1;
        for (size_t i = 0; i < moves.count; i++) {
            hanoi_task move = moves.items[i];
            builder_printf(&body, "원판 %d:  %d → %d;\t", move.disk, move.from,
                           i == wrong ? move.from : move.to);
            column += i < wrong ? 14 + (move.disk > 9) : 0;
        }
        const notation *style = _i ? notation_of(TEMPLATES[_i], NULL) : only_labels(NULL);
        const transcript *read =
            read_in_chunks(tower_of(12), style, (span){body.data, body.size}, 7, 1000);
        ck_assert(read->moves == moves.count && read->game.played == wrong);
        excerpt quoted = transcript_quote(read, wrong + 1);
        ck_assert_uint_eq(quoted.column, column);
        ck_assert(span_has(excerpt_text(&quoted), "원판") && !span_has(excerpt_text(&quoted), ";"));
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
    const transcript *read = read_in_chunks(tower_of(1), only_labels(NULL),
                                            span_of("{move} \xE0 disk 1: A -> C"), 99, 0);
    ck_assert_str_eq(read->style.template, "{disk}: {from} -> {to}");
}
END_TEST

START_TEST(a_template_leaves_out_a_note_that_varies) {
    span body = span_of("A -> B (first)\nA -> C\nB -> C (last)");
    ck_assert_str_eq(read_in_chunks(tower_of(2), only_labels(NULL), body, 99, 0)->style.template,
                     "{from} -> {to}");
}
END_TEST

START_TEST(a_template_ends_before_the_spare_peg_and_so_reads_every_line) {
    span body = span_of("A to B using C.\nA to C using B.\nB to C using A.");
    notation style = read_in_chunks(tower_of(2), only_labels(NULL), body, 99, 0)->style;
    ck_assert_str_eq(style.template, "{from} to {to} using");
    ck_assert_str_eq(outcome_of(tower_of(2), &style, body), "solved in 3");
}
END_TEST

TESTS(check) {
    TCase *cases = add_case(suite, "recognise");
    ADD_ROWS(cases, a_program_gets_its_verdict_and_solve_can_print_its_lines, PROGRAMS);
    ADD_ROWS(cases, a_list_is_read_whatever_surrounds_it, LISTS);
    ADD_ROWS(cases, odd_bodies_get_the_verdict_that_their_authors_would_give, BODIES);
    ADD_ROWS(cases, doubtful_bodies_get_a_failure_a_doubt_or_a_refusal_where_they_are_wrong,
             DOUBTFUL);
    ADD_ROWS(cases, a_disk_is_not_taken_for_a_missing_peg, ONE_PEG);
    cases = add_case(suite, "windows");
    tcase_add_test(cases, what_follows_the_first_window_is_read_as_carefully);
    tcase_add_test(cases, the_last_answer_counts_after_any_amount_of_prose);
    tcase_add_test(cases, counters_in_prose_are_not_taken_for_moves);
    tcase_add_loop_test(cases, a_line_of_any_length_is_read_and_each_move_has_its_column, 0, 2);
    tcase_add_test(cases, decomposed_text_is_read_as_composed);
    tcase_add_test(cases, text_that_cannot_be_a_template_is_reported_as_a_plain_one);
    tcase_add_test(cases, a_template_leaves_out_a_note_that_varies);
    tcase_add_test(cases, a_template_ends_before_the_spare_peg_and_so_reads_every_line);
}
