#include "runtime/pool.h"

#include "runtime/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <utlist.h>

/* A worker stays with a job for this long, so a tiny job takes only one turn. */
#define TURN_SECONDS 0.001

/* The seconds by which an idle client may run ahead of others, and a short job of its client's. */
#define GROUP_HEAD_START 0.02
#define SHORT_JOB_HEAD_START 0.1

enum slot_state {
    SLOT_FREE,
    SLOT_READY,
    SLOT_BUSY,
    SLOT_DONE
};

struct slot {
    enum slot_state state;
    uint64_t number; /* in claim order */
    void *task;
};

/* Everything in a job is guarded by its pool's lock, which is released around each callback. */
struct job {
    struct pool *pool;
    struct job_plan plan;
    struct job_type type; /* all zeros if it has one task */
    struct backer *backers;
    struct job_group *group; /* whose turn it would take */

    struct job *prev, *next; /* in the queue, while there is something to do */
    struct job *all_prev, *all_next;
    bool queued;
    int workers;
    double spent;

    bool in_serial; /* a claim or a commit is under way */
    bool waiting;
    bool exhausted;
    bool ended;
    enum outcome outcome;

    uint64_t claimed;
    uint64_t committed;
    struct slot slots[];
};

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t wanted;
    struct job *queue;
    struct job *all;
    struct job_group no_client;
    double group_spent; /* the most that any group had spent when it was given a turn */
    bool closing;
    uint64_t cancelled;
    int thread_count;
    pthread_t threads[];
};

/* The earliest claimed of the slots in this state, or NULL. */
static struct slot *find_slot(struct job *job, enum slot_state state)
{
    struct slot *found = NULL;
    for (struct slot *slot = job->slots; slot < job->slots + job->plan.window; slot++) {
        if (slot->state == state && (!found || slot->number < found->number)) {
            found = slot;
        }
    }
    return found;
}

/* The slot that a worker could act on now. Its state says how: commit, step or claim. */
static struct slot *next_slot(struct job *job)
{
    struct slot *done = job->in_serial ? NULL : find_slot(job, SLOT_DONE);
    if (done && (job->type.unordered || done->number == job->committed)) {
        return done;
    }
    struct slot *ready = find_slot(job, SLOT_READY);
    if (ready || job->in_serial || job->waiting || job->exhausted) {
        return ready;
    }
    return find_slot(job, SLOT_FREE);
}

static void end_job(struct job *job, enum outcome outcome)
{
    if (!job->ended) {
        job->ended = true;
        job->outcome = outcome;
        job->pool->cancelled += outcome == OUTCOME_CANCELLED;
    }
}

/* Keeps the job in the queue exactly while a worker could do something for it. */
static void schedule(struct job *job)
{
    bool runnable = job->ended ? job->workers == 0 : next_slot(job) != NULL;
    if (runnable && !job->queued) {
        DL_APPEND(job->pool->queue, job);
    } else if (!runnable && job->queued) {
        DL_DELETE(job->pool->queue, job);
    }
    job->queued = runnable;
}

/* After any change to the job. */
static void schedule_and_unlock(struct job *job)
{
    schedule(job);
    if (job->pool->queue) {
        pthread_cond_signal(&job->pool->wanted);
    }
    pthread_mutex_unlock(&job->pool->lock);
}

static bool is_cancelled(const struct job *job)
{
    return job->ended && job->outcome == OUTCOME_CANCELLED;
}

/* A job takes the turn of whichever of its backers has had the least time. */
static void choose_group(struct job *job)
{
    struct job_group *group = job->backers ? job->backers->group : job->plan.group;
    for (const struct backer *backer = job->backers; backer; backer = backer->next) {
        group = backer->group->spent < group->spent ? backer->group : group;
    }
    /* A group cannot save up the time that it did not use. */
    double least = job->pool->group_spent - GROUP_HEAD_START;
    group->spent = group->spent > least ? group->spent : least;
    job->group = group;
}

/* `job` is further back in the queue. A cancelled job goes first, since it only frees memory. */
static bool goes_first(const struct job *job, const struct job *chosen)
{
    if (is_cancelled(job) || is_cancelled(chosen)) {
        return !is_cancelled(chosen);
    }
    if (job->group != chosen->group) {
        return job->group->spent < chosen->group->spent;
    }
    return job->group->favours_least_spent && job->spent < chosen->spent;
}

static struct job *choose_job(struct pool *pool)
{
    struct job *chosen = pool->queue;
    for (struct job *job = chosen; job; job = job->next) {
        choose_group(job); /* NOLINT(clang-analyzer-unix.Malloc): a freed job has left the queue. */
        chosen = goes_first(job, chosen) ? job : chosen;
    }
    struct job_group *group = chosen->group;
    group->favours_least_spent = !group->favours_least_spent;
    pool->group_spent = group->spent > pool->group_spent ? group->spent : pool->group_spent;
    return chosen;
}

/* A job of one task runs where another would claim, and so its one slot stays free. */
static enum job_result call(const struct job *job, enum slot_state state, void *task)
{
    const struct job_plan *plan = &job->plan;
    if (state == SLOT_READY) {
        return job->type.step(task);
    }
    if (state == SLOT_DONE) {
        return plan->commit ? plan->commit(plan->context, task)
                            : job->type.commit(plan->state, task);
    }
    if (plan->must_wait && plan->must_wait(plan->context)) {
        return JOB_WAIT;
    }
    return plan->tasks ? job->type.claim(plan->state, task) : plan->run(plan->state);
}

/* Records what a callback answered for a slot that was in state `was`. */
static void advance(struct job *job, struct slot *slot, enum slot_state was, enum job_result result)
{
    if (was == SLOT_READY) {
        slot->state = result == JOB_DONE ? SLOT_DONE : SLOT_READY;
    } else if (was == SLOT_FREE && result == JOB_MORE && job->plan.tasks) {
        slot->state = SLOT_READY;
        slot->number = job->claimed++;
        job->waiting = false;
    } else if (was == SLOT_FREE) {
        slot->state = SLOT_FREE;
        job->exhausted = result == JOB_DONE;
        job->waiting &= result != JOB_MORE;
    } else {
        slot->state = SLOT_FREE;
        job->committed++;
        job->waiting = false;
    }

    if (result == JOB_FAILED) {
        end_job(job, OUTCOME_FAILED);
    } else if ((was == SLOT_DONE && result == JOB_DONE) ||
               (job->exhausted && job->committed == job->claimed)) {
        end_job(job, OUTCOME_DONE);
    }
}

static void run_callback(struct job *job, struct job_group *group)
{
    struct slot *slot = next_slot(job);
    enum slot_state was = slot->state;
    bool serial = was != SLOT_READY;
    slot->state = SLOT_BUSY;
    job->in_serial |= serial;
    job->waiting |= was == SLOT_FREE; /* set first, so that a wake during the claim is not lost */
    job->workers++;
    schedule_and_unlock(job);

    double start = clock_now();
    enum job_result result = call(job, was, slot->task);
    double spent = clock_now() - start;
    pthread_mutex_lock(&job->pool->lock);

    job->spent += spent;
    group->spent += spent;
    job->workers--;
    job->in_serial &= !serial;
    advance(job, slot, was, result);
    schedule(job);
}

static void finish_job(struct job *job, struct job_group *group)
{
    struct pool *pool = job->pool;
    job->workers++; /* keeps a late wake from queueing it again */
    schedule_and_unlock(job);

    double start = clock_now();
    for (int i = 0; job->type.clear && i < job->plan.window; i++) {
        job->type.clear(job->slots[i].task);
    }
    job->plan.finish(job->plan.context, job->outcome);
    double spent = clock_now() - start;
    pthread_mutex_lock(&pool->lock);

    group->spent += spent;
    for (struct backer *backer = job->backers; backer; backer = backer->next) {
        backer->job = NULL;
    }
    DL_DELETE2(pool->all, job, all_prev, all_next);
    free(job);
}

static void take_turn(struct job *job)
{
    struct job_group *group = job->group;
    double until = job->spent + TURN_SECONDS;
    do {
        DL_DELETE(job->pool->queue, job);
        job->queued = false;
        if (job->ended) {
            finish_job(job, group);
            return;
        }
        run_callback(job, group);
    } while (job->queued && (job->ended || job->spent < until));
}

static void *run_worker(void *argument)
{
    struct pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (pool->all || !pool->closing) {
        if (!pool->queue) {
            pthread_cond_wait(&pool->wanted, &pool->lock);
        } else {
            take_turn(choose_job(pool));
        }
    }
    pthread_cond_broadcast(&pool->wanted);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

struct pool *pool_create(int threads)
{
    struct pool *pool = calloc(1, sizeof(*pool) + (size_t)threads * sizeof(pthread_t));
    if (!pool) {
        return NULL;
    }
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wanted, NULL);
    for (; pool->thread_count < threads; pool->thread_count++) {
        if (pthread_create(&pool->threads[pool->thread_count], NULL, run_worker, pool) != 0) {
            pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_destroy(struct pool *pool)
{
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    for (struct job *job = pool->all; job; job = job->all_next) {
        end_job(job, OUTCOME_CANCELLED);
        schedule(job);
    }
    pthread_cond_broadcast(&pool->wanted);
    pthread_mutex_unlock(&pool->lock);

    for (int i = 0; i < pool->thread_count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_cond_destroy(&pool->wanted);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

struct pool_stats pool_stats(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    struct pool_stats stats = {.cancelled = pool->cancelled};
    for (const struct job *job = pool->all; job; job = job->all_next) {
        stats.running += job->workers > 0;
        stats.queued += job->workers == 0 && job->queued;
        stats.ending += is_cancelled(job);
        stats.parked += job->workers == 0 && !job->queued;
    }
    pthread_mutex_unlock(&pool->lock);
    return stats;
}

struct job *pool_submit(struct pool *pool, struct job_plan plan)
{
    struct job_type type = plan.tasks ? *plan.tasks : (struct job_type){0};
    plan.window = plan.tasks ? plan.window : 1;
    plan.group = plan.group ? plan.group : &pool->no_client;
    /* Whole cache lines, so that workers on neighbouring slots do not slow each other. */
    size_t stride = (type.task_size / 64 + 2) * 64;
    size_t head = (sizeof(struct job) + (size_t)plan.window * sizeof(struct slot)) / 64 * 64 + 128;
    struct job *job = calloc(1, head + (size_t)plan.window * stride);
    if (!job) {
        return NULL;
    }
    *job = (struct job){.pool = pool, .plan = plan, .type = type};
    job->spent = plan.is_short ? -SHORT_JOB_HEAD_START : 0;
    for (int i = 0; i < plan.window; i++) {
        job->slots[i] = (struct slot){.task = (char *)job + head + (size_t)i * stride};
    }

    pthread_mutex_lock(&pool->lock);
    DL_APPEND2(pool->all, job, all_prev, all_next);
    schedule_and_unlock(job);
    return job;
}

void job_wake(struct job *job)
{
    pthread_mutex_lock(&job->pool->lock);
    job->waiting = false;
    schedule_and_unlock(job);
}

void job_cancel(struct job *job)
{
    pthread_mutex_lock(&job->pool->lock);
    end_job(job, OUTCOME_CANCELLED);
    schedule_and_unlock(job);
}

void job_add_backer(struct job *job, struct backer *backer)
{
    pthread_mutex_lock(&job->pool->lock);
    backer->pool = job->pool;
    backer->job = job;
    DL_APPEND(job->backers, backer);
    pthread_mutex_unlock(&job->pool->lock);
}

void backer_leave(struct backer *backer)
{
    if (backer->pool) {
        pthread_mutex_lock(&backer->pool->lock);
        if (backer->job) {
            DL_DELETE(backer->job->backers, backer);
        }
        pthread_mutex_unlock(&backer->pool->lock);
    }
    *backer = (struct backer){0};
}
