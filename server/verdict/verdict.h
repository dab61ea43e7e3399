/* Judges a played answer, and says why in sentences that a student can act on. They name pegs and
 * disks as the answer's writer does. */
#ifndef SERVER_VERDICT_VERDICT_H
#define SERVER_VERDICT_VERDICT_H

#include "core/judge/diagnosis.h"
#include "core/read/transcript.h"
#include "server/message/request.h"

enum { VERDICT_MAX_TEXT = 3072 };

typedef enum {
    VERDICT_ILLEGAL,
    VERDICT_WRONG_COUNT,
    VERDICT_UNFINISHED,
    VERDICT_TOO_LONG,
    VERDICT_SOLVED,
    VERDICT_OPTIMAL,
    VERDICT_KINDS
} verdict_kind;

typedef struct {
    const request *asked;
    const transcript *read;
    bool by_position; /* the request gave the puzzle so, and not as a tower */
    hanoi_review review;
    json_t *doubts;

    /* verdict_judge fills the rest. */
    verdict_kind kind;
    hanoi_diagnosis diagnosis;
    bool is_other_size;             /* the answer seems to be for one, so the cause comes first */
    char outcome[VERDICT_MAX_TEXT]; /* what happened */
    char detour[VERDICT_MAX_TEXT];  /* this and the next may be empty */
    char cause[VERDICT_MAX_TEXT]; /* what may have gone wrong, with a space before each sentence */
    json_t *remedy; /* parameters that check the answer as it may be meant, or a JSON null */
    char advice[VERDICT_MAX_TEXT]; /* those in words, or empty */
    json_t *listing;               /* of the faulty recursion, or a JSON null */
} verdict;

/* The caller releases the remedy and the listing, which are NULL when out of memory. */
void verdict_judge(verdict *judged, const hanoi_lengths *lengths);

/* Adds a move in words. */
void verdict_add_move(const verdict *judged, int64_t disk, int64_t from, int64_t to, builder *out);

static inline bool verdict_passes(const verdict *judged) {
    return judged->kind >= VERDICT_SOLVED;
}

#endif
