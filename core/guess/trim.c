#include "core/guess/trim.h"

#include <string.h>
#include <sys/param.h>

enum { MAX_DROPPED = 512 };

/* Where a text may be cut, the best first. */
static const char CUTS[] = "\n;,.\t ";

span trim_start(span text) {
    for (const char *cut = CUTS; *cut; cut++) {
        const char *found = memchr(text.data, *cut, MIN(text.size, MAX_DROPPED));
        if (found) {
            return span_after(text, (size_t)(found + 1 - text.data));
        }
    }
    return text;
}

span trim_end(span text) {
    span end = span_after(text, text.size - MIN(text.size, MAX_DROPPED));
    for (const char *cut = CUTS; *cut; cut++) {
        const char *found = memrchr(end.data, *cut, end.size);
        if (found) {
            return (span){text.data, (size_t)(found + 1 - text.data)};
        }
    }
    return text;
}
