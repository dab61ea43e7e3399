#include "core/judge/recursion.h"

#include <string.h>

const hanoi_recursion HANOI_RIGHT = {
    .parts = {
        [HANOI_BASE_CASE] = {.size = 2, {HANOI_FROM, HANOI_TO}},
        [HANOI_FIRST_CALL] = {.size = 3, {HANOI_FROM, HANOI_SPARE, HANOI_TO}},
        [HANOI_MOVE] = {.size = 2, {HANOI_FROM, HANOI_TO}},
        [HANOI_SECOND_CALL] = {.size = 3, {HANOI_SPARE, HANOI_TO, HANOI_FROM}},
        [HANOI_ORDER] = {.size = 3, {HANOI_FIRST_CALL, HANOI_MOVE, HANOI_SECOND_CALL}},
        [HANOI_SPARE_PEG] = {.size = 1, {HANOI_SPARE}},
        [HANOI_START] = {.size = 3, {HANOI_FROM, HANOI_TO, HANOI_SPARE}},
    }};

bool hanoi_is_changed(const hanoi_recursion *code, hanoi_part part) {
    return memcmp(&code->parts[part], &HANOI_RIGHT.parts[part], sizeof(hanoi_phrase)) != 0;
}

unsigned hanoi_faulty_parts(const hanoi_recursion *code) {
    unsigned parts = (unsigned)hanoi_repeats_peg(code->parts[HANOI_START]) << HANOI_START;
    for (hanoi_part part = 0; part < HANOI_START; part++) {
        parts |= (unsigned)hanoi_is_changed(code, part) << part;
    }
    return parts;
}

bool hanoi_prints_changed_alike(const hanoi_recursion *code) {
    const hanoi_phrase *parts = code->parts;
    return hanoi_is_changed(code, HANOI_MOVE) &&
           memcmp(&parts[HANOI_BASE_CASE], &parts[HANOI_MOVE], sizeof *parts) == 0;
}

bool hanoi_repeats_peg(hanoi_phrase call) {
    const uint8_t *pegs = call.words;
    return pegs[0] == pegs[1] || pegs[0] == pegs[2] || pegs[1] == pegs[2];
}

int hanoi_times_run(const hanoi_recursion *code, hanoi_part part) {
    const hanoi_phrase *order = &code->parts[HANOI_ORDER];
    int times = part == HANOI_BASE_CASE && code->parts[part].size > 0;
    for (int i = 0; i < order->size; i++) {
        times += order->words[i] == part;
    }
    return times;
}
