/* The clients between whom turns, memory and job slots are shared. One thread uses the table. */
#pragma once

#include "runtime/cache.h"
#include "runtime/pool.h"

#include <stdatomic.h>

#define CLIENTS_CAPACITY 4096

enum resource {
    RESOURCE_MEMORY,
    RESOURCE_JOB_SLOTS,
    RESOURCES
};

struct client {
    struct key key;
    unsigned connections;
    unsigned requests;
    atomic_size_t uploading; /* bytes of request bodies; any thread may lower it */
    atomic_uint parsing;     /* inputs that jobs are reading; likewise */

    struct job_group jobs;
    atomic_size_t held[RESOURCES];
    double yields_until; /* it has lost a request to another client, and may not take the room */
};

/*
 * All zeros is empty. An entry is reused but never freed, so a job may point to it for as long as
 * it likes. When the table is crowded, two clients may count as one.
 */
struct clients {
    struct client entries[CLIENTS_CAPACITY];
};

/* The entry stays this client's while it counts a connection or a request. */
struct client *clients_find(struct clients *clients, struct key key);

unsigned clients_most_connections(const struct clients *clients);
