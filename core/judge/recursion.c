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

const hanoi_phrase HANOI_WRONG_DISKS = {.size = 1};

static bool is_same(const hanoi_phrase *a, const hanoi_phrase *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool hanoi_is_changed(const hanoi_recursion *recursion, hanoi_part part) {
    return !is_same(&recursion->parts[part], &HANOI_RIGHT.parts[part]);
}

bool hanoi_is_faulty(const hanoi_recursion *recursion, hanoi_part part) {
    if (part == HANOI_START) {
        return hanoi_repeats_peg(recursion->parts[HANOI_START]);
    }
    return hanoi_is_changed(recursion, part);
}

unsigned hanoi_faulty_parts(const hanoi_recursion *recursion) {
    unsigned parts = 0;
    for (hanoi_part part = 0; part < HANOI_PARTS; part++) {
        if (hanoi_is_faulty(recursion, part)) {
            parts |= 1U << part;
        }
    }
    return parts;
}

int hanoi_count_faulty_parts(const hanoi_recursion *recursion) {
    return __builtin_popcount(hanoi_faulty_parts(recursion));
}

bool hanoi_prints_changed_alike(const hanoi_recursion *recursion) {
    return hanoi_is_changed(recursion, HANOI_MOVE) &&
           is_same(&recursion->parts[HANOI_BASE_CASE], &recursion->parts[HANOI_MOVE]);
}

bool hanoi_repeats_peg(hanoi_phrase call) {
    const uint8_t *pegs = call.words;
    return pegs[0] == pegs[1] || pegs[0] == pegs[2] || pegs[1] == pegs[2];
}

bool hanoi_have_same_words(const hanoi_phrase *a, const hanoi_phrase *b) {
    return memcmp(a->words, b->words, sizeof a->words) == 0;
}

int hanoi_times_run(const hanoi_recursion *recursion, hanoi_part part) {
    const hanoi_phrase *order = &recursion->parts[HANOI_ORDER];
    int times = 0;
    for (int i = 0; i < order->size; i++) {
        if (order->words[i] == part) {
            times++;
        }
    }
    return times;
}
