#include "core/read/dialect.h"

#include <string.h>

bool wording_add_gap(wording_t *wording, span gap) {
    size_t start = wording->gap_starts[wording->field_count];
    if (start + gap.size > WORDING_MAX_TEXT) {
        return false;
    }
    memcpy(wording->text + start, gap.data, gap.size);
    wording->gap_starts[wording->field_count + 1] = (uint8_t)(start + gap.size);
    return true;
}
