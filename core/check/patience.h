/* Patience tells a long answer from a program that never ends. It runs out when 64 MiB have brought
 * the answer no further. */
#ifndef CORE_CHECK_PATIENCE_H
#define CORE_CHECK_PATIENCE_H

#include "core/read/transcript.h"

/* It starts zeroed. */
typedef struct {
    uint64_t progress; /* the most so far */
    uint64_t idle;     /* the bytes that were read since then */
} patience_t;

/* Notes that so many more bytes were read, and returns whether to read on. */
bool patience_lasts(patience_t *patience, const hanoi_lengths *lengths,
                    const transcript_t *transcript, size_t size);

#endif
