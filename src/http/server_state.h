/* What all connections share. Only the server's thread uses it, unless a field says otherwise. */
#pragma once

#include "http/metrics.h"
#include "http/options.h"
#include "http/response_cache.h"
#include "http/static_files.h"
#include "runtime/clients.h"

struct server_state {
    const struct server_options *options;
    struct service *service;
    struct log *log; /* NULL when it is off */
    struct clients *clients;
    struct metrics metrics;
    struct response_cache responses;
    struct static_files files;
    struct key etag_salt; /* of what an answer depends on besides its request */

    struct connection *connections; /* the one that last finished a request comes last */
    unsigned connection_count;
    unsigned connection_limit;
    double next_sweep;

    /* Any thread adds to `woken`, under the lock, and then writes to the event descriptor. */
    pthread_mutex_t wake_lock;
    struct connection *woken;
    int wake_event;
};
