/* Signals, and the drain that they start. */
#include "server/http/clock.h"
#include "tests/support/process.h"

#include <signal.h>
#include <unistd.h>

static void await_refusal(void) {
    for (int client, attempt = 0; (client = raw_connect()) >= 0; attempt++) {
        ck_assert_int_lt(attempt, 2000);
        close(client);
        usleep(5 * MILLISECOND);
    }
}

static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP};

START_TEST(a_signal_refuses_new_clients_and_lets_requests_finish) {
    ck_assert(signal(SIGHUP, SIG_DFL) != SIG_ERR);
    start_server("--drain 1000");
    int idle = raw_open(HEALTH), download = raw_open(GET_LINE("/solve?n=20") "\r\n");
    int upload = raw_open(POST_LINE("/verify?n=0") "Content-Length: 2\r\n\r\n[");
    raw_read(idle, HEALTHY);
    await_metric("hanoi_open_streams 1");
    await_metric("hanoi_open_connections 4");
    signal_server(SIGNALS[_i]);
    await_refusal();
    ck_assert_uint_eq(raw_read(idle, NULL).size, 0);
    raw_send(upload, "]");
    const char *verdict = raw_read(upload, NULL).data;
    ASSERT_HAS(verdict, "Connection: close");
    ASSERT_HAS(verdict, "optimal");
    ck_assert_uint_eq(strlen(strstr(raw_read(download, NULL).data, "[[")), 6291451);
    await_exit();
    ck_assert_str_eq(member(await_log("stopped"), "cut_requests"), "0");
}
END_TEST

START_TEST(a_drain_waits_for_bytes_that_the_kernel_still_holds) {
    start_server("--drain 1");
    raw_open(GET_LINE("/solve?n=15") "\r\n"); /* more than the client's buffer takes */
    await_log("n=15");
    signal_server(SIGTERM);
    await_exit();
    ASSERT_HAS(server_log(), "\"cutting\"");
}
END_TEST

START_TEST(responses_that_outlast_the_drain_are_visibly_cut) {
    start_server("--drain 1 --chunk-above 1000");
    int download = open_stream(ENDLESS);
    uint64_t began = clock_now();
    signal_server(SIGTERM);
    await_exit();
    ck_assert_uint_ge(clock_now() - began, SECOND);
    ck_assert(!span_has(raw_read(download, NULL), "\r\n0\r\n\r\n"));
    ck_assert_str_eq(member(await_log("n=32"), "ending"), "shutdown");
    ck_assert_str_eq(member(await_log("cutting"), "level"), "warn");
}
END_TEST

START_TEST(a_second_signal_ends_the_drain_and_the_log_says_what_was_cut) {
    start_server("--drain 1000");
    open_stream(ENDLESS);
    signal_server(SIGINT);
    ck_assert_str_eq(member(await_log("draining"), "connections"), "1");
    signal_server(SIGINT);
    await_exit();
    ck_assert_str_eq(member(await_log("stopped"), "cut_requests"), "1");
}
END_TEST

START_TEST(under_nohup_a_hangup_changes_nothing) {
    ck_assert(signal(SIGHUP, SIG_IGN) != SIG_ERR);
    start_default_server();
    signal_server(SIGHUP);
    usleep(100 * MILLISECOND);
    ck_assert_int_eq(get("/health").status, 200);
}
END_TEST

TESTS(http) {
    TCase *cases = add_unserved_case(suite, "stop");
    ADD_ROWS(cases, a_signal_refuses_new_clients_and_lets_requests_finish, SIGNALS);
    tcase_add_test(cases, responses_that_outlast_the_drain_are_visibly_cut);
    tcase_add_test(cases, a_second_signal_ends_the_drain_and_the_log_says_what_was_cut);
    tcase_add_test(cases, under_nohup_a_hangup_changes_nothing);

    cases = add_unserved_case(suite, "stop");
    tcase_set_tags(cases, "TCP_INFO");
    tcase_add_test(cases, a_drain_waits_for_bytes_that_the_kernel_still_holds);
}
