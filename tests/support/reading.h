/* Runs the checker for its tests. */
#ifndef TESTS_SUPPORT_READING_H
#define TESTS_SUPPORT_READING_H

#include "core/check/checker.h"
#include "tests/support/oracle.h"

#define PICK(choices) ((choices)[random_below(COUNT_OF(choices))])

/* The classic tower, from the first of 3 pegs to the last. */
const hanoi_puzzle *tower_of(int disks);

/* With no format, and with `labels` unless they are NULL. */
const notation_t *only_labels(const char *labels);

/* Feeds `first` bytes, and then the rest in chunks of `others`. The result lasts until the next. */
const transcript_t *read_in_chunks(const hanoi_puzzle *puzzle, const notation_t *notation,
                                   span body, size_t first, size_t others);

/* In one chunk, for the classic tower and with no notation given. */
const transcript_t *read_whole(int disks, const char *body);

/* A refusal, or else "solved in 7", "stopped after 3" or "illegal 2:1>3 on line 4", with any count
 * of skipped lines and each doubt's line. */
const char *summary_of(const transcript_t *read);

/* The summary of a body. Fails if that depends on where the chunks are cut. */
const char *outcome_of(const hanoi_puzzle *puzzle, const notation_t *notation, span body);

/* The outcome for the classic tower, with no notation given. */
const char *recognised(int disks, const char *body);

/* The outcome of its shortest solution. */
const char *solved(int disks, int skipped);

/* That solution in a template. */
const char *moves_of(const char *template, const char *labels, int disks);

/* Any text but whitespace, quotes, emphasis and separators. */
const char *random_junk(void);

bool is_doubted(const transcript_t *transcript);

/* Whether the classic tower is solved in the fewest moves, and with no doubt. */
bool is_sure_pass(const transcript_t *transcript);

#endif
