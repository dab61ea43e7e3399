#include "core/read/place.h"

#include <string.h>

bounds_t bounds_shifted(bounds_t bounds, uint64_t distance) {
    return (bounds_t){bounds.start + distance,
                      bounds.end == BOUNDS_OPEN ? BOUNDS_OPEN : bounds.end + distance};
}

/* Going backward counts the columns of the last line, and then only line ends are left to find. */
place_t place_after(place_t start, span text) {
    uint64_t columns = 0;
    while (text.size > 0 && text.data[text.size - 1] != '\n') {
        text.size--;
        if (span_starts_character(text.data[text.size])) {
            columns++;
        }
    }
    place_t place = start;
    while (text.size > 0) {
        const char *newline = memchr(text.data, '\n', text.size);
        text = span_after(text, (size_t)(newline + 1 - text.data));
        place = (place_t){place.line + 1, 1};
    }
    place.column += columns;
    return place;
}

excerpt_t excerpt_at(place_t place) {
    return (excerpt_t){.line = place.line, .column = place.column};
}

excerpt_t excerpt_of(span text, place_t place) {
    excerpt_t excerpt = excerpt_at(place);
    excerpt.size = span_drain(&text, excerpt.text, span_start(text, EXCERPT_MAX).size);
    return excerpt;
}

excerpt_t excerpt_of_line(span text, place_t start, size_t offset) {
    span before = {text.data, span_line_start(text, offset)};
    span rest = span_after(text, before.size);
    return excerpt_of(span_cut_trimmed(&rest, '\n'), place_after(start, before));
}
