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

/* The variants of one part. A call has the most: three words of 3 roles, or of 4 other choices. */
typedef struct {
    int count;
    hanoi_phrase items[3 * 3 * 3 + 4 * 4 * 4];
} hanoi_variants;

/* Lists the pegs that a shape's print, call, start or spare peg may have. The right ones come
 * first, then all other roles, and then fixed pegs in place of any of the right ones. */
void hanoi_list_pegs(const hanoi_recursion *shape, hanoi_part part, hanoi_variants *variants);

#endif
