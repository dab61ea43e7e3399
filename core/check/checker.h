/* A checker joins the guess to the reader. It takes a body as it arrives, in chunks cut anywhere:
 *
 *   the first 64 KiB ─► guess ─► a dialect, and where the answer starts and ends
 *                                    │
 *   the body ──────────────────────► reader ─► transcript
 *
 * A format or a template takes the place of the guess. If a guessed body is longer than 64 KiB and
 * the reader skipped some text, the last 64 KiB are guessed at too. An answer that starts there is
 * played by a fresh reader, and replaces the first.
 *
 * The chunks are gathered in a window, which is read only when it is full or the body has ended. So
 * where they were cut cannot matter. */
#ifndef CORE_CHECK_CHECKER_H
#define CORE_CHECK_CHECKER_H

#include "core/read/template.h"
#include "core/read/transcript.h"

typedef struct checker checker_t;

/* The solver and the puzzle must outlive the checker. Returns NULL with a clash, or else when out
 * of memory. */
checker_t *checker_new(hanoi_solver *solver, const hanoi_puzzle *puzzle, const notation_t *notation,
                       clash_t *clash);
void checker_free(checker_t *checker);

/* Returns false once further chunks would change nothing. They then cost nothing. */
bool checker_feed(checker_t *checker, span chunk);

/* Ends the body, and may be called again. The transcript lives as long as the checker, and is NULL
 * if memory ran out. */
const transcript_t *checker_finish(checker_t *checker);

#endif
