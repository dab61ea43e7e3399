/* The command line, beside the server whose answers it must give. */
#include "server/verdict/remedy.h"
#include "tests/support/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const struct {
    const char *arguments, *target, *input;
    int status;
} COMMANDS[] = {
    {"solve 15 --format jungol", "/solve?n=15&format=jungol", NULL, 0},
    {"solve --offset=5 --limit 3 64", "/solve?n=64&offset=5&limit=3", NULL, 0},
    {"solve 0 --format english", "/solve?n=0&format=english", NULL, 0},
    {"count 64 --pegs 4", "/count?n=64&pegs=4", NULL, 0},
    {"count --pegs 4 --start 1324132", "/count?pegs=4&start=1324132", NULL, 0},
    {"state --start 231 --to 3", "/state?start=231&to=3", NULL, 0},
    {"state 2 --calls --step 1", "/state?n=2&calls=true&step=1", NULL, 0},
    {"random 5 --seed 7 --moves 12", "/random?n=5&seed=7&moves=12", NULL, 0},
    {"verify 1", "/verify?n=1", "[[1,3]]", 0},
    {"verify --n 1 --format baekjoon", "/verify?n=1&format=baekjoon", "2\n1 2\n2 3\n", 1},
    {"verify 2", "/verify?n=2", "[[2,2]]", 1},
    {"verify --pegs 9 --start 2222222222221 --goal 2222222222223",
     "/verify?pegs=9&start=2222222222221&goal=2222222222223", "[[1,3]]", 0},
};

START_TEST(a_command_prints_the_body_that_http_gives) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *target = COMMANDS[i].target, *input = COMMANDS[i].input;
        response answer = input ? post(target, span_of(input)) : get(target);
        run result = run_program(COMMANDS[i].arguments, input);
        ck_assert_msg(result.status == COMMANDS[i].status, "%s: %s", target, result.errors);
        ck_assert(strcmp(result.output, answer.body.data) == 0);
        ck_assert_str_eq(result.errors, "");
    }
}
END_TEST

START_TEST(a_refused_answer_prints_its_problem_only_as_json) {
    const char *cut_off = "[[1,2],[1,";
    run result = run_program("verify 2 --format json", cut_off);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.output, post("/verify?n=2&format=json", span_of(cut_off)).body.data);
    ASSERT_HAS(result.output, "\"played\":\"1\",\"position\":\"21\"");
    ASSERT_HAS(result.errors, "cut short");
    ck_assert_str_eq(run_program("verify 2 --format json --report Text", cut_off).output, "");
    const char *one_line = run_program("verify 2 --format baekjoon", "31 21 32 3").output;
    ck_assert(strstr(one_line, "all one line") && !strstr(one_line, "curl"));
}
END_TEST

START_TEST(bad_arguments_are_named) {
    const char *const mistakes[][2] = {
        {"solve 3 --to", "--to needs a value"},
        {"solve -n 3", "unknown flag -n"},
        {"solve 3 -to 2", "unknown flag -to"},
        {"solve 3 --quiet", "unknown flag --quiet"},
        {"solve 3 --port 80", "unknown flag --port"},
        {"count 3 --format json", "unknown flag --format"},
        {"count 3 --limit=", "unknown flag --limit"},
        {"verify 3 bad.txt --v", "unknown flag --v;"},
        {"verify 3 bad.txt --version", "unknown flag --version"},
        {"verify 3 bad.txt --he", "unknown flag --he;"},
        {"solve 3 --form json", "unknown flag --form;"},
        {"solve 3 --formats json", "unknown flag --formats"},
        {"solve 3 --PEGS 4", "unknown flag --PEGS"},
        {"solve 3 --_t 1", "unknown flag --_t"},
        {"random --seed --moves 3", "--seed needs a value"},
        {"state 2 --calls yes", "yes has no flag"},
        {"state 2 --calls=yes", "--calls must be"},
        {"--port 0 count 3", "a command must come first"},
        {"--verbose --port 80", "unknown flag --verbose"},
        {"sovle 3 --pegs 4", "unknown command sovle"},
        {"--pegs 4", "unknown flag --pegs"},
        {"solve 3 --healthcheck", "unknown flag --healthcheck"},
        {"solve -- -1", "--n must be"},
        {"state 1 --step 2", "--step must be"},
        {"random 1 --moves 2", "--moves must be"},
        {"solve 3 --from 1 --start 111", "--from or --start"},
        {"verify 3 답.txt", "Cannot read 답.txt: No such file"},
        {"verify 3 /", "Cannot read /: Is a directory"},
        {"verify 3 a b c d e", "b has no flag"},
        {"solve 3 \x1B[0m", "%1B[0m has no flag"},
        {"verify 3 a\xC2\x9B"
         "2J",
         "Cannot read a%C2%9B2J:"},
        {"verify 3 답\xE2\x80\xAE\xFF\r", "Cannot read 답%E2%80%AE%FF%0D:"},
        {"s\xC2\x9B", "unknown command s%C2%9B;"},
        {"solve --\xC2\x9B", "unknown flag --%C2%9B;"},
        {"--port \xC2\x9B", "not \"%C2%9B\""},
        {text_of("solve --%s", repeat("x", 20000)), "x; --help lists"},
        {"health", "unknown command health"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        run result = run_program(mistakes[i][0], NULL);
        ck_assert_int_eq(result.status, 2);
        ASSERT_HAS(result.errors, mistakes[i][1]);
        ck_assert_str_eq(result.output, "");
    }
}
END_TEST

static const char *const SPELLINGS[][2] = {
    {"count 3 --pegs 4", "count --pegs=4 --n 3"},
    {"count 3 --pegs 4", "count --pegs 4 -- 3"},
    {"count 3 --pegs 4", "count 2 --pegs 5 --pegs 4 --n 3"},
    {"count 3 --pegs 4", "count 3 --pegs 4 --rules= --n="},
    {"state 2 --step 1 --calls=true", "state 2 --calls --step 1"},
    {"state 2 --step 1 --calls=true", "state --step 1 --calls 2"},
    {"state 2 --step 1 --calls=true", "state 2 --calls true --step 1"},
    {"state 2", "state --calls false 2"},
    {"solve 1 --template=--{from}-{to}", "solve 1 --template --{from}-{to}"},
    {"random 9 --seed=-7", "random 9 --seed -7"},
    {"--help", "-h"},
    {"--help", "--help --port 80"},
    {"solve --help", "solve -h --to"},
    {"verify 1", "verify 1 -"},
};

START_TEST(spellings_of_one_command_agree) {
    run plain = run_program(SPELLINGS[_i][0], "[[1,3]]");
    run other = run_program(SPELLINGS[_i][1], "[[1,3]]");
    ck_assert_msg(plain.status == 0 && other.status == 0, "%s", other.errors);
    ck_assert(strcmp(plain.output, other.output) == 0);
}
END_TEST

START_TEST(verify_reads_a_named_file) {
    int file = memfd_create("moves", 0);
    ck_assert_int_eq(write(file, "[[1,3]]", 7), 7);
    const char *arguments = text_of(_i ? "verify /dev/fd/%d --n 1" : "verify 1 /dev/fd/%d", file);
    ASSERT_HAS(run_program(arguments, "[[1,2]]").output, "optimal");
}
END_TEST

static const char *const ADVISED[] = {"count", "count 3 --from 3", "solve 64",
                                      "solve 64 --offset 7 --limit 999999999999999999"};

START_TEST(advice_works_when_pasted) {
    run refused = run_program(ADVISED[_i], NULL);
    ck_assert_int_eq(refused.status, 2);
    ck_assert_ptr_null(strchr(refused.errors, '?'));
    const char *advice = strstr(refused.errors, " --");
    ck_assert_ptr_nonnull(advice);
    const char *pasted = text_of("%s%.*s", ADVISED[_i], (int)strcspn(advice, ".\n"), advice);
    ck_assert_int_eq(run_program(pasted, NULL).status, 0);
}
END_TEST

static const char *parameters_advised(const verdict_remedy *remedy, parameter_syntax syntax) {
    char advice[256];
    builder out = builder_over(advice, sizeof advice);
    remedy_advise(remedy, &(request){.syntax = syntax}, &out);
    return text_of("%s", advice + strlen("If so, use "));
}

START_TEST(a_remedy_survives_a_shell_and_a_url) {
    const char *template = "{from}'s \"$x\" & 50%+#\\ → {to}";
    verdict_remedy remedy = {"If so"};
    remedy_add(&remedy, "template", template);
    remedy_add(&remedy, "labels", "a,b c,d");
    const char *flags = parameters_advised(&remedy, SYNTAX_FLAGS);
    const char *query = parameters_advised(&remedy, SYNTAX_QUERY);
    const char *wanted = "a's \"$x\" & 50%+#\\ → d\n";
    ck_assert_str_eq(get(text_of("/solve?n=1&%s", query)).body.data, wanted);
    /* NOLINTNEXTLINE(cert-env33-c): the shell is what is being asked */
    FILE *shell = popen(text_of("\"$HANOID\" solve 1 %s", flags), "r");
    ck_assert_str_eq(raw_read(fileno(shell), NULL).data, wanted);
    ck_assert_int_eq(pclose(shell), 0);
}
END_TEST

static const struct {
    const char *flags, *term, *no_colour, *start;
} TERMINALS[] = {
    {"verify 1", "xterm", "", "\x1B[32mRight.\x1B[0m Solved"},
    {"verify 1", "xterm", "1", "Right. Solved"},
    {"verify 1", "dumb", "", "Right. Solved"},
    {"verify 1", "", "", "Right. Solved"},
    {"verify 1 --report json", "xterm", "", "{\"verdict\""},
    {"random 1 --seed \xE2\x80\xAEz\xC2\x9B", "xterm", "", "{\"seed\":\"z\","},
};

START_TEST(a_terminal_gets_the_report_and_only_the_codes_that_it_takes) {
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    setenv("TERM", TERMINALS[_i].term, 1);
    setenv("NO_COLOR", TERMINALS[_i].no_colour, 1);
    span body = span_of("A\xE2\x80\xAE"
                        "-C\n");
    int terminal = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    ck_assert_int_eq(run_into(TERMINALS[_i].flags, body, terminal).status, 0);
    const char *shown = raw_read(screen, "\n").data;
    ck_assert_ptr_eq(strstr(shown, TERMINALS[_i].start), shown);
    ck_assert_ptr_null(strstr(shown, "\xE2\x80\xAE"));
}
END_TEST

/* Returns once the process waits for something, or has ended. */
static void await_sleep(pid_t id) {
    for (char state = 'R'; state != 'S' && state != 'Z'; usleep(1000)) {
        FILE *file = fopen(text_of("/proc/%d/stat", id), "re");
        ck_assert(file && fscanf(file, "%*s %*s %c", &state) == 1 && fclose(file) == 0);
    }
}

START_TEST(non_blocking_pipes_are_waited_for) {
    int moves[2], verdict[2];
    ck_assert(pipe2(moves, O_CLOEXEC | O_NONBLOCK) == 0 && pipe2(verdict, O_CLOEXEC) == 0);
    const char *solve = "solve 16", *verify = "verify 16";
    pid_t first = _i ? spawn(solve, STDIN_FILENO, moves[1], STDERR_FILENO)
                     : spawn(verify, moves[0], verdict[1], STDERR_FILENO);
    await_sleep(first);
    pid_t second = _i ? spawn(verify, moves[0], verdict[1], STDERR_FILENO)
                      : spawn(solve, STDIN_FILENO, moves[1], STDERR_FILENO);
    close(moves[0]);
    close(moves[1]);
    ck_assert_int_eq(exit_status(first), 0);
    ck_assert_int_eq(exit_status(second), 0);
}
END_TEST

START_TEST(help_lists_the_commands_and_each_ones_flags) {
    ASSERT_HAS(run_program("--help", NULL).output, "\n  verify ");
    run help = run_program("solve 3 --help", NULL);
    ck_assert_int_eq(help.status, 0);
    ASSERT_HAS(help.output, "--limit");
    ck_assert_ptr_null(strstr(help.output, "--step"));
}
END_TEST

static const char *const WRITERS[] = {"--help", "solve --help", "count 3", "solve 20"};

START_TEST(a_failed_write_is_reported) {
    run result = run_into(WRITERS[_i], span_of(""), open("/dev/full", O_WRONLY));
    ck_assert_int_eq(result.status, _i ? 2 : 1);
    ASSERT_HAS(result.errors, "No space left");
}
END_TEST

START_TEST(fifty_disks_start_at_once_and_end_quietly_with_their_reader) {
    int ends[2], errors[2];
    ck_assert(pipe2(ends, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0);
    ck_assert(signal(SIGPIPE, _i ? SIG_IGN : SIG_DFL) != SIG_ERR);
    pid_t id = spawn("solve 50", STDIN_FILENO, ends[1], errors[1]);
    close(errors[1]);
    raw_read(ends[0], "[[1,2],[1,3],[2,3],");
    close(ends[0]);
    ck_assert_int_eq(exit_status(id), 128 + SIGPIPE);
    ck_assert_uint_eq(raw_read(errors[0], NULL).size, 0);
}
END_TEST

START_TEST(the_search_has_its_highest_bound) {
    ASSERT_HAS(
        run_program("count --pegs 4 --start 2222222222221 --goal 2222222222223", NULL).output,
        "\"1\"");
    ASSERT_HAS(run_program("count 16 --pegs 4 --rules star", NULL).errors, "at most 15 disks");
}
END_TEST

START_TEST(an_upload_has_no_limit) {
    const char *padded = text_of("[]%s", repeat(repeat(" ", 1 << 10), 65 << 10));
    ASSERT_HAS(run_program("verify 0", padded).output, "optimal");
}
END_TEST

TESTS(http) {
    TCase *served = add_served_case(suite, "command");
    tcase_add_test(served, a_command_prints_the_body_that_http_gives);
    tcase_add_test(served, a_refused_answer_prints_its_problem_only_as_json);
    tcase_add_test(served, a_remedy_survives_a_shell_and_a_url);
    TCase *cases = add_case(suite, "command");
    tcase_add_test(cases, bad_arguments_are_named);
    tcase_add_test(cases, help_lists_the_commands_and_each_ones_flags);
    tcase_add_loop_test(cases, spellings_of_one_command_agree, 0, COUNT_OF(SPELLINGS));
    tcase_add_loop_test(cases, verify_reads_a_named_file, 0, 2);
    tcase_add_loop_test(cases, advice_works_when_pasted, 0, COUNT_OF(ADVISED));
    ADD_ROWS(cases, a_terminal_gets_the_report_and_only_the_codes_that_it_takes, TERMINALS);
    tcase_add_loop_test(cases, non_blocking_pipes_are_waited_for, 0, 2);
    tcase_add_loop_test(cases, a_failed_write_is_reported, 0, COUNT_OF(WRITERS));
    tcase_add_loop_test(cases, fifty_disks_start_at_once_and_end_quietly_with_their_reader, 0, 2);
    tcase_add_test(cases, the_search_has_its_highest_bound);
    tcase_add_test(cases, an_upload_has_no_limit);
}
