/* Counts, positions and notations as JSON values. Each is NULL when out of memory, which makes the
 * json_pack that takes it fail too. */
#ifndef CORE_WRITE_ENCODE_H
#define CORE_WRITE_ENCODE_H

#include "core/write/notation.h"

#include <gmp.h>
#include <jansson.h>

/* A string, since JavaScript rounds numbers from 2^53 on. */
json_t *encode_count(mpz_srcptr count);
json_t *encode_small_count(uint64_t count);

/* As the parameters that ask for it. */
json_t *encode_notation(const notation_t *notation, int pegs);

/* As plain digits, in JSON or in other text. */
json_t *encode_position(const hanoi_puzzle *puzzle, const uint8_t *position);
void encode_add_position(builder *out, const uint8_t *position, int disks);

/* Each peg's disks, from the bottom up. */
json_t *encode_stacks(const hanoi_puzzle *puzzle, const uint8_t *position);

#endif
