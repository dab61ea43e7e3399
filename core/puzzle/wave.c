#include "core/puzzle/wave.h"

#include <stdlib.h>

enum { WORD = 64 };

/* Patches spread a batch at a time, so that the cells they reach are fetched side by side. */
enum { BATCH = 32, BATCH_ROOM = BATCH * HANOI_MAX_PEGS * HANOI_MAX_PEGS };

/* Some positions of one group. A patch without any stands before each layer, and its `group` is
 * the place where the layer before begins. */
typedef struct __attribute__((packed)) {
    uint64_t bits;
    uint32_t group;
} patch;

/* What a group has in any layer, and in the one being made. */
typedef struct {
    uint64_t covered, fresh;
} cell;

/* The positions in which a small disk has a move that rotates their bit left `by` so much. */
typedef struct {
    uint64_t bits;
    unsigned by;
} turn;

struct hanoi_wave {
    unsigned pegs;
    uint64_t reciprocal; /* 2^32 / pegs, rounded up, which divides any group's number exactly */
    uint32_t group_size, groups;
    unsigned targets[HANOI_MAX_PEGS]; /* bit t is set if a disk may go from this peg to peg t */
    uint64_t clear[HANOI_MAX_PEGS];   /* the positions with no small disk on this peg */
    turn turns[WORD];                 /* up to the first without bits */
    cell *cells;
    patch *patches;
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

static void add_turn(hanoi_wave *wave, uint32_t bit, unsigned by) {
    turn *same = wave->turns;
    while (same->bits != 0 && same->by != by) {
        same++;
    }
    *same = (turn){same->bits | (uint64_t)1 << bit, by};
}

/* Notes where the small disks of one position can go, and which pegs they leave clear. */
static void chart(hanoi_wave *wave, uint32_t bit) {
    unsigned clear = (1U << wave->pegs) - 1;
    for (uint32_t weight = 1; weight < wave->group_size; weight *= wave->pegs) {
        unsigned from = bit / weight % wave->pegs;
        unsigned targets = clear >> from & 1 ? clear & wave->targets[from] : 0;
        for (; targets != 0; targets &= targets - 1) {
            add_turn(wave, bit, (lowest(targets) - from) * weight % WORD);
        }
        clear &= ~(1U << from);
    }
    for (; clear != 0; clear &= clear - 1) {
        wave->clear[lowest(clear)] |= (uint64_t)1 << bit;
    }
}

static void lay_out(hanoi_wave *wave, const hanoi_puzzle *puzzle, bool backwards) {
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
        chart(wave, bit);
    }
}

static patch patch_of(const hanoi_wave *wave, uint32_t number) {
    return (patch){(uint64_t)1 << number % wave->group_size, number / wave->group_size};
}

hanoi_wave *hanoi_wave_new(const hanoi_puzzle *puzzle, bool from_goal) {
    hanoi_wave *wave = malloc(sizeof *wave);
    if (!wave) {
        return NULL;
    }
    lay_out(wave, puzzle, from_goal);
    wave->cells = calloc(wave->groups, sizeof(cell));
    wave->patches = malloc(BATCH_ROOM * sizeof(patch));
    if (!wave->cells || !wave->patches) {
        hanoi_wave_free(wave);
        return NULL;
    }
    const uint8_t *source = from_goal ? puzzle->goal : puzzle->start;
    patch first = patch_of(wave, hanoi_position_number(puzzle, source));
    wave->cells[first.group].covered = first.bits;
    wave->patches[wave->size++] = first;
    wave->capacity = BATCH_ROOM;
    return wave;
}

void hanoi_wave_free(hanoi_wave *wave) {
    if (wave) {
        free(wave->cells);
        free(wave->patches);
        free(wave);
    }
}

/* Makes room for all the patches that a batch can lead to. */
static bool reserve(hanoi_wave *wave) {
    if (wave->size + BATCH_ROOM <= wave->capacity) {
        return true;
    }
    patch *larger = realloc(wave->patches, 2 * wave->capacity * sizeof(patch));
    if (larger) {
        wave->patches = larger;
        wave->capacity *= 2;
    }
    return larger != NULL;
}

static void reach(hanoi_wave *wave, uint32_t group, uint64_t bits) {
    __builtin_prefetch(&wave->cells[group]);
    wave->patches[wave->size++] = (patch){bits, group};
}

static void move_small_disks(hanoi_wave *wave, patch source) {
    uint64_t reached = 0;
    for (const turn *each = wave->turns; each->bits != 0; each++) {
        uint64_t bits = source.bits & each->bits;
        reached |= bits << each->by | bits >> (-each->by % WORD);
    }
    reach(wave, source.group, reached);
}

/* Goes up the disks for as long as two pegs are open, which means free of smaller disks. */
static void move_large_disks(hanoi_wave *wave, patch source) {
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

/* Notes what is fresh in the patches from `first` on, and keeps a group listed only where it gained
 * its first such position. A branch here would be mispredicted too often. */
static void merge(hanoi_wave *wave, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < wave->size; i++) {
        patch reached = wave->patches[i];
        cell *found = &wave->cells[reached.group];
        uint64_t before = found->fresh, after = before | (reached.bits & ~found->covered);
        found->fresh = after;
        wave->patches[kept].group = reached.group;
        kept += (size_t)((before == 0) & (after != 0));
    }
    wave->size = kept;
}

/* Gives the groups that were listed their fresh positions, which makes them the last layer. */
static void settle(hanoi_wave *wave, const hanoi_wave *within) {
    size_t listed = wave->size;
    wave->size = wave->last_layer;
    for (size_t i = wave->last_layer; i < listed; i++) {
        uint32_t group = wave->patches[i].group;
        cell *found = &wave->cells[group];
        uint64_t bits = within ? found->fresh & within->cells[group].covered : found->fresh;
        *found = (cell){found->covered | bits, 0};
        if (bits != 0) {
            wave->patches[wave->size++] = (patch){bits, group};
        }
    }
}

hanoi_status hanoi_wave_advance(hanoi_wave *wave, const hanoi_wave *within,
                                const atomic_bool *stop) {
    size_t begin = wave->last_layer, end = wave->size;
    wave->patches[wave->size++] = (patch){0, (uint32_t)begin};
    for (size_t batch = begin; batch < end; batch += BATCH) {
        if (atomic_load(stop)) {
            return HANOI_STOPPED;
        }
        if (!reserve(wave)) {
            return HANOI_NO_MEMORY;
        }
        size_t first = wave->size;
        for (size_t i = batch; i < end && i < batch + BATCH; i++) {
            move_small_disks(wave, wave->patches[i]);
            move_large_disks(wave, wave->patches[i]);
        }
        merge(wave, first);
    }
    wave->last_layer = end + 1;
    wave->depth++;
    settle(wave, within);
    return HANOI_OK;
}

void hanoi_wave_retreat(hanoi_wave *wave) {
    for (size_t i = wave->last_layer; i < wave->size; i++) {
        wave->cells[wave->patches[i].group].covered &= ~wave->patches[i].bits;
    }
    wave->size = wave->last_layer - 1;
    wave->last_layer = wave->patches[wave->size].group;
    wave->depth--;
}

int hanoi_wave_depth(const hanoi_wave *wave) {
    return wave->depth;
}

size_t hanoi_wave_breadth(const hanoi_wave *wave) {
    return wave->size - wave->last_layer;
}

static bool covers_any(const hanoi_wave *wave, patch some) {
    return (wave->cells[some.group].covered & some.bits) != 0;
}

bool hanoi_wave_covers(const hanoi_wave *wave, uint32_t number) {
    return covers_any(wave, patch_of(wave, number));
}

bool hanoi_wave_meets(const hanoi_wave *wave, const hanoi_wave *other) {
    for (size_t i = wave->last_layer; i < wave->size; i++) {
        if (covers_any(other, wave->patches[i])) {
            return true;
        }
    }
    return false;
}

void hanoi_wave_each(const hanoi_wave *wave, void (*visit)(void *context, uint32_t number),
                     void *context) {
    for (size_t i = wave->last_layer; i < wave->size; i++) {
        for (patch left = wave->patches[i]; left.bits != 0; left.bits &= left.bits - 1) {
            visit(context, left.group * wave->group_size + lowest(left.bits));
        }
    }
}
