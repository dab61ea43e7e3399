#include "core/read/page.h"

#include "core/base/builder.h"

#include <stdlib.h>
#include <string.h>

/* No program prints a longer double. */
enum { MAX_DECIMAL_SIZE = 24 };

/* A double holds every whole number up to this exactly. */
static const double MAX_EXACT = 1e15;

page_t *page_new(void) {
    page_t *page = malloc(sizeof *page);
    if (page) {
        folder_init(&page->folder);
    }
    return page;
}

static bool parse_decimal(span text, int64_t *number) {
    char digits[MAX_DECIMAL_SIZE + 1];
    builder out = builder_over(digits, sizeof digits);
    builder_add_span(&out, text);
    double value = strtod(digits, NULL);
    if (text.size > MAX_DECIMAL_SIZE || value > MAX_EXACT || value < -MAX_EXACT) {
        return false;
    }
    *number = (int64_t)value;
    return (double)*number == value;
}

bool page_parse_number(span text, int64_t *number) {
    bool is_negative = text.data[0] == '-';
    uint64_t value;
    if (!span_number(is_negative ? span_after(text, 1) : text, &value)) {
        return parse_decimal(text, number);
    }
    if (value > INT64_MAX) {
        *number = PAGE_HUGE_NUMBER;
    } else {
        *number = is_negative ? -(int64_t)value : (int64_t)value;
    }
    return true;
}

int64_t page_number(const page_t *page, const slot_t *slot) {
    if (slot->symbol < SYMBOL_NUMBER) {
        return slot->symbol;
    }
    int64_t number = 0;
    if (slot_is_whole_number(slot)) {
        page_parse_number(page_text(page, slot_range(slot)), &number);
    }
    return number;
}

span page_written(const page_t *page, range_t range) {
    size_t start = page->offsets[range.start], end = page->offsets[range.end - 1] + 1U;
    while (page->folder.kinds[page->folded[end]] & (BYTE_CONTINUATION | BYTE_PADDING)) {
        end++;
    }
    return (span){page->written.data + start, end - start};
}

span page_written_wide(const page_t *page, range_t range) {
    static const char BLANKS[] = " \t'\"`*";
    span written = page_written(page, range);
    const char *start = written.data, *end = start + written.size;
    while (start > page->written.data && span_byte_is_in(start[-1], BLANKS)) {
        start--;
    }
    while (end < page->written.data + page->written.size && span_byte_is_in(*end, BLANKS)) {
        end++;
    }
    return (span){start, (size_t)(end - start)};
}

size_t page_index(const page_t *page, size_t offset) {
    size_t low = 0, high = page->size;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (page->offsets[middle] < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const slot_t *page_slot(const page_t *page, size_t index) {
    size_t low = 0, high = page->slot_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (page->slots[middle].start < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &page->slots[low];
}

range_t page_line(const page_t *page, size_t index) {
    span text = page_text(page, page_whole(page));
    return (range_t){span_line_start(text, index), span_find(text, index, '\n')};
}

size_t page_token_end(const page_t *page, size_t index) {
    size_t end = index + 1;
    while (page->boundaries[end] == WITHIN_TOKEN) {
        end++;
    }
    return end;
}

bool page_has_newline(const page_t *page, range_t range) {
    return range.start < range.end &&
           memchr(page->text + range.start, '\n', range.end - range.start);
}

bool page_has_blanks(const page_t *page, range_t range) {
    for (size_t offset = page->offsets[range.start]; offset < page->offsets[range.end - 1];
         offset++) {
        if (page->folder.kinds[page->folded[offset]] & (BYTE_BLANK | BYTE_NEWLINE)) {
            return true;
        }
    }
    return false;
}

bool page_has_words(const page_t *page, range_t range) {
    return range.start < range.end &&
           memchr(page->boundaries + range.start, STARTS_WORD, range.end - range.start);
}

bool page_ends_with(const page_t *page, range_t range, const char *terms) {
    if (page->boundaries[range.end] == WITHIN_TOKEN) {
        return false;
    }
    for (const char *term = terms; *term;) {
        const char *end = strchrnul(term, ' ');
        size_t size = (size_t)(end - term), start = range.end - size;
        if (size <= range.end - range.start && page->boundaries[start] != WITHIN_TOKEN &&
            memcmp(page->text + start, term, size) == 0) {
            return true;
        }
        term = *end ? end + 1 : end;
    }
    return false;
}

bool page_has_after(const page_t *page, const slot_t *slot, const char *terms) {
    return slot->end < page->size &&
           page_ends_with(page, (range_t){slot->end, page_token_end(page, slot->end)}, terms);
}

size_t page_find(const page_t *page, range_t range, const char *terms) {
    for (; range.end > range.start; range.end--) {
        if (page_ends_with(page, range, terms)) {
            return range.end;
        }
    }
    return 0;
}
