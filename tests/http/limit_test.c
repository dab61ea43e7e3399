/* Slow, stalled, vanishing and numerous clients. */
#include "core/write/notation.h"
#include "server/http/clock.h"
#include "tests/support/process.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <unistd.h>

/* The one connection left is the one that asks. */
static void await_quiet(void) {
    await_metric("hanoi_open_connections 1");
    await_metric("hanoi_open_streams 0");
}

static const struct {
    bool after_a_request;
    const char *sent, *trickled;
} SLOW[] = {
    {false, "", ""},
    {false, "GET /", "x"},
    {false, GET_LINE("/health") "X-Slow: ", "x"},
    {true, "GET /", "x"},
    {true, GET_LINE("/health") "X-Slow: ", "x"},
    {false, POST_LINE("/verify?n=3") "Content-Length: 50\r\n\r\n[[1,3]", ""},
    {false, POST_LINE("/verify?n=3") "Content-Length: 5000\r\n\r\n[[1,3]", " "},
    {false, POST_LINE("/verify?n=3") "Transfer-Encoding: chunked\r\n\r\n", "1\r\n \r\n"},
};

START_TEST(slow_headers_and_trickling_uploads_are_closed_after_the_timeout) {
    start_server("--timeout 1 --idle-timeout 1000");
    uint64_t began = clock_now();
    int client = SLOW[_i].after_a_request ? raw_open(HEALTH) : raw_connect();
    if (SLOW[_i].after_a_request) {
        raw_read(client, HEALTHY);
    }
    raw_send(client, SLOW[_i].sent);
    for (int round = 0; !raw_wait(client, 100); round++) {
        ck_assert_int_lt(round, 100);
        (void)!write(client, SLOW[_i].trickled, strlen(SLOW[_i].trickled));
    }
    ck_assert_uint_eq(raw_read(client, NULL).size, 0);
    ck_assert_uint_ge(clock_now() - began, SECOND - 50 * MILLISECOND);
    await_quiet();
}
END_TEST

START_TEST(an_idle_connection_has_its_own_timeout) {
    start_server("--timeout 1 --idle-timeout 3");
    int client = raw_open(HEALTH);
    raw_read(client, HEALTHY);
    ck_assert(!raw_wait(client, 1600));
    ck_assert_uint_eq(raw_read(client, NULL).size, 0);
    await_quiet();
}
END_TEST

START_TEST(a_stalled_reader_is_cut_and_gives_its_slot_back) {
    start_server("--timeout 1 --max-streams 1");
    open_stream(_i ? GET_LINE("/solve?n=32") "Accept-Encoding: gzip\r\n\r\n" : ENDLESS);
    response line = await_log("n=32");
    ck_assert_str_eq(member(line, "ending"), "timeout");
    ck_assert_str_eq(member(line, "client_left"), "false");
    ck_assert_int_eq(get("/solve?n=17").status, 200);
    await_quiet();
}
END_TEST

START_TEST(a_stalled_reader_gains_nothing_by_sending) {
    start_server("--timeout 1");
    int client = open_stream(ENDLESS);
    for (int round = 0; write(client, "x", 1) == 1; round++) {
        ck_assert_int_lt(round, 100);
        usleep(100 * MILLISECOND);
    }
    ck_assert_str_eq(member(await_log("n=32"), "ending"), "timeout");
}
END_TEST

START_TEST(an_endless_chunk_size_line_is_cut_long_before_the_timeout) {
    start_server("--timeout 1000");
    int client = raw_open(POST_LINE("/verify?n=1") "Transfer-Encoding: chunked\r\n\r\n1;");
    raw_send(client, repeat("a", 60000));
    ck_assert_ptr_null(strstr(raw_read(client, NULL).data, "HTTP/1.1 200"));
    await_quiet();
}
END_TEST

START_TEST(slow_transfers_that_make_progress_go_on) {
    start_server("--timeout 1 --drain 0");
    int download = open_stream(ENDLESS);
    int upload = raw_open(POST_LINE("/verify?n=0") "Content-Length: 252\r\n\r\n[");
    for (int round = 0; round < 25; round++) {
        char part[32 * 1024];
        usleep(100 * MILLISECOND);
        ck_assert_int_gt(read(download, part, sizeof part), 0);
        raw_send(upload, repeat(" ", 10));
    }
    raw_send(upload, "]");
    raw_read(upload, "optimal");
    await_metric("hanoi_open_streams 1");
}
END_TEST

START_TEST(with_every_stream_slot_taken_small_answers_still_come) {
    start_server("--max-streams 70 --threads 1 --drain 0");
    int streams[70]; /* more than there are large buffers */
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        streams[i] = open_stream(ENDLESS);
    }
    response busy = get("/solve?n=16");
    assert_problem(busy, 503, "busy");
    ck_assert(header(busy, "Retry-After"));
    ck_assert_uint_eq(get("/solve?n=15").body.size, 196603);
    ck_assert_int_eq(get("/health").status, 200);
    ck_assert_int_eq(send_request("HEAD", "/solve?n=32", NULL).status, 200);
    ck_assert_int_eq(send_request("GET", "/solve?n=32", "If-None-Match: *").status, 304);
    ck_assert_int_eq(send_request("GET", "/solve?n=32", "Range: bytes=5-99").status, 206);
    close(streams[0]);
    await_metric("hanoi_open_streams 69");
    ck_assert_int_eq(get("/solve?n=16").status, 200);
}
END_TEST

/* gzip is slower to make than to read, so no socket fills, which would pass the turn by itself. */
START_TEST(long_bodies_on_one_worker_all_get_their_turns) {
    start_server("--threads 1 --drain 0");
    struct pollfd streams[12];
    size_t received[COUNT_OF(streams)] = {0}, least = 0, most = 0;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        int client = open_stream(GET_LINE("/solve?n=30&template={step}:{from}{to}") //
                                 "Accept-Encoding: gzip\r\n\r\n");
        streams[i] = (struct pollfd){client, POLLIN, 0};
    }
    while (least < 600000) {
        REQUIRE(most < least + 1000000 && poll(streams, COUNT_OF(streams), 20000) > 0,
                "one has %zu bytes, and another %zu", most, least);
        least = SIZE_MAX;
        for (size_t i = 0; i < COUNT_OF(streams); i++) {
            char part[65536];
            ssize_t size = streams[i].revents ? read(streams[i].fd, part, sizeof part) : 0;
            REQUIRE(size > 0 || !streams[i].revents, "one was cut");
            received[i] += (size_t)size;
            least = MIN(least, received[i]);
            most = MAX(most, received[i]);
        }
    }
}
END_TEST

/* A worker answers one of a connection's requests in each pass, so the log's order counts passes.
 * Each body takes 6 reads, and fits its socket's buffers. */
START_TEST(short_requests_do_not_wait_for_every_long_body) {
    start_server("--threads 1 --drain 0");
    int downloads[32], brief = raw_connect();
    for (size_t i = 0; i < COUNT_OF(downloads); i++) {
        downloads[i] = raw_connect();
    }
    await_metric("hanoi_open_connections 34");
    pause_server();
    for (size_t i = 0; i < COUNT_OF(downloads); i++) {
        raw_send(downloads[i], GET_LINE("/solve?n=14&template={step}:{from}->{to}") //
                 "Accept-Encoding: gzip\r\n\r\n");
    }
    raw_send(brief, text_of("%s%s", repeat(HEALTH, 15), GET_LINE("/health?last") "\r\n"));
    signal_server(SIGCONT);
    await_metric("hanoi_requests_total{route=\"/solve\",status=\"200\"} 32");
    await_log("\"last\"");
    get("/health?end");
    await_log("\"end\"");
    ASSERT_HAS(strstr(server_log(), "\"last\""), "n=14");
}
END_TEST

/* Alone, each would be deflated whole and sent with a length. Together they outlast a pass. */
START_TEST(a_burst_of_new_gzip_answers_is_not_made_in_one_pass) {
    start_server("--threads 1 --drain 0");
    int clients[100], waited = 0;
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = raw_connect();
    }
    await_metric("hanoi_open_connections 101");
    pause_server();
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        raw_send(clients[i], text_of(GET_LINE("/solve?n=13&template={from}-%zu-{to}") //
                                     "Accept-Encoding: gzip\r\n\r\n",
                                     i));
    }
    signal_server(SIGCONT);
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        waited += span_has(raw_read(clients[i], "\r\n\r\n"), "Transfer-Encoding: chunked");
    }
    ck_assert(waited > 0 && waited < (int)COUNT_OF(clients));
    await_metric("hanoi_requests_total{route=\"/solve\",status=\"200\"} 100");
}
END_TEST

/* Each worker numbers its requests on from a random start. */
START_TEST(clients_are_dealt_evenly_to_the_workers) {
    start_server("--threads 4 --drain 0");
    uint64_t ids[12];
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        response answer = {.head = raw_read(raw_open(HEALTH), HEALTHY).data};
        ids[i] = strtoull(header(answer, "X-Request-Id"), NULL, 16);
        size_t on_its_worker = 0;
        for (size_t earlier = 0; earlier < i; earlier++) {
            on_its_worker += ids[i] - ids[earlier] < COUNT_OF(ids);
        }
        ck_assert_uint_eq(on_its_worker, i / 4);
    }
}
END_TEST

START_TEST(a_client_past_the_connection_limit_waits_its_turn) {
    start_server("--max-connections 2 --drain 0");
    int first = open_stream(ENDLESS);
    open_stream(ENDLESS);
    int third = raw_open(HEALTH);
    ck_assert(!raw_wait(third, 300));
    close(first);
    raw_read(third, HEALTHY);
    ck_assert_str_eq(member(await_log("connection limit"), "evicted"), "0");
}
END_TEST

START_TEST(at_the_limit_the_connection_idle_longest_makes_room) {
    start_server("--max-connections 4 --threads 2 --drain 0");
    int busy = open_stream(ENDLESS), idle[3];
    for (size_t i = 0; i < COUNT_OF(idle); i++) { /* the oldest may never have asked */
        idle[i] = i == 0 && _i ? raw_connect() : raw_open(HEALTH);
        if (i > 0 || !_i) {
            raw_read(idle[i], HEALTHY);
        }
        usleep(450 * MILLISECOND);
    }
    await_metric("hanoi_evicted_connections_total 1");
    ck_assert_uint_eq(raw_read(idle[0], NULL).size, 0);
    ck_assert(!raw_wait(idle[1], 0) && !raw_wait(idle[2], 0));
    ck_assert_str_eq(member(await_log("connection limit"), "level"), "warn");
    ck_assert_str_eq(member(await_log("connection limit"), "evicted"), "1");
    await_metric("hanoi_open_streams 1");
    close(busy);
}
END_TEST

/* The zeros extend a trailer, so the body does not grow, and each check of the worker finds some
 * unread. */
START_TEST(a_chunked_upload_in_spaced_pieces_to_a_busy_worker_gets_its_verdict) {
    start_server("--threads 1 --drain 0");
    int client = raw_open(
        POST_LINE("/verify?n=1") "Transfer-Encoding: chunked\r\n\r\n7\r\n[[1,3]]\r\n0\r\nX: ");
    int downloads[8], one = 1;
    ck_assert_int_eq(setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &one, sizeof one), 0);
    for (size_t i = 0; i < COUNT_OF(downloads); i++) {
        downloads[i] = open_stream(
            GET_LINE("/solve?n=30&template={step}:{from}{to}") "Accept-Encoding: gzip\r\n\r\n");
    }
    for (uint64_t end = clock_now() + 2 * SECOND; clock_now() < end; usleep(MILLISECOND)) {
        char part[65536];
        raw_send(client, "0");
        for (size_t i = 0; i < COUNT_OF(downloads); i++) {
            (void)recv(downloads[i], part, sizeof part, MSG_DONTWAIT);
        }
    }
    raw_send(client, "\r\n\r\n");
    raw_read(client, "optimal");
}
END_TEST

static const char *const TOO_LARGE[][2] = {
    {POST_LINE("/verify?n=1") "Content-Length: 999999999999\r\n\r\n", "x"},
    {POST_LINE("/verify?n=1") "Transfer-Encoding: chunked\r\n\r\n", "4\r\nxxxx\r\n"}};

START_TEST(a_refused_upload_that_goes_on_is_cut_after_the_timeout) {
    start_server("--max-body 10 --timeout 1");
    uint64_t began = clock_now();
    int client = raw_open(TOO_LARGE[_i][0]);
    for (int round = 0; write(client, TOO_LARGE[_i][1], strlen(TOO_LARGE[_i][1])) > 0; round++) {
        ck_assert_int_lt(round, 1000);
        usleep(10 * MILLISECOND);
    }
    ck_assert_uint_ge(clock_now() - began, SECOND - 50 * MILLISECOND);
    await_quiet();
}
END_TEST

START_TEST(a_refused_upload_is_cut_after_256_megabytes) {
    start_server("--max-body 10 --timeout 1000");
    int client = raw_open(TOO_LARGE[0][0]), megabytes = 0;
    for (const char *part = repeat("x", 1 << 20); write(client, part, 1 << 20) > 0;) {
        REQUIRE(++megabytes < 400, "it goes on");
    }
    ck_assert_int_ge(megabytes, 256);
    await_quiet();
}
END_TEST

START_TEST(exactly_128_requests_ready_at_once_are_all_answered) {
    start_server("--threads 1 --drain 0");
    int clients[128];
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = raw_open(HEALTH);
        raw_read(clients[i], HEALTHY);
    }
    pause_server();
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        raw_send(clients[i], HEALTH);
    }
    signal_server(SIGCONT);
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        raw_read(clients[i], HEALTHY);
    }
}
END_TEST

static const char *const INTERRUPTED[] = {
    ENDLESS,
    GET_LINE("/solve?n=32") "Accept-Encoding: br\r\nAccept-Encoding: gzip\r\n\r\n",
    POST_LINE("/verify?n=1") "Expect: 100-continue\r\nContent-Length: 7\r\n\r\n[[1,3]]",
    POST_LINE("/verify?n=1") "Transfer-Encoding: chunked\r\n\r\n7\r\n[[1,3]]\r\n0\r\n\r\n",
};

START_TEST(clients_may_vanish_after_any_byte) {
    start_server("--timeout 1000 --idle-timeout 1000");
    for (int size = 0; size <= (int)strlen(INTERRUPTED[_i]); size++) {
        for (int reset = 0; reset <= 1; reset++) {
            int client = raw_open(text_of("%.*s", size, INTERRUPTED[_i]));
            struct linger how = {.l_onoff = reset};
            ck_assert_int_eq(setsockopt(client, SOL_SOCKET, SO_LINGER, &how, sizeof how), 0);
            usleep((useconds_t)random_below(2) * MILLISECOND);
            close(client);
        }
    }
    await_quiet();
    ck_assert_str_eq(get("/solve?n=1").body.data, "[[1,3]]");
}
END_TEST

START_TEST(threads_that_build_the_same_blocks_at_once_agree) {
    start_server("--threads 8 --drain 0");
    int clients[16];
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = raw_connect();
    }
    await_metric("hanoi_open_connections 17");
    const char *target = text_of("/solve?n=15&format=%s", FORMATS[_i].name);
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        raw_send(clients[i], text_of("GET %s HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n", target));
    }
    span expected = get(target).body;
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        span all = raw_read(clients[i], NULL);
        span body = span_after(all, (size_t)(strstr(all.data, "\r\n\r\n") + 4 - all.data));
        ck_assert(same_bytes(gunzip(body, expected.size), expected));
    }
}
END_TEST

TESTS(http) {
    TCase *cases = add_unserved_case(suite, "limits");
    tcase_add_test(cases, an_idle_connection_has_its_own_timeout);
    tcase_add_loop_test(cases, a_stalled_reader_is_cut_and_gives_its_slot_back, 0, 2);
    tcase_add_test(cases, a_stalled_reader_gains_nothing_by_sending);
    tcase_add_test(cases, slow_transfers_that_make_progress_go_on);
    tcase_add_test(cases, with_every_stream_slot_taken_small_answers_still_come);
    tcase_add_test(cases, long_bodies_on_one_worker_all_get_their_turns);
    tcase_add_test(cases, short_requests_do_not_wait_for_every_long_body);
    tcase_add_test(cases, a_burst_of_new_gzip_answers_is_not_made_in_one_pass);
    tcase_add_test(cases, clients_are_dealt_evenly_to_the_workers);
    tcase_add_test(cases, a_client_past_the_connection_limit_waits_its_turn);
    tcase_add_loop_test(cases, at_the_limit_the_connection_idle_longest_makes_room, 0, 2);
    tcase_add_test(cases, a_chunked_upload_in_spaced_pieces_to_a_busy_worker_gets_its_verdict);
    ADD_ROWS(cases, a_refused_upload_that_goes_on_is_cut_after_the_timeout, TOO_LARGE);
    tcase_add_test(cases, a_refused_upload_is_cut_after_256_megabytes);
    tcase_add_test(cases, exactly_128_requests_ready_at_once_are_all_answered);
    ADD_ROWS(cases, clients_may_vanish_after_any_byte, INTERRUPTED);
    ADD_ROWS(cases, threads_that_build_the_same_blocks_at_once_agree, FORMATS);

    cases = add_unserved_case(suite, "limits");
    tcase_set_tags(cases, "TCP_INFO");
    ADD_ROWS(cases, slow_headers_and_trickling_uploads_are_closed_after_the_timeout, SLOW);
    tcase_add_test(cases, an_endless_chunk_size_line_is_cut_long_before_the_timeout);
}
