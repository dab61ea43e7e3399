#include "server/api/version.h"
#include "server/command.h"
#include "server/healthcheck.h"
#include "server/service.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>

enum { EXIT_FAILED = 1, EXIT_USAGE = 2, MEGABYTE = 1 << 20 };

static int fail(int status, const char *reason) {
    (void)fprintf(stderr, "hanoid: %s\n", reason);
    return status;
}

static int print(const char *text) {
    return fputs(text, stdout) == EOF || fflush(stdout) == EOF ? EXIT_FAILED : 0;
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

static int serve(const settings *chosen, builder *error) {
    sigset_t stop;
    if (!block_signals(&stop)) {
        return fail(EXIT_FAILED, "cannot set up signals");
    }
    /* Send buffers come and go with each response: reuse them, rather than fault in new pages.
     * Each would also make glibc merge its fast bins, so those cost more than they save. These
     * are hints, which another allocator may refuse. */
    (void)mallopt(M_MXFAST, 0);
    (void)mallopt(M_MMAP_THRESHOLD, 2 * MEGABYTE);
    (void)mallopt(M_TRIM_THRESHOLD, 16 * MEGABYTE);

    service *running = service_start(chosen, error);
    if (!running) {
        return fail(EXIT_FAILED, error->data);
    }
    int received;
    int failure = sigwait(&stop, &received);
    service_stop(running, &stop);
    return failure ? fail(EXIT_FAILED, "cannot wait for a signal") : 0;
}

int main(int argc, char **argv) {
    json_object_seed(0); /* before threads start */
    const route *subcommand = argc > 1 ? command_find(argv[1]) : NULL;
    if (subcommand) {
        return command_run(subcommand, argv + 2);
    }
    char text[4096];
    builder message = builder_over(text, sizeof text);
    settings chosen;
    switch (settings_read(&chosen, argc, argv, &message)) {
    case MODE_SERVE:
        return serve(&chosen, &message);
    case MODE_HELP:
        builder_add(&message, "Usage: hanoid COMMAND [N] [FLAG VALUE]...\n"
                              "Answers one question. hanoid COMMAND --help lists its flags.\n\n");
        command_list(&message);
        builder_add(&message, "\nUsage: hanoid [FLAG VALUE]...\nServes Tower of Hanoi solutions "
                              "over HTTP. A flag wins over its variable.\n\n");
        settings_help(&message);
        return print(text);
    case MODE_VERSION:
        return print("hanoid " HANOID_VERSION "\n");
    case MODE_HEALTHCHECK:
        return healthcheck(&chosen.http, &message) ? 0 : fail(EXIT_FAILED, text);
    default:
        return fail(EXIT_USAGE, text);
    }
}
