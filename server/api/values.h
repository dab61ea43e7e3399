/* The kinds of value that a parameter can have. Each reader takes an argument whose name is a C
 * string and whose value is trimmed. An empty value leaves the result as it was; a bad one gives
 * false and an invalid_parameter. */
#ifndef SERVER_API_VALUES_H
#define SERVER_API_VALUES_H

#include "core/base/count.h"
#include "core/write/notation.h"
#include "server/message/route.h"

/* A number of up to COUNT_MAX_DIGITS digits. It points into itself, so it must not be copied. */
typedef struct {
    mpz_t value; /* read-only */
    mp_limb_t limbs[COUNT_MAX_DIGITS / 19 + 2];
} move_count;

/* Says what the parameter of that name must be or do, and returns false. */
#define VALUE_MUST(name, error, format, ...)                                                       \
    problem_in_parameter(error, PROBLEM_INVALID_PARAMETER, name, "%s must " format, name,          \
                         __VA_ARGS__)

bool value_number(argument given, int min, int max, int *number, problem *error);

/* A number or a letter. */
bool value_peg(argument given, int pegs, int *peg, problem *error);

/* Sets `*index` to the word's place in `words`. */
bool value_keyword(argument given, const char *const *words, int count, int *index, problem *error);

/* An empty value is 0. */
bool value_count(argument given, move_count *count, problem *error);

/* 221, 2,2,1 or BBA. The value must not be empty. */
bool value_position(argument given, int pegs, uint8_t *position, int *disks, problem *error);

/* Each peg's disks, from the bottom up: [[3],[2,1],[]]. The value must not be empty. */
bool value_stacks(argument given, uint8_t *position, int *pegs, int *disks, problem *error);

/* Any UTF-8. */
bool value_text(argument given, size_t max, problem *error);

bool value_template(argument given, notation_t *notation, problem *error);
bool value_labels(argument given, int pegs, notation_t *notation, problem *error);

/* These say that the template or the labels must keep to the rule, and return false. */
bool value_refuse_template(const char *name, const char *rule, problem *error);
bool value_refuse_labels(const char *name, const char *rule, problem *error);

#endif
