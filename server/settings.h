/* What the operator chose, by flag or by variable. */
#ifndef SERVER_SETTINGS_H
#define SERVER_SETTINGS_H

#include "server/api/api.h"
#include "server/http/settings.h"

/* A limit that is never reached. */
#define SETTING_NEVER UINT64_MAX

typedef struct {
    http_settings http;
    api_limits api;
    uint64_t drain; /* seconds */
    const char *log_level;
} settings;

/* What the program is to do when it is given no command. */
typedef enum { MODE_SERVE, MODE_HEALTHCHECK, MODE_HELP, MODE_VERSION, MODE_REFUSED } mode;

/* Reads the arguments, which end in NULL, and the environment. The settings then point into both.
 * It reports a bad flag or variable itself. */
mode settings_read(settings *out, char **words);

void settings_help(builder *out);

/* Every setting by name, or NULL when out of memory. */
json_t *settings_json(const settings *chosen);

#endif
