/* state.c includes core/write/encode.h by this name. */
#include "core/write/encode.h"
