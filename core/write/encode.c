#include "core/write/encode.h"

#include "core/base/count.h"
#include "core/base/json.h"

#include <inttypes.h>

json_t *encode_count(mpz_srcptr count) {
    char digits[COUNT_ROOM];
    return json_string(mpz_get_str(digits, 10, count));
}

json_t *encode_small_count(uint64_t count) {
    return json_sprintf("%" PRIu64, count);
}

json_t *encode_notation(const notation_t *notation, int pegs) {
    char labels[sizeof notation->labels];
    builder out = builder_over(labels, sizeof labels);
    notation_add_labels(&out, notation, pegs);
    const char *name = notation->format->name;
    return json_pack("{ssss}", name ? "format" : "template", name ? name : notation->template,
                     "labels", labels);
}

json_t *encode_position(const hanoi_puzzle *puzzle, const uint8_t *position) {
    char digits[HANOI_MAX_DISKS + 1];
    builder out = builder_over(digits, sizeof digits);
    encode_add_position(&out, position, puzzle->disks);
    return json_string(digits);
}

void encode_add_position(builder *out, const uint8_t *position, int disks) {
    char digits[HANOI_MAX_DISKS];
    for (int i = 0; i < disks; i++) {
        digits[i] = (char)('0' + position[i]);
    }
    builder_add_span(out, (span){digits, (size_t)disks});
}

json_t *encode_stacks(const hanoi_puzzle *puzzle, const uint8_t *position) {
    json_t *stacks = json_array();
    for (int peg = 1; peg <= puzzle->pegs; peg++) {
        json_t *stack = json_array();
        for (int disk = puzzle->disks; disk > 0; disk--) {
            stack = position[disk - 1] == peg ? jsontext_append(stack, json_integer(disk)) : stack;
        }
        stacks = jsontext_append(stacks, stack);
    }
    return stacks;
}
