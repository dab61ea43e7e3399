/* A listing shows a faulty recursion as code, with each wrong line above the right one:
 *
 *            hanoi(n, source, target, spare):
 *                …
 *   wrong        hanoi(n-1, source, target, spare)
 *   right        hanoi(n-1, spare, target, source)
 */
#ifndef SERVER_VERDICT_LISTING_H
#define SERVER_VERDICT_LISTING_H

#include "core/judge/recursion.h"
#include "core/write/notation.h"

typedef enum { MARK_NONE, MARK_WRONG, MARK_RIGHT, MARK_ADD, MARK_REMOVE, MARK_KINDS } listing_mark;

/* MARK_NONE has NULL. */
extern const char *const LISTING_MARKS[MARK_KINDS];

/* To be shown under the lines. */
extern const char LISTING_NOTE[];

typedef struct {
    listing_mark mark;
    char text[256];
} listing_line;

/* No part takes more than two lines, and the heading takes one. */
typedef struct {
    int count;
    listing_line lines[2 * HANOI_PARTS + 1];
} verdict_listing;

void listing_write(const hanoi_recursion *faulty, const notation_t *notation,
                   verdict_listing *listing);

#endif
