/* Fails each allocation in turn. The linker sends the product's calls to the wrappers here, so
 * this server runs inside the test's own process. */
#include "server/service.h"
#include "tests/support/client.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static atomic_long until_failure = -1; /* allocations to let through; negative for all */
static _Thread_local bool is_spared;   /* the client's thread */

static bool must_fail(void) {
    if (is_spared || until_failure-- != 0) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker chooses these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size), *__wrap_realloc(void *memory, size_t size);

void *__wrap_realloc(void *memory, size_t size) {
    return must_fail() ? NULL : __real_realloc(memory, size);
}

void *__wrap_malloc(size_t size) {
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : __real_calloc(count, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

static service *start_logging(char *level) {
    settings chosen;
    char *flags[] = {"--port=0", "--threads=1", "--drain=0", "--log-level", level, NULL};
    REQUIRE(settings_read(&chosen, flags) == MODE_SERVE, "bad flags");
    return service_start(chosen);
}

static service *start(void) {
    return start_logging("info");
}

/* Sends what is written to the descriptor into a new file, which it returns. */
static int capture(int descriptor) {
    int file = memfd_create("captured", MFD_CLOEXEC);
    REQUIRE(dup2(file, descriptor) == descriptor, "cannot capture %d", descriptor);
    return file;
}

static const char *close_capture(int file) {
    static char text[64 * 1024];
    ssize_t size = pread(file, text, sizeof text - 1, 0);
    REQUIRE(size >= 0 && close(file) == 0, "cannot read what was captured");
    text[size] = '\0';
    return text;
}

static void set_up(void) {
    json_set_alloc_funcs(__wrap_malloc, free);
    json_object_seed(0);
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stdout));
}

START_TEST(starting_without_memory_fails_cleanly) {
    int real_errors = dup(STDERR_FILENO);
    long index = 0;
    for (service *running = NULL; !running; index++) {
        int errors = capture(STDERR_FILENO), log = capture(STDOUT_FILENO);
        until_failure = index;
        running = start();
        bool none_failed = atomic_exchange(&until_failure, -1) >= 0;
        ck_assert_int_eq(dup2(real_errors, STDERR_FILENO), STDERR_FILENO);
        const char *text = close_capture(errors);
        ck_assert_int_eq(running != NULL, none_failed);
        if (running) {
            service_stop(running, &(sigset_t){0});
        } else {
            ASSERT_HAS(text, "cannot start: Cannot allocate memory");
        }
        ck_assert_int_eq(strstr(close_capture(log), "listening") != NULL, none_failed);
    }
    ck_assert_int_gt(index, 50);
}
END_TEST

static const struct {
    const char *target, *headers, *body;
} REQUESTS[] = {
    {"/solve?n=4", NULL, NULL},
    {"/solve?n=17", NULL, NULL},
    {"/solve?n=13&format=english", "Accept-Encoding: br\nAccept-Encoding: gzip", NULL},
    {"/solve?start=331&goal=113", "Range: bytes=3-20", NULL},
    {"/solve?pegs=4&start=1324&goal=4411", NULL, NULL},
    {"/solve?start=[[2],[1],[]]&format=triples&labels=a,bb,c", NULL, NULL},
    {"/solve?n=9&template={step}{from}{to}", "Accept-Encoding: gzip", NULL},
    {"/solve?n=64", NULL, NULL},
    {"/count?n=1000", NULL, NULL},
    {"/state?n=12&step=3", NULL, NULL},
    {"/state?n=4&step=3&calls=true", NULL, NULL},
    {"/random?n=7&seed=a&moves=9", NULL, NULL},
    {"/random?n=6&pegs=4&rules=cyclic&seed=a&moves=100", NULL, NULL},
    {"/verify?n=2&pegs=4&rules=star", NULL, "A -> B\nB -> A\n"},
    {"/health", NULL, NULL},
    {"/verify?n=2", NULL, "[[1,2],{\"from\":1,\"to\":3},[2,4]]"},
    {"/verify?n=2&format=json", NULL, "[[1,2],(1,2)]"},
    {"/verify?n=2", NULL, "[(1,3),(3,2)]"},
    {"/verify?n=3", NULL, "[[1,3],[2,3],[1,3]]"},
    {"/verify?n=3", NULL, "[[1,2]]"},
    {"/verify?n=3&report=text", NULL, "[[1,2]]"},
    {"/verify?n=2&labels=0,1,2&to=2", NULL, "[[0,1]]"},
    {"/verify?n=2", NULL, "Steps:\nA -> C\nA -> C\n"},
    {"/verify?n=2", NULL, "A -> B\nA, C?\nB -> C\n"},
};

/* A new server each time, so that blocks are built anew. */
static response ask_failing(size_t row, long index) {
    service *running = start();
    ck_assert_ptr_nonnull(running);
    client_connect_to("127.0.0.1", service_port(running));
    const char *body = REQUESTS[row].body;
    until_failure = index;
    response answer = try_request(body ? "POST" : "GET", REQUESTS[row].target,
                                  REQUESTS[row].headers, body ? span_of(body) : (span){0});
    service_stop(running, &(sigset_t){0});
    return answer;
}

START_TEST(a_request_without_memory_gets_a_500_or_a_visible_cut) {
    is_spared = true;
    response expected = ask_failing(_i, -1);
    ck_assert(expected.whole);
    for (long index = 0;; index++) {
        response answer = ask_failing(_i, index);
        if (until_failure >= 0) { /* there were no more allocations to fail */
            ck_assert_int_gt(index, 1);
            ck_assert(answer.status == expected.status && same_bytes(answer.body, expected.body));
            break;
        }
        /* jansson recovers from some failures, so the answer may also be the right one. */
        if (answer.whole && !same_bytes(answer.body, expected.body)) {
            assert_problem(answer, 500, "internal_error");
        }
    }
}
END_TEST

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

/* A long body in gzip allocates both before its 200 leaves and after, if its labels are new. */
START_TEST(a_500_or_a_cut_body_is_logged_as_an_error) {
    is_spared = true;
    int file = capture(STDOUT_FILENO), refused = 0, cut = 0;
    service *running = start_logging("error");
    ck_assert_ptr_nonnull(running);
    client_connect_to("127.0.0.1", service_port(running));
    get("/health"); /* opens the connection */
    for (long index = 0; cut == 0; index++) {
        const char *target = text_of("/solve?n=100&pegs=4&format=english&labels=a,b,c,%ld", index);
        until_failure = index;
        response answer = try_request("GET", target, "Accept-Encoding: gzip", (span){0});
        ck_assert_int_lt(atomic_exchange(&until_failure, -1), 0);
        refused += answer.status == 500;
        cut += answer.status == 200 && !answer.whole;
        get("/health");
    }
    service_stop(running, &(sigset_t){0});
    const char *log = close_capture(file);
    ck_assert_int_gt(refused, 0);
    ck_assert_int_eq(count_of(log, "\"status\":500"), refused);
    ck_assert_int_ge(count_of(log, "\"ending\":\"error\""), cut);
    ck_assert_int_eq(count_of(log, "\"level\":\"error\""), count_of(log, "\"msg\":\"request\""));
    ck_assert_ptr_null(strstr(log, "/health"));
}
END_TEST

START_TEST(a_reply_that_cannot_be_kept_spoils_no_later_one) {
    is_spared = true;
    for (long index = 0; index == 0 || until_failure < 0; index++) {
        service *running = start();
        ck_assert_ptr_nonnull(running);
        client_connect_to("127.0.0.1", service_port(running));
        get("/solve?n=1");
        until_failure = index;
        get("/solve?n=1"); /* the one that is kept */
        long left = atomic_exchange(&until_failure, -1);
        for (int i = 0; i < 2; i++) {
            ck_assert_str_eq(get("/solve?n=1").body.data, "[[1,3]]");
        }
        service_stop(running, &(sigset_t){0});
        until_failure = left;
    }
}
END_TEST

TESTS(parts) {
    TCase *cases = add_case(suite, "memory");
    tcase_add_checked_fixture(cases, set_up, NULL);
    tcase_add_test(cases, starting_without_memory_fails_cleanly);
    tcase_add_test(cases, a_reply_that_cannot_be_kept_spoils_no_later_one);
    tcase_add_test(cases, a_500_or_a_cut_body_is_logged_as_an_error);
    ADD_ROWS(cases, a_request_without_memory_gets_a_500_or_a_visible_cut, REQUESTS);
}
