#include "core/read/margins.h"

#include <ctype.h>

/* More text than this beside a move is no margin. */
enum { MAX_TOKENS = 100 };

enum { HASH_BASE = 257 };

static bool is_separator(const page_t *page, size_t index) {
    return match_starts_with_separator(page_text(page, (range_t){index, page->size}));
}

static bool starts_counted_token(const page_t *page, size_t index) {
    return page->boundaries[index] != WITHIN_TOKEN && !is_separator(page, index);
}

static margin_t margin_of(const page_t *page, range_t range) {
    margin_t margin = {0};
    bool is_in_word = false;
    for (size_t index = range.start; index < range.end; index++) {
        unsigned char byte = (unsigned char)page->text[index];
        if (starts_counted_token(page, index)) {
            is_in_word = !isdigit(byte);
            margin.hash = HASH_BASE * margin.hash + (is_in_word ? byte : '0');
            margin.count++;
        } else if (is_in_word && page->boundaries[index] == WITHIN_TOKEN) {
            margin.hash = HASH_BASE * margin.hash + byte;
        }
    }
    return margin;
}

static bool is_margin(const page_t *page, range_t range, margin_t usual) {
    margin_t found = margin_of(page, range);
    return found.count == usual.count && found.hash == usual.hash;
}

/* The index of the first separator in a range, or else the range's start. */
static size_t find_separator(const page_t *page, range_t range) {
    for (size_t index = range.start; index < range.end; index++) {
        if (is_separator(page, index)) {
            return index;
        }
    }
    return range.start;
}

bool margins_learn(margins_t *margins, const dialect_t *dialect, const page_t *page,
                   match_t first) {
    match_t second = first;
    if (!match_next(dialect, page, &second)) {
        return false;
    }
    range_t between = {first.range.end, second.range.start}, right = between, left = between;
    if (page_has_newline(page, between)) {
        right.end = page_line(page, between.start).end;
        left.start = page_line(page, between.end).start;
    } else {
        right.end = left.start = find_separator(page, between);
    }
    *margins = (margins_t){.left = margin_of(page, left), .right = margin_of(page, right)};
    if (margins->left.count + margins->right.count > MAX_TOKENS) {
        *margins = (margins_t){0};
    }
    return true;
}

void margins_strip_left(margins_t *margins, const page_t *page, range_t *before) {
    if (margins->left.count == 0) {
        return;
    }
    size_t start = before->end;
    for (size_t count = 0; count < margins->left.count && start > before->start;) {
        if (starts_counted_token(page, --start)) {
            count++;
        }
    }
    if (is_margin(page, (range_t){start, before->end}, margins->left)) {
        before->end = start;
    } else {
        margins->are_uneven = true;
    }
}

size_t margins_right_end(const margins_t *margins, const page_t *page, size_t index) {
    for (size_t count = 0; count < margins->right.count && index < page->size;) {
        if (starts_counted_token(page, index)) {
            count++;
        }
        index = page_token_end(page, index);
    }
    return index;
}

void margins_strip_right(margins_t *margins, const page_t *page, range_t *after) {
    if (margins->right.count == 0) {
        return;
    }
    size_t end = margins_right_end(margins, page, after->start);
    if (end <= after->end && is_margin(page, (range_t){after->start, end}, margins->right)) {
        after->start = end;
    } else {
        margins->are_uneven = true;
    }
}
