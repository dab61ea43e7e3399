#include "core/read/lexer.h"

#include <string.h>

/* In ASCII, a small letter has this bit and its capital does not. */
enum { SMALL_BIT = 0x20 };

typedef struct {
    page_t *page;
    int splits;
    size_t offset; /* of the next folded byte */
    unsigned kind; /* of that byte */
    size_t size, slot_count;
} lexer_t;

int lexicon_add_name(lexicon_t *lexicon, span name, bool has_blanks) {
    int index = lexicon->name_count++;
    lexicon->names[index].has_blanks = has_blanks;
    lexicon->names[index].size = span_drain(&name, lexicon->names[index].text, NOTATION_MAX_LABEL);
    return SYMBOL_NAME + index;
}

static inline char byte_ahead(const lexer_t *lexer, size_t distance) {
    return (char)lexer->page->folded[lexer->offset + distance];
}

static inline unsigned kind_ahead(const lexer_t *lexer, size_t distance) {
    return lexer->page->folder.kinds[(uint8_t)byte_ahead(lexer, distance)];
}

static inline void advance(lexer_t *lexer) {
    lexer->offset++;
    lexer->kind = kind_ahead(lexer, 0);
}

/* Copies the next byte to the page's text, which has no capitals. */
static inline void copy_byte(lexer_t *lexer) {
    char byte = byte_ahead(lexer, 0);
    lexer->page->text[lexer->size] = (char)(lexer->kind == BYTE_CAPITAL ? byte | SMALL_BIT : byte);
    lexer->page->offsets[lexer->size++] = (uint16_t)lexer->offset;
    advance(lexer);
}

static inline void start_token(lexer_t *lexer, token_boundary boundary) {
    lexer->page->boundaries[lexer->size] = (uint8_t)boundary;
    copy_byte(lexer);
}

static inline void finish_character(lexer_t *lexer) {
    while (lexer->kind == BYTE_CONTINUATION) {
        copy_byte(lexer);
    }
    while (lexer->kind == BYTE_PADDING) {
        advance(lexer);
    }
}

static inline void take_character(lexer_t *lexer, token_boundary boundary) {
    start_token(lexer, boundary);
    finish_character(lexer);
}

/* Takes the rest of a character, and then any characters of one kind. */
static inline void take_while(lexer_t *lexer, byte_kind kind) {
    while (lexer->kind & (kind | BYTE_CONTINUATION | BYTE_PADDING)) {
        while (lexer->kind == kind) {
            copy_byte(lexer);
        }
        finish_character(lexer);
    }
}

static inline void skip_blanks(lexer_t *lexer) {
    while (lexer->kind & (BYTE_BLANK | BYTE_PADDING)) {
        advance(lexer);
    }
}

static inline void add_slot(lexer_t *lexer, slot_t slot) {
    lexer->page->slots[lexer->slot_count++] = slot;
}

/* As in "1 -1" and "[-1", but not in "1-3". */
static inline bool follows_minus(const lexer_t *lexer) {
    const uint8_t *digit = lexer->page->folded + lexer->offset;
    if (lexer->offset == 0 || digit[-1] != '-') {
        return false;
    }
    return lexer->offset == 1 || span_byte_is_in((char)digit[-2], " \t\n[(,>:=");
}

/* Takes a mark of `size` bytes with the digits after it, if there are any. */
static inline void take_marked_digits(lexer_t *lexer, size_t size) {
    if (kind_ahead(lexer, size) == BYTE_DIGIT) {
        for (size_t i = 0; i < size; i++) {
            copy_byte(lexer);
        }
        take_while(lexer, BYTE_DIGIT);
    }
}

static inline void take_fraction_and_exponent(lexer_t *lexer) {
    if (byte_ahead(lexer, 0) == '.') {
        take_marked_digits(lexer, strlen("."));
    }
    if ((byte_ahead(lexer, 0) | SMALL_BIT) == 'e') {
        bool has_sign = span_byte_is_in(byte_ahead(lexer, 1), "+-");
        take_marked_digits(lexer, has_sign ? strlen("e+") : strlen("e"));
    }
}

static inline uint8_t symbol_of_number(span text) {
    int64_t number = text.data[0] - '0';
    if (text.size > 1 && !page_parse_number(text, &number)) {
        return SYMBOL_FRACTION;
    }
    return (uint8_t)(number >= 0 && number < SYMBOL_NUMBER ? number : SYMBOL_NUMBER);
}

static inline void take_number(lexer_t *lexer) {
    bool is_split = lexer->splits & (SPLIT_NUMBERS | SPLIT_DIGITS);
    size_t start = !is_split && follows_minus(lexer) ? lexer->size - 1 : lexer->size;
    start_token(lexer, STARTS_TOKEN);
    if (!(lexer->splits & SPLIT_DIGITS)) {
        take_while(lexer, BYTE_DIGIT);
    }
    if (!is_split) {
        take_fraction_and_exponent(lexer);
    }
    uint8_t symbol = symbol_of_number(page_text(lexer->page, (range_t){start, lexer->size}));
    add_slot(lexer, (slot_t){(uint16_t)start, (uint16_t)lexer->size, symbol, .is_number = true});
}

/* Whether a word is moves between the first three letters, as "acab" is. */
static inline bool is_pairs_of_pegs(span word) {
    for (size_t at = 0; at < word.size; at++) {
        if (word.data[at] < 'a' || word.data[at] > 'c') {
            return false;
        }
    }
    return word.size % 2 == 0;
}

static inline void mark_as_letters(lexer_t *lexer, size_t start, bool is_capital) {
    for (size_t at = start; at < lexer->size; at++) {
        uint8_t symbol = (uint8_t)(SYMBOL_LETTER + lexer->page->text[at] - 'a');
        lexer->page->boundaries[at] = STARTS_TOKEN;
        add_slot(lexer,
                 (slot_t){(uint16_t)at, (uint16_t)(at + 1), symbol, .is_capital = is_capital});
    }
}

/* A word is any capitals and then any small letters, so "rodA" is a word and a letter. Two unlike
 * capitals, as in "AC", are two letters. */
static inline void take_letters(lexer_t *lexer) {
    size_t start = lexer->size;
    bool is_capital = lexer->kind == BYTE_CAPITAL;
    bool is_split = lexer->splits & SPLIT_LETTERS || (is_capital && lexer->splits & SPLIT_CAPITALS);
    start_token(lexer, STARTS_WORD);
    if (is_capital && !is_split) {
        take_while(lexer, BYTE_CAPITAL);
    }
    size_t capitals = is_capital ? lexer->size - start : 0;
    if (is_split) {
        finish_character(lexer);
    } else {
        take_while(lexer, BYTE_LETTER);
    }

    span word = page_text(lexer->page, (range_t){start, lexer->size});
    bool is_two_capitals = word.size == 2 && capitals == 2 && word.data[0] != word.data[1];
    if (word.size == 1 || is_two_capitals || is_pairs_of_pegs(word)) {
        mark_as_letters(lexer, start, is_capital);
    }
}

static inline void take_newline(lexer_t *lexer) {
    int last = lexer->size > 0 ? (unsigned char)lexer->page->text[lexer->size - 1] : '\0';
    if (last == '\n' || last == ',' || last == '[' || last == '(' || last == '{') {
        advance(lexer);
    } else {
        start_token(lexer, STARTS_TOKEN);
    }
    skip_blanks(lexer);
    char next = byte_ahead(lexer, 0);
    bool goes_on = next == ',' || next == ']' || next == ')' || next == '}';
    if (goes_on && lexer->page->text[lexer->size - 1] == '\n') {
        lexer->size--;
    }
}

static inline void take_token(lexer_t *lexer) {
    if (lexer->kind == BYTE_SIGN) {
        take_character(lexer, STARTS_TOKEN);
    } else if (lexer->kind == BYTE_DIGIT) {
        take_number(lexer);
    } else if (lexer->kind & (BYTE_LETTER | BYTE_CAPITAL)) {
        take_letters(lexer);
    } else if (lexer->kind == BYTE_NEWLINE) {
        take_newline(lexer);
    } else {
        take_character(lexer, STARTS_WORD);
    }
}

/* The longest name that the text now ends in, or -1. */
static inline int find_name(const lexer_t *lexer, const lexicon_t *lexicon) {
    int found = -1;
    size_t longest = 0;
    for (int i = 0; i < lexicon->name_count; i++) {
        size_t size = lexicon->names[i].size, start = lexer->size - size;
        bool fits = size > longest && size <= lexer->size;
        if (fits && lexer->page->boundaries[start] != WITHIN_TOKEN &&
            memcmp(lexicon->names[i].text, lexer->page->text + start, size) == 0 &&
            (lexicon->names[i].has_blanks ||
             !page_has_blanks(lexer->page, (range_t){start, lexer->size}))) {
            found = i;
            longest = size;
        }
    }
    return found;
}

/* A name becomes a slot, in place of any slots within it. */
static inline void mark_name(lexer_t *lexer, const lexicon_t *lexicon) {
    int index = find_name(lexer, lexicon);
    if (index < 0) {
        return;
    }
    span name = {lexicon->names[index].text, lexicon->names[index].size};
    size_t start = lexer->size - name.size;
    while (lexer->slot_count > 0 && lexer->page->slots[lexer->slot_count - 1].end > start) {
        lexer->slot_count--;
    }
    add_slot(lexer, (slot_t){(uint16_t)start, (uint16_t)lexer->size, (uint8_t)(SYMBOL_NAME + index),
                             .is_number = span_digits(name) == name.size});
}

__attribute__((flatten)) void lex(page_t *page, span written, const lexicon_t *lexicon) {
    fold(&page->folder, written, page->folded);
    memset(page->boundaries, WITHIN_TOKEN, written.size);
    lexer_t lexer = {.page = page, .splits = lexicon->splits};
    lexer.kind = kind_ahead(&lexer, 0);
    bool has_names = lexicon->name_count > 0;
    for (skip_blanks(&lexer); lexer.kind != BYTE_END; skip_blanks(&lexer)) {
        take_token(&lexer);
        if (has_names) {
            mark_name(&lexer, lexicon);
        }
    }
    page->written = written;
    page->size = lexer.size;
    page->slot_count = lexer.slot_count;
    page->offsets[lexer.size] = (uint16_t)written.size;
    page->boundaries[lexer.size] = STARTS_TOKEN;
    page->slots[lexer.slot_count] = (slot_t){.start = UINT16_MAX, .end = UINT16_MAX};
    memset(page->text + lexer.size, UINT8_MAX, PAGE_ROOM); /* a byte that no text holds */
}
