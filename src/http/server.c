/*
 * libmicrohttpd runs inside this file's own event loop, so suspending, resuming and closing a
 * connection all happen on one thread, and cannot race. Workers only ask for a wake-up.
 */
#include "http/server.h"

#include "http/connections.h"
#include "http/handler.h"
#include "http/headers.h"
#include "http/listener.h"
#include "runtime/build_id.h"
#include "runtime/clock.h"
#include "runtime/heap.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#define SWEEP_SECONDS 0.1
#define TRIM_SECONDS 2
#define DRAIN_SECONDS 5

/* Room for new connections while those that made way for them are being closed. */
#define SPARE_CONNECTIONS 32
#define OTHER_DESCRIPTORS 32

struct event_loop {
    struct server_state server;
    int listener;
    struct MHD_Daemon *daemon;
    int signals;
    double next_trim; /* 0 while there has been no connection since the last trim */
};

/* Raises the limit on descriptors as far as is needed and allowed. */
static unsigned allowed_connections(unsigned wanted)
{
    const rlim_t reserve = SPARE_CONNECTIONS + OTHER_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted + reserve) {
        return wanted;
    }
    limit.rlim_cur = limit.rlim_max < wanted + reserve ? limit.rlim_max : wanted + reserve;
    setrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur > reserve ? (unsigned)(limit.rlim_cur - reserve) : 1;
}

/* Before any thread starts, so that all inherit the mask. */
static int catch_signals(void)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    sigaddset(&stop, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stop, SFD_NONBLOCK | SFD_CLOEXEC);
}

static bool start(struct event_loop *loop)
{
    struct server_state *server = &loop->server;
    const struct server_options *options = server->options;
    server->connection_limit = allowed_connections(options->max_connections);
    server->clients = calloc(1, sizeof(*server->clients));
    const char *base_path = options->limits.base_path;
    server->etag_salt = key_of_both(build_id(), key_of(base_path, strlen(base_path)));
    heap_configure();
    server->service = service_create(&options->service);
    server->log = options->log == LOG_OFF ? NULL : log_create(STDERR_FILENO);
    if (loop->signals < 0 || server->wake_event < 0 || !server->clients || !server->service ||
        (!server->log && options->log != LOG_OFF)) {
        return false;
    }
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_TURBO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handler_on_request,
        server, MHD_OPTION_LISTEN_SOCKET, loop->listener, MHD_OPTION_CONNECTION_LIMIT,
        server->connection_limit + SPARE_CONNECTIONS, MHD_OPTION_NOTIFY_CONNECTION,
        connections_on_change, server, MHD_OPTION_URI_LOG_CALLBACK, handler_on_target, server,
        MHD_OPTION_NOTIFY_COMPLETED, handler_on_completed, server,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, HEAD_BUFFER, MHD_OPTION_END);
    return loop->daemon != NULL;
}

/* How long the loop may sleep, in milliseconds; -1 is until something happens. */
static int longest_wait(const struct event_loop *loop)
{
    MHD_UNSIGNED_LONG_LONG pending = 0;
    if (MHD_get_timeout(loop->daemon, &pending) == MHD_YES && pending == 0) {
        return 0;
    }
    if (!loop->server.connections && loop->next_trim == 0) {
        return -1;
    }
    double seconds = loop->server.next_sweep - clock_now();
    return seconds > 0 ? 1 + (int)(1000 * seconds) : 0;
}

static void run_timers(struct event_loop *loop)
{
    struct server_state *server = &loop->server;
    double now = clock_now();
    if (now >= server->next_sweep) {
        server->next_sweep = now + SWEEP_SECONDS;
        connections_sweep(server, now);
    }
    if (loop->next_trim > 0 && now >= loop->next_trim) {
        loop->next_trim = 0;
        heap_trim_on(server->service->pool);
    }
}

/* Waits for something to happen, and deals with it. Returns whether a signal came. */
static bool run_once(struct event_loop *loop)
{
    struct server_state *server = &loop->server;
    const union MHD_DaemonInfo *info = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD);
    struct pollfd events[] = {
        {.fd = loop->signals, .events = POLLIN},
        {.fd = server->wake_event, .events = POLLIN},
        {.fd = info->epoll_fd, .events = POLLIN},
    };
    poll(events, 3, longest_wait(loop));
    if (events[1].revents) {
        connections_resume_woken(server);
    }
    run_timers(loop);
    if (loop->next_trim == 0 && (server->connections || events[2].revents)) {
        loop->next_trim = clock_now() + TRIM_SECONDS;
    }
    MHD_run(loop->daemon);

    struct signalfd_siginfo signal;
    return events[0].revents && read(loop->signals, &signal, sizeof(signal)) > 0;
}

/* A second signal ends the wait. libmicrohttpd must not be stopped with a connection suspended. */
static void drain(struct event_loop *loop)
{
    struct server_state *server = &loop->server;
    MHD_quiesce_daemon(loop->daemon);
    close(loop->listener);
    double deadline = clock_now() + DRAIN_SECONDS;
    while (server->connections) {
        connections_close(server, clock_now() >= deadline);
        deadline = run_once(loop) ? 0 : deadline;
    }
    MHD_stop_daemon(loop->daemon);
}

static void release(struct event_loop *loop)
{
    struct server_state *server = &loop->server;
    service_destroy(server->service);
    free(server->clients);
    log_destroy(server->log);
    close(server->wake_event);
    close(loop->signals);
}

bool server_run(const struct server_options *options)
{
    struct event_loop loop = {
        .server = {.options = options, .wake_lock = PTHREAD_MUTEX_INITIALIZER}};
    loop.listener = listener_open(options->host, options->port);
    if (loop.listener < 0) {
        return false;
    }
    loop.signals = catch_signals();
    loop.server.wake_event = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    bool started = start(&loop);
    if (started) {
        listener_announce(loop.listener);
        while (!run_once(&loop)) {
        }
        drain(&loop);
    } else {
        fputs("nqueens: cannot start: memory, threads or descriptors ran out.\n", stderr);
    }
    release(&loop);
    return started;
}
