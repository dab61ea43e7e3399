/* A wording is the text that one `print` writes: gaps, with a field between each two.
 *
 *   Move disk 3 from A to C.      "movedisk" {disk} "from" {from} "to" {to} "."
 *                                    lead                                  tail
 *
 * A dialect is a notation made ready for reading: its wordings, and how it names pegs and disks. It
 * comes from a format, a template or a guess, and is read in the same way whichever it was. */
#ifndef CORE_READ_DIALECT_H
#define CORE_READ_DIALECT_H

#include "core/read/lexer.h"
#include "core/read/numbering.h"

enum { WORDING_MAX_FIELDS = 7, WORDING_MAX_TEXT = UINT8_MAX };

/* What a field means. Only a guess has the last two, as a template cannot spell them. */
typedef enum {
    MEANS_FROM = FIELD_FROM,
    MEANS_TO = FIELD_TO,
    MEANS_DISK = FIELD_DISK,
    MEANS_STEP = FIELD_STEP,
    MEANS_SPARE, /* as in "A to C using B" */
    MEANS_UNKNOWN
} meaning_t;

typedef struct {
    int field_count;
    meaning_t fields[WORDING_MAX_FIELDS];
    struct {
        uint8_t start, size; /* in `text` */
    } gaps[WORDING_MAX_FIELDS + 1];
    size_t text_size;
    char text[WORDING_MAX_TEXT];
    bool is_loose; /* a move may lack the lead and the tail */
} wording_t;

typedef struct {
    notation_t notation;
    lexicon_t lexicon;
    int wording_count;
    wording_t wordings[2]; /* a base case may have its own `print` */
    bool is_given;         /* by the user, as a format or a template */

    uint8_t pegs[SYMBOL_COUNT];        /* the peg that each symbol names, or 0 */
    bool takes_numbers, takes_letters; /* others too, for pegs that do not exist */
    numbering_t disks;
} dialect_t;

/* Gap 0 is the lead, and gap `field_count` is the tail. */
static inline span wording_gap(const wording_t *wording, int index) {
    return (span){wording->text + wording->gaps[index].start, wording->gaps[index].size};
}

/* All the gaps, one after another. */
static inline span wording_text(const wording_t *wording) {
    return (span){wording->text, wording->text_size};
}

/* Sets the gap after the fields so far. Returns false if there is no room. */
bool wording_add_gap(wording_t *wording, span gap);

static inline void wording_add_field(wording_t *wording, meaning_t meaning) {
    wording->fields[wording->field_count++] = meaning;
}

#endif
