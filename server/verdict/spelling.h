/* `from` and `to` count the pegs from 1, whatever their labels. So with the labels 0,1,2, to=2 is
 * the peg labelled 1, which few would expect. A peg has other spellings, and to=B or to=02 leaves
 * no room for that mistake. */
#ifndef SERVER_VERDICT_SPELLING_H
#define SERVER_VERDICT_SPELLING_H

#include "server/message/problem.h"
#include "server/verdict/remedy.h"

/* The request's `from` or its `to`. */
typedef struct {
    const char *name;
    span written;
    int peg; /* that it stands for */
} spelt_peg;

/* Those of the two that the request gives. */
typedef struct {
    int count;
    spelt_peg items[2];
} spelt_pegs;

/* Whether the request gives `from` or `to`, and each that it gives is also another peg's label. A
 * client that writes even one of them in another way knows how pegs are counted. */
bool spelling_is_ambiguous(const spelt_pegs *given, const notation_t *notation);

/* Adds a peg to a remedy, in a spelling that is no other peg's label. */
void spelling_offer_peg(verdict_remedy *remedy, const char *name, int peg,
                        const notation_t *notation);

/* The same for each of the request's pegs. */
void spelling_offer_pegs(verdict_remedy *remedy, const spelt_pegs *given,
                         const notation_t *notation);

/* Adds labels to a remedy, and the request's pegs too if those labels would make them ambiguous. */
void spelling_offer_labels(verdict_remedy *remedy, const spelt_pegs *given,
                           const notation_t *notation, int pegs);

/* These two are for ambiguous pegs. The first adds what they stand for, as in "the tower goes to
 * the peg named 1". The second sets a problem that spells out both meanings, and returns false. */
void spelling_add_meaning(const spelt_pegs *given, const notation_t *notation, builder *out);
bool spelling_refuse(const request *asked, const spelt_pegs *given, const notation_t *notation,
                     problem *error);

#endif
