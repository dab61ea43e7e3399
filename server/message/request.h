/* What a client asks, whichever way it came. Its texts belong to whoever filled it in. */
#ifndef SERVER_MESSAGE_REQUEST_H
#define SERVER_MESSAGE_REQUEST_H

#include "core/base/builder.h"
#include "server/message/headers.h"

#include <stdatomic.h>

typedef enum { METHOD_GET, METHOD_HEAD, METHOD_POST, METHOD_OPTIONS, METHOD_OTHER } method;

enum { REQUEST_MAX_ARGUMENTS = 64 };

/* A parameter's name and value, percent-decoded. */
typedef struct {
    span name, value;
} argument;

/* How the client writes parameters. Messages follow it, so that their advice can be pasted. */
typedef enum {
    SYNTAX_QUERY, /* to=2&n=4 */
    SYNTAX_FLAGS  /* --to 2 --n 4 */
} parameter_syntax;

/* Where an upload's parts go. The request owns it. */
typedef struct {
    bool (*write)(void *state, span part); /* false once it needs no more */
    void (*free)(void *state);
    void *state;
} upload;

typedef struct {
    void *context; /* what came with the routes */
    const struct route *route;
    method method;
    const char *path;
    parameter_syntax syntax;
    bool has_colour; /* a reply in text may hold a terminal's colour codes */
    header_set headers;
    upload upload;

    /* NULL while the handler must be quick. Otherwise it may take long, until this is set. */
    const atomic_bool *stop;

    size_t argument_count;
    argument arguments[REQUEST_MAX_ARGUMENTS];
} request;

void request_clear(request *asked);

/* A parameter's name as the client writes it: "--to" stays so, or becomes "to". */
const char *request_name(const request *asked, const char *flag);

/* Adds a parameter and its value as the client writes them. */
void request_add_parameter(const request *asked, const char *name, const char *value, builder *out);

#endif
