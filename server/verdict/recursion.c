#include "server/verdict/recursion.h"

#include "core/base/json.h"

#include <string.h>

static const char *const PEG_KEYS[HANOI_PEG_WORDS] = {"from",  "to",    "spare",
                                                      "peg_1", "peg_2", "peg_3"};
static const char *const ROLES[HANOI_ROLES] = {"the source", "the target", "the spare peg"};
static const char *const VARIABLES[HANOI_ROLES] = {"source", "target", "spare"};

static const struct {
    const char *key, *words;
} PARTS[HANOI_PARTS] = {
    [HANOI_BASE_CASE] = {"base_case", "base case"},
    [HANOI_FIRST_CALL] = {"first_call", "first call"},
    [HANOI_MOVE] = {"move", "print between the calls"},
    [HANOI_SECOND_CALL] = {"second_call", "second call"},
    [HANOI_ORDER] = {.key = "order"},
    [HANOI_DISK] = {.key = "disk"},
    [HANOI_SPARE_PEG] = {.key = "spare"},
    [HANOI_START] = {.key = "start"},
};

static const struct {
    const char *key, *value, *words;
} FLOWS[] = {
    [HANOI_NO_RETURN] = {"stop", "no_return",
                         "goes on to the lines below it. It should return after its move."},
    [HANOI_MOVES_AT_0] = {"stop", "at_zero",
                          "makes a move when n is 0. It should stop at 1, or else make no move."},
    [HANOI_PASSES_N_2] = {"size", "n-2", "is for n-2 disks. It should be for n-1."},
    [HANOI_PASSES_SAME_N] = {"size", "n",
                             "passes n unchanged, so it never ends. It should pass n-1."},
};

static json_t *encode_phrase(const hanoi_recursion *code, hanoi_part part) {
    const hanoi_phrase *phrase = &code->parts[part];
    json_t *list = json_array();
    for (int i = 0; i < phrase->size; i++) {
        int word = phrase->words[i];
        list = jsontext_append(list,
                               json_string(part == HANOI_ORDER ? PARTS[word].key : PEG_KEYS[word]));
    }
    return list;
}

static json_t *encode_fault(const hanoi_recursion *code, hanoi_part part) {
    if (part == HANOI_DISK) {
        return json_pack("{ss}", "part", PARTS[part].key);
    }
    hanoi_flow flow = code->parts[part].flow;
    jsontext_member members[] = {
        {"part", json_string(PARTS[part].key)},
        {"found", encode_phrase(code, part)},
        {"wanted", encode_phrase(&HANOI_RIGHT, part)},
        {FLOWS[flow].key, flow == HANOI_AS_USUAL ? NULL : json_string(FLOWS[flow].value)},
    };
    return jsontext_object(members, COUNT_OF(members) - (flow == HANOI_AS_USUAL));
}

json_t *recursion_faults(const hanoi_recursion *code) {
    json_t *list = json_array();
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        list = hanoi_faulty_parts(code) >> part & 1
                   ? jsontext_append(list, encode_fault(code, part))
                   : list;
    }
    return list;
}

/* A role goes by its name in `roles`, and a fixed peg by its label in quotes. */
static void add_peg(const char *before, int word, const char *const *roles, const notation *style,
                    builder *out) {
    if (word < HANOI_ROLES) {
        builder_printf(out, "%s%s", before, roles[word]);
    } else {
        builder_printf(out, "%s\"%s\"", before, notation_label(style, word - HANOI_ROLES + 1));
    }
}

static void add_way(hanoi_phrase phrase, bool with_spare, const notation *style, builder *out) {
    add_peg(" from ", phrase.words[0], ROLES, style, out);
    add_peg(" to ", phrase.words[1], ROLES, style, out);
    if (with_spare) {
        add_peg(" by way of ", phrase.words[2], ROLES, style, out);
    }
}

static void explain_pegs(const hanoi_recursion *code, hanoi_part part, const notation *style,
                         builder *out) {
    hanoi_phrase found = code->parts[part], right = HANOI_RIGHT.parts[part];
    bool is_call = found.size == HANOI_ROLES;
    bool is_shared = !is_call && hanoi_prints_changed_alike(code);
    if (memcmp(found.words, right.words, sizeof right.words) == 0 ||
        (is_shared && part == HANOI_MOVE)) {
        return;
    }
    bool is_fixed = found.words[0] >= HANOI_ROLES || found.words[1] >= HANOI_ROLES;
    bool with_spare = is_call && (hanoi_repeats_peg(found) || found.words[2] >= HANOI_ROLES);
    builder_printf(out, " %s %s %s%s", is_shared ? "Each" : "Its",
                   is_shared ? "print" : PARTS[part].words, is_fixed ? "always " : "",
                   is_call ? "moves the smaller disks" : "moves a disk");
    add_way(found, with_spare, style, out);
    builder_add(out, is_call ? ". They should go" : ". It should go");
    add_way(right, with_spare, style, out);
    builder_add(out, is_fixed ? ", which change from call to call." : ".");
}

static void explain_order(const hanoi_recursion *code, builder *out) {
    for (hanoi_part part = HANOI_FIRST_CALL; part < HANOI_ORDER; part++) {
        if (hanoi_times_run(code, part) == 0) {
            builder_printf(out, " Its %s is missing, or never runs.", PARTS[part].words);
            return;
        }
    }
    builder_printf(out, " It prints a move %s its calls. It should print one only between them.",
                   code->parts[HANOI_ORDER].words[0] == HANOI_MOVE ? "before" : "after");
}

static void explain_fault(const hanoi_recursion *code, hanoi_part part, const notation *style,
                          builder *out) {
    hanoi_phrase found = code->parts[part];
    if (part == HANOI_ORDER) {
        explain_order(code, out);
    } else if (part == HANOI_DISK) {
        builder_add(out, " It prints wrong disk numbers. A call for n disks should print disk n.");
    } else if (part == HANOI_SPARE_PEG) {
        add_peg(" Its spare peg is always ", found.words[0], ROLES, style, out);
        builder_add(out, ". It should be the peg that is neither the source nor the target.");
    } else if (part == HANOI_START) {
        builder_add(out,
                    " The call that starts it passes one peg twice. It should pass all three.");
    } else if (found.size == 0) {
        builder_add(out, " Its base case prints nothing. It should move the last disk from the "
                         "source to the target.");
    } else {
        explain_pegs(code, part, style, out);
    }
    if (found.flow != HANOI_AS_USUAL) {
        builder_printf(out, " Its %s %s", PARTS[part].words, FLOWS[found.flow].words);
    }
}

void recursion_explain(const hanoi_recursion *code, const notation *style, builder *out) {
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        if (hanoi_faulty_parts(code) >> part & 1) {
            explain_fault(code, part, style, out);
        }
    }
}

/* The lines so far of a faulty recursion. */
typedef struct {
    const hanoi_recursion *code;
    const notation *style;
    json_t *lines;
} listing;

/* A program with a fixed spare peg seldom has a parameter for it. */
static int count_parameters(const hanoi_recursion *code) {
    return hanoi_is_changed(code, HANOI_SPARE_PEG) ? 2 : 3;
}

static void write_call(const listing *page, const char *disks, hanoi_phrase call, builder *out) {
    builder_printf(out, "hanoi(%s", disks);
    for (int i = 0; i < count_parameters(page->code); i++) {
        add_peg(", ", call.words[i], VARIABLES, page->style, out);
    }
    builder_add(out, ")");
}

static void write_print(const listing *page, const char *disk, hanoi_phrase print, builder *out) {
    builder_printf(out, "print %s", hanoi_is_changed(page->code, HANOI_DISK) ? disk : "");
    add_peg("", print.words[0], VARIABLES, page->style, out);
    add_peg(" -> ", print.words[1], VARIABLES, page->style, out);
}

/* `version` is the faulty recursion or the right one. */
static void write_line(const listing *page, const hanoi_recursion *version, hanoi_part part,
                       builder *out) {
    hanoi_phrase phrase = version->parts[part];
    const char *disk = version == &HANOI_RIGHT ? "disk n: " : "disk ?: ";
    builder_add(out, part == HANOI_START ? "" : "    ");
    if (phrase.size == HANOI_ROLES) {
        const char *disks = part == HANOI_START ? "n" : "n-1";
        write_call(page, phrase.flow ? FLOWS[phrase.flow].value : disks, phrase, out);
    } else if (part == HANOI_MOVE) {
        write_print(page, disk, phrase, out);
    } else if (part == HANOI_SPARE_PEG && version == &HANOI_RIGHT) {
        builder_add(out, "spare = the peg that is neither source nor target");
    } else if (part == HANOI_SPARE_PEG) {
        add_peg("spare = ", phrase.words[0], VARIABLES, page->style, out);
    } else if (page->code->returns_at_0 || phrase.size == 0) {
        builder_printf(out, "if n = %d: return", !page->code->returns_at_0);
    } else {
        builder_printf(out, "if n = %d: ", phrase.flow != HANOI_MOVES_AT_0);
        write_print(page, disk, phrase, out);
        builder_add(out, phrase.flow == HANOI_NO_RETURN ? "" : ", and return");
    }
}

static void append(listing *page, const char *mark, const char *text) {
    page->lines = jsontext_append(page->lines, json_pack("{ss?ss}", "mark", mark, "text", text));
}

static void add_line(listing *page, const char *mark, const hanoi_recursion *version,
                     hanoi_part part) {
    char text[256];
    builder line = builder_over(text, sizeof text);
    write_line(page, version, part, &line);
    append(page, mark, text);
}

static void add_correction(listing *page, hanoi_part part) {
    add_line(page, "wrong", page->code, part);
    add_line(page, "right", &HANOI_RIGHT, part);
}

/* The right lines in order, with the wrong ones among them. Only a move can be out of place. */
static void add_body(listing *page) {
    const hanoi_recursion *code = page->code;
    const hanoi_phrase *order = &code->parts[HANOI_ORDER];
    const uint8_t *next = order->words, *end = next + order->size;
    for (hanoi_part part = 0; part < HANOI_ORDER; part++) {
        bool runs = part == HANOI_BASE_CASE || (next < end && *next == part);
        bool is_print = part == HANOI_MOVE || (part == HANOI_BASE_CASE && !code->returns_at_0);
        bool is_wrong =
            hanoi_is_changed(code, part) || (is_print && hanoi_is_changed(code, HANOI_DISK));
        next += runs && part != HANOI_BASE_CASE;
        if (runs && is_wrong) {
            add_correction(page, part);
        } else {
            add_line(page, runs ? NULL : "add", &HANOI_RIGHT, part);
        }
        if (order->size == 3 && part != HANOI_FIRST_CALL && next < end && *next == HANOI_MOVE) {
            add_line(page, "remove", code, *next++);
        }
    }
    if (next < end) {
        append(page, "remove", "    print another move");
    }
}

json_t *recursion_listing(const hanoi_recursion *code, const notation *style) {
    listing page = {code, style, json_array()};
    bool has_spare = count_parameters(code) == HANOI_ROLES;
    append(&page, NULL,
           has_spare ? "hanoi(n, source, target, spare):" : "hanoi(n, source, target):");
    if (!has_spare) {
        add_correction(&page, HANOI_SPARE_PEG);
    }
    add_body(&page);
    if (hanoi_repeats_peg(code->parts[HANOI_START])) {
        add_correction(&page, HANOI_START);
    }
    jsontext_member members[] = {
        {"lines", page.lines},
        {"note", json_string("Your parameters may have other names, and another order.")},
    };
    return jsontext_object(members, COUNT_OF(members));
}
