/* Lists the ways in which people vary the recursion. A variant is chosen in two steps: first its
 * shape, which settles how many moves it prints, and then the pegs of each of its lines.
 */
#ifndef CORE_JUDGE_VARIANTS_H
#define CORE_JUDGE_VARIANTS_H

#include "core/judge/recursion.h"

enum { HANOI_MAX_SHAPES = 140 };

/* A shape is an order, a base case and the disks that each call passes on, with the right pegs. */
typedef struct {
    int count;
    hanoi_recursion items[HANOI_MAX_SHAPES];
} hanoi_shapes;

/* Lists those that come to an end. */
void hanoi_list_shapes(hanoi_shapes *shapes);

/* A call has the most choices of pegs. Each of its three words is one of the 3 roles, or else each
 * is one of 4: the right role or a fixed peg. */
enum { HANOI_MAX_PHRASES = 3 * 3 * 3 + 4 * 4 * 4 };

typedef struct {
    int count;
    hanoi_phrase items[HANOI_MAX_PHRASES];
} hanoi_phrases;

/* Lists the pegs that a shape's print, call, start or spare peg may have. The right ones come
 * first, then all other roles, and then fixed pegs in place of any of the right ones. */
void hanoi_list_pegs(const hanoi_recursion *shape, hanoi_part part, hanoi_phrases *phrases);

#endif
