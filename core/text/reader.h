/* A reader takes a document of moves in chunks, cut anywhere, and keeps no more than one move of
 * it. It cuts the document into items (JSON elements, or lines), collapses their whitespace, and
 * parses each different item once. */
#ifndef CORE_TEXT_READER_H
#define CORE_TEXT_READER_H

#include "core/puzzle/board.h"
#include "core/text/format.h"

typedef struct reader reader;

typedef void reader_callback(void *context, const hanoi_attempt *move);

typedef struct {
    uint64_t moves;     /* that were read */
    uint64_t declared;  /* by the first line of a counted format */
    uint64_t line;      /* of the error */
    char error[512];    /* sentences that say what was expected; empty if all was well */
    bool out_of_memory; /* which caused the error */
} reader_result;

/* Returns NULL when out of memory. */
reader *reader_new(format_id format, reader_callback *on_move, void *context);
void reader_free(reader *in);

/* Once there is an error, further chunks cost nothing. */
void reader_feed(reader *in, span chunk);

/* Ends the document. The result lives as long as the reader. */
const reader_result *reader_finish(reader *in);

#endif
