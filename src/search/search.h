/*
 * A search: one question about one puzzle, with its method chosen and its work cut into tasks.
 *
 *      list_search()  --+                      +--> search_step(), on the caller's thread
 *      count_search() --+--> struct search ----+
 *      find_search()  --+                      +--> search_job(), on a pool
 *
 * The library and the service both get their answers here. A search knows nothing of requests or
 * text. Its puzzle must have passed conflicts_find(), and must outlive it.
 */
#pragma once

#include "runtime/pool.h"
#include "solver/isa.h"

#define SEARCH_PROGRESS_UNKNOWN (-1.0)

/* What a search may use of the machine. */
struct hardware {
    enum isa isa;
    int threads;
};

/* The first member of each kind of search. */
struct search {
    /* Their state is the search. They wait only for their own commits. */
    const struct job_type *tasks;
    int window;

    /* From 0 to 1, or SEARCH_PROGRESS_UNKNOWN. Only a commit changes it. */
    double progress;

    /* Whoever runs it may limit the general solver's effort. Past that it fails, and says why. */
    uint64_t effort_limit; /* 0: none */
    enum {
        SEARCH_DID_NOT_GIVE_UP,
        SEARCH_TOO_MANY, /* solutions */
        SEARCH_TOO_HARD,
    } gave_up;

    /* Frees what the search holds, but not the search. */
    void (*clear)(struct search *search);

    /* In place of `tasks`, if it has just one: JOB_MORE, JOB_DONE or JOB_FAILED. */
    enum job_result (*step)(struct search *search);

    /* For search_step(). */
    void *task;
    bool task_is_claimed;
};

/* Makes `search` one that has a single task, which calls `step` until it is done. */
void search_init_serial(struct search *search, enum job_result (*step)(struct search *search),
                        void (*clear)(struct search *search));

/* The search as a job, to which the caller adds its hooks. */
struct job_plan search_job(struct search *search);

/* Works for a few milliseconds. JOB_MORE: call again. JOB_FAILED: no memory, or it gave up. */
enum job_result search_step(struct search *search);

/* Accepts NULL. */
void search_destroy(struct search *search);
