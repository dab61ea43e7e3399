#include "core/read/fold.h"

#include "core/read/escape.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>
#include <utf8proc.h>

/* UTF-8 has no use for the bytes END and PADDING. OTHER_SIGN is ASCII's "substitute". */
enum { END = 0xFE, PADDING = 0xFF, OTHER_SIGN = 0x1A };

/* The least first bytes of characters that take so many bytes. */
enum { FIRST_OF_THREE = 0xE0, FIRST_OF_FOUR = 0xF0 };

/* The most characters, and the most bytes, in a letter with its accents. */
enum { MAX_CODES = 4, MAX_CLUSTER = 4 * MAX_CODES };

/* By their first bytes, Unicode's blocks run from the alphabets (U+00C0 to U+1FFF) to
 * the symbols (to U+2FFF), and then to Chinese, Japanese and Korean (to U+D7FF). */
enum { FIRST_ALPHABET = 0xC3, SYMBOLS = 0xE2, LAST_SYLLABLES = 0xED };

static byte_kind kind_of(uint8_t byte) {
    if (isdigit(byte)) {
        return BYTE_DIGIT;
    }
    if (isupper(byte)) {
        return BYTE_CAPITAL;
    }
    if (islower(byte) || (byte >= FIRST_ALPHABET && byte < SYMBOLS)) {
        return BYTE_LETTER;
    }
    if (byte > SYMBOLS && byte <= LAST_SYLLABLES) {
        return BYTE_SYLLABLE;
    }
    if (byte == '\n') {
        return BYTE_NEWLINE;
    }
    if (isspace(byte) || span_byte_is_in((char)byte, "'\"`*")) {
        return BYTE_BLANK;
    }
    return span_starts_character((char)byte) ? BYTE_SIGN : BYTE_CONTINUATION;
}

void folder_init(folder_t *folder) {
    memset(folder->cache, 0, sizeof folder->cache);
    for (int byte = 0; byte < END; byte++) {
        folder->kinds[byte] = (uint16_t)kind_of((uint8_t)byte);
    }
    folder->kinds[END] = BYTE_END;
    folder->kinds[PADDING] = BYTE_PADDING;
}

static void overwrite(uint8_t *bytes, size_t size, span text) {
    memmove(bytes, text.data, text.size);
    memset(bytes + text.size, PADDING, size - text.size);
}

/* Each script has its digits from 0 to 9 in a row, and some such rows follow each other. */
static char digit_of(int32_t code) {
    int32_t first = code;
    while (utf8proc_category(first - 1) == UTF8PROC_CATEGORY_ND) {
        first--;
    }
    return (char)('0' + (code - first) % 10);
}

/* The ASCII character that stands for another, or 0. */
static char stand_in_for(int32_t code) {
    switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_ND:
        return digit_of(code);
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
        return ' ';
    default:
        break;
    }
    if (code == L'、') {
        return ',';
    }
    return code == L'。' ? '.' : '\0';
}

/* Unicode's NFKC with case folding, in `codes`. A text that would grow is returned as it is. */
static span normalise(span text, int32_t codes[MAX_CODES + 1]) {
    utf8proc_option_t options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STABLE;
    ssize_t count = utf8proc_decompose((const uint8_t *)text.data, (ssize_t)text.size, codes,
                                       MAX_CODES, options | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    if (count < 0 || count > MAX_CODES) {
        return text;
    }
    ssize_t size = utf8proc_reencode(codes, count, options);
    return size >= 0 && (size_t)size <= text.size ? (span){(const char *)codes, (size_t)size}
                                                  : text;
}

/* Whether a character is no letter, though its first byte would make it one, as with "×". */
static bool is_sign_among_letters(int32_t code, uint8_t first_byte) {
    char category = *utf8proc_category_string(code);
    return category != 'L' && category != 'M' && !isascii(first_byte) &&
           kind_of(first_byte) != BYTE_SIGN;
}

/* Overwrites `size` bytes with a valid character, which may have accents, in its folded form. */
static void put_folded(uint8_t *bytes, size_t size, span character) {
    int32_t code, codes[MAX_CODES + 1];
    utf8proc_iterate((const uint8_t *)character.data, (ssize_t)character.size, &code);
    span folded = normalise(character, codes);
    char stand_in = stand_in_for(code);
    if (folded.size == 0) {
        stand_in = ' ';
    } else if (!stand_in && is_sign_among_letters(code, (uint8_t)*folded.data)) {
        stand_in = OTHER_SIGN;
    }
    overwrite(bytes, size, stand_in ? (span){&stand_in, 1} : folded);
    if (utf8proc_category(code) == UTF8PROC_CATEGORY_LU) {
        bytes[0] = (uint8_t)toupper(bytes[0]);
    }
}

/* The accents of Latin and Cyrillic, the later parts of a Korean syllable, and Japanese voicing. */
static bool is_accent(int32_t code) {
    return (code >= 0x300 && code <= 0x36F) || (code >= 0x1160 && code <= 0x11FF) ||
           code == 0x3099 || code == 0x309A;
}

/* Folds the letter that ends at `at` again, with the accent that takes `size` bytes there. */
static void join_accent(const folder_t *folder, uint8_t *folded, size_t at, size_t size,
                        span accent) {
    size_t start = at, floor = at - MIN(at, MAX_CLUSTER);
    while (start > floor && folder->kinds[folded[start - 1]] & (BYTE_CONTINUATION | BYTE_PADDING)) {
        start--;
    }
    bool has_letter = start > floor && folder->kinds[folded[start - 1]] &
                                           (BYTE_CAPITAL | BYTE_LETTER | BYTE_SYLLABLE);
    start = has_letter ? start - 1 : at;
    char bytes[2 * MAX_CLUSTER];
    builder cluster = builder_over(bytes, sizeof bytes);
    for (size_t i = start; i < at && folded[i] != PADDING; i++) {
        builder_add_span(&cluster, (span){(const char *)&folded[i], 1});
    }
    builder_add_span(&cluster, accent);
    put_folded(folded + start, at + size - start, (span){bytes, cluster.size});
}

/* Folds a character that was written in `size` bytes at `at`. Returns whether it stands by itself,
 * and so always folds alike. */
static bool fold_character(const folder_t *folder, uint8_t *folded, size_t at, size_t size,
                           span character) {
    int32_t code;
    utf8proc_iterate((const uint8_t *)character.data, (ssize_t)character.size, &code);
    if (is_accent(code)) {
        join_accent(folder, folded, at, size, character);
        return false;
    }
    put_folded(folded + at, size, character);
    return true;
}

/* Folds the character that `rest` starts with, which stands at `at`. Its first byte promises `size`
 * bytes. Returns how many it had. */
static inline size_t fold_utf8(folder_t *folder, span rest, uint8_t *folded, size_t at,
                               size_t size) {
    uint32_t key = 0;
    for (size_t i = 0; i < size; i++) {
        key = key << 8 | folded[at + i];
    }
    size_t index = hash_index(key, FOLD_CACHE_BITS);
    if (folder->cache[index].written == key) {
        memcpy(folded + at, folder->cache[index].folded, size);
        return size;
    }
    span character = {rest.data, MIN(size, rest.size)};
    if (!span_is_utf8(character)) {
        folded[at] = OTHER_SIGN;
        return 1;
    }
    if (fold_character(folder, folded, at, size, character)) {
        folder->cache[index].written = key;
        memcpy(folder->cache[index].folded, folded + at, size);
    }
    return size;
}

static bool are_eight_ascii(const uint8_t *bytes) {
    uint64_t eight;
    memcpy(&eight, bytes, sizeof eight);
    return (eight & UINT64_C(0x8080808080808080)) == 0;
}

static void fold_characters(folder_t *folder, span written, uint8_t *folded) {
    for (size_t at = 0; at < written.size;) {
        uint8_t first = folded[at];
        if (isascii(first)) {
            at++;
            while (are_eight_ascii(folded + at)) {
                at += 8;
            }
        } else if (first < FIRST_OF_THREE) {
            at += fold_utf8(folder, span_after(written, at), folded, at, 2);
        } else if (first < FIRST_OF_FOUR) {
            at += fold_utf8(folder, span_after(written, at), folded, at, 3);
        } else {
            at += fold_utf8(folder, span_after(written, at), folded, at, 4);
        }
    }
}

static void fold_json_escapes(const folder_t *folder, span written, uint8_t *folded) {
    for (size_t at = 0; (at = span_find(written, at, '\\')) < written.size;) {
        character_t character;
        size_t size = escape_decode(span_after(written, at), &character);
        if (size > 0) {
            fold_character(folder, folded, at, size, (span){character.bytes, character.size});
        }
        at += MAX(size, 1);
    }
}

static void blank_terminal_escapes(span written, uint8_t *folded) {
    for (size_t at = 0; (at = span_find(written, at, '\x1B')) < written.size; at++) {
        memset(folded + at, ' ', span_terminal_escape(span_after(written, at)));
    }
}

void fold(folder_t *folder, span written, uint8_t *folded) {
    memcpy(folded, written.data, written.size);
    memset(folded + written.size, END, FOLD_ROOM);
    fold_characters(folder, written, folded);
    fold_json_escapes(folder, written, folded);
    blank_terminal_escapes(written, folded);
}
