#pragma once

#include "api/engine/service.h"
#include "api/request/limits.h"
#include "http/address.h"

#define BASE_PATH_SIZE 101 /* with its NUL */

#define PAGE_POLICY                                                             \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " \
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors "

enum log_format {
    LOG_JSON,
    LOG_TEXT,
    LOG_OFF,
};

struct server_options {
    const char *host;
    unsigned port;
    const char *cors_origins; /* with blanks between them; empty: no CORS headers */
    const char *page_policy;  /* PAGE_POLICY, and then who may show the page in a frame */
    struct ip_networks trusted_proxies;
    enum log_format log;
    double time_limit;
    double client_timeout;
    unsigned max_connections;
    struct limits limits;
    struct service_options service;
};
