/* JSON lines, one for each event or request. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "server/http/outcome.h"
#include "server/spool.h"

#include <jansson.h>

typedef enum { LOG_INFO, LOG_WARN, LOG_ERROR, LOG_LEVELS } log_level;

/* LOG_LEVELS if there is no such level. */
log_level log_level_named(const char *name);
bool log_level_is_valid(const char *name);

/* A request that the service failed is an error, and one that it had no room for is a warning. */
log_level log_level_of(const outcome *ended);

/* Adds a line, with the members of `members`, which it releases. Returns false when out
 * of memory, as when `members` is NULL. */
bool log_event(spool *log, log_level level, const char *message, json_t *members);

void log_request(spool *log, const outcome *ended);

#endif
