/* A vocabulary is the words that one column of some items offers as pegs' names.
 *
 * Where a language joins words, a name is only a part of its word. So a word can also be taken
 * apart into morphemes, which are its syllables or its runs of letters. Those that every row has
 * are affixes, and the names are what stands between them:
 *
 *   왼쪽에서        the affixes are 에 and 서, so the names are 왼쪽, 가운데 and 오른쪽
 *   가운데에서
 *   오른쪽에서
 */
#ifndef CORE_GUESS_VOCABULARY_H
#define CORE_GUESS_VOCABULARY_H

#include "core/guess/items.h"

enum { VOCABULARY_MAX = 2 * HANOI_MAX_PEGS };

typedef struct {
    int count;
    struct {
        span text;
        int uses;
    } entries[VOCABULARY_MAX];
    int uses;       /* of all words, even those that found no room */
    bool varies;    /* from row to row */
    bool has_roles; /* as "source" does */
} vocabulary_t;

/* A column that never varies offers its one word, unless that is known to be no name. */
vocabulary_t vocabulary_of(const page_t *page, const items_t *group, int column,
                           bool drops_affixes);

/* That of two columns. It varies, or has roles, only if both do. */
vocabulary_t vocabulary_join(vocabulary_t one, const vocabulary_t *other);

#endif
