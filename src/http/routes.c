#include "http/routes.h"

#include <string.h>

static const char *const labels[ROUTE_FIRST_OPERATION] = {
    [ROUTE_UNKNOWN] = "unknown",
    [ROUTE_HEALTH] = "/healthz",
    [ROUTE_METRICS] = "/metrics",
    [ROUTE_FILE] = "static",
};

static const char *const method_names[] = {"OTHER", "GET", "HEAD", "POST", "OPTIONS"};

/* A proxy may send the whole URL. */
static struct slice without_host(struct slice path)
{
    if (path.length == 0 || path.at[0] == '/' || !memmem(path.at, path.length, "://", 3)) {
        return path;
    }
    slice_cut(&path, '/');
    slice_cut(&path, '/');
    struct slice host = slice_cut(&path, '/');
    bool has_path = host.at + host.length < path.at;
    return has_path ? (struct slice){path.at - 1, path.length + 1} : slice_of("/");
}

static bool find_route(struct slice path, struct destination *destination)
{
    if (slice_is(path, "/docs/")) {
        destination->route = ROUTE_FILE;
        return true;
    }
    while (path.length > 1 && path.at[path.length - 1] == '/') {
        path.length--;
    }
    if (path.length == 0 || path.at[0] != '/') {
        return false;
    }
    for (int i = 0; i < OPERATION_COUNT; i++) {
        if (slice_is((struct slice){path.at + 1, path.length - 1}, operations[i]->name)) {
            destination->route = ROUTE_FIRST_OPERATION + i;
            destination->operation = operations[i];
            return true;
        }
    }
    for (enum route route = ROUTE_HEALTH; route <= ROUTE_METRICS; route++) {
        if (slice_is(path, labels[route])) {
            destination->route = route;
            return true;
        }
    }
    path = slice_is(path, "/") ? slice_of("/index.html") : path;
    path = slice_is(path, "/docs") ? slice_of("/docs.html") : path;
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (slice_is(path, file->path)) {
            destination->route = ROUTE_FILE;
            destination->file = file;
            return true;
        }
    }
    return false;
}

struct destination routes_resolve(const char *target, const char *base_path)
{
    struct destination destination = {.query = slice_of(target)};
    struct slice path = without_host(slice_cut(&destination.query, '?'));
    size_t base = strlen(base_path);
    destination.path = path;
    bool has_base = base > 0 && path.length >= base && memcmp(path.at, base_path, base) == 0;
    struct slice rest = has_base ? (struct slice){path.at + base, path.length - base} : path;
    /* The base path may also be a route, which is how it comes from a proxy that strips it. */
    if (!find_route(rest, &destination) && !find_route(path, &destination) && has_base &&
        rest.length == 0) {
        destination.route = ROUTE_FILE;
    }
    return destination;
}

enum method method_from_name(const char *name)
{
    enum method method = METHOD_OPTIONS;
    while (method != METHOD_OTHER && strcmp(name, method_names[method]) != 0) {
        method--;
    }
    return method;
}

const char *method_name(enum method method)
{
    return method_names[method];
}

const char *destination_methods(const struct destination *destination)
{
    const struct operation *operation = destination->operation;
    if (operation ? operation->body == BODY_NONE : destination->route != ROUTE_UNKNOWN) {
        return "GET, HEAD, OPTIONS";
    }
    return operation && operation->body == BODY_BOARDS ? "POST, OPTIONS"
                                                       : "GET, HEAD, POST, OPTIONS";
}

bool destination_allows(const struct destination *destination, enum method method)
{
    return strstr(destination_methods(destination), method_names[method]) != NULL;
}

bool destination_has_events(const struct destination *destination)
{
    return destination->operation == &operation_count;
}

const char *route_name(enum route route)
{
    return route < ROUTE_FIRST_OPERATION ? labels[route]
                                         : operations[route - ROUTE_FIRST_OPERATION]->name;
}
