/* Items are a page's lines, list items or clauses, taken apart into words. Those that one `print`
 * wrote have the same shape, whatever their pegs are called:
 *
 *   Move 2 from left to right.       word number word word word word .
 */
#ifndef CORE_GUESS_ITEMS_H
#define CORE_GUESS_ITEMS_H

#include "core/read/page.h"

enum { ITEMS_MAX = 64, ITEM_MAX_WORDS = 24 };

typedef struct {
    uint64_t shape; /* a hash of its tokens, with all words alike and all numbers alike */
    int word_count;
    range_t words[ITEM_MAX_WORDS];
} item_t;

typedef struct {
    int count;
    item_t items[ITEMS_MAX];
} items_t;

/* Takes the page's last items that have any words. Each ends at one of the bytes in `enders`. */
void items_split(items_t *items, const page_t *page, const char *enders);

/* Moves the items of the commonest shape to `group`. Returns false if none were left. */
bool items_take_group(items_t *items, items_t *group);

#endif
