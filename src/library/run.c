#include "library/run.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <time.h>

#define NANOSECONDS_BETWEEN_REPORTS 2000000

/* Workers claim and step the tasks, and hand each to the caller's thread to be committed. */
struct handover {
    void *task; /* NULL once the job has ended */
    enum outcome outcome;
    sem_t handed;
    _Atomic enum job_result result;
    sem_t committed;
};

static enum job_result hand_to_caller(void *context, void *task)
{
    struct handover *handover = context;
    handover->task = task;
    sem_post(&handover->handed);
    while (sem_wait(&handover->committed) != 0) {
    }
    return handover->result;
}

static void finish(void *context, enum outcome outcome)
{
    struct handover *handover = context;
    handover->task = NULL;
    handover->outcome = outcome;
    sem_post(&handover->handed);
}

static bool wait_briefly(sem_t *semaphore)
{
    struct timespec until;
    timespec_get(&until, TIME_UTC);
    until.tv_nsec += NANOSECONDS_BETWEEN_REPORTS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    return sem_timedwait(semaphore, &until) == 0;
}

static nq_status commit_until_over(struct search *search, struct handover *handover,
                                   struct progress_callback progress)
{
    while (progress_report(progress, search->progress)) {
        if (!wait_briefly(&handover->handed)) {
            continue;
        }
        if (!handover->task) {
            return handover->outcome == OUTCOME_DONE ? NQ_OK : NQ_NO_MEMORY;
        }
        handover->result = search->tasks->commit(search, handover->task);
        sem_post(&handover->committed);
    }
    /* A worker may be handing over one more task. This answer to it ends the job. */
    handover->result = JOB_DONE;
    sem_post(&handover->committed);
    return NQ_STOPPED;
}

static nq_status run_on_threads(struct search *search, int threads,
                                struct progress_callback progress)
{
    struct handover handover = {0};
    sem_init(&handover.handed, 0, 0);
    sem_init(&handover.committed, 0, 0);
    struct job_plan plan = search_job(search);
    plan.commit = hand_to_caller;
    plan.finish = finish;
    plan.context = &handover;
    struct pool *pool = pool_create(threads < search->window ? threads : search->window);
    nq_status status = pool && pool_submit(pool, plan)
                           ? commit_until_over(search, &handover, progress)
                           : NQ_NO_MEMORY;
    pool_destroy(pool);
    sem_destroy(&handover.handed);
    sem_destroy(&handover.committed);
    return status;
}

nq_status run_search(struct search *search, int threads, struct progress_callback progress)
{
    if (!search) {
        return NQ_NO_MEMORY;
    }
    if (search->window > 1) {
        return run_on_threads(search, threads, progress);
    }
    enum job_result result = JOB_MORE;
    while (result == JOB_MORE) {
        if (!progress_report(progress, search->progress)) {
            return NQ_STOPPED;
        }
        result = search_step(search);
    }
    return result == JOB_DONE ? NQ_OK : NQ_NO_MEMORY;
}
