/* What the operator chose, by flag or by variable. */
#ifndef SERVER_SETTINGS_H
#define SERVER_SETTINGS_H

#include "core/base/builder.h"

#include <jansson.h>

/* A limit that is never reached. */
#define SETTING_NEVER UINT64_MAX

typedef struct {
    uint64_t port, threads;
    uint64_t max_moves, max_body, max_connections, max_streams, chunk_above;
    uint64_t timeout, idle_timeout, drain; /* seconds */
    const char *host, *cors_origins, *log_level;
} settings;

typedef enum {
    COMMAND_SERVE,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_HEALTHCHECK,
    COMMAND_INVALID
} command;

/* Reads the arguments and the environment, which the settings then point into. With
 * COMMAND_INVALID, `error` names the bad flag or variable. */
command settings_read(settings *out, int argc, char *const *argv, builder *error);

void settings_help(builder *out);

/* Every setting by name, or NULL when out of memory. */
json_t *settings_json(const settings *chosen);

#endif
