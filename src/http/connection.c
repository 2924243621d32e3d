#include "http/connection.h"

#include "http/access_log.h"
#include "http/headers.h"
#include "http/metrics.h"
#include "runtime/clock.h"

#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <utlist.h>

struct connection *connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void connection_park(struct connection *connection, bool polls)
{
    struct exchange *exchange = &connection->exchange;
    exchange->waiting_since = exchange->waiting_since > 0 ? exchange->waiting_since : clock_now();
    connection->parked = true;
    connection->polls = polls;
    MHD_suspend_connection(connection->handle);
}

void connection_resume(struct connection *connection)
{
    if (connection->parked) {
        connection->parked = false;
        connection->since = clock_now();
        MHD_resume_connection(connection->handle);
    }
}

static void wake(void *context)
{
    struct connection *connection = context;
    struct server_state *server = connection->server;
    pthread_mutex_lock(&server->wake_lock);
    if (!connection->woken) {
        connection->woken = true;
        DL_APPEND2(server->woken, connection, woken_prev, woken_next);
    }
    pthread_mutex_unlock(&server->wake_lock);
    eventfd_write(server->wake_event, 1);
}

struct waker connection_waker(struct connection *connection)
{
    return (struct waker){wake, connection};
}

void connections_resume_woken(struct server_state *server)
{
    eventfd_t count = 0;
    eventfd_read(server->wake_event, &count);
    pthread_mutex_lock(&server->wake_lock);
    for (struct connection *each = server->woken; each; each = each->woken_next) {
        each->woken = false;
        connection_resume(each);
    }
    server->woken = NULL;
    pthread_mutex_unlock(&server->wake_lock);
}

static void forget_wake(struct connection *connection)
{
    pthread_mutex_lock(&connection->server->wake_lock);
    if (connection->woken) {
        connection->woken = false;
        DL_DELETE2(connection->server->woken, connection, woken_prev, woken_next);
    }
    pthread_mutex_unlock(&connection->server->wake_lock);
}

void connection_limit_unsent(struct connection *connection, int bytes)
{
    if (connection->unsent_limit != bytes) {
        connection->unsent_limit = bytes;
        setsockopt(connection->descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof(bytes));
    }
}

/*
 * After a short read libmicrohttpd waits for a new event, and a close that was queued behind the
 * data brings none. Shutting down our side for reading does, and drops nothing that has come.
 */
bool connection_check_hang_up(struct connection *connection)
{
    struct pollfd hang_up = {.fd = connection->descriptor, .events = POLLRDHUP};
    bool has_hung_up = poll(&hang_up, 1, 0) > 0;
    if (has_hung_up) {
        shutdown(connection->descriptor, SHUT_RD);
    }
    return has_hung_up;
}

void connection_reset_on_close(struct connection *connection, bool on)
{
    struct linger linger = {.l_onoff = on, .l_linger = 0};
    setsockopt(connection->descriptor, SOL_SOCKET, SO_LINGER, &linger, sizeof(linger));
}

void connection_cut(struct connection *connection)
{
    /* Connecting to no address is how Linux resets a connection at once. */
    struct sockaddr nowhere = {.sa_family = AF_UNSPEC};
    connection_reset_on_close(connection, true);
    if (connect(connection->descriptor, &nowhere, sizeof(nowhere)) != 0) {
        shutdown(connection->descriptor, SHUT_RD);
    }
    connection->closing = true;
    reply_close(&connection->exchange.reply);
    connection_resume(connection);
}

void connection_release_work(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    reply_close(&exchange->reply);
    upload_finish(&exchange->upload);
    shared_release(exchange->parsing);
    exchange->parsing = NULL;
}

void connection_abort_request(struct connection *connection)
{
    if (connection->exchange.stage == STAGE_SENDING && !connection->exchange.events) {
        connection_cut(connection);
    }
    connection_release_work(connection);
    connection_resume(connection);
}

void connection_close(struct connection *connection)
{
    if (connection->exchange.stage != STAGE_NONE) {
        connection_cut(connection);
        return;
    }
    /* The kernel still delivers the last response. libmicrohttpd sees the end, and closes it. */
    connection->closing = true;
    shutdown(connection->descriptor, SHUT_RDWR);
}

void connection_begin_exchange(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    connection_end_exchange(connection, false);
    exchange->stage = STAGE_HEADERS;
    exchange->started = clock_now();
    exchange->address = connection->address;
    connection_limit_unsent(connection, CONNECTION_UNSENT);
    /* The first request is timed from the connection's start, and later ones from their own. */
    connection->since = connection->reused ? exchange->started : connection->since;
}

void connection_identify_client(struct connection *connection)
{
    struct server_state *server = connection->server;
    struct exchange *exchange = &connection->exchange;
    exchange->address = headers_client_address(connection->handle, connection->address,
                                               &server->options->trusted_proxies);
    bool is_peer = memcmp(&exchange->address, &connection->address, sizeof(exchange->address)) == 0;
    struct client *client =
        is_peer ? connection->peer
                : clients_find(server->clients, address_client_key(exchange->address));
    exchange->account = account_create(client);
    if (exchange->account) {
        client->requests++;
    } else {
        problem_no_memory(&exchange->problem);
    }
}

void connection_end_exchange(struct connection *connection, bool completed)
{
    struct server_state *server = connection->server;
    struct exchange *exchange = &connection->exchange;
    if (exchange->stage == STAGE_NONE) {
        return;
    }
    connection->since = clock_now();
    double seconds = connection->since - exchange->started;
    exchange->status = exchange->status ? exchange->status : METRICS_NO_RESPONSE;
    metrics_count_request(&server->routes[exchange->destination.route], exchange->status, seconds);
    if (server->log) {
        access_log_write(server->log, server->options->log, exchange, seconds, completed);
    }

    connection_release_work(connection);
    forget_wake(connection);
    request_release(exchange->request);
    problem_finish(&exchange->problem);
    free(exchange->events);
    free(exchange->target);
    if (exchange->account) {
        exchange->account->client->requests--;
        shared_release(exchange->account);
    }
    *exchange = (struct exchange){0};
    connection->reused = true;

    DL_DELETE(server->connections, connection);
    DL_APPEND(server->connections, connection);
}
