/*
 * Worker threads that take turns on jobs.
 *
 * All work is done in steps of a few milliseconds. A job hands out tasks, the tasks are stepped
 * in parallel, and their results are committed in the order in which they were claimed:
 *
 *      claim ---> step, step, ... ---> commit            finish
 *      serial     parallel             serial, in order  once, last
 *
 * So fairness and cancellation are only the choice of which step runs next. A turn goes to the
 * client whose jobs have had the least time. A client's turns alternate between its job that has
 * waited longest and its job that has had the least time: the first keeps large jobs moving, and
 * the second lets a small one pass them all. A job that several clients wait for is each one's.
 *
 * The pool frees every job, on a worker, after calling its `finish`. Whoever keeps a job's handle
 * must drop it in `finish`, under a lock that both sides take.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum job_result {
    JOB_MORE,   /* claim: here is a task.  step: call again.  commit: carry on. */
    JOB_WAIT,   /* claim or run: nothing until the next commit or job_wake(). */
    JOB_DONE,   /* claim: no more tasks.  step: the task is done.  commit: the job is done. */
    JOB_FAILED, /* out of memory; the job ends */
};

enum outcome {
    OUTCOME_DONE,
    OUTCOME_FAILED,
    OUTCOME_CANCELLED,
};

struct job_type {
    /* Each task lives in a slot of this size, zeroed at first and reused as it was left. */
    size_t task_size;
    /* Commit each task as soon as it is done, for results that only add up. */
    bool unordered;

    enum job_result (*claim)(void *state, void *task);
    enum job_result (*step)(void *task);
    enum job_result (*commit)(void *state, void *task);

    /* Frees what a slot holds. Called for every slot before `finish`; may be NULL. */
    void (*clear)(void *task);
};

/* One client's jobs. It starts as all zeros, belongs to the pool, and must outlive those jobs. */
struct job_group {
    double spent; /* seconds of the workers' time */
    bool favours_least_spent;
};

/* What a job does, and for whom. It needs `tasks` or `run`, and `finish`. */
struct job_plan {
    /* Its tasks, at most `window` at a time; or else one task, which is `run` until it is done. */
    const struct job_type *tasks;
    int window;
    enum job_result (*run)(void *state);
    void *state;

    /* The hooks of whoever starts it. */
    bool (*must_wait)(void *context); /* asked before each claim or run; true is as JOB_WAIT */
    enum job_result (*commit)(void *context, void *task); /* in place of the tasks' own */
    void (*finish)(void *context, enum outcome outcome);
    void *context;

    struct job_group *group; /* jobs without a client take turns as one */
    bool is_short; /* it is expected to take a few milliseconds, so it starts ahead of others */
};

/* A client that waits for a job, and lends it its turns. It must not move; all zeros is none. */
struct backer {
    struct job_group *group;
    struct pool *pool;
    struct job *job;
    struct backer *prev, *next;
};

struct pool_stats {
    int running; /* jobs that a worker is on */
    int queued;  /* jobs that wait for a turn */
    int parked;  /* jobs that wait for a reader */
    int ending;  /* those of the three that are cancelled, and not yet freed */
    uint64_t cancelled;
};

/* NULL when memory or threads run out. */
struct pool *pool_create(int threads);

/* Cancels the jobs that are left and waits for them to finish. NULL is allowed. */
void pool_destroy(struct pool *pool);

struct pool_stats pool_stats(struct pool *pool);

/* When memory runs out it returns NULL, and calls nothing. */
struct job *pool_submit(struct pool *pool, struct job_plan plan);

/* None of these blocks on the job's work or calls into it. */
void job_wake(struct job *job);
void job_cancel(struct job *job);
void job_add_backer(struct job *job, struct backer *backer);

/* Before or after its job has ended. */
void backer_leave(struct backer *backer);
