#include "server/command.h"

#include "core/write/window.h"
#include "server/api/api.h"
#include "server/api/query.h"
#include "server/flags.h"
#include "server/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER = 128 * 1024 };

static const route *find(const char *word) {
    for (const route *row = ROUTES; row->path; row++) {
        if (row->takes && strcmp(word, row->path + 1) == 0) {
            return row;
        }
    }
    return NULL;
}

void command_list(builder *out) {
    for (const route *row = ROUTES; row->path; row++) {
        if (row->takes) {
            builder_printf(out, "  %-18s %s\n", row->path + 1, row->summary);
        }
    }
}

static bool print_help(const route *row) {
    char text[4096];
    builder out = builder_over(text, sizeof text);
    builder_printf(&out, "Usage: hanoid %s [N]%s [FLAG VALUE]...\nTo %s.\n\n", row->path + 1,
                   row->begin ? " [FILE]" : "", row->summary);
    query_help(row->takes, &out);
    return output_print(span_of(text));
}

static void give_default(flag *named, const char *value) {
    if (named->name && span_of(named->value).size == 0) {
        named->value = value;
    }
}

/* The words with no flag before them are N and then, if the route takes an upload, a file. */
static bool read_words(const route *row, char **words, flag *flags, const char **file) {
    span first = span_trim(span_of(*words));
    if (*words && (!row->begin || span_digits(first) == first.size)) {
        give_default(&flags[PARAMETER_N], *words++);
    }
    *file = row->begin && *words ? *words++ : "-";
    return !*words ||
           output_error("%.256s has no flag before it; --help shows what may stand alone.", *words);
}

static bool read_upload(const char *file, const upload *sink) {
    bool is_named = strcmp(file, "-") != 0;
    int input = is_named ? open(file, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    char buffer[BUFFER];
    ssize_t size = -1;
    while (input >= 0 && (size = read(input, buffer, sizeof buffer)) != 0) {
        if (size > 0 ? !sink->write(sink->state, (span){buffer, (size_t)size})
                     : errno != EAGAIN || poll(&(struct pollfd){input, POLLIN, 0}, 1, -1) < 0) {
            break;
        }
    }
    if (size < 0) {
        output_error("Cannot read %.256s: %s.", is_named ? file : "standard input",
                     strerror(errno));
    }
    if (is_named && input >= 0) {
        close(input);
    }
    return size >= 0;
}

/* A verdict quotes its input, and JSON leaves a change of direction there unescaped. */
static bool print_json_safely(span json) {
    char text[REPLY_MAX_TEXT + 1];
    builder shown = builder_over(text, sizeof text);
    builder_add_printable(&shown, json);
    builder_add(&shown, "\n");
    return output_print(span_of(text));
}

static bool print_body(reply *out, bool is_terminal) {
    const reply_body *source = &out->body;
    if (!source->read) {
        bool is_json = strcmp(out->content_type, "application/json") == 0 ||
                       strcmp(out->content_type, "application/problem+json") == 0;
        return is_terminal && is_json ? print_json_safely(source->start)
                                      : output_print(source->start);
    }
    char buffer[BUFFER];
    ssize_t size;
    while ((size = source->read(source->state, buffer, sizeof buffer)) > 0) {
        if (!output_print((span){buffer, (size_t)size})) {
            return false;
        }
    }
    return size == 0 || problem_no_memory(&out->problem);
}

static bool terminal_takes_colour(void) {
    span kind = span_of(getenv("TERM"));
    return kind.size > 0 && !span_is_any_case(kind, "dumb") &&
           span_of(getenv("NO_COLOR")).size == 0;
}

static bool asks_for_text(const flag *flags) {
    return span_is_any_case(span_trim(span_of(flags[PARAMETER_REPORT].value)), "text");
}

static int answer(const route *row, flag *flags, const char *file) {
    api shared = {0};
    atomic_bool never = false;
    request asked = {&shared, row, row->method, row->path, SYNTAX_FLAGS, .stop = &never};
    bool is_terminal = isatty(STDOUT_FILENO);
    if (is_terminal) {
        give_default(&flags[PARAMETER_REPORT], "text");
        asked.has_colour = terminal_takes_colour();
    }
    for (const flag *each = flags; each < flags + PARAMETER_COUNT; each++) {
        if (each->value) {
            asked.arguments[asked.argument_count++] =
                (argument){span_of(each->name + strlen("--")), span_of(each->value)};
        }
    }
    reply out;
    reply_init(&out);
    bool is_done =
        (api_init(&shared, (api_limits){WINDOW_MAX_MOVES, 1, HANOI_MAX_POSITIONS}) ||
         problem_no_memory(&out.problem)) &&
        (!row->begin || (row->begin(&asked, &out) && read_upload(file, &asked.upload))) &&
        row->answer(&asked, &out) && print_body(&out, is_terminal);
    if (out.problem.code != PROBLEM_NONE) {
        output_error("%s", problem_detail(&out.problem));
    }
    /* A script that reads verdicts also needs to know how far a refused answer came. */
    if (out.problem.code == PROBLEM_MALFORMED_BODY && !asks_for_text(flags)) {
        reply_explain(&out);
        print_body(&out, is_terminal);
    }
    int status = is_done ? out.exit_status : EXIT_PROBLEM;
    reply_clear(&out);
    request_clear(&asked);
    api_clear(&shared);
    return status;
}

static void leave(int signal) {
    _exit(EXIT_BY_SIGNAL + signal);
}

int command_run(char **words) {
    if (getpid() == 1) { /* in a container, where signals have no default action */
        (void)signal(SIGINT, leave);
        (void)signal(SIGTERM, leave);
    }
    const route *row = find(*words);
    if (!row) {
        output_error("unknown command %.256s; --help lists the commands", *words);
        return EXIT_PROBLEM;
    }
    flag flags[PARAMETER_COUNT] = {[PARAMETER_CALLS].kind = FLAG_BOOLEAN};
    for (parameter each = 0; each < PARAMETER_COUNT; each++) {
        flags[each].name = row->takes & 1U << each ? query_flag(each) : NULL;
    }
    flags_result result = flags_read(flags, PARAMETER_COUNT, ++words);
    if (result == FLAGS_ASK_HELP) {
        return print_help(row) ? 0 : EXIT_PROBLEM;
    }
    const char *file;
    return result == FLAGS_READ && read_words(row, words, flags, &file) ? answer(row, flags, file)
                                                                        : EXIT_PROBLEM;
}
