#include "tests/support/oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void recurse(move_list *moves, int disks, int from, int to) {
    if (disks > 0) {
        recurse(moves, disks - 1, from, 6 - from - to);
        moves->items[moves->count++] = hanoi_task_move(disks, from, to);
        recurse(moves, disks - 1, 6 - from - to, to);
    }
}

move_list oracle_tower(int disks, int from, int to) {
    move_list moves = {keep(malloc(sizeof(hanoi_task) << disks)), 0};
    recurse(&moves, from == to ? 0 : disks, from, to);
    return moves;
}

int oracle_mover(const hanoi_puzzle *puzzle, const uint8_t *position, int from, int to) {
    if (from == to || to < 1 || to > puzzle->pegs ||
        (puzzle->rules == HANOI_ADJACENT && abs(from - to) != 1) ||
        (puzzle->rules == HANOI_CYCLIC && to - from != 1 && to - from != 1 - puzzle->pegs) ||
        (puzzle->rules == HANOI_STAR && from != 2 && to != 2)) {
        return 0;
    }
    for (int i = 0; i < puzzle->disks && position[i] != to; i++) {
        if (position[i] == from) {
            return i + 1;
        }
    }
    return 0;
}

int oracle_positions(const hanoi_puzzle *puzzle) {
    int count = 1;
    for (int i = 0; i < puzzle->disks; i++) {
        count *= puzzle->pegs;
    }
    return count;
}

int oracle_number(const hanoi_puzzle *puzzle, const uint8_t *position) {
    int number = 0;
    for (int i = puzzle->disks - 1; i >= 0; i--) {
        number = number * puzzle->pegs + position[i] - 1;
    }
    return number;
}

void oracle_position(const hanoi_puzzle *puzzle, int number, uint8_t *position) {
    for (int i = 0; i < puzzle->disks; i++, number /= puzzle->pegs) {
        position[i] = (uint8_t)(number % puzzle->pegs + 1);
    }
}

const int *oracle_distances(const hanoi_puzzle *puzzle, const uint8_t *source) {
    size_t bytes = (size_t)oracle_positions(puzzle) * sizeof(int), size = 1;
    int *distances = memset(keep(malloc(bytes)), -1, bytes), *queue = keep(malloc(bytes));
    queue[0] = oracle_number(puzzle, source);
    distances[queue[0]] = 0;
    for (size_t i = 0; i < size; i++) {
        uint8_t position[16] = {0};
        oracle_position(puzzle, queue[i], position);
        for (int pair = 0; pair < puzzle->pegs * puzzle->pegs; pair++) {
            int from = pair / puzzle->pegs + 1, to = pair % puzzle->pegs + 1;
            int disk = oracle_mover(puzzle, position, from, to);
            if (disk > 0) {
                position[disk - 1] = (uint8_t)to;
                int next = oracle_number(puzzle, position);
                position[disk - 1] = (uint8_t)from;
                if (distances[next] < 0) {
                    distances[next] = distances[queue[i]] + 1;
                    queue[size++] = next;
                }
            }
        }
    }
    return distances;
}

/* A ring is walked backwards in its mirror image. */
const int *oracle_distances_to_goal(const hanoi_puzzle *puzzle) {
    if (puzzle->rules != HANOI_CYCLIC) {
        return oracle_distances(puzzle, puzzle->goal);
    }
    int last = oracle_positions(puzzle) - 1, *distances = keep(calloc(last + 1, sizeof(int)));
    uint8_t mirrored[16];
    oracle_position(puzzle, last - oracle_number(puzzle, puzzle->goal), mirrored);
    const int *from_goal = oracle_distances(puzzle, mirrored);
    for (int i = 0; i <= last; i++) {
        distances[i] = from_goal[last - i];
    }
    return distances;
}

static const char *const PRINTED[][2] = {
    {"json", "[%2$s,%3$s]%1$.0s,"},
    {"triples", "[%s,%s,%s],"},
    {"ndjson", "{\"disk\":%s,\"from\":%s,\"to\":%s}\n"},
    {"jungol", "%s : %s -> %s\n"},
    {"korean", "%s번 원판을 %s번 기둥에서 %s번 기둥으로 이동\n"},
    {"english", "Move disk %s from peg %s to peg %s\n"},
    {"baekjoon", "%2$s %3$s%1$.0s\n"},
};

/* The printf format for the disk, the pegs and the step. */
static const char *printf_format(const notation_t *notation) {
    static const char *const FIELDS[] = {"{disk}", "{from}", "{to}", "{step}"};
    for (size_t i = 0; notation->format->name && i < COUNT_OF(PRINTED); i++) {
        if (strcmp(notation->format->name, PRINTED[i][0]) == 0) {
            return PRINTED[i][1];
        }
    }
    char *text = keep(calloc(1000, 1)), *end = stpcpy(text, "%1$.0s%4$.0s");
    for (const char *at = notation->template; *at;) {
        int field = 0;
        while (field < 4 && strncmp(at, FIELDS[field], strlen(FIELDS[field])) != 0) {
            field++;
        }
        end += field < 4 ? sprintf(end, "%%%d$s", field + 1)
                         : sprintf(end, *at == '%' ? "%%%c" : "%c", *at);
        at += field < 4 ? strlen(FIELDS[field]) : 1;
    }
    stpcpy(end, "\n");
    return text;
}

span oracle_text(const notation_t *notation, move_list moves, size_t offset) {
    const char *pattern = printf_format(notation), *labels[HANOI_MAX_PEGS + 1];
    bool quoted = notation->format->is_json && !notation_labels_are_numbers(notation);
    for (int peg = 1; peg <= HANOI_MAX_PEGS; peg++) {
        labels[peg] = text_of(quoted ? "\"%s\"" : "%s", notation_label(notation, peg));
    }
    bool is_array = notation->format->is_json && pattern[0] == '[';
    char *text = keep(calloc(moves.count + 1, strlen(pattern) + 80)), *end = text;
    if (is_array) {
        *end++ = '[';
    } else if (notation->format->counted) {
        end += sprintf(end, "%zu\n", moves.count);
    }
    for (size_t i = 0; i < moves.count; i++) {
        char disk[8], step[24];
        REQUIRE(sprintf(disk, "%d", moves.items[i].disk) > 0 &&
                    sprintf(step, "%zu", offset + i + 1) > 0,
                "no digits");
        end += sprintf(end, pattern, disk, labels[moves.items[i].from], labels[moves.items[i].to],
                       step);
    }
    if (is_array) {
        end -= moves.count > 0;
        *end++ = ']';
    }
    return (span){text, (size_t)(end - text)};
}

const notation_t *notation_of(const char *name_or_template, const char *labels) {
    notation_t *notation = keep(calloc(1, sizeof *notation));
    const format *named = format_named(span_of(name_or_template));
    char text[400];
    builder fault = builder_over(text, sizeof text);
    int pegs = 1;
    for (const char *at = labels; at && *at; at++) {
        pegs += *at == ',';
    }
    if (named) {
        notation_set_format(notation, named);
    }
    REQUIRE((named || notation_set_template(notation, span_of(name_or_template), &fault)) &&
                (!labels || notation_set_labels(notation, span_of(labels), pegs, &fault)),
            "must %s", text);
    return notation;
}

hanoi_puzzle tower_puzzle(int disks, int from, int to, int pegs, hanoi_rules rules) {
    hanoi_puzzle puzzle = {.disks = disks, .pegs = pegs, .rules = rules};
    memset(puzzle.start, from, sizeof puzzle.start);
    memset(puzzle.goal, to, sizeof puzzle.goal);
    return puzzle;
}

hanoi_puzzle random_puzzle(int max_moves) {
    for (;;) {
        int pegs = random_below(2) ? 3 : 4 + (int)random_below(6);
        bool towers = random_below(pegs == 3 ? 2 : 5) > 0;
        hanoi_rules rules = pegs == 3 || random_below(4) == 0
                                ? (hanoi_rules)random_below(HANOI_RULES_COUNT)
                                : HANOI_CLASSIC;
        bool searched = !towers || rules != HANOI_CLASSIC;
        int disks = (int)random_below(pegs == 3 ? 20 : searched ? 6 : pegs == 4 ? 120 : 1001);
        hanoi_puzzle puzzle = tower_puzzle(disks, 1 + (int)random_below(pegs),
                                           1 + (int)random_below(pegs), pegs, rules);
        for (int i = 0; !towers && i < disks; i++) {
            puzzle.start[i] = (uint8_t)(1 + random_below(pegs));
            puzzle.goal[i] = (uint8_t)(1 + random_below(pegs));
        }
        if (mpz_cmp_si(plan_of(&puzzle)->total, max_moves) <= 0) {
            return puzzle;
        }
    }
}

const atomic_bool KEEP_GOING = false, STOP_AT_ONCE = true;

hanoi_solver *shared_solver(void) {
    static hanoi_solver *solver;
    if (!solver) {
        solver = keep(hanoi_solver_new(1 << 24));
    }
    return solver;
}

hanoi_plan *plan_of(const hanoi_puzzle *puzzle) {
    hanoi_plan *plan;
    REQUIRE(hanoi_solve(shared_solver(), puzzle, &KEEP_GOING, &plan) == HANOI_OK, "no plan");
    return keep(plan);
}

move_list replay(const hanoi_puzzle *puzzle, const hanoi_plan *plan) {
    size_t total = mpz_get_ui(plan->total);
    move_list moves = {keep(calloc(total + 1, sizeof(hanoi_task))), 0};
    uint8_t position[HANOI_MAX_DISKS];
    memcpy(position, puzzle->start, sizeof position);
    hanoi_cursor cursor;
    hanoi_cursor_init(&cursor, plan);
    for (hanoi_task move; hanoi_cursor_next(&cursor, &move); moves.items[moves.count++] = move) {
        REQUIRE(moves.count < total, "more than %zu moves", total);
        REQUIRE(move.disk > 0 && oracle_mover(puzzle, position, move.from, move.to) == move.disk,
                "move %zu is illegal", moves.count + 1);
        position[move.disk - 1] = move.to;
    }
    REQUIRE(moves.count == total, "%zu moves, not %zu", moves.count, total);
    REQUIRE(memcmp(position, puzzle->goal, (size_t)puzzle->disks) == 0, "not at the goal");
    return moves;
}
