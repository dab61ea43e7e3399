/* A verdict as JSON, with the members and names that openapi.yaml gives it. */
#ifndef SERVER_VERDICT_VERDICT_JSON_H
#define SERVER_VERDICT_VERDICT_JSON_H

#include "server/verdict/verdict.h"

#include <jansson.h>

/* NULL when out of memory. */
json_t *verdict_json(const hanoi_verdict *verdict);

#endif
