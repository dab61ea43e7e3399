/* HTTP to the server under test, through libcurl or byte by byte. */
#ifndef TESTS_SUPPORT_CLIENT_H
#define TESTS_SUPPORT_CLIENT_H

#include "tests/support/support.h"

#include <string.h>

typedef struct {
    long status;
    bool whole;  /* the transfer ended as its framing said it would */
    bool reused; /* it went over the connection before */
    const char *head;
    span body; /* a NUL follows it */
} response;

/* Later requests go there, over one connection if it is kept alive. */
void client_connect_to(const char *host, int port);

/* `headers` holds lines with \n between them. It, and the body's data, may be NULL. */
response try_request(const char *method, const char *target, const char *headers, span body);

/* These fail the test unless the response is whole. */
response send_request(const char *method, const char *target, const char *headers);
response get(const char *target);
response post(const char *target, span body);

/* NULL if it is absent. */
const char *header(response answer, const char *name);

/* A member of a JSON body: a string's contents, or anything else as JSON. NULL if absent. */
const char *member(response answer, const char *name);

void assert_problem(response answer, long status, const char *code);

/* Connects with a small receive buffer, so that not reading stalls the server soon. Returns -1
 * if it is refused. */
int raw_connect(void);

/* Connects and sends. */
int raw_open(const char *text);
void raw_send(int socket, const char *text);

/* Reads until `marker` has come, or with NULL until the server closes. Fails after 20 seconds of
 * silence. */
span raw_read(int socket, const char *marker);

/* Whether there is something to read, or the end, within that time. */
bool raw_wait(int socket, int milliseconds);

#define GET_LINE(target) "GET " target " HTTP/1.1\r\nHost: test\r\n"
#define POST_LINE(target) "POST " target " HTTP/1.1\r\nHost: test\r\n"

#define ENDLESS GET_LINE("/solve?n=32") "\r\n"
#define HEALTH GET_LINE("/health") "\r\n"
#define HEALTHY "\"ok\""

/* Sends the request, and reads a 200's head. */
int open_stream(const char *request);

#endif
