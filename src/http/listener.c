#include "http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int listen_at(const struct addrinfo *address)
{
    int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return -1;
    }
    int on = 1;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
    if (bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0) {
        int error = errno;
        close(descriptor);
        errno = error;
        return -1;
    }
    return descriptor;
}

int listener_open(const char *host, unsigned port)
{
    char service[16];
    snprintf(service, sizeof(service), "%u", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int descriptor = -1;
    int failure = getaddrinfo(host, service, &hints, &addresses);
    for (const struct addrinfo *at = addresses; at && descriptor < 0; at = at->ai_next) {
        descriptor = listen_at(at);
    }
    if (descriptor < 0) {
        fprintf(stderr,
                "nqueens: cannot listen on %s, port %u: %s. Try another --host or --port.\n", host,
                port, failure ? gai_strerror(failure) : strerror(errno));
    }
    if (addresses) {
        freeaddrinfo(addresses);
    }
    return descriptor;
}

void listener_announce(int descriptor)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof(address);
    char host[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    if (getsockname(descriptor, (struct sockaddr *)&address, &size) == 0) {
        getnameinfo((struct sockaddr *)&address, size, host, sizeof(host), port, sizeof(port),
                    NI_NUMERICHOST | NI_NUMERICSERV);
    }
    fprintf(stderr,
            strchr(host, ':') ? "listening on http://[%s]:%s\n" : "listening on http://%s:%s\n",
            host, port);
}
