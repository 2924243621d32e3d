/* A reference count, as the first member of a value that threads share. */
#pragma once

#include <stdatomic.h>

struct shared {
    atomic_int references;
    void (*destroy)(void *value);
};

/* The caller holds the first reference. */
static inline void shared_init(struct shared *shared, void (*destroy)(void *value))
{
    atomic_init(&shared->references, 1);
    shared->destroy = destroy;
}

/* Returns its argument. NULL is allowed. */
static inline void *shared_retain(void *value)
{
    if (value) {
        atomic_fetch_add(&((struct shared *)value)->references, 1);
    }
    return value;
}

/* Destroys the value with its last reference. NULL is allowed. */
static inline void shared_release(void *value)
{
    struct shared *shared = value;
    if (shared && atomic_fetch_sub(&shared->references, 1) == 1) {
        shared->destroy(value);
    }
}
