#include "api/engine/service.h"

#include <stdlib.h>

struct service *service_create(const struct service_options *options)
{
    struct service *service = calloc(1, sizeof(*service));
    if (!service) {
        return NULL;
    }
    service->options = *options;
    size_t kept = options->memory / 16;
    kept = kept > SMALL_REQUEST_MEMORY ? kept : SMALL_REQUEST_MEMORY;
    service->memory = (struct budget){.resource = RESOURCE_MEMORY,
                                      .limit = options->memory,
                                      .large_limit = options->memory - kept};
    service->job_slots = (struct budget){.resource = RESOURCE_JOB_SLOTS,
                                         .limit = options->max_jobs,
                                         .large_limit = options->max_jobs};
    pthread_mutex_init(&service->lock, NULL);
    service->cache = cache_create(options->cache_bytes);
    service->pool = pool_create(options->threads);
    if (!service->cache || !service->pool) {
        service_destroy(service);
        return NULL;
    }
    return service;
}

void service_destroy(struct service *service)
{
    if (!service) {
        return;
    }
    pool_destroy(service->pool);
    cache_destroy(service->cache);
    pthread_mutex_destroy(&service->lock);
    free(service);
}

bool service_reserve(struct service *service, size_t bytes, struct reservation *reservation,
                     struct problem *problem)
{
    if (budget_reserve(&service->memory, bytes, reservation)) {
        return true;
    }
    if (bytes > service->memory.large_limit) {
        return problem_set(problem, PROBLEM_TOO_LARGE, NULL,
                           "This needs %zu MB of memory, and at most %zu MB can be had.",
                           (bytes >> 20) + 1, service->memory.large_limit >> 20);
    }
    return problem_set(problem, PROBLEM_BUSY, NULL,
                       "Other requests are using the server's memory. Try again in a moment.");
}
