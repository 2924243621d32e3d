/* Counters for Prometheus. Every label comes from a fixed set, never from a request. */
#pragma once

#include "http/server_state.h"

#define METRICS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* The status of a request that ended before its response began, as nginx numbers it. */
#define METRICS_NO_RESPONSE 499

void metrics_count_request(struct route_metrics *counts, unsigned status, double seconds);

/* The caller frees it; NULL when memory runs out. */
char *metrics_text(const struct server_state *server);
