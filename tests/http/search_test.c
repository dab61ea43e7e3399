/* Searches on their pool, and /random. */
#include "tests/support/process.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

/* It takes far longer than any test, so it is running whenever a test looks. */
#define LONG_SEARCH GET_LINE("/count?n=15&pegs=4&rules=cyclic") "\r\n"
#define ONE_THREAD "--max-search 1073741824 --threads 1 --search-threads 1 "
#define SHORT_SEARCH "/count?pegs=4&start=1324&goal=4411"

START_TEST(a_full_pool_refuses_searches_and_holds_nobody_else_up) {
    start_server(ONE_THREAD "--search-queue 1 --timeout 1 --drain 0");
    const char *total = member(get(SHORT_SEARCH), "total");
    int running = raw_open(LONG_SEARCH);
    await_metric("hanoi_searches_total 2");
    int waiting = raw_open(GET_LINE("/count?n=6&pegs=4&rules=star") "\r\n");
    await_metric("hanoi_open_searches 2");

    response busy = get("/solve?n=5&pegs=4&rules=star");
    assert_problem(busy, 503, "busy");
    ck_assert(header(busy, "Retry-After"));
    assert_problem(post("/verify?n=3&pegs=4", span_of("[[1,2]]")), 503, "busy");
    ck_assert_str_eq(member(get(SHORT_SEARCH), "total"), total); /* its plan was kept */
    ck_assert_str_eq(member(post("/verify?n=1&pegs=4", span_of("[[1,4]]")), "verdict"), "optimal");
    ck_assert(get("/solve?n=3").reused);

    ck_assert(!raw_wait(waiting, 1500)); /* --timeout does not apply */
    close(running);
    raw_read(waiting, "\"total\":\"48\"");
}
END_TEST

START_TEST(a_search_whose_client_has_left_is_dropped) {
    start_server(ONE_THREAD);
    int clients[] = {raw_open(LONG_SEARCH), -1};
    await_metric("hanoi_searches_total 1");
    clients[1] = raw_open(LONG_SEARCH);
    await_metric("hanoi_open_searches 2");
    for (int i = 1; i >= 0; i--) {
        struct linger how = {.l_onoff = _i};
        ck_assert_int_eq(setsockopt(clients[i], SOL_SOCKET, SO_LINGER, &how, sizeof how), 0);
        close(clients[i]);
        await_metric(text_of("hanoi_open_searches %d", i));
    }
    await_metric("hanoi_open_connections 1");
    await_metric("hanoi_searches_total 1");
    ck_assert_str_eq(member(await_log("cyclic"), "ending"), "client_left");
}
END_TEST

START_TEST(a_client_that_only_stops_sending_gets_its_short_search) {
    start_default_server();
    int client = raw_open(GET_LINE(SHORT_SEARCH) "\r\n" GET_LINE("/solve?n=1") "\r\n");
    ck_assert_int_eq(shutdown(client, SHUT_WR), 0);
    const char *first = strstr(raw_read(client, NULL).data, "\"total\"");
    ck_assert(first && strstr(first, "[[1,3]]"));
}
END_TEST

START_TEST(a_stop_lets_a_waiting_search_finish) {
    start_server(ONE_THREAD "--drain 1000");
    int running = raw_open(LONG_SEARCH);
    await_metric("hanoi_searches_total 1");
    int waiting = raw_open(GET_LINE(SHORT_SEARCH) "\r\n");
    await_metric("hanoi_open_searches 2");
    signal_server(SIGTERM);
    await_log("draining");
    close(running);
    ASSERT_HAS(raw_read(waiting, NULL).data, "\"total\"");
    await_exit();
}
END_TEST

START_TEST(searches_that_outlast_the_drain_are_cut) {
    start_server(ONE_THREAD "--drain 0");
    int clients[] = {raw_open(LONG_SEARCH), raw_open(LONG_SEARCH), raw_open(LONG_SEARCH)};
    await_metric("hanoi_open_searches 3");
    stop_server();
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        ck_assert_uint_eq(raw_read(clients[i], NULL).size, 0);
    }
    ck_assert_str_eq(member(await_log("stopped"), "cut_requests"), "3");
}
END_TEST

START_TEST(many_searches_at_once_all_get_their_own_answer) {
    start_server("--threads 3");
    static const char *const TOTALS[] = {"3", "10", "19", "34", "57", "88"};
    int clients[60];
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        clients[i] =
            raw_open(text_of(GET_LINE("/count?pegs=4&rules=adjacent&n=%zu") "\r\n", 1 + i % 6));
    }
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        ASSERT_HAS(raw_read(clients[i], "proven").data, text_of("\"total\":\"%s\"", TOTALS[i % 6]));
        close(clients[i]);
    }
}
END_TEST

START_TEST(paging_through_a_searched_solution_searches_once) {
    start_default_server();
    const char *query = "n=9&pegs=4&rules=cyclic";
    span whole = get(text_of("/solve?%s&format=jungol", query)).body;
    int pages = 0;
    for (; whole.size > 0; pages++) {
        span page =
            get(text_of("/solve?%s&format=jungol&limit=100&offset=%d", query, 100 * pages)).body;
        ck_assert(page.size > 0 && strncmp(whole.data, page.data, page.size) == 0);
        whole = span_after(whole, page.size);
    }
    ck_assert_int_gt(pages, 5);
    await_metric("hanoi_searches_total 1");
    await_metric(text_of("hanoi_reused_plans_total %d", pages));
}
END_TEST

START_TEST(max_search_sets_the_bound_but_not_what_a_seed_draws) {
    const char *target = "/random?n=5&pegs=4&seed=Kim";
    start_server("--max-search 1024");
    response within = get(target);
    ck_assert_str_ne(member(within, "total"), "null");
    stop_server();
    start_server("--max-search 15");
    response past = get(target);
    ck_assert_str_eq(member(past, "start"), member(within, "start"));
    ck_assert_str_eq(member(past, "total"), "null");
    ck_assert_str_ne(header(past, "ETag"), header(within, "ETag"));
    assert_problem(get(text_of("%s&moves=3", target)), 422, "search_too_large");
    ASSERT_HAS(member(get("/count?n=2&pegs=4&rules=star"), "detail"), "and 2 would have to move");
}
END_TEST

static const char *const DRAWS[][2] = {{"n=7", ""},
                                       {"n=1000&to=2", "&moves=123456789012345678901234567890"},
                                       {"n=6&pegs=4&rules=cyclic", ""},
                                       {"goal=13242&pegs=5&rules=star", "&moves=9"}};

START_TEST(a_random_start_has_the_total_that_count_gives) {
    const char *target = text_of("/random?%s%s", DRAWS[_i][0], DRAWS[_i][1]);
    response drawn = get(target);
    ck_assert_str_eq(header(drawn, "Cache-Control"), "no-store");
    ck_assert_ptr_null(header(drawn, "ETag"));
    ck_assert_str_ne(member(get(target), "seed"), member(drawn, "seed"));
    ck_assert_str_eq(get(text_of("%s&seed=%s", target, member(drawn, "seed"))).body.data,
                     drawn.body.data);
    ck_assert_str_eq(
        member(get(text_of("/count?%s&start=%s", DRAWS[_i][0], member(drawn, "start"))), "total"),
        member(drawn, "total"));
    ck_assert(!*DRAWS[_i][1] || strcmp(member(drawn, "total"), strchr(DRAWS[_i][1], '=') + 1) == 0);
}
END_TEST

START_TEST(seeds_are_text_and_moves_have_a_most) {
    ck_assert_str_eq(get("/random?n=5&seed=+7&moves=12").body.data,
                     "{\"seed\":\"7\",\"start\":\"22323\",\"goal\":\"33333\",\"total\":\"12\"}\n");
    ck_assert_str_eq(member(get("/random?n=5&seed=%EA%B9%80+%22<b>%0A."), "seed"), "김 \"<b>\n.");
    ck_assert_int_eq(get(text_of("/random?n=5&seed=%s", repeat("x", 64))).status, 200);
    assert_problem(get(text_of("/random?n=5&seed=%s", repeat("x", 65))), 400, "invalid_parameter");
    ASSERT_HAS(member(get("/random?n=5&moves=32"), "detail"), "at most 31,");
    ASSERT_HAS(member(get("/random?n=5&pegs=4&moves=14"), "detail"), "at most 13,");
}
END_TEST

TESTS(http) {
    TCase *cases = add_unserved_case(suite, "search");
    tcase_add_test(cases, a_full_pool_refuses_searches_and_holds_nobody_else_up);
    tcase_add_loop_test(cases, a_search_whose_client_has_left_is_dropped, 0, 2);
    tcase_add_test(cases, a_client_that_only_stops_sending_gets_its_short_search);
    tcase_add_test(cases, a_stop_lets_a_waiting_search_finish);
    tcase_add_test(cases, searches_that_outlast_the_drain_are_cut);
    tcase_add_test(cases, many_searches_at_once_all_get_their_own_answer);
    tcase_add_test(cases, paging_through_a_searched_solution_searches_once);
    tcase_add_test(cases, max_search_sets_the_bound_but_not_what_a_seed_draws);
    cases = add_served_case(suite, "random");
    ADD_ROWS(cases, a_random_start_has_the_total_that_count_gives, DRAWS);
    tcase_add_test(cases, seeds_are_text_and_moves_have_a_most);
}
