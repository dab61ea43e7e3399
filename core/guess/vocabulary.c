#include "core/guess/vocabulary.h"

#include "core/guess/terms.h"
#include "core/write/notation.h"

/* Gives the count of entries if it is not among them. */
static int find_entry(const vocabulary_t *vocabulary, span name) {
    int index = 0;
    while (index < vocabulary->count && !span_equals(vocabulary->entries[index].text, name)) {
        index++;
    }
    return index;
}

static void add_entry(vocabulary_t *vocabulary, span name, int uses) {
    vocabulary->uses += uses;
    int index = find_entry(vocabulary, name);
    if (index == VOCABULARY_MAX || name.size > NOTATION_MAX_LABEL) {
        return;
    }
    if (index == vocabulary->count) {
        vocabulary->entries[vocabulary->count++].text = name;
    }
    vocabulary->entries[index].uses += uses;
}

/* A morpheme is a token, but an underscore joins two into one, as in "from_rod". */
static size_t find_morpheme_end(const page_t *page, size_t start, size_t word_end) {
    size_t end = page_token_end(page, start);
    while (end < word_end && (page->text[end] == '_' || page->text[end - 1] == '_')) {
        end = page_token_end(page, end);
    }
    return end;
}

static int count_morpheme(const page_t *page, range_t word, span morpheme) {
    int count = 0;
    for (size_t start = word.start, end; start < word.end; start = end) {
        end = find_morpheme_end(page, start, word.end);
        if (span_equals(page_text(page, (range_t){start, end}), morpheme)) {
            count++;
        }
    }
    return count;
}

static bool is_alike_in_every_row(const page_t *page, const items_t *group, int column,
                                  span morpheme) {
    int count = count_morpheme(page, group->items[0].words[column], morpheme);
    for (int row = 1; row < group->count; row++) {
        if (count_morpheme(page, group->items[row].words[column], morpheme) != count) {
            return false;
        }
    }
    return true;
}

/* The morphemes that every row of a column has equally often. */
static vocabulary_t find_affixes(const page_t *page, const items_t *group, int column) {
    vocabulary_t affixes = {0};
    range_t word = group->items[0].words[column];
    for (size_t start = word.start, end; start < word.end; start = end) {
        end = find_morpheme_end(page, start, word.end);
        span morpheme = page_text(page, (range_t){start, end});
        if (is_alike_in_every_row(page, group, column, morpheme)) {
            add_entry(&affixes, morpheme, 1);
        }
    }
    return affixes;
}

/* With no affixes, the whole word is one name. */
static void add_names_in(const page_t *page, range_t word, const vocabulary_t *affixes,
                         vocabulary_t *vocabulary) {
    range_t name = {word.start, word.start};
    for (size_t start = word.start, end; start < word.end; start = end) {
        end = find_morpheme_end(page, start, word.end);
        bool is_affix =
            find_entry(affixes, page_text(page, (range_t){start, end})) < affixes->count;
        if (!is_affix) {
            name.end = end;
        }
        if ((is_affix || end == word.end) && name.start < name.end) {
            add_entry(vocabulary, page_text(page, name), 1);
        }
        if (is_affix) {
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

vocabulary_t vocabulary_of(const page_t *page, const items_t *group, int column,
                           bool drops_affixes) {
    range_t first = group->items[0].words[column];
    vocabulary_t vocabulary = {.varies = varies(page, group, column),
                               .has_roles = page_find(page, first, TERMS_ROLE)};
    if (!vocabulary.varies && page_ends_with(page, first, "from to " TERMS_DISK)) {
        return vocabulary;
    }
    vocabulary_t affixes = {0};
    if (vocabulary.varies && drops_affixes) {
        affixes = find_affixes(page, group, column);
    }
    for (int row = 0; row < group->count; row++) {
        add_names_in(page, group->items[row].words[column], &affixes, &vocabulary);
    }
    return vocabulary;
}

vocabulary_t vocabulary_join(vocabulary_t one, const vocabulary_t *other) {
    int uses = one.uses + other->uses;
    for (int i = 0; i < other->count; i++) {
        add_entry(&one, other->entries[i].text, other->entries[i].uses);
    }
    one.uses = uses;
    one.varies = one.varies && other->varies;
    one.has_roles = one.has_roles && other->has_roles;
    return one;
}
