#include "core/text/gzip.h"
#include "tests/support/oracle.h"

#include <stdlib.h>
#include <string.h>

static body *open_body(const hanoi_plan *plan, format_id format, size_t offset, size_t count) {
    static block_store *blocks;
    if (!blocks) {
        blocks = keep(blocks_new());
    }
    mpz_t start;
    mpz_init_set_ui(start, offset);
    body *text = keep(body_new(blocks, format, (window){plan, start, count}));
    mpz_clear(start);
    return text;
}

/* Reads in buffers of random sizes, each allocated exactly, so that an overrun is caught. */
static span read_all(body *text, bool gzipped) {
    size_t max = 2 * body_size(text) + 1000, size = 0;
    char *all = keep(malloc(max));
    gzip_stream stream;
    gzip_init(&stream, text);
    for (ssize_t part = 1; part > 0; size += (size_t)part) {
        size_t room = (gzipped ? GZIP_MIN_READ : 1) + random_below(1U << random_below(19));
        char *buffer = malloc(room);
        part = gzipped ? gzip_read(&stream, buffer, room) : body_read(text, buffer, room, NULL);
        REQUIRE(part >= 0 && size + (size_t)part <= max, "read %zd", part);
        memcpy(all + size, buffer, (size_t)part);
        free(buffer);
    }
    return (span){all, size};
}

static void check_window(const hanoi_plan *plan, move_list moves, format_id format, size_t offset,
                         size_t count) {
    span expected = oracle_text(format, (move_list){moves.items + offset, count});
    body *text = open_body(plan, format, offset, count);
    ck_assert_uint_eq(body_size(text), expected.size);
    ck_assert(same_bytes(read_all(text, false), expected));
    ck_assert_uint_eq(body_moves_read(text), count);
    span gzipped = read_all(open_body(plan, format, offset, count), true);
    ck_assert(same_bytes(gunzip(gzipped, expected.size), expected));
}

/* Blocks hold 11 to 15 disks, depending on the format. */
START_TEST(towers_match_plain_recursion_across_block_boundaries) {
    for (int pair = 0; pair < 9; pair++) {
        for (int disks = pair % 2; disks <= 17; disks += disks < 10 ? 3 : 1) {
            hanoi_puzzle puzzle = tower_puzzle(disks, pair / 3 + 1, pair % 3 + 1, 3, HANOI_CLASSIC);
            move_list moves = oracle_tower(disks, pair / 3 + 1, pair % 3 + 1);
            if (moves.count * strlen(FORMATS[_i].example) < 700000) {
                check_window(plan_of(&puzzle), moves, (format_id)_i, 0, moves.count);
            }
        }
    }
}
END_TEST

START_TEST(any_window_is_that_slice_of_the_moves_plain_or_gzipped) {
    for (int round = 0; round < 80; round++) {
        hanoi_puzzle puzzle = random_puzzle(60000);
        const hanoi_plan *plan = plan_of(&puzzle);
        move_list moves = replay(&puzzle, plan);
        size_t offset = random_below(moves.count + 1);
        check_window(plan, moves, (format_id)_i, offset, random_below(moves.count - offset + 1));
    }
}
END_TEST

START_TEST(disks_of_every_width_are_measured_and_written) {
    hanoi_puzzle puzzle = tower_puzzle(1000, 2, 7, 8, HANOI_CLASSIC);
    const hanoi_plan *plan = plan_of(&puzzle);
    move_list moves = replay(&puzzle, plan);
    check_window(plan, moves, (format_id)_i, 0, moves.count);
}
END_TEST

static void check_range(const hanoi_plan *plan, format_id format, size_t offset, size_t count,
                        span whole, size_t first, size_t size) {
    body *text = open_body(plan, format, offset, count);
    body_narrow(text, first, size);
    REQUIRE(same_bytes(read_all(text, false), (span){whole.data + first, size}),
            "%zu bytes from %zu of %zu moves", size, first, count);
}

static const format_id FIXED_WIDTH[] = {FORMAT_JSON, FORMAT_BAEKJOON};

START_TEST(every_range_of_a_short_body_is_that_slice_of_its_bytes) {
    hanoi_puzzle puzzle = tower_puzzle(4, 1, 3, 3, HANOI_CLASSIC);
    const hanoi_plan *plan = plan_of(&puzzle);
    move_list moves = replay(&puzzle, plan);
    for (size_t count = 0; count <= 11; count++) {
        span whole = oracle_text(FIXED_WIDTH[_i], (move_list){moves.items + 4, count});
        for (size_t first = 0; first < whole.size; first++) {
            for (size_t size = 1; first + size <= whole.size; size++) {
                check_range(plan, FIXED_WIDTH[_i], 4, count, whole, first, size);
            }
        }
    }
}
END_TEST

START_TEST(random_ranges_of_long_bodies_are_those_slices) {
    for (int round = 0; round < 100; round++) {
        hanoi_puzzle puzzle = random_puzzle(100000);
        const hanoi_plan *plan = plan_of(&puzzle);
        move_list moves = replay(&puzzle, plan);
        span whole = oracle_text(FIXED_WIDTH[_i], moves);
        size_t first = random_below(whole.size);
        check_range(plan, FIXED_WIDTH[_i], 0, moves.count, whole, first,
                    1 + random_below(whole.size - first));
    }
}
END_TEST

TESTS(core) {
    TCase *cases = add_case(suite, "body");
    ADD_ROWS(cases, towers_match_plain_recursion_across_block_boundaries, FORMATS);
    ADD_ROWS(cases, any_window_is_that_slice_of_the_moves_plain_or_gzipped, FORMATS);
    ADD_ROWS(cases, disks_of_every_width_are_measured_and_written, FORMATS);
    ADD_ROWS(cases, every_range_of_a_short_body_is_that_slice_of_its_bytes, FIXED_WIDTH);
    ADD_ROWS(cases, random_ranges_of_long_bodies_are_those_slices, FIXED_WIDTH);
}
