/* What all connections share. Only the server's thread uses it, unless a field says otherwise. */
#pragma once

#include "http/options.h"
#include "http/routes.h"
#include "runtime/log.h"

#define METRICS_STATUSES 15
#define METRICS_BUCKETS 12

struct route_metrics {
    uint64_t by_status[METRICS_STATUSES];
    uint64_t by_duration[METRICS_BUCKETS];
    double seconds;
};

struct server_state {
    const struct server_options *options;
    struct service *service;
    struct log *log; /* NULL when it is off */
    struct clients *clients;
    struct key etag_salt; /* of what an answer depends on besides its request */

    struct connection *connections; /* the one that last finished a request comes last */
    unsigned connection_count;
    unsigned connection_limit;
    double next_sweep;

    struct route_metrics routes[ROUTES];
    uint64_t client_timeouts;
    uint64_t evictions;

    /* Any thread adds to `woken`, under the lock, and then writes to the event descriptor. */
    pthread_mutex_t wake_lock;
    struct connection *woken;
    int wake_event;
};
