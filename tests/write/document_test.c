#include "core/write/gzip.h"
#include "tests/support/oracle.h"

#include <stdlib.h>
#include <string.h>

#define WORDS "left,m,the right one,é,5,sixth,7th,H,ninth and last"

/* The first three are even. */
static const char *const NOTATIONS[][2] = {
    {"json", NULL},
    {"baekjoon", NULL},
    {"{to}<{from}", "aa,bb,cc,dd,ee,ff,gg,hh,ii"},
    {"ndjson", NULL},
    {"jungol", NULL},
    {"korean", NULL},
    {"english", NULL},
    {"triples", "0,1,2,3,4,5,6,7,-80"},
    {"json", WORDS},
    {"ndjson", "A,B,C,D,E,F,G,H,0"},
    {"{step}. disk {disk}: {from} -> {to}", NULL},
    {"{to}{disk}%s {{from}} {X}{step}", WORDS},
};
enum { EVEN_NOTATIONS = 3 };

static block_set blocks;

static const notation_t *choose(int row) {
    const notation_t *notation = notation_of(NOTATIONS[row][0], NOTATIONS[row][1]);
    ck_assert(blocks_open(&blocks, keep(cache_new(BLOCKS_CAPACITY)), notation, HANOI_MAX_PEGS));
    return notation;
}

static document *open_document(const hanoi_plan *plan, size_t offset, size_t count) {
    mpz_t start;
    mpz_init_set_ui(start, offset);
    document *text = keep(malloc(sizeof *text));
    document_init(text, &blocks, (window){plan, start, count});
    mpz_clear(start);
    return text;
}

/* Reads in buffers of random sizes, each allocated exactly, so that an overrun is caught. */
static span read_all(document *text, bool gzipped) {
    size_t max = 2 * text->size + 1000, size = 0;
    char *all = keep(malloc(max));
    gzip_stream stream;
    gzip_init(&stream, text);
    for (ssize_t part = 1; part > 0; size += (size_t)part) {
        size_t room = (gzipped ? GZIP_MIN_READ : 1) + random_below(1U << random_below(19));
        char *buffer = malloc(room);
        part = gzipped ? gzip_read(&stream, buffer, room)
                       : (ssize_t)document_read(text, buffer, room, NULL);
        REQUIRE(part >= 0 && size + (size_t)part <= max, "read %zd", part);
        memcpy(all + size, buffer, (size_t)part);
        free(buffer);
    }
    return (span){all, size};
}

static void check_window(const hanoi_plan *plan, move_list moves, const notation_t *notation,
                         size_t offset, size_t count) {
    span expected = oracle_text(notation, (move_list){moves.items + offset, count}, offset);
    document *text = open_document(plan, offset, count);
    ck_assert_uint_eq(text->size, expected.size);
    ck_assert(same_bytes(read_all(text, false), expected));
    ck_assert_uint_eq(text->moves_read, count);
    span gzipped = read_all(open_document(plan, offset, count), true);
    ck_assert(same_bytes(gunzip(gzipped, expected.size), expected));
}

/* Blocks hold 11 to 15 disks, depending on the format. */
START_TEST(towers_match_plain_recursion_across_block_boundaries) {
    const notation_t *notation = choose(_i);
    for (int pair = 0; pair < 9; pair++) {
        for (int disks = pair % 2; disks <= 17; disks += disks < 10 ? 3 : 1) {
            hanoi_puzzle puzzle = tower_puzzle(disks, pair / 3 + 1, pair % 3 + 1, 3, HANOI_CLASSIC);
            move_list moves = oracle_tower(disks, pair / 3 + 1, pair % 3 + 1);
            if (moves.count * blocks.stencil->widest < 700000) {
                check_window(plan_of(&puzzle), moves, notation, 0, moves.count);
            }
        }
    }
}
END_TEST

START_TEST(any_window_is_that_slice_of_the_moves_plain_or_gzipped) {
    const notation_t *notation = choose(_i);
    for (int round = 0; round < 40; round++) {
        hanoi_puzzle puzzle = random_puzzle(60000);
        const hanoi_plan *plan = plan_of(&puzzle);
        move_list moves = replay(&puzzle, plan);
        size_t offset = random_below(moves.count + 1);
        check_window(plan, moves, notation, offset, random_below(moves.count - offset + 1));
    }
}
END_TEST

START_TEST(disks_of_every_width_are_measured_and_written) {
    const notation_t *notation = choose(_i);
    hanoi_puzzle puzzle = tower_puzzle(1000, 2, 7, 8, HANOI_CLASSIC);
    const hanoi_plan *plan = plan_of(&puzzle);
    move_list moves = replay(&puzzle, plan);
    check_window(plan, moves, notation, 0, moves.count);
}
END_TEST

static void check_range(const hanoi_plan *plan, size_t offset, size_t count, span whole,
                        size_t first, size_t size) {
    document *text = open_document(plan, offset, count);
    document_narrow(text, first, size);
    REQUIRE(same_bytes(read_all(text, false), (span){whole.data + first, size}),
            "%zu bytes from %zu of %zu moves", size, first, count);
}

START_TEST(every_range_of_a_short_document_is_that_slice_of_its_bytes) {
    const notation_t *notation = choose(_i);
    hanoi_puzzle puzzle = tower_puzzle(4, 1, 3, 3, HANOI_CLASSIC);
    const hanoi_plan *plan = plan_of(&puzzle);
    move_list moves = replay(&puzzle, plan);
    for (size_t count = 0; count <= 11; count++) {
        span whole = oracle_text(notation, (move_list){moves.items + 4, count}, 4);
        for (size_t first = 0; first < whole.size; first++) {
            for (size_t size = 1; first + size <= whole.size; size++) {
                check_range(plan, 4, count, whole, first, size);
            }
        }
    }
}
END_TEST

START_TEST(random_ranges_of_long_documents_are_those_slices) {
    const notation_t *notation = choose(_i);
    for (int round = 0; round < 100; round++) {
        hanoi_puzzle puzzle = random_puzzle(100000);
        const hanoi_plan *plan = plan_of(&puzzle);
        move_list moves = replay(&puzzle, plan);
        span whole = oracle_text(notation, moves, 0);
        if (whole.size == 0) {
            continue;
        }
        size_t first = random_below(whole.size);
        check_range(plan, 0, moves.count, whole, first, 1 + random_below(whole.size - first));
    }
}
END_TEST

/* The others fill the cache, between two reads of one block. */
START_TEST(a_document_is_whole_though_its_blocks_are_dropped_as_it_is_read) {
    hanoi_puzzle puzzle = tower_puzzle(14, 1, 3, 3, HANOI_CLASSIC);
    const hanoi_plan *plan = plan_of(&puzzle);
    span expected = oracle_text(choose(0), replay(&puzzle, plan), 0);
    gzip_stream packed;
    gzip_init(&packed, open_document(plan, 0, 16383));
    char *bytes = keep(malloc(expected.size));
    size_t size = (size_t)gzip_read(&packed, bytes, 200);
    for (int i = 0; i < 5000; i++) {
        block_set other;
        block_copy copy;
        block tower = {plan->splitter, hanoi_task_tower(1, 1, 2, 3)};
        const notation_t *notation = notation_of(text_of("{from} %d is long {to}", i), NULL);
        REQUIRE(blocks_open(&other, blocks.shared, notation, 3) &&
                    blocks_copy(&other, tower, 0, (char[1]){0}, 1, &copy),
                "no block");
        blocks_close(&other);
    }
    block_copy again;
    ck_assert(blocks_copy(&blocks, packed.next, 0, (char[1]){0}, 1, &again) && again.was_built);
    for (ssize_t part; (part = gzip_read(&packed, bytes + size, 1000)) > 0;) {
        size += (size_t)part;
    }
    ck_assert(same_bytes(gunzip((span){bytes, size}, expected.size), expected));
}
END_TEST

TESTS(write) {
    TCase *cases = add_case(suite, "document");
    tcase_add_test(cases, a_document_is_whole_though_its_blocks_are_dropped_as_it_is_read);
    ADD_ROWS(cases, towers_match_plain_recursion_across_block_boundaries, NOTATIONS);
    ADD_ROWS(cases, any_window_is_that_slice_of_the_moves_plain_or_gzipped, NOTATIONS);
    ADD_ROWS(cases, disks_of_every_width_are_measured_and_written, NOTATIONS);
    tcase_add_loop_test(cases, every_range_of_a_short_document_is_that_slice_of_its_bytes, 0,
                        EVEN_NOTATIONS);
    tcase_add_loop_test(cases, random_ranges_of_long_documents_are_those_slices, 0, EVEN_NOTATIONS);
}
