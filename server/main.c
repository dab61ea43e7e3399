/* The program: it runs a command, checks a server's health, or serves until a signal comes. */
#include "server/command.h"
#include "server/http/socket.h"
#include "server/output.h"
#include "server/service.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20 };

/* A client for /health, since the image holds no other program that could ask. */
static bool healthcheck(const http_settings *chosen) {
    static const char REQUEST[] = "GET /health HTTP/1.1\r\nHost: localhost\r\n"
                                  "Connection: close\r\n\r\n";
    static const char HEALTHY[] = "HTTP/1.1 200 ";
    char response[1024] = ""; /* room for all of it, so that closing does not reset */
    int probe = socket_connect(chosen->host, (uint16_t)chosen->port);
    bool answered = probe >= 0 && send(probe, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0 &&
                    recv(probe, response, sizeof response, MSG_WAITALL) >= 0;
    bool healthy = strncmp(response, HEALTHY, strlen(HEALTHY)) == 0;
    if (!healthy) {
        output_error("port %u is not healthy: %s", (unsigned)chosen->port,
                     answered ? "/health did not answer 200" : strerror(errno));
    }
    if (probe >= 0) {
        close(probe);
    }
    return healthy;
}

/* The signals are blocked before any thread starts, so that only sigwait sees them. That works as
 * process 1 too, which gets no default action. Under nohup, SIGHUP stays ignored. */
static bool block_signals(sigset_t *stop) {
    struct sigaction hangup;
    return sigemptyset(stop) == 0 && sigaddset(stop, SIGTERM) == 0 &&
           sigaddset(stop, SIGINT) == 0 && sigaction(SIGHUP, NULL, &hangup) == 0 &&
           (hangup.sa_handler == SIG_IGN || sigaddset(stop, SIGHUP) == 0) &&
           sigprocmask(SIG_BLOCK, stop, NULL) == 0 && signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

static bool serve(const settings *chosen) {
    sigset_t stop;
    if (!block_signals(&stop)) {
        return output_error("cannot set up signals");
    }
    /* Send buffers come and go with each response: reuse them, rather than map new pages.
     * Each would also make glibc merge its fast bins, so those cost more than they save. These
     * are hints, which another allocator may refuse. */
    (void)mallopt(M_MXFAST, 0);
    (void)mallopt(M_MMAP_THRESHOLD, 2 * MEGABYTE);
    (void)mallopt(M_TRIM_THRESHOLD, 16 * MEGABYTE);

    service *running = service_start(*chosen);
    if (!running) {
        return false;
    }
    int received;
    int failure = sigwait(&stop, &received);
    service_stop(running, &stop);
    return !failure || output_error("cannot wait for a signal");
}

static bool print_help(void) {
    char text[4096];
    builder out = builder_over(text, sizeof text);
    builder_add(&out, "Usage: hanoid COMMAND [N] [FLAG VALUE]...\n"
                      "Answers one question. hanoid COMMAND --help lists its flags.\n\n");
    command_list(&out);
    builder_add(&out,
                "\nUsage: hanoid [FLAG VALUE]...\n"
                "Serves Tower of Hanoi solutions over HTTP. A flag wins over its variable.\n\n");
    settings_help(&out);
    builder_add(&out, "  --help             show this text\n"
                      "  --version          show the version\n"
                      "  --healthcheck      ask the configured port for /health; exit 0 or 1\n");
    return output_print(span_of(text));
}

int main(int argc, char **argv) {
    json_object_seed(0); /* before threads start */
    char **words = argv + (argc > 0);
    if (*words && **words != '-') {
        return command_run(words);
    }
    settings chosen;
    switch (settings_read(&chosen, words)) {
    case MODE_SERVE:
        return serve(&chosen) ? 0 : EXIT_FAILED;
    case MODE_HEALTHCHECK:
        return healthcheck(&chosen.http) ? 0 : EXIT_FAILED;
    case MODE_HELP:
        return print_help() ? 0 : EXIT_FAILED;
    case MODE_VERSION:
        return output_print(span_of("hanoid " HANOID_VERSION "\n")) ? 0 : EXIT_FAILED;
    default:
        return EXIT_PROBLEM;
    }
}
