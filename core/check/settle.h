/* Completes a finished reader's transcript with what its guess knew. */
#ifndef CORE_CHECK_SETTLE_H
#define CORE_CHECK_SETTLE_H

#include "core/guess/conclude.h"
#include "core/read/reader.h"

/* Adds the guess's doubts and its format, or refuses a body that had no moves. The guess is zeroed
 * if the user gave the notation. */
void settle(reader_t *reader, const guess_t *guess);

#endif
