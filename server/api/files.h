/* The files built into the binary. embed.sh writes the table. */
#ifndef SERVER_API_FILES_H
#define SERVER_API_FILES_H

#include <stddef.h>

typedef struct {
    const char *name; /* without its folder; NULL ends the table */
    const unsigned char *data;
    size_t size;
} embedded_file;

extern const embedded_file EMBEDDED_FILES[];

#endif
