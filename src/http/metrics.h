/* Counters for Prometheus. Every label comes from a fixed set, never from a request. */
#pragma once

#include "api/engine/service.h"
#include "http/routes.h"
#include "runtime/log.h"

#define METRICS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* The status of a request that ended before its response began, as nginx numbers it. */
#define METRICS_NO_RESPONSE 499

#define METRICS_STATUSES 15
#define METRICS_BUCKETS 12

struct route_metrics {
    uint64_t by_status[METRICS_STATUSES];
    uint64_t by_duration[METRICS_BUCKETS];
    double seconds;
};

struct metrics {
    struct route_metrics routes[ROUTES];
    uint64_t client_timeouts;
    uint64_t evictions;
};

void metrics_count_request(struct metrics *metrics, enum route route, unsigned status,
                           double seconds);

/* Where the figures come from that are read rather than counted. */
struct metrics_sources {
    struct service *service;
    struct log *log; /* NULL when it is off */
    unsigned connections;
    unsigned connection_limit;
};

/* The caller frees it; NULL when memory runs out. */
char *metrics_text(const struct metrics *metrics, struct metrics_sources sources);
