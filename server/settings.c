#include "server/settings.h"

#include "core/text/body.h"
#include "server/cpus.h"
#include "server/http/cors.h"
#include "server/http/socket.h"
#include "server/log.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

typedef struct {
    const char *flag, *variable, *initial, *help;
    const char *key;
    size_t offset;
    uint64_t min, max;              /* of a number */
    bool (*is_valid)(const char *); /* of a text */
    const char *expected;
} setting;

#define NUMBER(field, min, max) #field, offsetof(settings, field), min, max, NULL, NULL
#define TEXT(field, is_valid, expected) #field, offsetof(settings, field), 0, 0, is_valid, expected

enum { DAY = 24 * 60 * 60, MILLION = 1000 * 1000, MAX_AUTO_THREADS = 8 };

static const setting SETTINGS[] = {
    /* Not HANOI_PORT, which Kubernetes sets to a URL when a Service is named hanoi. */
    {"--port", "PORT", "8080", "TCP port; 0 takes a free one", NUMBER(port, 0, 65535)},
    {"--host", "HANOI_HOST", "127.0.0.1", "address to listen on, or all",
     TEXT(host, socket_host_is_valid, "an IPv4 or IPv6 address, or all")},
    {"--threads", "HANOI_THREADS", "auto", "worker threads; auto is one a CPU, at most 8",
     NUMBER(threads, 1, 256)},
    {"--max-moves", "HANOI_MAX_MOVES", "4294967296", "most moves in one response",
     NUMBER(max_moves, 1, BODY_MAX_MOVES)},
    {"--max-body", "HANOI_MAX_BODY", "67108864", "most bytes in one upload",
     NUMBER(max_body, 1, INT64_MAX / 2)},
    {"--max-connections", "HANOI_MAX_CONNECTIONS", "1024", "most open connections; more wait",
     NUMBER(max_connections, 1, MILLION)},
    {"--max-streams", "HANOI_MAX_STREAMS", "256", "most bodies over 256 KiB at once; more get 503",
     NUMBER(max_streams, 1, MILLION)},
    {"--timeout", "HANOI_TIMEOUT", "30", "seconds for headers, or for a transfer with no progress",
     NUMBER(timeout, 1, DAY)},
    {"--idle-timeout", "HANOI_IDLE_TIMEOUT", "75", "seconds between a connection's requests",
     NUMBER(idle_timeout, 1, DAY)},
    {"--chunk-above", "HANOI_CHUNK_ABOVE", "never", "bytes above which a body is sent in chunks",
     NUMBER(chunk_above, 0, INT64_MAX)},
    {"--drain", "HANOI_DRAIN", "8", "seconds that responses get to finish after SIGTERM",
     NUMBER(drain, 0, DAY)},
    {"--cors-origins", "HANOI_CORS_ORIGINS", "*", "origins that may read answers, or none",
     TEXT(cors_origins, cors_setting_is_valid,
          "*, none, or up to 8 KiB of origins such as https://example.com, with commas between")},
    {"--log-level", "HANOI_LOG_LEVEL", "info", "info logs each request; warn and error do not",
     TEXT(log_level, log_level_is_valid, "info, warn or error")},
};

static const struct {
    const char *flag, *help;
} COMMANDS[] = {
    [COMMAND_HELP] = {"--help", "show this text"},
    [COMMAND_VERSION] = {"--version", "show the version"},
    [COMMAND_HEALTHCHECK] = {"--healthcheck", "ask the configured port for /health; exit 0 or 1"},
};

static bool read_number(const setting *row, span text, uint64_t *number) {
    if (span_digits(text) == 0 && span_is(text, row->initial)) {
        *number = span_is(text, "auto") ? MIN(cpus_available(), MAX_AUTO_THREADS) : SETTING_NEVER;
        return true;
    }
    return span_number(text, number) && *number >= row->min && *number <= row->max;
}

/* `source` is the flag or variable that gave the value. */
static bool assign(settings *out, const setting *row, const char *source, const char *value,
                   builder *error) {
    void *field = (char *)out + row->offset;
    if (row->is_valid && row->is_valid(value)) {
        *(const char **)field = value;
        return true;
    }
    if (row->is_valid) {
        builder_printf(error, "%s must be %s", source, row->expected);
    } else if (read_number(row, span_trim(span_of(value)), field)) {
        return true;
    } else {
        builder_printf(error, "%s must be a whole number from %" PRIu64 " to %" PRIu64, source,
                       row->min, row->max);
    }
    builder_add(error, ", not \"");
    builder_add_encoded(error, span_of(value));
    builder_add(error, "\"");
    return false;
}

/* Sorts the arguments into a command and a value for each flag given. */
static command read_flags(int argc, char *const *argv, const char **values, builder *error) {
    command chosen = COMMAND_SERVE;
    for (int i = 1; i < argc; i++) {
        const char *equals = strchrnul(argv[i], '=');
        span flag = {argv[i], (size_t)(equals - argv[i])};
        size_t row = 0;
        command word = COMMAND_HELP;
        while (row < COUNT_OF(SETTINGS) && !span_is(flag, SETTINGS[row].flag)) {
            row++;
        }
        while (word < COUNT_OF(COMMANDS) && strcmp(argv[i], COMMANDS[word].flag) != 0) {
            word++;
        }
        if (word < COUNT_OF(COMMANDS)) {
            chosen = word;
        } else if (row == COUNT_OF(SETTINGS)) {
            builder_add(error, "unknown flag ");
            builder_add_encoded(error, span_of(argv[i]));
            builder_add(error, "; --help lists the flags");
            return COMMAND_INVALID;
        } else if (*equals || i + 1 < argc) {
            values[row] = *equals ? equals + 1 : argv[++i];
        } else {
            builder_printf(error, "%s needs a value", SETTINGS[row].flag);
            return COMMAND_INVALID;
        }
    }
    return chosen;
}

command settings_read(settings *out, int argc, char *const *argv, builder *error) {
    const char *values[COUNT_OF(SETTINGS)] = {0};
    command chosen = read_flags(argc, argv, values, error);
    if (chosen != COMMAND_SERVE && chosen != COMMAND_HEALTHCHECK) {
        return chosen;
    }
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const setting *row = &SETTINGS[i];
        const char *variable = getenv(row->variable);
        const char *value = values[i] ? values[i] : variable && *variable ? variable : row->initial;
        if (!assign(out, row, values[i] ? row->flag : row->variable, value, error)) {
            return COMMAND_INVALID;
        }
    }
    return chosen;
}

void settings_help(builder *out) {
    builder_add(out,
                "Usage: hanoid [FLAG VALUE]...\n"
                "Serves Tower of Hanoi solutions over HTTP. A flag wins over its variable.\n\n");
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const setting *row = &SETTINGS[i];
        builder_printf(out, "  %-18s %s\n  %-18s (%s, default %s)\n", row->flag, row->help, "",
                       row->variable, row->initial);
    }
    for (command word = COMMAND_HELP; word < COUNT_OF(COMMANDS); word++) {
        builder_printf(out, "  %-18s %s\n", COMMANDS[word].flag, COMMANDS[word].help);
    }
}

static json_t *value_json(const settings *chosen, const setting *row) {
    const void *field = (const char *)chosen + row->offset;
    if (row->is_valid) {
        return json_string(*(const char *const *)field);
    }
    uint64_t number = *(const uint64_t *)field;
    return number == SETTING_NEVER ? json_string("never") : json_integer((json_int_t)number);
}

json_t *settings_json(const settings *chosen) {
    json_t *object = json_object();
    for (size_t i = 0; object && i < COUNT_OF(SETTINGS); i++) {
        if (json_object_set_new(object, SETTINGS[i].key, value_json(chosen, &SETTINGS[i])) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}
