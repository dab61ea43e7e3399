#include "core/guess/names.h"

#include "core/guess/items.h"
#include "core/guess/table.h"
#include "core/guess/terms.h"

/* How many shapes are tried, and how many different names are counted. */
enum { MAX_GROUPS = 3, MAX_NAMES = 2 * HANOI_MAX_PEGS };

/* The names in one column, or in two. */
typedef struct {
    int count;
    struct {
        span text;
        int uses;
    } names[MAX_NAMES];
    int uses;       /* of all names, even those that found no room */
    bool varies;    /* in every column */
    bool has_roles; /* as "source" does, in every column */
} vocabulary_t;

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

/* Gives the count of names if it is not there. */
static int find_name(const vocabulary_t *vocabulary, span name) {
    int index = 0;
    while (index < vocabulary->count && !span_equals(vocabulary->names[index].text, name)) {
        index++;
    }
    return index;
}

static void add_name(vocabulary_t *vocabulary, span name, int uses) {
    vocabulary->uses += uses;
    int index = find_name(vocabulary, name);
    if (index == MAX_NAMES || name.size > NOTATION_MAX_LABEL) {
        return;
    }
    if (index == vocabulary->count) {
        vocabulary->names[vocabulary->count++].text = name;
    }
    vocabulary->names[index].uses += uses;
}

/* A word's pieces are its tokens, but an underscore joins two into one. */
static size_t find_piece_end(const page_t *page, size_t start, size_t word_end) {
    size_t end = page_token_end(page, start);
    while (end < word_end && (page->text[end] == '_' || page->text[end - 1] == '_')) {
        end = page_token_end(page, end);
    }
    return end;
}

static int count_piece(const page_t *page, range_t word, span piece) {
    int count = 0;
    for (size_t start = word.start, end; start < word.end; start = end) {
        end = find_piece_end(page, start, word.end);
        if (span_equals(page_text(page, (range_t){start, end}), piece)) {
            count++;
        }
    }
    return count;
}

static bool is_alike_in_every_row(const page_t *page, const items_t *group, int column,
                                  span piece) {
    int count = count_piece(page, group->items[0].words[column], piece);
    for (int row = 1; row < group->count; row++) {
        if (count_piece(page, group->items[row].words[column], piece) != count) {
            return false;
        }
    }
    return true;
}

/* A piece that every row of a column has equally often belongs to the wording, as "에서" does in
 * "왼쪽에서". */
static vocabulary_t find_wording(const page_t *page, const items_t *group, int column) {
    vocabulary_t wording = {0};
    range_t word = group->items[0].words[column];
    for (size_t start = word.start, end; start < word.end; start = end) {
        end = find_piece_end(page, start, word.end);
        span piece = page_text(page, (range_t){start, end});
        if (is_alike_in_every_row(page, group, column, piece)) {
            add_name(&wording, piece, 1);
        }
    }
    return wording;
}

/* The names in a word are what stands between the pieces of its wording. */
static void add_names_in(const page_t *page, range_t word, const vocabulary_t *wording,
                         vocabulary_t *vocabulary) {
    range_t name = {word.start, word.start};
    for (size_t start = word.start, end; start < word.end; start = end) {
        end = find_piece_end(page, start, word.end);
        bool is_wording =
            find_name(wording, page_text(page, (range_t){start, end})) < wording->count;
        if (!is_wording) {
            name.end = end;
        }
        if ((is_wording || end == word.end) && name.start < name.end) {
            add_name(vocabulary, page_text(page, name), 1);
        }
        if (is_wording) {
            name = (range_t){end, end};
        }
    }
}

static bool varies(const page_t *page, const items_t *group, int column) {
    span first = page_text(page, group->items[0].words[column]);
    for (int row = 1; row < group->count; row++) {
        if (!span_equals(page_text(page, group->items[row].words[column]), first)) {
            return true;
        }
    }
    return false;
}

/* A column that never varies offers its one word, unless that is known to be no name. */
static vocabulary_t read_column(const page_t *page, const items_t *group, int column,
                                bool by_pieces) {
    range_t first = group->items[0].words[column];
    vocabulary_t vocabulary = {.varies = varies(page, group, column),
                               .has_roles = page_find(page, first, TERMS_ROLE)};
    if (!vocabulary.varies && page_ends_with(page, first, "from to " TERMS_DISK)) {
        return vocabulary;
    }
    vocabulary_t wording = {0};
    if (vocabulary.varies && by_pieces) {
        wording = find_wording(page, group, column);
    }
    for (int row = 0; row < group->count; row++) {
        add_names_in(page, group->items[row].words[column], &wording, &vocabulary);
    }
    return vocabulary;
}

static vocabulary_t join(vocabulary_t one, const vocabulary_t *other) {
    int uses = one.uses + other->uses;
    for (int i = 0; i < other->count; i++) {
        add_name(&one, other->names[i].text, other->names[i].uses);
    }
    one.uses = uses;
    one.varies = one.varies && other->varies;
    one.has_roles = one.has_roles && other->has_roles;
    return one;
}

/* Takes the commonest names, one for each peg. Returns false unless they make most of the uses. */
static bool take_commonest(vocabulary_t vocabulary, int pegs, lexicon_t *lexicon) {
    int uses = 0;
    while (lexicon->name_count < pegs && vocabulary.count > 0) {
        int commonest = 0;
        for (int i = 1; i < vocabulary.count; i++) {
            commonest = vocabulary.names[i].uses > vocabulary.names[commonest].uses ? i : commonest;
        }
        lexicon_add_name(lexicon, vocabulary.names[commonest].text);
        uses += vocabulary.names[commonest].uses;
        vocabulary.names[commonest] = vocabulary.names[--vocabulary.count];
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
            shared += span_equals(name_at(one, i), name_at(other, j));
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
static void propose_from_group(const page_t *page, const items_t *group, int pegs, bool by_pieces,
                               shortlist_t *shortlist) {
    vocabulary_t columns[ITEM_MAX_WORDS];
    for (int right = 0; right < group->items[0].word_count; right++) {
        columns[right] = read_column(page, group, right, by_pieces);
        if (columns[right].uses > group->count) {
            propose(&columns[right], pegs, group->count, 0, shortlist);
        }
        for (int left = 0; left < right; left++) {
            vocabulary_t both = join(columns[left], &columns[right]);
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
            propose_from_group(page, &group, pegs, false, &shortlist);
            propose_from_group(page, &group, pegs, true, &shortlist);
        }
    }
    for (int i = 0; i < shortlist.count; i++) {
        lexicons[i] = shortlist.best[i].lexicon;
    }
    return shortlist.count;
}
