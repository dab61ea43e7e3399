/* A transcript is what an answer came to: a game, how it was read and what was doubted, or else the
 * reason for refusing it. It holds no words for people. */
#ifndef CORE_READ_TRANSCRIPT_H
#define CORE_READ_TRANSCRIPT_H

#include "core/judge/game.h"
#include "core/judge/size.h"
#include "core/write/notation.h"

enum { TRANSCRIPT_OPENING = 63, EXCERPT_MAX = 160 };

/* Both count from 1, and a column counts characters. */
typedef struct {
    uint64_t line, column;
} place;

/* The start of some of the answer's text, as it was written. It may hold any bytes. */
typedef struct {
    uint64_t line, column; /* 0 if there is none */
    size_t size;
    char text[EXCERPT_MAX];
} excerpt;

void excerpt_keep(excerpt *kept, span text, place at);

static inline span excerpt_text(const excerpt *kept) {
    return (span){kept->text, kept->size};
}

/* How the writer's numbers for the disks become ours. Zeroed, they are ours. */
typedef struct {
    int offset;
    bool is_reversed;
} numbering;

static inline int64_t numbering_read(numbering way, int64_t number) {
    bool is_disk = number >= 0 && number <= HANOI_MAX_DISKS;
    return is_disk ? way.offset + (way.is_reversed ? -number : number) : number;
}

/* A doubt is an assumption that the verdict rests on. server/verdict/doubts.c says what each means.
 */
typedef enum {
    DOUBT_OTHER_LINES,
    DOUBT_STRAY_MOVE,
    DOUBT_EARLIER_ANSWER,
    DOUBT_PEG_NAMES,
    DOUBT_DISK_NUMBERS,
    DOUBT_COLUMNS,
    DOUBT_ENDLESS,
    DOUBT_KINDS
} doubt_kind;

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

/* Why a notation cannot be read. Zeroed, it can. */
typedef struct {
    int peg, taken_for; /* a label that folds to another's, or to nothing */
    bool runs_together; /* a template whose fields cannot be told apart */
} clash;

typedef struct {
    hanoi_game game;   /* with a refusal, of the moves before it */
    notation style;    /* that the answer was read as */
    numbering disks;   /* in the answer; the game has ours */
    uint64_t moves;    /* that were read, legal or not */
    uint64_t declared; /* by the first line of a counted format */
    uint64_t skipped;  /* lines that were neither blank nor read */
    uint64_t line;     /* of what was refused, or else of the illegal move, or else 0 */
    hanoi_attempt opening[TRANSCRIPT_OPENING]; /* the first moves, legal or not */
    hanoi_gauge gauge;                         /* has seen every move */

    refusal_kind refusal;
    excerpt refused;
    excerpt doubts[DOUBT_KINDS]; /* the first text of each kind */
    notation other; /* in which the moves do better, for DOUBT_COLUMNS; it may have no format */

    /* For transcript_quote. Each move of the game's trail has its place, as a step from the one
     * before, which mostly takes one byte. */
    excerpt written[TRANSCRIPT_OPENING], illegal;
    struct {
        uint8_t *bytes;
        size_t size, capacity;
        place last;
    } places;
    bool out_of_memory;
} transcript;

/* Forgets all moves. */
void transcript_restart(transcript *out);
void transcript_clear(transcript *out);

/* Moves after an illegal one are only counted. Returns where the caller is to keep the move's text,
 * or NULL if that is not needed. */
excerpt *transcript_play(transcript *out, const hanoi_attempt *move, place at);

/* What the writer calls one of our disks. */
static inline int64_t transcript_disk(const transcript *read, int64_t disk) {
    bool is_disk = disk >= 0 && disk <= HANOI_MAX_DISKS;
    int64_t number = is_disk ? disk - read->disks.offset : disk;
    return is_disk && read->disks.is_reversed ? -number : number;
}

/* Whether all moves were legal, and end at the goal. */
bool transcript_is_solved(const transcript *read);

/* Where the first detour or the illegal move stands, by its number from 1. The text is empty for a
 * detour past the opening. */
excerpt transcript_quote(const transcript *read, uint64_t move);

/* Where the text shows a more telling cause, such as another encoding, that is the one given. After
 * an illegal move the verdict stands, and the text is only doubted. */
void transcript_refuse(transcript *out, refusal_kind cause, span text, place at);

#endif
