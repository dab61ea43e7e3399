/* A remedy is a few parameters with which to check the answer again, and when to use them:
 *
 *   If it was given that tower, use n=4&to=2
 */
#ifndef SERVER_VERDICT_REMEDY_H
#define SERVER_VERDICT_REMEDY_H

#include "core/write/notation.h"
#include "server/message/request.h"

/* The most are template, labels, from and to. The longest value is a list of labels. */
enum { REMEDY_MAX_PARAMETERS = 4, REMEDY_MAX_VALUE = HANOI_MAX_PEGS * (NOTATION_MAX_LABEL + 1) };

typedef struct {
    const char *name;
    char value[REMEDY_MAX_VALUE];
} remedy_parameter;

/* One with no parameters is no remedy. */
typedef struct {
    const char *condition;
    int count;
    remedy_parameter parameters[REMEDY_MAX_PARAMETERS];
} verdict_remedy;

static inline bool remedy_exists(const verdict_remedy *remedy) {
    return remedy->count > 0;
}

/* Adds a parameter, and returns a builder for its value. */
builder remedy_compose(verdict_remedy *remedy, const char *name);

void remedy_add(verdict_remedy *remedy, const char *name, const char *value);
void remedy_add_number(verdict_remedy *remedy, const char *name, int number);

/* Adds the sentence that offers the remedy, if there is one. It has the parameters as the client
 * writes them, and no full stop, so that they can be pasted. */
void remedy_advise(const verdict_remedy *remedy, const request *asked, builder *out);

#endif
