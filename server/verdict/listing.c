#include "server/verdict/listing.h"

#include "server/verdict/faults.h"

#define INDENT "    "

const char *const LISTING_MARKS[MARK_KINDS] = {
    [MARK_WRONG] = "wrong", [MARK_RIGHT] = "right", [MARK_ADD] = "add", [MARK_REMOVE] = "remove"};

const char LISTING_NOTE[] = "Your parameters may have other names, and another order.";

static const char *const PARAMETERS[HANOI_ROLES] = {"source", "target", "spare"};

typedef struct {
    const hanoi_recursion *faulty;
    const notation_t *notation;
    verdict_listing *listing;
} listing_writer;

/* A program with a fixed spare peg seldom has a parameter for it. */
static bool passes_spare(const hanoi_recursion *faulty) {
    return !hanoi_is_changed(faulty, HANOI_SPARE_PEG);
}

static void write_call(const listing_writer *writer, const char *disks, hanoi_phrase call,
                       builder *out) {
    int pegs = passes_spare(writer->faulty) ? 3 : 2;
    builder_printf(out, "hanoi(%s", disks);
    for (int i = 0; i < pegs; i++) {
        builder_add(out, ", ");
        faults_add_peg(call.words[i], PARAMETERS, writer->notation, out);
    }
    builder_add(out, ")");
}

static const char *disks_passed(hanoi_phrase call) {
    switch (call.flow) {
    case HANOI_PASSES_SAME_N:
        return "n";
    case HANOI_PASSES_N_2:
        return "n-2";
    default:
        return "n-1";
    }
}

/* `version` is the faulty recursion or the right one, here and below. The disk is shown only if it
 * is at fault. */
static void write_print(const listing_writer *writer, const hanoi_recursion *version,
                        hanoi_part part, builder *out) {
    builder_add(out, "print ");
    if (hanoi_is_changed(writer->faulty, HANOI_DISK)) {
        builder_add(out, hanoi_is_changed(version, HANOI_DISK) ? "disk ?: " : "disk n: ");
    }
    faults_add_peg(version->parts[part].words[HANOI_FROM], PARAMETERS, writer->notation, out);
    builder_add(out, " -> ");
    faults_add_peg(version->parts[part].words[HANOI_TO], PARAMETERS, writer->notation, out);
}

static void write_base_case(const listing_writer *writer, const hanoi_recursion *version,
                            builder *out) {
    hanoi_phrase base_case = version->parts[HANOI_BASE_CASE];
    if (writer->faulty->returns_at_0) {
        builder_add(out, "if n = 0: return");
    } else if (!hanoi_base_case_prints(version)) {
        builder_add(out, "if n = 1: return");
    } else {
        builder_printf(out, "if n = %d: ", hanoi_base_disks(base_case));
        write_print(writer, version, HANOI_BASE_CASE, out);
        builder_add(out, base_case.flow == HANOI_NO_RETURN ? "" : ", and return");
    }
}

static void write_spare_peg(const listing_writer *writer, const hanoi_recursion *version,
                            builder *out) {
    builder_add(out, "spare = ");
    if (hanoi_is_changed(version, HANOI_SPARE_PEG)) {
        faults_add_peg(version->parts[HANOI_SPARE_PEG].words[0], PARAMETERS, writer->notation, out);
    } else {
        builder_add(out, "the peg that is neither source nor target");
    }
}

/* Adds a line that begins with `text`, and returns a builder for the rest. */
static builder begin_line(verdict_listing *listing, listing_mark mark, const char *text) {
    listing_line *line = &listing->lines[listing->count++];
    line->mark = mark;
    builder out = builder_over(line->text, sizeof line->text);
    builder_add(&out, text);
    return out;
}

static void add_line(const listing_writer *writer, listing_mark mark,
                     const hanoi_recursion *version, hanoi_part part) {
    builder out = begin_line(writer->listing, mark, part == HANOI_START ? "" : INDENT);
    hanoi_phrase phrase = version->parts[part];
    switch (part) {
    case HANOI_BASE_CASE:
        write_base_case(writer, version, &out);
        break;
    case HANOI_MOVE:
        write_print(writer, version, part, &out);
        break;
    case HANOI_SPARE_PEG:
        write_spare_peg(writer, version, &out);
        break;
    case HANOI_START:
        write_call(writer, "n", phrase, &out);
        break;
    default:
        write_call(writer, disks_passed(phrase), phrase, &out);
    }
}

static void add_correction(const listing_writer *writer, hanoi_part part) {
    add_line(writer, MARK_WRONG, writer->faulty, part);
    add_line(writer, MARK_RIGHT, &HANOI_RIGHT, part);
}

static bool prints_wrong_disk(const hanoi_recursion *faulty, hanoi_part part) {
    bool prints = part == HANOI_MOVE || (part == HANOI_BASE_CASE && !faulty->returns_at_0);
    return prints && hanoi_is_changed(faulty, HANOI_DISK);
}

/* Adds a line of the right recursion, marked by what the faulty one has in its place. */
static void add_compared(const listing_writer *writer, hanoi_part part) {
    const hanoi_recursion *faulty = writer->faulty;
    if (part != HANOI_BASE_CASE && hanoi_times_run(faulty, part) == 0) {
        add_line(writer, MARK_ADD, &HANOI_RIGHT, part);
    } else if (hanoi_is_changed(faulty, part) || prints_wrong_disk(faulty, part)) {
        add_correction(writer, part);
    } else {
        add_line(writer, MARK_NONE, &HANOI_RIGHT, part);
    }
}

/* Of the three lines in the order, only the move can be out of place. */
static void add_order(const listing_writer *writer) {
    const hanoi_recursion *faulty = writer->faulty;
    hanoi_phrase order = faulty->parts[HANOI_ORDER];
    bool prints_before_calls = order.size == 3 && order.words[0] == HANOI_MOVE;
    bool prints_after_calls = order.size == 3 && order.words[2] == HANOI_MOVE;
    if (prints_before_calls) {
        add_line(writer, MARK_REMOVE, faulty, HANOI_MOVE);
    }
    add_compared(writer, HANOI_FIRST_CALL);
    if (prints_before_calls || prints_after_calls) {
        add_line(writer, MARK_ADD, &HANOI_RIGHT, HANOI_MOVE);
    } else {
        add_compared(writer, HANOI_MOVE);
    }
    add_compared(writer, HANOI_SECOND_CALL);
    if (prints_after_calls) {
        add_line(writer, MARK_REMOVE, faulty, HANOI_MOVE);
    }
    if (hanoi_times_run(faulty, HANOI_MOVE) > 1) {
        begin_line(writer->listing, MARK_REMOVE, INDENT "print another move");
    }
}

void listing_write(const hanoi_recursion *faulty, const notation_t *notation,
                   verdict_listing *listing) {
    listing_writer writer = {faulty, notation, listing};
    listing->count = 0;
    if (passes_spare(faulty)) {
        begin_line(listing, MARK_NONE, "hanoi(n, source, target, spare):");
    } else {
        begin_line(listing, MARK_NONE, "hanoi(n, source, target):");
        add_correction(&writer, HANOI_SPARE_PEG);
    }
    add_compared(&writer, HANOI_BASE_CASE);
    add_order(&writer);
    if (hanoi_is_faulty(faulty, HANOI_START)) {
        add_correction(&writer, HANOI_START);
    }
}
