/* A span is a view of someone's bytes. They may include NULs and need not end in one. */
#ifndef CORE_BASE_SPAN_H
#define CORE_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    const char *data;
    size_t size;
} span;

/* NULL gives an empty span. */
span span_of(const char *text);

/* Without the first `count` bytes, which must exist. */
span span_after(span text, size_t count);

/* The first `max` bytes, or fewer so as not to end inside a UTF-8 character. */
span span_start(span text, size_t max);

/* Without spaces, tabs and line ends on either side. */
span span_trim(span text);

/* The offset of the first such byte from `offset` on, or else the text's size. */
size_t span_find(span text, size_t offset, char byte);

/* Where the line that holds `offset` starts. */
size_t span_line_start(span text, size_t offset);

/* Takes what comes before the next `delimiter` out of `*rest`, with the delimiter, and returns
 * it trimmed. Without a delimiter it takes everything. */
span span_cut_trimmed(span *rest, char delimiter);

/* Compares in any letter case. */
bool span_is_any_case(span text, const char *word);

/* The place in `words` of the first that the text is, or `count` if it is none of them. */
size_t span_index_any_case(span text, const char *const *words, size_t count);

bool span_has(span text, const char *part);
bool span_starts_with(span text, const char *start);
bool span_equals(span one, span other);

/* NUL is in no set. */
bool span_byte_is_in(char byte, const char *set);

bool span_is_utf8(span text);

/* Whether a byte of UTF-8 is the first of its character. */
static inline bool span_starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

/* The size of the whole terminal escape (ECMA-48) that the text starts with, or 0. */
size_t span_terminal_escape(span text);

/* How many decimal digits the text starts with. */
size_t span_digits(span text);

/* Reads one or more digits and nothing else. A number past 64 bits reads as UINT64_MAX. */
bool span_number(span text, uint64_t *number);

/* FNV-1a. ETags are made from it, so it must not change. */
uint64_t span_hash(span text);

/* A place in a table of 2^bits. */
static inline size_t hash_index(uint64_t key, int bits) {
    return key * 0x9E3779B97F4A7C15U >> (64 - bits);
}

/* Copies as much as fits in `max` bytes, drops that from `*text`, and returns its size. */
size_t span_drain(span *text, char *out, size_t max);

#endif
