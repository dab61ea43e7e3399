/* The evidence is all that a verdict is made from. */
#ifndef SERVER_VERDICT_EVIDENCE_H
#define SERVER_VERDICT_EVIDENCE_H

#include "core/judge/answer.h"
#include "core/read/transcript.h"
#include "server/message/request.h"
#include "server/verdict/spelling.h"

typedef struct {
    const request *asked;
    const hanoi_puzzle *puzzle;
    bool by_position; /* the request gave the puzzle so, and not as a tower */
    spelt_pegs given; /* its `from` and `to` */
    unsigned assumed; /* a bit for each kind of doubt that the request accepts */
    const transcript_t *transcript;
    hanoi_review review; /* of the transcript's game */
} verdict_evidence;

/* What the answer's writer calls a peg, and a disk. */
static inline const char *evidence_peg(const verdict_evidence *evidence, int64_t peg) {
    return notation_label(&evidence->transcript->notation, (int)peg);
}

static inline int64_t evidence_disk(const verdict_evidence *evidence, int64_t disk) {
    return transcript_disk(evidence->transcript, disk);
}

/* Whether the answer has more moves than a diagnosis looks at. */
static inline bool evidence_outruns_opening(const verdict_evidence *evidence) {
    return evidence->transcript->moves > HANOI_OPENING;
}

/* The peg that holds all disks after moves that were all legal, or 0. */
static inline int evidence_tower_peg(const verdict_evidence *evidence) {
    const hanoi_game *game = &evidence->transcript->game;
    int disks = evidence->puzzle->disks;
    if (disks == 0 || game->violation != HANOI_LEGAL) {
        return 0;
    }
    uint8_t position[HANOI_MAX_DISKS];
    hanoi_board_position(&game->board, position);
    return hanoi_position_is_tower(position, disks) ? position[0] : 0;
}

#endif
