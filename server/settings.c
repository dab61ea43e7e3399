#include "server/settings.h"

#include "core/base/json.h"
#include "core/write/window.h"
#include "server/cpus.h"
#include "server/flags.h"
#include "server/http/cors.h"
#include "server/http/pool.h"
#include "server/http/socket.h"
#include "server/log.h"
#include "server/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

typedef struct {
    const char *flag, *variable, *initial, *help;
    const char *member; /* its last word is the name in the log */
    size_t offset;
    uint64_t min, max;              /* of a number */
    bool (*is_valid)(const char *); /* of a text */
    const char *expected;
} setting;

#define NUMBER(member, min, max) #member, offsetof(settings, member), min, max, NULL, NULL
#define TEXT(member, is_valid, expected)                                                           \
#member, offsetof(settings, member), 0, 0, is_valid, expected

enum { DAY = 24 * 60 * 60, MILLION = 1000 * 1000, MAX_AUTO_THREADS = 8 };

static const setting SETTINGS[] = {
    /* Not HANOI_PORT, which Kubernetes sets to a URL when a Service is named hanoi. */
    {"--port", "PORT", "8080", "TCP port; 0 takes a free one", NUMBER(http.port, 0, 65535)},
    {"--host", "HANOI_HOST", "127.0.0.1", "address to listen on, or all",
     TEXT(http.host, socket_host_is_valid, "an IPv4 or IPv6 address, or all")},
    {"--threads", "HANOI_THREADS", "auto", "worker threads; auto is one a CPU, at most 8",
     NUMBER(http.threads, 1, 256)},
    {"--max-search", "HANOI_MAX_SEARCH", "16777216", "most positions in a puzzle that is searched",
     NUMBER(api.max_search, 1, HANOI_MAX_POSITIONS)},
    {"--search-threads", "HANOI_SEARCH_THREADS", "2", "searches at once",
     NUMBER(http.search_threads, 1, POOL_MAX_THREADS)},
    {"--search-queue", "HANOI_SEARCH_QUEUE", "64", "searches that may wait; more get 503",
     NUMBER(http.search_queue, 0, MILLION)},
    {"--max-moves", "HANOI_MAX_MOVES", "4294967296", "most moves in one response",
     NUMBER(api.max_moves, 1, WINDOW_MAX_MOVES)},
    {"--max-body", "HANOI_MAX_BODY", "67108864", "most bytes in one upload",
     NUMBER(http.max_body, 1, INT64_MAX / 2)},
    {"--max-connections", "HANOI_MAX_CONNECTIONS", "1024",
     "most open connections; idle ones make room", NUMBER(http.max_connections, 1, MILLION)},
    {"--max-streams", "HANOI_MAX_STREAMS", "256", "most bodies over 256 KiB at once; more get 503",
     NUMBER(api.max_streams, 1, MILLION)},
    {"--timeout", "HANOI_TIMEOUT", "30", "seconds for headers, or for a transfer with no progress",
     NUMBER(http.timeout, 1, DAY)},
    {"--idle-timeout", "HANOI_IDLE_TIMEOUT", "75", "seconds between a connection's requests",
     NUMBER(http.idle_timeout, 1, DAY)},
    {"--chunk-above", "HANOI_CHUNK_ABOVE", "never", "bytes above which a body is sent in chunks",
     NUMBER(http.chunk_above, 0, INT64_MAX)},
    {"--drain", "HANOI_DRAIN", "8", "seconds that responses get to finish after SIGTERM",
     NUMBER(drain, 0, DAY)},
    {"--cors-origins", "HANOI_CORS_ORIGINS", "*", "origins that may read answers, or none",
     TEXT(http.cors_origins, cors_setting_is_valid,
          "*, none, or up to 8 KiB of origins such as https://example.com, with commas between")},
    {"--log-level", "HANOI_LOG_LEVEL", "info",
     "info logs every request, warn the 503s and 500s, error the 500s",
     TEXT(log_level, log_level_is_valid, "info, warn or error")},
};

enum { SETTING_COUNT = COUNT_OF(SETTINGS) };

static bool read_number(const setting *row, span text, uint64_t *number) {
    if (span_digits(text) == 0 && span_is_any_case(text, row->initial)) {
        *number = span_is_any_case(text, "auto") ? MIN(cpus_available(), MAX_AUTO_THREADS)
                                                 : SETTING_NEVER;
        return true;
    }
    return span_number(text, number) && *number >= row->min && *number <= row->max;
}

/* `given` is the flag's value, or NULL. */
static bool assign(settings *out, const setting *row, const char *given) {
    const char *variable = getenv(row->variable), *source = given ? row->flag : row->variable;
    const char *value = given ? given : variable && *variable ? variable : row->initial;
    void *place = (char *)out + row->offset;
    if (row->is_valid) {
        *(const char **)place = value;
        return row->is_valid(value) ||
               output_error("%s must be %s, not \"%.256s\"", source, row->expected, value);
    }
    return read_number(row, span_trim(span_of(value)), place) ||
           output_error("%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.256s\"",
                        source, row->min, row->max, value);
}

mode settings_read(settings *out, char **words) {
    enum { VERSION = SETTING_COUNT, HEALTHCHECK };
    flag flags[] = {[VERSION] = {"--version", .kind = FLAG_SWITCH},
                    [HEALTHCHECK] = {"--healthcheck", .kind = FLAG_SWITCH}};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        flags[i].name = SETTINGS[i].flag;
    }
    flags_result result = flags_read(flags, COUNT_OF(flags), words);
    if (result != FLAGS_READ) {
        return result == FLAGS_ASK_HELP ? MODE_HELP : MODE_REFUSED;
    }
    if (*words) {
        output_error("%.256s has no flag before it, and a command must come first", *words);
        return MODE_REFUSED;
    }
    if (flags[VERSION].value) {
        return MODE_VERSION;
    }
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (!assign(out, &SETTINGS[i], flags[i].value)) {
            return MODE_REFUSED;
        }
    }
    return flags[HEALTHCHECK].value ? MODE_HEALTHCHECK : MODE_SERVE;
}

void settings_help(builder *out) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const setting *row = &SETTINGS[i];
        builder_printf(out, "  %-18s %s\n  %-18s (%s, default %s)\n", row->flag, row->help, "",
                       row->variable, row->initial);
    }
}

static json_t *value_json(const settings *chosen, const setting *row) {
    const void *place = (const char *)chosen + row->offset;
    if (row->is_valid) {
        return json_string(*(const char *const *)place);
    }
    uint64_t number = *(const uint64_t *)place;
    return number == SETTING_NEVER ? json_string("never") : json_integer((json_int_t)number);
}

json_t *settings_json(const settings *chosen) {
    jsontext_member members[SETTING_COUNT];
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const char *path = SETTINGS[i].member, *dot = strchr(path, '.');
        members[i] = (jsontext_member){dot ? dot + 1 : path, value_json(chosen, &SETTINGS[i])};
    }
    return jsontext_object(members, SETTING_COUNT);
}
