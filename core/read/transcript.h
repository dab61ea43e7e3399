/* A transcript is what an answer came to: a game, how it was read and what was doubted, or else the
 * reason for refusing it. It holds no words for people; server/verdict/ has those. */
#ifndef CORE_READ_TRANSCRIPT_H
#define CORE_READ_TRANSCRIPT_H

#include "core/judge/answer.h"
#include "core/judge/game.h"
#include "core/read/numbering.h"
#include "core/read/place_log.h"
#include "core/write/notation.h"

/* A doubt is an assumption that the verdict rests on. */
typedef enum {
    DOUBT_OTHER_LINES,    /* that text among or after the moves does not matter */
    DOUBT_STRAY_MOVE,     /* that something worded unlike the other moves is one */
    DOUBT_EARLIER_ANSWER, /* that text before the moves does not matter */
    DOUBT_PEG_NAMES,      /* that the pegs' names go in the order in which the moves play best */
    DOUBT_DISK_NUMBERS,   /* that the disks count from 0, or from the largest */
    DOUBT_COLUMNS,        /* that a move's fields mean what they were taken to mean */
    DOUBT_ENDLESS,        /* that the answer would never have ended */
    DOUBT_KINDS
} doubt_kind;

/* Why a body has no reading. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_EMPTY,
    REFUSAL_UTF16,
    REFUSAL_FORM,
    REFUSAL_NOT_TEXT,
    REFUSAL_NOT_UTF8,
    REFUSAL_COLOURS,
    REFUSAL_ABRIDGED,
    REFUSAL_HUGE_NUMBER,
    REFUSAL_ONE_LINE,
    REFUSAL_NO_MOVES,
    REFUSAL_BOARDS,
    REFUSAL_ONE_PEG,
    REFUSAL_NO_TEMPLATE,
    REFUSAL_CUT_SHORT,
    REFUSAL_NOT_A_MOVE,
    REFUSAL_NOT_A_COUNT,
    REFUSAL_NOT_AN_ARRAY,
    REFUSAL_NOT_A_COMMA,
    REFUSAL_AFTER_ARRAY,
    REFUSAL_KINDS
} refusal_kind;

typedef struct {
    hanoi_game game;     /* with a refusal, of the moves before it */
    notation_t notation; /* that the answer was read as */
    numbering_t disks;   /* in the answer; the game has ours */
    uint64_t moves;      /* that were read, legal or not */
    uint64_t declared;   /* by the first line of a counted format */
    uint64_t skipped;    /* lines that hold text but no move */
    uint64_t line;       /* of what was refused, or else of the illegal move, or else 0 */
    hanoi_attempt opening[HANOI_OPENING]; /* the first moves, legal or not */
    hanoi_gauge gauge;                    /* has seen every move */

    refusal_kind refusal;
    excerpt_t refused;
    excerpt_t doubts[DOUBT_KINDS]; /* the first text of each kind */
    notation_t other;      /* in which the moves do better, for DOUBT_COLUMNS, if it has a format */
    bool may_miss_answer;  /* one that starts too far from both ends of the body to be guessed */
    bool is_out_of_memory; /* and so the rest is of no use */

    /* For transcript_quote. */
    excerpt_t written[HANOI_OPENING], illegal;
    place_log_t trail_places; /* of the moves in the game's trail */
} transcript_t;

/* The arguments must outlive the transcript. */
void transcript_init(transcript_t *transcript, hanoi_solver *solver, const hanoi_puzzle *puzzle);
void transcript_clear(transcript_t *transcript);

/* Moves after an illegal one are only counted. Returns where the caller is to keep the move's text,
 * or NULL if that is not needed. */
excerpt_t *transcript_play(transcript_t *transcript, const hanoi_attempt *move, place_t place);

/* What the writer calls one of our disks. */
static inline int64_t transcript_disk(const transcript_t *transcript, int64_t disk) {
    return numbering_write(transcript->disks, disk);
}

/* Whether all moves were legal, and end at the goal. */
bool transcript_is_solved(const transcript_t *transcript);

/* Where the first detour or the illegal move stands, by its number from 1. The text is empty for a
 * detour past the opening. */
excerpt_t transcript_quote(const transcript_t *transcript, uint64_t move);

/* Keeps the earliest excerpt of each kind. */
void transcript_doubt(transcript_t *transcript, doubt_kind kind, excerpt_t excerpt);

/* Where the excerpt shows a more telling cause, such as another encoding, that is the one given.
 * After an illegal move the verdict stands, and the text is only doubted. */
void transcript_refuse(transcript_t *transcript, refusal_kind cause, excerpt_t excerpt);

#endif
