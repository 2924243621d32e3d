#include "http/metrics.h"

#include "notation/write/text_buffer.h"

#include <inttypes.h>
#include <math.h>

static const unsigned statuses[METRICS_STATUSES] = {
    200, 204, 304, 308, 400, 404, 405, 413, 414, 422, 431, METRICS_NO_RESPONSE, 501, 503, 500};

/* Upper bounds in seconds. */
static const double bounds[METRICS_BUCKETS] = {0.0005, 0.002, 0.01, 0.025, 0.05, 0.1,
                                               0.25,   1,     5,    15,    60,   INFINITY};

void metrics_count_request(struct route_metrics *counts, unsigned status, double seconds)
{
    int place = 0;
    while (place < METRICS_STATUSES - 1 && statuses[place] != status) {
        place++;
    }
    int bucket = 0;
    while (seconds > bounds[bucket]) {
        bucket++;
    }
    counts->by_status[place]++;
    counts->by_duration[bucket]++;
    counts->seconds += seconds;
}

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP nqueens_%s %s\n# TYPE nqueens_%s %s\n", name, help, name, type);
}

/* Leaves the braces open, for more labels. */
static void begin_series(FILE *out, const char *name, enum route route)
{
    fprintf(out, "nqueens_%s{route=\"%s%s\"", name, route < ROUTE_FIRST_OPERATION ? "" : "/",
            route_name(route));
}

static void print_requests(FILE *out, const struct server_state *server)
{
    describe(out, "requests_total", "counter", "Requests that have ended.");
    for (enum route route = 0; route < ROUTES; route++) {
        for (int place = 0; place < METRICS_STATUSES; place++) {
            uint64_t count = server->routes[route].by_status[place];
            if (count > 0 || place == 0) {
                begin_series(out, "requests_total", route);
                fprintf(out, ",status=\"%u\"} %" PRIu64 "\n", statuses[place], count);
            }
        }
    }
}

static void print_durations(FILE *out, const struct server_state *server)
{
    describe(out, "request_duration_seconds", "histogram", "From request line to last byte.");
    for (enum route route = 0; route < ROUTES; route++) {
        uint64_t total = 0;
        for (int bucket = 0; bucket < METRICS_BUCKETS; bucket++) {
            total += server->routes[route].by_duration[bucket];
            begin_series(out, "request_duration_seconds_bucket", route);
            fprintf(out, isinf(bounds[bucket]) ? ",le=\"+Inf\"}" : ",le=\"%g\"}", bounds[bucket]);
            fprintf(out, " %" PRIu64 "\n", total);
        }
        begin_series(out, "request_duration_seconds_sum", route);
        fprintf(out, "} %.6f\n", server->routes[route].seconds);
        begin_series(out, "request_duration_seconds_count", route);
        fprintf(out, "} %" PRIu64 "\n", total);
    }
}

static void print_levels(FILE *out, const struct server_state *server)
{
    struct service *service = server->service;
    struct pool_stats pool = pool_stats(service->pool);
    struct cache_stats cache = cache_stats(service->cache);
    const struct {
        const char *name, *type, *help;
        uint64_t value;
    } levels[] = {
        {"jobs_running", "gauge", "Jobs that a worker is on.", pool.running},
        {"jobs_queued", "gauge", "Jobs that wait for a turn.", pool.queued},
        {"jobs_parked", "gauge", "Jobs that wait for a slow client.", pool.parked},
        {"jobs_cancelled_total", "counter", "Jobs stopped before their end.", pool.cancelled},
        {"cache_hits_total", "counter", "Answers taken from the cache.", service->hits},
        {"cache_joins_total", "counter", "Answers shared while being computed.", service->joins},
        {"cache_misses_total", "counter", "Answers that had to be computed.", service->misses},
        {"cache_evictions_total", "counter", "Entries dropped to make room.", cache.evictions},
        {"cache_entries", "gauge", "Entries in the cache.", cache.entries},
        {"cache_bytes", "gauge", "The size of the cache.", cache.bytes},
        {"cache_limit_bytes", "gauge", "The most that it may hold.", service->options.cache_bytes},
        {"memory_reserved_bytes", "gauge", "The memory budget in use.", service->memory.used},
        {"memory_budget_bytes", "gauge", "The whole memory budget.", service->memory.limit},
        {"connections", "gauge", "Open connections.", server->connection_count},
        {"connections_limit", "gauge", "The most that may be open.", server->connection_limit},
        {"client_timeouts_total", "counter", "Requests cut for a stalled client.",
         server->client_timeouts},
        {"requests_evicted_total", "counter", "Requests ended to make room for another client.",
         server->evictions},
        {"log_dropped_lines_total", "counter", "Log lines that found no room.",
         server->log ? log_dropped(server->log) : 0},
        {"threads", "gauge", "Worker threads.", service->options.threads},
    };
    for (size_t i = 0; i < sizeof(levels) / sizeof(levels[0]); i++) {
        describe(out, levels[i].name, levels[i].type, levels[i].help);
        fprintf(out, "nqueens_%s %" PRIu64 "\n", levels[i].name, levels[i].value);
    }
    describe(out, "build_info", "gauge", "The release, and the kernels in use.");
    fprintf(out, "nqueens_build_info{version=\"" NQUEENS_VERSION "\",isa=\"%s\"} 1\n",
            isa_name(service->options.isa));
}

char *metrics_text(const struct server_state *server)
{
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return NULL;
    }
    print_requests(buffer.out, server);
    print_durations(buffer.out, server);
    print_levels(buffer.out, server);
    return text_buffer_close(&buffer);
}
