#include "http/connections.h"

#include "runtime/clock.h"

#include <linux/sockios.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <utlist.h>

/* A shorter wait is not checked for a hang-up, so a client that half-closes gets quick answers. */
#define GRACE_SECONDS 0.1

/* A connection that holds no job or body is checked only this often, since there may be many. */
#define IDLE_SECONDS 1

/*
 * A peer with more than half as many connections as any other loses one: the one that has waited
 * longest for a request, or else the oldest.
 */
static void make_room(struct server_state *server)
{
    unsigned most = clients_most_connections(server->clients);
    struct connection *chosen = NULL;
    for (struct connection *each = server->connections; each; each = each->next) {
        if (each->closing || 2 * each->peer->connections <= most) {
            continue;
        }
        if (each->exchange.stage <= STAGE_REFUSED) {
            chosen = each;
            break;
        }
        chosen = chosen ? chosen : each;
    }
    if (chosen) {
        connection_close(chosen);
    }
}

static struct connection *open_connection(struct server_state *server,
                                          struct MHD_Connection *handle)
{
    int descriptor = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct connection *connection = malloc(sizeof(*connection));
    if (!connection) {
        shutdown(descriptor, SHUT_RDWR);
        return NULL;
    }
    if (server->connection_count++ >= server->connection_limit) {
        make_room(server);
    }
    struct ip_address address = address_of_socket(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    *connection = (struct connection){
        .server = server,
        .handle = handle,
        .descriptor = descriptor,
        .address = address,
        .peer = clients_find(server->clients, address_client_key(address)),
        .since = clock_now(),
    };
    connection->peer->connections++;
    DL_APPEND(server->connections, connection);
    return connection;
}

void connections_on_change(void *context, struct MHD_Connection *handle, void **slot,
                           enum MHD_ConnectionNotificationCode change)
{
    struct server_state *server = context;
    struct connection *connection = *slot;
    if (change == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = open_connection(server, handle);
    } else if (connection) {
        connection_end_exchange(connection, false);
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it is in the list. */
        DL_DELETE(server->connections, connection);
        server->connection_count--;
        connection->peer->connections--;
        free(connection);
        *slot = NULL;
    }
}

static void check_parked(struct connection *connection, double now)
{
    double waited = now - connection->exchange.waiting_since;
    double limit = connection->server->options->time_limit;
    if (waited > GRACE_SECONDS && connection_check_hang_up(connection)) {
        connection_cut(connection);
    } else if (limit > 0 && waited >= limit) {
        problem_set(&connection->exchange.problem, PROBLEM_TIME_LIMIT, NULL,
                    "There was no answer within the time limit of %g s. Ask for less, or use the "
                    "nqueens command, which has no limit.",
                    limit);
        connection_abort_request(connection);
    } else if (connection->polls) {
        connection_resume(connection);
    }
}

/* A slow reader can take long to make room for a write, so ask the kernel whether it reads. */
static void check_reader(struct connection *connection, double now)
{
    int unsent = 0;
    if (now > connection->since + GRACE_SECONDS &&
        ioctl(connection->descriptor, SIOCOUTQ, &unsent) == 0 && unsent != connection->unsent) {
        connection->unsent = unsent;
        connection->since = now;
    }
}

void connections_sweep(struct server_state *server, double now)
{
    for (struct connection *each = server->connections; each; each = each->next) {
        if (each->closing) {
            continue;
        }
        if (each->parked) {
            check_parked(each, now);
            continue;
        }
        if (each->exchange.stage == STAGE_SENDING) {
            check_reader(each, now);
        } else if (now > each->looked_at + IDLE_SECONDS) {
            each->looked_at = now;
            connection_check_hang_up(each);
        }
        if (now > each->since + server->options->client_timeout) {
            server->client_timeouts += each->exchange.stage != STAGE_NONE;
            connection_close(each);
        }
    }
}

void connections_close(struct server_state *server, bool all)
{
    for (struct connection *each = server->connections; each; each = each->next) {
        if (!each->closing && (all || each->exchange.stage == STAGE_NONE)) {
            connection_close(each);
        }
    }
}
