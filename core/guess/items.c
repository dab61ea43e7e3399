#include "core/guess/items.h"

#include <ctype.h>
#include <sys/param.h>

enum { MAX_WORD_SIZE = 96 };

/* A number of three digits or more has no symbol of its own, so it can only be a peg as a name. */
static bool is_part_of_word(const page_t *page, size_t index) {
    char first = page->text[index];
    if (isdigit((unsigned char)first)) {
        span token = page_text(page, (range_t){index, page_token_end(page, index)});
        return token.size >= 3 && span_digits(token) == token.size;
    }
    return page->boundaries[index] == STARTS_WORD || islower((unsigned char)first) || first == '_';
}

/* A word runs from space to space, as in "from_rod" and "왼쪽에서", unless that is very far. */
static size_t find_word_end(const page_t *page, size_t start) {
    size_t end = page_token_end(page, start);
    size_t limit = MIN(page->size, start + MAX_WORD_SIZE);
    while (end < limit && is_part_of_word(page, end) &&
           !page_has_blanks(page, (range_t){end - 1, end + 1})) {
        end = page_token_end(page, end);
    }
    return end;
}

/* Takes the word or other token at `start`, and returns where it ends. */
static size_t add_token(item_t *item, const page_t *page, size_t start) {
    range_t token = {start, page_token_end(page, start)};
    span shape = page_text(page, token);
    if (is_part_of_word(page, start)) {
        token.end = find_word_end(page, start);
        shape = span_of("word");
        if (item->word_count < ITEM_MAX_WORDS) {
            item->words[item->word_count++] = token;
        }
    } else if (isdigit((unsigned char)shape.data[0])) {
        shape = span_of("number");
    }
    /* The signs before the first word may be left from the item before, as in "), (". */
    if (item->word_count > 0) {
        item->shape = 31 * item->shape + span_hash(shape);
    }
    return token.end;
}

void items_split(items_t *items, const page_t *page, const char *enders) {
    int total = 0;
    for (size_t index = 0; index < page->size; index++) {
        item_t item = {0};
        while (index < page->size && !span_byte_is_in(page->text[index], enders)) {
            index = add_token(&item, page, index);
        }
        if (item.word_count > 0) {
            items->items[total++ % ITEMS_MAX] = item;
        }
    }
    items->count = MIN(total, ITEMS_MAX);
}

static bool have_same_shape(const item_t *one, const item_t *other) {
    return one->shape == other->shape && one->word_count == other->word_count;
}

static int count_alike(const items_t *items, const item_t *model) {
    int count = 0;
    for (int i = 0; i < items->count; i++) {
        if (have_same_shape(&items->items[i], model)) {
            count++;
        }
    }
    return count;
}

bool items_take_group(items_t *items, items_t *group) {
    item_t model = {0};
    int most = 0, left = 0;
    for (int i = 0; i < items->count; i++) {
        int count = count_alike(items, &items->items[i]);
        if (count >= most) {
            model = items->items[i];
            most = count;
        }
    }
    group->count = 0;
    for (int i = 0; i < items->count; i++) {
        if (have_same_shape(&items->items[i], &model)) {
            group->items[group->count++] = items->items[i];
        } else {
            items->items[left++] = items->items[i];
        }
    }
    items->count = left;
    return group->count > 0;
}
