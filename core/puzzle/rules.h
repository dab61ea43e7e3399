/* The rules say between which pegs a disk may go. On 4 pegs:
 *
 *   classic        adjacent         cyclic        star
 *                                    1 → 2           1
 *   any to any     1 - 2 - 3 - 4     ↑   ↓           |
 *                                    4 ← 3       3 - 2 - 4
 */
#ifndef CORE_PUZZLE_RULES_H
#define CORE_PUZZLE_RULES_H

#include <stdbool.h>

typedef enum {
    HANOI_CLASSIC,
    HANOI_ADJACENT,
    HANOI_CYCLIC,
    HANOI_STAR,
    HANOI_RULES_COUNT
} hanoi_rules;

extern const char *const HANOI_RULE_NAMES[HANOI_RULES_COUNT];

/* Whether a disk may go straight from one peg to another. */
static inline bool hanoi_rules_allow(hanoi_rules rules, int pegs, int from, int to) {
    switch (rules) {
    case HANOI_ADJACENT:
        return to == from + 1 || to == from - 1;
    case HANOI_CYCLIC:
        return to == (from == pegs ? 1 : from + 1);
    case HANOI_STAR:
        return (from == 2) != (to == 2);
    default:
        return from != to;
    }
}

#endif
