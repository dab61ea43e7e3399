#include "server/http/turns.h"
#include "tests/support/support.h"

static const size_t BUFFERS[] = {TURNS_BYTES_PER_PASS, TURNS_BYTES_PER_PASS / 4};

START_TEST(a_pass_makes_one_buffers_worth_and_bodies_take_turns_in_order) {
    turns shared = {0};
    uint64_t next_rounds[12] = {0};
    size_t taken = 0;
    for (int pass = 0; pass < 100; pass++, turns_end_pass(&shared)) {
        size_t made = 0;
        for (size_t body = 0; body < COUNT_OF(next_rounds); body++) {
            if (turns_take(&shared, &next_rounds[body], BUFFERS[_i])) {
                ck_assert_uint_eq(body, taken++ % COUNT_OF(next_rounds));
                made += BUFFERS[_i];
            }
        }
        ck_assert_uint_eq(made, TURNS_BYTES_PER_PASS);
    }
}
END_TEST

TESTS(parts) {
    ADD_ROWS(add_case(suite, "turns"),
             a_pass_makes_one_buffers_worth_and_bodies_take_turns_in_order, BUFFERS);
}
