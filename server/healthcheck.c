#include "server/healthcheck.h"

#include "server/http/socket.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool healthcheck(const http_settings *chosen, builder *error) {
    static const char REQUEST[] = "GET /health HTTP/1.1\r\nHost: localhost\r\n"
                                  "Connection: close\r\n\r\n";
    static const char HEALTHY[] = "HTTP/1.1 200 ";
    char answer[1024] = ""; /* room for all of it, so that closing does not reset */
    int server = socket_connect(chosen->host, (uint16_t)chosen->port);
    bool answered = server >= 0 && send(server, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0 &&
                    recv(server, answer, sizeof answer, MSG_WAITALL) >= 0;
    bool healthy = strncmp(answer, HEALTHY, strlen(HEALTHY)) == 0;
    if (!healthy) {
        builder_printf(error, "port %u is not healthy: %s", (unsigned)chosen->port,
                       answered ? "/health did not answer 200" : strerror(errno));
    }
    if (server >= 0) {
        close(server);
    }
    return healthy;
}
