/* The command line, beside the server whose answers it must give. */
#include "tests/support/process.h"

#include <fcntl.h>
#include <signal.h>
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
    {"random 5 --seed 7 --moves 12", "/random?n=5&seed=7&moves=12", NULL, 0},
    {"verify 1", "/verify?n=1", "[[1,3]]", 0},
    {"verify --n 1 --format baekjoon", "/verify?n=1&format=baekjoon", "2\n1 2\n2 3\n", 1},
    {"verify 2", "/verify?n=2", "[[2,3]]", 1},
    {"verify --pegs 9 --start 2222222222221 --goal 2222222222223",
     "/verify?pegs=9&start=2222222222221&goal=2222222222223", "[[1,3]]", 0},
    {"verify 2", "/verify?n=2", "[[1,", 2},
    {"verify", "/verify", "[]", 2},
    {"solve -1", "/solve?n=-1", NULL, 2},
    {"count 3 --format json", "/count?n=3&format=json", NULL, 2},
    {"solve 3 --n 4", "/solve?n=3&n=4", NULL, 2},
};

START_TEST(a_command_prints_the_body_or_the_detail_that_http_gives) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *target = COMMANDS[i].target, *input = COMMANDS[i].input;
        response answer = input ? post(target, span_of(input)) : get(target);
        run result = run_program(COMMANDS[i].arguments, input);
        bool failed = COMMANDS[i].status == 2;
        ck_assert_msg(result.status == COMMANDS[i].status, "%s: %s", target, result.errors);
        ck_assert(strcmp(result.output, failed ? "" : answer.body.data) == 0);
        ck_assert_str_eq(result.errors,
                         failed ? text_of("hanoid: %s\n", member(answer, "detail")) : "");
    }
}
END_TEST

START_TEST(bad_arguments_are_named) {
    const char *const faults[][2] = {
        {"solve 3 --to", "--to needs a value"},
        {"solve -n 3", "-n is no flag"},
        {"solve 3 -to 2", "-to is no flag"},
        {"verify 3 answer.txt", "answer.txt has no flag"},
        {"solve 3 \x1B[0m", "%1B[0m has no flag"},
        {text_of("solve %s", repeat("--_=1 ", 65)), "one flag too many"},
        {"health", "unknown flag health"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        run result = run_program(faults[i][0], NULL);
        ck_assert_int_eq(result.status, 2);
        ASSERT_HAS(result.errors, faults[i][1]);
    }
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

START_TEST(a_failed_write_exits_with_2) {
    run result = run_into(_i ? "solve 20" : "count 3", span_of(""), open("/dev/full", O_WRONLY));
    ck_assert_int_eq(result.status, 2);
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
    const char *padded = text_of("[%s]", repeat(repeat(" ", 1 << 10), 65 << 10));
    ASSERT_HAS(run_program("verify 0", padded).output, "optimal");
}
END_TEST

TESTS(http) {
    tcase_add_test(add_served_case(suite, "command"),
                   a_command_prints_the_body_or_the_detail_that_http_gives);
    TCase *cases = add_case(suite, "command");
    tcase_add_test(cases, bad_arguments_are_named);
    tcase_add_test(cases, help_lists_the_commands_and_each_ones_flags);
    tcase_add_loop_test(cases, a_failed_write_exits_with_2, 0, 2);
    tcase_add_loop_test(cases, fifty_disks_start_at_once_and_end_quietly_with_their_reader, 0, 2);
    tcase_add_test(cases, the_search_has_its_highest_bound);
    tcase_add_test(cases, an_upload_has_no_limit);
}
