/* A client's connection. It is parked while there is nothing to send, and a worker wakes it. */
#pragma once

#include "http/exchange.h"
#include "http/server_state.h"

#include <microhttpd.h>

/* The most that the kernel holds for a connection, unless a job's reservation covers more. */
#define CONNECTION_UNSENT (64 << 10)

struct connection {
    struct server_state *server;
    struct MHD_Connection *handle;
    int descriptor;
    struct ip_address address;
    struct client *peer; /* holds the connection; behind a proxy, not the exchange's client */
    struct connection *prev, *next;

    double since;     /* the client's timeout runs from here */
    double looked_at; /* for a hang-up */
    int unsent;       /* bytes in the kernel's buffer, at the last sweep */
    int unsent_limit;
    bool reused; /* it has served a request before */
    bool closing;

    bool parked;
    bool polls; /* it is resumed at the next sweep, if not before */

    bool woken; /* guarded by the server's wake lock */
    struct connection *woken_prev, *woken_next;

    struct exchange exchange;
};

/* NULL if there was no memory for it. */
struct connection *connection_of(struct MHD_Connection *handle);

/* Suspends it until it is woken, or the time limit passes, or the client hangs up. */
void connection_park(struct connection *connection, bool polls);
void connection_resume(struct connection *connection);

/* It may be called on any thread, unlike every function here. */
struct waker connection_waker(struct connection *connection);
void connections_resume_woken(struct server_state *server);

/* Without a limit the kernel holds megabytes for a stalled client, charged to our cgroup. */
void connection_limit_unsent(struct connection *connection, int bytes);

/* Stops its work and resets it, so that no client can take a short answer for a whole one. */
void connection_cut(struct connection *connection);

/* Cuts it if a request is under way. Otherwise the last response is still delivered. */
void connection_close(struct connection *connection);

/* Gives up the request's body, and its share in any job. */
void connection_release_work(struct connection *connection);

/* Stops the request's work and sends the exchange's problem, or cuts it if that is too late. */
void connection_abort_request(struct connection *connection);

/* Has the client sent its last byte? If so, libmicrohttpd is made to notice. */
bool connection_check_hang_up(struct connection *connection);

/* Makes it end with a reset, even if the process is killed, until this is called with false. */
void connection_reset_on_close(struct connection *connection, bool on);

/* When a request line has come. */
void connection_begin_exchange(struct connection *connection);

/* When its headers have come. */
void connection_identify_client(struct connection *connection);

/* Logs and frees the exchange, if there is one, and starts the wait for the next request. */
void connection_end_exchange(struct connection *connection, bool completed);
