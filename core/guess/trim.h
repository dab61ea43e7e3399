/* A text that was cut out of a body may start or end within a word, which could pass for a peg's
 * name. These drop the line that was cut, or the phrase if the line is very long. */
#ifndef CORE_GUESS_TRIM_H
#define CORE_GUESS_TRIM_H

#include "core/base/span.h"

span trim_start(span text);
span trim_end(span text);

#endif
