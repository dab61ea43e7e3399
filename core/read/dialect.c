#include "core/read/dialect.h"

#include <string.h>

bool wording_add_gap(wording_t *wording, span gap) {
    if (wording->text_size + gap.size > WORDING_MAX_TEXT) {
        return false;
    }
    memcpy(wording->text + wording->text_size, gap.data, gap.size);
    wording->gaps[wording->field_count].start = (uint8_t)wording->text_size;
    wording->gaps[wording->field_count].size = (uint8_t)gap.size;
    wording->text_size += gap.size;
    return true;
}
