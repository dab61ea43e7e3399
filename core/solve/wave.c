#include "core/solve/wave.h"

#include <stdlib.h>

enum { WORD = 64 };

/* A layer is expanded this many subsets at a time. Their neighbours are prefetched together, so the
 * cache misses overlap. BATCH_ROOM is the most subsets that one batch can lead to. */
enum { BATCH = 32, BATCH_ROOM = BATCH * HANOI_MAX_PEGS * HANOI_MAX_PEGS };

/* Some positions of one group, a bit for each. A layer is a list of subsets, and all layers share
 * one array. An empty subset separates two layers: its `group` is the index of the earlier one. */
typedef struct __attribute__((packed)) {
    uint64_t bits;
    uint32_t group;
} subset;

/* The positions of a group that are in a finished layer, and those in the layer being made. */
typedef struct {
    uint64_t covered, fresh;
} group_state;

/* Moving a small disk takes a position to another bit of the same word. `bits` is the positions
 * that have a move which goes `by` bits to the left, wrapping round. */
typedef struct {
    uint64_t bits;
    unsigned by;
} rotation;

struct hanoi_wave {
    unsigned pegs;
    uint64_t reciprocal; /* 2^32 / pegs, rounded up, which divides any group's number exactly */
    uint32_t group_size, groups;
    unsigned targets[HANOI_MAX_PEGS]; /* bit t is set if a disk may go from this peg to peg t */
    uint64_t clear[HANOI_MAX_PEGS];   /* the positions with no small disk on this peg */
    rotation rotations[WORD];         /* the first with no bits ends them */
    group_state *states;
    subset *subsets;
    size_t last_layer, size, capacity;
    int depth;
};

uint32_t hanoi_position_number(const hanoi_puzzle *puzzle, const uint8_t *position) {
    uint32_t number = 0;
    for (int i = puzzle->disks - 1; i >= 0; i--) {
        number = number * (uint32_t)puzzle->pegs + position[i] - 1;
    }
    return number;
}

void hanoi_position_of_number(const hanoi_puzzle *puzzle, uint32_t number, uint8_t *position) {
    for (int i = 0; i < puzzle->disks; i++, number /= (uint32_t)puzzle->pegs) {
        position[i] = (uint8_t)(number % (uint32_t)puzzle->pegs + 1);
    }
}

static unsigned lowest(uint64_t bits) {
    return (unsigned)__builtin_ctzll(bits);
}

static void add_rotation(hanoi_wave *wave, uint32_t bit, unsigned by) {
    rotation *same = wave->rotations;
    while (same->bits != 0 && same->by != by) {
        same++;
    }
    *same = (rotation){same->bits | (uint64_t)1 << bit, by};
}

/* Notes where the small disks of one position can go, and which pegs they leave clear. */
static void note_small_moves(hanoi_wave *wave, uint32_t bit) {
    unsigned clear = (1U << wave->pegs) - 1;
    for (uint32_t weight = 1; weight < wave->group_size; weight *= wave->pegs) {
        unsigned from = bit / weight % wave->pegs;
        unsigned targets = clear >> from & 1 ? clear & wave->targets[from] : 0;
        for (; targets != 0; targets &= targets - 1) {
            add_rotation(wave, bit, (lowest(targets) - from) * weight % WORD);
        }
        clear &= ~(1U << from);
    }
    for (; clear != 0; clear &= clear - 1) {
        wave->clear[lowest(clear)] |= (uint64_t)1 << bit;
    }
}

static void make_tables(hanoi_wave *wave, const hanoi_puzzle *puzzle, bool backwards) {
    *wave = (hanoi_wave){.pegs = (unsigned)puzzle->pegs, .group_size = 1, .groups = 1};
    wave->reciprocal = UINT32_MAX / wave->pegs + 1;
    for (int disk = 1; disk <= puzzle->disks; disk++) {
        *(wave->group_size * wave->pegs <= WORD ? &wave->group_size : &wave->groups) *= wave->pegs;
    }
    for (int from = 0; from < puzzle->pegs; from++) {
        for (int to = 0; to < puzzle->pegs; to++) {
            if (hanoi_rules_allow(puzzle->rules, puzzle->pegs, from + 1, to + 1)) {
                wave->targets[backwards ? to : from] |= 1U << (backwards ? from : to);
            }
        }
    }
    for (uint32_t bit = 0; bit < wave->group_size; bit++) {
        note_small_moves(wave, bit);
    }
}

static subset subset_of(const hanoi_wave *wave, uint32_t number) {
    return (subset){(uint64_t)1 << number % wave->group_size, number / wave->group_size};
}

hanoi_wave *hanoi_wave_new(const hanoi_puzzle *puzzle, bool from_goal) {
    hanoi_wave *wave = malloc(sizeof *wave);
    if (!wave) {
        return NULL;
    }
    make_tables(wave, puzzle, from_goal);
    wave->states = calloc(wave->groups, sizeof(group_state));
    wave->subsets = malloc(BATCH_ROOM * sizeof(subset));
    if (!wave->states || !wave->subsets) {
        hanoi_wave_free(wave);
        return NULL;
    }
    const uint8_t *source = from_goal ? puzzle->goal : puzzle->start;
    subset first = subset_of(wave, hanoi_position_number(puzzle, source));
    wave->states[first.group].covered = first.bits;
    wave->subsets[wave->size++] = first;
    wave->capacity = BATCH_ROOM;
    return wave;
}

void hanoi_wave_free(hanoi_wave *wave) {
    if (wave) {
        free(wave->states);
        free(wave->subsets);
        free(wave);
    }
}

/* Makes room for all the subsets that a batch can lead to. */
static bool reserve(hanoi_wave *wave) {
    if (wave->size + BATCH_ROOM <= wave->capacity) {
        return true;
    }
    subset *larger = realloc(wave->subsets, 2 * wave->capacity * sizeof(subset));
    if (larger) {
        wave->subsets = larger;
        wave->capacity *= 2;
    }
    return larger != NULL;
}

static void reach(hanoi_wave *wave, uint32_t group, uint64_t bits) {
    __builtin_prefetch(&wave->states[group]);
    wave->subsets[wave->size++] = (subset){bits, group};
}

static void move_small_disks(hanoi_wave *wave, subset source) {
    uint64_t reached = 0;
    for (const rotation *each = wave->rotations; each->bits != 0; each++) {
        uint64_t bits = source.bits & each->bits;
        reached |= bits << each->by | bits >> (-each->by % WORD);
    }
    reach(wave, source.group, reached);
}

/* Tries the large disks from the smallest up. A peg is open while no smaller disk is on it, and a
 * move needs two open pegs. */
static void move_large_disks(hanoi_wave *wave, subset source) {
    unsigned open = 0;
    for (unsigned peg = 0; peg < wave->pegs; peg++) {
        open |= (unsigned)((source.bits & wave->clear[peg]) != 0) << peg;
    }
    uint32_t digits = source.group;
    for (uint32_t weight = 1; weight < wave->groups && (open & (open - 1)); weight *= wave->pegs) {
        uint32_t higher = (uint32_t)(digits * wave->reciprocal >> 32);
        unsigned from = digits - higher * wave->pegs;
        digits = higher;
        unsigned targets = open >> from & 1 ? open & wave->targets[from] : 0;
        for (; targets != 0; targets &= targets - 1) {
            unsigned to = lowest(targets);
            reach(wave, source.group + (to - from) * weight,
                  source.bits & wave->clear[from] & wave->clear[to]);
        }
        open &= ~(1U << from);
    }
}

/* Marks the new positions of the subsets from `first` on as fresh. A subset stays in the list only
 * if it is the first to give its group one, so each group is listed once. The loop has no branch,
 * because one would be mispredicted too often. */
static void merge(hanoi_wave *wave, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < wave->size; i++) {
        subset reached = wave->subsets[i];
        group_state *found = &wave->states[reached.group];
        uint64_t before = found->fresh, after = before | (reached.bits & ~found->covered);
        found->fresh = after;
        wave->subsets[kept].group = reached.group;
        kept += (size_t)((before == 0) & (after != 0));
    }
    wave->size = kept;
}

/* Fills each listed subset with the fresh positions of its group, and marks those as covered. */
static void finish_layer(hanoi_wave *wave, const hanoi_wave *within) {
    size_t listed = wave->size;
    wave->size = wave->last_layer;
    for (size_t i = wave->last_layer; i < listed; i++) {
        uint32_t group = wave->subsets[i].group;
        group_state *found = &wave->states[group];
        uint64_t bits = within ? found->fresh & within->states[group].covered : found->fresh;
        *found = (group_state){found->covered | bits, 0};
        if (bits != 0) {
            wave->subsets[wave->size++] = (subset){bits, group};
        }
    }
}

hanoi_status hanoi_wave_advance(hanoi_wave *wave, const hanoi_wave *within,
                                const atomic_bool *stop) {
    size_t begin = wave->last_layer, end = wave->size;
    wave->subsets[wave->size++] = (subset){0, (uint32_t)begin};
    for (size_t batch = begin; batch < end; batch += BATCH) {
        if (atomic_load(stop)) {
            return HANOI_STOPPED;
        }
        if (!reserve(wave)) {
            return HANOI_NO_MEMORY;
        }
        size_t first = wave->size;
        for (size_t i = batch; i < end && i < batch + BATCH; i++) {
            move_small_disks(wave, wave->subsets[i]);
            move_large_disks(wave, wave->subsets[i]);
        }
        merge(wave, first);
    }
    wave->last_layer = end + 1;
    wave->depth++;
    finish_layer(wave, within);
    return HANOI_OK;
}

void hanoi_wave_retreat(hanoi_wave *wave) {
    for (size_t i = wave->last_layer; i < wave->size; i++) {
        wave->states[wave->subsets[i].group].covered &= ~wave->subsets[i].bits;
    }
    wave->size = wave->last_layer - 1;
    wave->last_layer = wave->subsets[wave->size].group;
    wave->depth--;
}

int hanoi_wave_depth(const hanoi_wave *wave) {
    return wave->depth;
}

size_t hanoi_wave_breadth(const hanoi_wave *wave) {
    return wave->size - wave->last_layer;
}

static bool covers_any(const hanoi_wave *wave, subset some) {
    return (wave->states[some.group].covered & some.bits) != 0;
}

bool hanoi_wave_covers(const hanoi_wave *wave, uint32_t number) {
    return covers_any(wave, subset_of(wave, number));
}

bool hanoi_wave_meets(const hanoi_wave *wave, const hanoi_wave *other) {
    for (size_t i = wave->last_layer; i < wave->size; i++) {
        if (covers_any(other, wave->subsets[i])) {
            return true;
        }
    }
    return false;
}

void hanoi_wave_each(const hanoi_wave *wave, void (*visit)(void *context, uint32_t number),
                     void *context) {
    for (size_t i = wave->last_layer; i < wave->size; i++) {
        for (subset left = wave->subsets[i]; left.bits != 0; left.bits &= left.bits - 1) {
            visit(context, left.group * wave->group_size + lowest(left.bits));
        }
    }
}
