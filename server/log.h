/* JSON lines on standard output. Request lines are buffered until `log_flush`. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "server/http/carrier.h"

#include <jansson.h>

typedef enum { LOG_INFO, LOG_WARN, LOG_ERROR, LOG_LEVELS } log_level;

/* LOG_LEVELS if there is no such level. */
log_level log_level_named(const char *name);
bool log_level_is_valid(const char *name);

/* Writes a line at once, with the members of `fields`, which it releases. Returns false when out
 * of memory, as when `fields` is NULL. */
bool log_event(log_level level, const char *message, json_t *fields);

void log_request(const outcome *ended);
void log_flush(void);

#endif
