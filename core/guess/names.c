#include "core/guess/names.h"

#include "core/guess/table.h"
#include "core/guess/vocabulary.h"

/* How many of the commonest shapes are tried. */
enum { MAX_GROUPS = 3 };

/* A set of names, with its merits in the order in which they count. */
typedef struct {
    lexicon_t lexicon; /* the more names, the better */
    bool varies, has_roles;
    int rows;
    int distance; /* between its columns; the less, the better */
} proposal_t;

typedef struct {
    int count;
    proposal_t best[NAMES_MAX_LEXICONS];
} shortlist_t;

/* Takes the commonest names, one for each peg. Returns false unless they make most of the uses. */
static bool take_commonest(vocabulary_t vocabulary, int pegs, lexicon_t *lexicon) {
    int uses = 0;
    while (lexicon->name_count < pegs && vocabulary.count > 0) {
        int commonest = 0;
        for (int i = 1; i < vocabulary.count; i++) {
            commonest =
                vocabulary.entries[i].uses > vocabulary.entries[commonest].uses ? i : commonest;
        }
        lexicon_add_name(lexicon, vocabulary.entries[commonest].text, false);
        uses += vocabulary.entries[commonest].uses;
        vocabulary.entries[commonest] = vocabulary.entries[--vocabulary.count];
    }
    return is_most(uses, vocabulary.uses);
}

static bool is_likelier(const proposal_t *one, const proposal_t *other) {
    if (one->lexicon.name_count != other->lexicon.name_count) {
        return one->lexicon.name_count > other->lexicon.name_count;
    }
    if (one->varies != other->varies) {
        return one->varies;
    }
    if (one->has_roles != other->has_roles) {
        return one->has_roles;
    }
    return one->rows != other->rows ? one->rows > other->rows : one->distance < other->distance;
}

static span name_at(const lexicon_t *lexicon, int index) {
    return (span){lexicon->names[index].text, lexicon->names[index].size};
}

static bool have_same_names(const lexicon_t *one, const lexicon_t *other) {
    int shared = 0;
    for (int i = 0; i < one->name_count; i++) {
        for (int j = 0; j < other->name_count; j++) {
            if (span_equals(name_at(one, i), name_at(other, j))) {
                shared++;
            }
        }
    }
    return shared == one->name_count && shared == other->name_count;
}

/* Lone letters are slots without being names, but one may be among them, as in I, II and III. */
static bool has_two_words(const lexicon_t *lexicon) {
    int words = 0;
    for (int i = 0; i < lexicon->name_count; i++) {
        if (lexicon->names[i].size > 1) {
            words++;
        }
    }
    return words >= 2;
}

/* Keeps the likeliest few, in order. */
static void shortlist_add(shortlist_t *shortlist, proposal_t proposal) {
    for (int i = 0; i < shortlist->count; i++) {
        if (have_same_names(&proposal.lexicon, &shortlist->best[i].lexicon)) {
            return;
        }
    }
    for (int i = 0; i < shortlist->count; i++) {
        if (is_likelier(&proposal, &shortlist->best[i])) {
            proposal_t displaced = shortlist->best[i];
            shortlist->best[i] = proposal;
            proposal = displaced;
        }
    }
    if (shortlist->count < NAMES_MAX_LEXICONS) {
        shortlist->best[shortlist->count++] = proposal;
    }
}

/* A column that never varies is tried only if there is a peg left for it. */
static void propose(const vocabulary_t *vocabulary, int pegs, int rows, int distance,
                    shortlist_t *shortlist) {
    proposal_t proposal = {{0}, vocabulary->varies, vocabulary->has_roles, rows, distance};
    bool has_room = vocabulary->varies || vocabulary->count <= pegs;
    if (has_room && take_commonest(*vocabulary, pegs, &proposal.lexicon) &&
        has_two_words(&proposal.lexicon)) {
        shortlist_add(shortlist, proposal);
    }
}

/* Two columns that never vary are prose, unless both name roles. Where words touch, as in Chinese,
 * one column holds both pegs. */
static void propose_from_group(const page_t *page, const items_t *group, int pegs,
                               bool drops_affixes, shortlist_t *shortlist) {
    vocabulary_t columns[ITEM_MAX_WORDS];
    for (int right = 0; right < group->items[0].word_count; right++) {
        columns[right] = vocabulary_of(page, group, right, drops_affixes);
        bool has_two_names_in_a_word = columns[right].uses > group->count;
        if (has_two_names_in_a_word) {
            propose(&columns[right], pegs, group->count, 0, shortlist);
        }
        for (int left = 0; left < right; left++) {
            vocabulary_t both = vocabulary_join(columns[left], &columns[right]);
            bool have_names = columns[left].count > 0 && columns[right].count > 0;
            if (have_names && (columns[left].varies || columns[right].varies || both.has_roles)) {
                propose(&both, pegs, group->count, right - left, shortlist);
            }
        }
    }
}

int names_find(const page_t *page, int pegs, lexicon_t lexicons[NAMES_MAX_LEXICONS]) {
    /* For lines, the items of a list, and clauses. */
    static const char *const ENDERS[] = {"\n", "\n)]}", "\n,;."};
    shortlist_t shortlist = {0};
    for (size_t i = 0; i < COUNT_OF(ENDERS); i++) {
        items_t items, group;
        items_split(&items, page, ENDERS[i]);
        for (int taken = 0; taken < MAX_GROUPS && items_take_group(&items, &group); taken++) {
            /* With whole words, and then without their affixes. */
            propose_from_group(page, &group, pegs, false, &shortlist);
            propose_from_group(page, &group, pegs, true, &shortlist);
        }
    }
    for (int i = 0; i < shortlist.count; i++) {
        lexicons[i] = shortlist.best[i].lexicon;
    }
    return shortlist.count;
}
