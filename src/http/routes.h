/* Which path leads where, and by which methods. */
#pragma once

#include "api/operation.h"
#include "http/embedded.h"

enum method {
    METHOD_OTHER,
    METHOD_GET,
    METHOD_HEAD,
    METHOD_POST,
    METHOD_OPTIONS,
};

/* The last values stand for the entries of operations[], in its order. */
enum route {
    ROUTE_UNKNOWN,
    ROUTE_HEALTH,
    ROUTE_METRICS,
    ROUTE_FILE,
    ROUTE_FIRST_OPERATION,
    ROUTES = ROUTE_FIRST_OPERATION + OPERATION_COUNT,
};

struct destination {
    enum route route;
    const struct operation *operation; /* NULL unless the route is one */
    /* For ROUTE_FILE. NULL if the base path lacks its final slash, or /docs has one. */
    const struct embedded_file *file;
    struct slice path;
    struct slice query;
};

/* The slices point into `target`, the path and query as sent. It may start with `base_path`. */
struct destination routes_resolve(const char *target, const char *base_path);

enum method method_from_name(const char *name);
const char *method_name(enum method method);

/* As the Allow header lists them. */
const char *destination_methods(const struct destination *destination);
bool destination_allows(const struct destination *destination, enum method method);

/* May its answer be asked for as server-sent events? */
bool destination_has_events(const struct destination *destination);

/* An operation's name, or else the route's label in the metrics. */
const char *route_name(enum route route);
