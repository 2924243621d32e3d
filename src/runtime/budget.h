/*
 * A quantity, such as memory, that is reserved before it is used, so that too much is refused
 * rather than tried. One thread reserves, and any may give back.
 */
#pragma once

#include "runtime/clients.h"
#include "runtime/shared.h"

struct budget {
    enum resource resource;
    size_t limit;
    size_t large_limit; /* the rest is kept for small reservations */
    atomic_size_t used;
    atomic_size_t used_by_large;
};

/* Why a reservation was refused. All zeros if no other client's requests stood in its way. */
struct shortage {
    const struct budget *budget;
    size_t lacking;
};

/* What one request holds. Each of its reservations keeps a reference, since a job may outlive it.
 */
struct account {
    struct shared shared;
    struct client *client;
    atomic_size_t held[RESOURCES];
    bool is_large; /* it has had a reservation that was not small */
    struct shortage shortage;
};

/* NULL when memory runs out. */
struct account *account_create(struct client *client);

/* All zeros is nothing. The first two fields may be set only while the amount is zero. */
struct reservation {
    struct account *account; /* NULL: it is for no client */
    bool is_small;
    struct budget *budget;
    size_t amount;
};

/* Adds `amount` to the reservation, or returns false and notes the shortage in its account. */
bool budget_reserve(struct budget *budget, size_t amount, struct reservation *reservation);

/* Gives back all but `keep`. */
void reservation_reduce(struct reservation *reservation, size_t keep);
