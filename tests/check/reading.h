/* Runs the reader for its tests. */
#ifndef TESTS_CHECK_READING_H
#define TESTS_CHECK_READING_H

#include "core/read/reader.h"
#include "tests/support/oracle.h"

#define PICK(choices) ((choices)[random_below(COUNT_OF(choices))])

/* The classic tower, from the first of 3 pegs to the last. */
const hanoi_puzzle *tower_of(int disks);

/* With no format, and with `labels` unless they are NULL. */
const notation *only_labels(const char *labels);

/* Feeds `first` bytes, and then the rest in chunks of `others`. The result lasts until the next. */
const transcript *read_in_chunks(const hanoi_puzzle *puzzle, const notation *style, span body,
                                 size_t first, size_t others);

/* A refusal, or else "solved in 7", "stopped after 3" or "illegal 2:1>3 on line 4", with any count
 * of skipped lines and each doubt's line. Fails if that depends on where the chunks are cut. */
const char *outcome_of(const hanoi_puzzle *puzzle, const notation *style, span body);

#endif
