#include "core/guess/terms.h"

#include <sys/param.h>

/* What may stand between a word for a disk and its number. */
#define TERMS_NUMBER "number no nr num id size numero número номер"

/* The classifiers that follow a count in Korean, Chinese and Japanese. */
#define TERMS_PIECE "개 个 個 枚"

/* How many bytes before a slot are searched. */
enum { MAX_CAPTION = 32 };

bool terms_call_disk(const page_t *page, const slot_t *slot) {
    range_t caption = {slot->start - MIN(slot->start, MAX_CAPTION), slot->start};
    if (slot > page->slots) {
        caption.start = MAX(caption.start, slot[-1].end);
    }
    range_t rest = {page_find(page, caption, TERMS_DISK), caption.end};
    if (rest.start == 0 || page_has_newline(page, rest)) {
        return false;
    }
    size_t number_end = page_find(page, rest, TERMS_NUMBER);
    return !page_has_words(page, (range_t){MAX(rest.start, number_end), rest.end});
}

bool terms_count_one_disk(const page_t *page, const slot_t *slot) {
    return slot->symbol == 1 && page_has_after(page, slot, TERMS_DISK " " TERMS_PIECE);
}

bool terms_may_be_disk(const page_t *page, const slot_t *slot) {
    return slot->is_number ? !terms_count_one_disk(page, slot) : terms_call_disk(page, slot);
}
