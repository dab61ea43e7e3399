#include "core/write/stencil.h"

#include "core/base/json.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

static void fill_template(const notation_t *notation, int from, int to, stencil_pair *pair,
                          builder *out) {
    span rest = span_of(notation->template), literal;
    template_field field;
    for (int gap = 0; (field = template_next(&rest, &literal)) != FIELD_NONE;) {
        builder_add_span(out, literal);
        if (field == FIELD_FROM || field == FIELD_TO) {
            builder_add(out, notation_label(notation, field == FIELD_FROM ? from : to));
        } else {
            pair->gaps[gap++] = (uint16_t)out->size;
        }
    }
    builder_add_span(out, literal);
}

static json_t *label_json(const notation_t *notation, int peg) {
    const char *label = notation_label(notation, peg);
    return notation_labels_are_numbers(notation) ? json_integer(strtoll(label, NULL, 10))
                                                 : json_string(label);
}

/* jansson writes the move with disk 0. That comes before the pegs, and is cut out for the gap. */
static bool fill_json(const notation_t *notation, int from, int to, stencil_pair *pair,
                      builder *out) {
    bool names_disk = notation_has(notation, FIELD_DISK);
    json_t *source = label_json(notation, from), *target = label_json(notation, to);
    json_t *move = notation->template[0] == '{'
                       ? json_pack("{sisoso}", "disk", 0, "from", source, "to", target)
                   : names_disk ? json_pack("[ioo]", 0, source, target)
                                : json_pack("[oo]", source, target);
    char text[STENCIL_MAX_TEXT];
    span rest = {text, jsontext_write(move, text, sizeof text)};
    if (names_disk) {
        builder_add_span(out, span_cut_trimmed(&rest, '0'));
        pair->gaps[0] = (uint16_t)out->size;
    }
    builder_add_span(out, rest);
    return rest.size > 0;
}

static bool add_pair(stencil_t *stencil, const notation_t *notation, int from, int to) {
    const char *separator = notation->format->separator;
    stencil_pair *pair = &stencil->pairs[from - 1][to - 1];
    pair->at = (uint16_t)(stencil->size - sizeof *stencil);
    builder out = builder_over(stencil->texts + pair->at, STENCIL_MAX_TEXT);
    builder_add(&out, separator);
    if (!notation->format->is_json) {
        fill_template(notation, from, to, pair, &out);
    } else if (!fill_json(notation, from, to, pair, &out)) {
        return false;
    }
    builder_add(&out, *separator ? "" : "\n");
    pair->size = (uint16_t)out.size;
    stencil->size += out.size;
    stencil->narrowest = MIN(stencil->narrowest, out.size);
    stencil->widest = MAX(stencil->widest, out.size);
    return true;
}

stencil_t *stencil_new(const notation_t *notation, int pegs) {
    stencil_t *stencil = malloc(sizeof *stencil + (size_t)(pegs * pegs) * STENCIL_MAX_TEXT);
    if (!stencil) {
        return NULL;
    }
    *stencil = (stencil_t){sizeof *stencil, notation_has(notation, FIELD_DISK),
                           notation_has(notation, FIELD_STEP), .narrowest = SIZE_MAX};
    span rest = span_of(notation->template), literal;
    for (template_field field; (field = template_next(&rest, &literal)) != FIELD_NONE;) {
        if (field == FIELD_DISK || field == FIELD_STEP) {
            stencil->gap_fields[stencil->gap_count++] = field;
        }
    }
    for (int pair = 0; pair < pegs * pegs; pair++) {
        int from = pair / pegs + 1, to = pair % pegs + 1;
        if (from != to && !add_pair(stencil, notation, from, to)) {
            free(stencil);
            return NULL;
        }
    }
    return stencil;
}

bool stencil_is_even(const stencil_t *stencil) {
    return stencil->gap_count == 0 && stencil->narrowest == stencil->widest;
}

static size_t digits_in(int disk) {
    return 1U + (disk >= 10) + (disk >= 100) + (disk >= 1000);
}

size_t stencil_widest(const stencil_t *stencil, hanoi_task task, size_t step_digits) {
    return stencil->widest + (stencil->names_disk ? digits_in(task.disk + task.count - 1) : 0) +
           (stencil->names_step ? step_digits : 0);
}

uint64_t stencil_identify(const stencil_t *stencil, hanoi_task tower) {
    uint64_t disk = stencil->names_disk ? tower.disk : 0;
    return disk << 40 | (uint64_t)tower.count << 24 | (uint64_t)tower.spares << 8 |
           (uint64_t)tower.from << 4 | tower.to;
}

static char *write_disk(int disk, char *out) {
    char *end = out + digits_in(disk);
    for (char *digit = end; digit > out; disk /= 10) {
        *--digit = (char)('0' + disk % 10);
    }
    return end;
}

char *stencil_write(const stencil_t *stencil, hanoi_task move, const step_counter *step,
                    char *out) {
    const stencil_pair *pair = &stencil->pairs[move.from - 1][move.to - 1];
    const char *text = stencil->texts + pair->at;
    size_t done = 0;
    for (int gap = 0; gap < stencil->gap_count; done = pair->gaps[gap++]) {
        out = mempcpy(out, text + done, pair->gaps[gap] - done);
        out = stencil->gap_fields[gap] == FIELD_DISK ? write_disk(move.disk, out)
                                                     : mempcpy(out, step->digits, step->size);
    }
    return mempcpy(out, text + done, pair->size - done);
}

void step_counter_advance(step_counter *step) {
    size_t place = step->size;
    while (place > 0 && step->digits[place - 1] == '9') {
        step->digits[--place] = '0';
    }
    if (place > 0) {
        step->digits[place - 1]++;
    } else {
        step->digits[step->size++] = '0';
        step->digits[0] = '1';
    }
}
