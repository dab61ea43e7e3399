#include "core/puzzle/search.h"

#include <stdlib.h>

/* A state holds a position twice: in its low bits as a dense index (base `pegs`), and above them
 * as 4 bits a disk, which are quick to read. A move changes both with one addition. */
typedef uint64_t state;

enum { INDEX_BITS = 20, MAX_STATES = 1 << INDEX_BITS, MAX_DISKS = 10 };

/* A label is 0 for a position not reached yet, else its end's base plus the distance from it. */
enum { FROM_START = 1, FROM_GOAL = 129, END_BIT = 128 };

/* The positions reached from one end. Those from `layer` on are the farthest. */
typedef struct {
    state *queue;
    size_t layer, size;
    int label; /* of that layer */
} side;

typedef struct {
    int disks, pegs;
    state step[MAX_DISKS + 1]; /* what a state gains when that disk goes one peg up */
    uint8_t *labels;
} search;

int hanoi_search_max_disks(int pegs) {
    int disks = 0;
    for (int states = pegs; states <= MAX_STATES; states *= pegs) {
        disks++;
    }
    return disks;
}

static uint8_t *label_of(const search *s, state position) {
    return &s->labels[position % MAX_STATES];
}

/* Finds each peg's top disk, counting both from 0. An empty peg gets `disks`. */
static void find_tops(const search *s, state position, uint8_t tops[HANOI_MAX_PEGS]) {
    for (int peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        tops[peg] = (uint8_t)s->disks;
    }
    for (int disk = s->disks - 1; disk >= 0; disk--) {
        tops[position >> (INDEX_BITS + 4 * disk) & 15] = (uint8_t)disk;
    }
}

/* The position after the one legal move between pegs a < b; the same one if both are empty. */
static state exchange(const search *s, state position, const uint8_t *tops, int a, int b) {
    state up = (state)(b - a) * s->step[tops[a]], down = (state)(b - a) * s->step[tops[b]];
    return tops[a] < tops[b] ? position + up : position - down;
}

/* Adds a layer: the last layer's neighbours that carry the label `wanted`. When that is 0 and a
 * neighbour belongs to the other end, the ends have met: the layer stays as it was. */
static bool grow(const search *s, side *end, int wanted) {
    size_t size = end->size;
    uint8_t label = (uint8_t)(end->label + 1);
    for (size_t i = end->layer; i < end->size; i++) {
        state position = end->queue[i];
        uint8_t tops[HANOI_MAX_PEGS];
        find_tops(s, position, tops);
        for (int b = 1; b < s->pegs; b++) {
            for (int a = 0; a < b; a++) {
                state next = exchange(s, position, tops, a, b);
                uint8_t *found = label_of(s, next);
                if (*found == wanted) {
                    *found = label;
                    end->queue[size++] = next;
                } else if (wanted == 0 && (*found ^ label) & END_BIT) {
                    return false;
                }
            }
        }
    }
    *end = (side){end->queue, end->size, size, label};
    return true;
}

static side begin(const search *s, const uint8_t *pegs, state *queue, int label) {
    queue[0] = 0;
    for (int disk = 0; disk < s->disks; disk++) {
        queue[0] += (state)(pegs[disk] - 1) * s->step[disk];
    }
    *label_of(s, queue[0]) = (uint8_t)label;
    return (side){queue, 0, 1, label};
}

/* Makes the first move, in (from, to) order, that leads to a position with `label`. */
static hanoi_task step_towards(const search *s, state *position, int label) {
    uint8_t tops[HANOI_MAX_PEGS];
    find_tops(s, *position, tops);
    for (int pair = 0;; pair++) {
        int from = pair / s->pegs, to = pair % s->pegs;
        state next = *position + (state)(to - from) * s->step[tops[from]];
        if (tops[from] < tops[to] && *label_of(s, next) == label) {
            *position = next;
            return hanoi_task_move(tops[from] + 1, from + 1, to + 1);
        }
    }
}

/* Grows the smaller end until the two meet, then carries the goal's distances back to the start
 * along the shortest paths only, and walks down them. */
static int solve(const search *s, side start, side goal, hanoi_task *moves) {
    while (grow(s, start.size - start.layer <= goal.size - goal.layer ? &start : &goal, 0)) {
    }
    for (int label = start.label; label >= FROM_START; label--) {
        grow(s, &goal, label);
    }
    int count = goal.label - FROM_GOAL;
    state position = start.queue[0];
    for (int i = 0; i < count; i++) {
        moves[i] = step_towards(s, &position, goal.label - 1 - i);
    }
    return count;
}

int hanoi_search(const hanoi_puzzle *puzzle, int disks, hanoi_task moves[HANOI_SEARCH_MAX_MOVES]) {
    search s = {.disks = disks, .pegs = puzzle->pegs};
    size_t states = 1;
    for (int disk = 0; disk < disks; disk++) {
        s.step[disk] = states + ((state)1 << (INDEX_BITS + 4 * disk));
        states *= (size_t)puzzle->pegs;
    }
    s.labels = calloc(states, 1);
    state *queues = malloc(2 * states * sizeof *queues); /* mostly untouched, so not resident */
    int count = -1;
    if (s.labels && queues) {
        count = solve(&s, begin(&s, puzzle->start, queues, FROM_START),
                      begin(&s, puzzle->goal, queues + states, FROM_GOAL), moves);
    }
    free(queues);
    free(s.labels);
    return count;
}
