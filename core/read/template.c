#include "core/read/template.h"

#include "core/read/match.h"
#include "core/write/stencil.h"

#include <stdlib.h>

/* A label of one digit or letter is a slot anyway, and any other becomes a name. */
static int compile_label(const page_t *label, lexicon_t *lexicon) {
    const slot_t *slot = label->slots;
    bool is_one_slot = slot->start == 0 && slot->end == label->size;
    if (is_one_slot && (label->size == 1 || slot->symbol >= SYMBOL_NAME)) {
        return slot->symbol;
    }
    range_t whole = page_whole(label);
    return lexicon_add_name(lexicon, page_text(label, whole),
                            label->size > 0 && page_has_blanks(label, whole));
}

static bool compile_labels(int pegs, page_t *scratch, dialect_t *dialect, clash_t *clash) {
    for (int peg = 1; peg <= pegs; peg++) {
        lex(scratch, span_of(notation_label(&dialect->notation, peg)), &dialect->lexicon);
        int symbol = compile_label(scratch, &dialect->lexicon);
        if (dialect->pegs[symbol] || scratch->size == 0) {
            *clash = (clash_t){peg, .taken_for = dialect->pegs[symbol]};
            return false;
        }
        dialect->pegs[symbol] = (uint8_t)peg;
    }
    return true;
}

/* Without labels, a template takes A, B and C as well as 1, 2 and 3. */
static void accept_letters(dialect_t *dialect) {
    for (int peg = 1; peg <= HANOI_MAX_PEGS; peg++) {
        dialect->pegs[SYMBOL_LETTER + peg - 1] = (uint8_t)peg;
    }
}

_Static_assert((int)WORDING_MAX_TEXT >= NOTATION_MAX_TEMPLATE, "any template fits in a wording");

static wording_t compile_wording(const char *template, page_t *scratch) {
    wording_t wording = {0};
    for (span rest = span_of(template), literal;;) {
        template_field field = template_next(&rest, &literal);
        lex(scratch, literal, &(lexicon_t){0});
        wording_add_gap(&wording, page_text(scratch, page_whole(scratch)));
        if (field == FIELD_NONE) {
            return wording;
        }
        wording_add_field(&wording, (meaning_t)field);
    }
}

/* Writes a move with a step of several digits, and sees whether all of it is read as that move. */
static bool reads_back(const dialect_t *dialect, const stencil_t *writer, hanoi_task move,
                       page_t *scratch) {
    char text[STENCIL_MAX_MOVE];
    char *end = stencil_write(writer, move, &(step_counter){5, "98765"}, text);
    lex(scratch, (span){text, (size_t)(end - text)}, &dialect->lexicon);
    match_t match = match_start(scratch, 0);
    if (!match_next(dialect, scratch, &match)) {
        return false;
    }
    bool has_all_slots = match.range.start <= scratch->slots[0].start &&
                         match.next_slot == scratch->slots + scratch->slot_count;
    bool has_disk = !match.move.names_disk || match.move.disk == move.disk;
    return has_all_slots && has_disk && match.move.from == move.from && match.move.to == move.to;
}

static bool reads_all_back(const hanoi_puzzle *puzzle, const dialect_t *dialect,
                           const stencil_t *writer, page_t *scratch) {
    for (int from = 1; from <= puzzle->pegs; from++) {
        for (int to = 1; to <= puzzle->pegs; to++) {
            hanoi_task move = hanoi_task_move(puzzle->disks, from, to);
            if (from != to && !reads_back(dialect, writer, move, scratch)) {
                return false;
            }
        }
    }
    return true;
}

/* Finds the first way of splitting tokens with which the dialect reads what /solve writes. */
static bool choose_splits(const hanoi_puzzle *puzzle, page_t *scratch, dialect_t *dialect,
                          clash_t *clash) {
    notation_t lettered = dialect->notation;
    if (!lettered.has_labels) {
        notation_label_in_row(&lettered, 'A', puzzle->pegs);
    }
    stencil_t *as_given = stencil_new(&dialect->notation, puzzle->pegs);
    stencil_t *in_letters = stencil_new(&lettered, puzzle->pegs);
    bool has_memory = as_given && in_letters, is_read = false;
    for (int splits = 0; has_memory && !is_read && splits <= SPLIT_ALL; splits++) {
        dialect->lexicon.splits = splits;
        is_read = reads_all_back(puzzle, dialect, as_given, scratch) &&
                  reads_all_back(puzzle, dialect, in_letters, scratch);
    }
    free(as_given);
    free(in_letters);
    clash->runs_together = has_memory && !is_read;
    return is_read;
}

static bool compile(const hanoi_puzzle *puzzle, page_t *scratch, dialect_t *dialect,
                    clash_t *clash) {
    if (!compile_labels(puzzle->pegs, scratch, dialect, clash)) {
        return false;
    }
    if (!dialect->is_given) {
        return true;
    }
    if (!dialect->notation.has_labels) {
        accept_letters(dialect);
    }
    dialect->wordings[dialect->wording_count++] =
        compile_wording(dialect->notation.template, scratch);
    return choose_splits(puzzle, scratch, dialect, clash);
}

bool template_compile(const hanoi_puzzle *puzzle, const notation_t *notation, dialect_t *dialect,
                      clash_t *clash) {
    bool has_numbers = notation_labels_are_numbers(notation);
    *dialect = (dialect_t){.notation = *notation,
                           .is_given = notation->format != NULL,
                           .takes_numbers = has_numbers,
                           .takes_letters = !has_numbers};
    *clash = (clash_t){0};
    page_t *scratch = page_new();
    bool is_compiled = scratch && compile(puzzle, scratch, dialect, clash);
    free(scratch);
    return is_compiled;
}
