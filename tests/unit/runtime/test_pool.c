#include "runtime/pool.h"
#include "solver/random.h"
#include "support/test.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <unistd.h>

/* A job of numbered tasks, each of which takes a random number of steps of random length. */
struct numbers {
    int tasks, window, stop_at, fail_at;
    struct random random;

    int claimed, committed;
    long sum;
    atomic_bool held;
    bool out_of_order, overran;
    atomic_int steps;
    enum outcome outcome;
    sem_t finished;
};

struct task {
    struct numbers *job;
    int number, steps_left;
    useconds_t pause;
};

static enum job_result claim(void *state, void *slot)
{
    struct numbers *job = state;
    if (job->held || job->claimed == job->tasks) {
        return job->held ? JOB_WAIT : JOB_DONE;
    }
    int steps = 1 + (int)random_below(&job->random, 4);
    *(struct task *)slot =
        (struct task){job, ++job->claimed, steps, random_below(&job->random, 200)};
    job->overran |= job->claimed - job->committed > job->window;
    return JOB_MORE;
}

static enum job_result step(void *slot)
{
    struct task *task = slot;
    usleep(task->pause);
    task->job->steps++;
    if (task->number == task->job->fail_at) {
        return JOB_FAILED;
    }
    return --task->steps_left ? JOB_MORE : JOB_DONE;
}

static enum job_result commit(void *state, void *slot)
{
    struct numbers *job = state;
    const struct task *task = slot;
    job->out_of_order |= task->number != ++job->committed;
    job->sum += task->number;
    return task->number == job->stop_at ? JOB_DONE : JOB_MORE;
}

static void finish(void *state, enum outcome outcome)
{
    struct numbers *job = state;
    job->outcome = outcome;
    sem_post(&job->finished);
}

static const struct job_type ordered = {sizeof(struct task), false, claim, step, commit, NULL};
static const struct job_type unordered = {sizeof(struct task), true, claim, step, commit, NULL};

static struct job *submit_for(struct pool *pool, struct job_group *group,
                              const struct job_type *type, struct numbers *job)
{
    sem_init(&job->finished, 0, 0);
    struct job *handle = pool_submit(pool, (struct job_plan){.tasks = type,
                                                             .window = job->window,
                                                             .state = job,
                                                             .finish = finish,
                                                             .context = job,
                                                             .group = group});
    ck_assert_ptr_nonnull(handle);
    return handle;
}

static struct job *submit(struct pool *pool, const struct job_type *type, struct numbers *job)
{
    return submit_for(pool, NULL, type, job);
}

static void await(struct numbers *job, enum outcome outcome)
{
    AWAIT(sem_trywait(&job->finished) == 0);
    ck_assert_int_eq(job->outcome, outcome);
    ck_assert(!job->overran);
}

START_TEST(shuffled_completions_commit_in_order_within_the_window)
{
    struct pool *pool = pool_create(_i);
    struct numbers jobs[4];
    for (int i = 0; i < LENGTH(jobs); i++) {
        jobs[i] = (struct numbers){.tasks = 150, .window = 1 + 3 * i, .random = {(uint64_t)i}};
        submit(pool, &ordered, &jobs[i]);
    }
    for (int i = 0; i < LENGTH(jobs); i++) {
        await(&jobs[i], OUTCOME_DONE);
        ck_assert_int_eq(jobs[i].committed, 150);
        ck_assert(!jobs[i].out_of_order);
    }
    pool_destroy(pool);
}
END_TEST

START_TEST(an_unordered_job_commits_each_task_once)
{
    struct pool *pool = pool_create(6);
    struct numbers job = {.tasks = 300, .window = 6};
    submit(pool, &unordered, &job);
    await(&job, OUTCOME_DONE);
    ck_assert_int_eq(job.sum, 300 * 301 / 2);
    ck_assert(job.out_of_order);
    pool_destroy(pool);
}
END_TEST

START_TEST(a_commit_or_a_failure_ends_the_job)
{
    struct pool *pool = pool_create(4);
    struct numbers stopped = {.tasks = -1, .window = 8, .stop_at = 20};
    struct numbers failed = {.tasks = -1, .window = 8, .fail_at = 20};
    submit(pool, &ordered, &stopped);
    submit(pool, &ordered, &failed);
    await(&stopped, OUTCOME_DONE);
    await(&failed, OUTCOME_FAILED);
    ck_assert_int_eq(stopped.committed, 20);
    ck_assert_int_lt(failed.committed, 20);
    pool_destroy(pool);
}
END_TEST

START_TEST(a_waiting_job_is_parked_until_it_is_woken)
{
    struct pool *pool = pool_create(2);
    struct numbers job = {.tasks = 5, .window = 2, .held = true};
    struct job *handle = submit(pool, &ordered, &job);
    AWAIT(pool_stats(pool).parked == 1);
    ck_assert_int_eq(job.steps, 0);
    job.held = false;
    job_wake(handle);
    await(&job, OUTCOME_DONE);
    ck_assert_int_eq(job.committed, 5);
    pool_destroy(pool);
}
END_TEST

START_TEST(endless_jobs_let_a_small_one_pass_and_can_be_cancelled)
{
    struct pool *pool = pool_create(1);
    struct numbers endless[8];
    struct job *first = NULL;
    for (int i = 0; i < LENGTH(endless); i++) {
        endless[i] = (struct numbers){.tasks = -1, .window = 2};
        struct job *handle = submit(pool, &ordered, &endless[i]);
        first = first ? first : handle;
    }
    struct numbers small = {.tasks = 3, .window = 1};
    submit(pool, &ordered, &small);
    await(&small, OUTCOME_DONE);
    for (int i = 0; i < LENGTH(endless); i++) {
        AWAIT(endless[i].steps >= 10);
    }
    job_cancel(first);
    await(&endless[0], OUTCOME_CANCELLED);
    ck_assert_uint_eq(pool_stats(pool).cancelled, 1);
    pool_destroy(pool);
    for (int i = 1; i < LENGTH(endless); i++) {
        await(&endless[i], OUTCOME_CANCELLED);
    }
}
END_TEST

/* Shared by job, the one would get a step for every 20 of the others'. It is its own, or joined. */
START_TEST(a_client_with_one_job_gets_as_many_turns_as_one_with_twenty)
{
    struct pool *pool = pool_create(1);
    struct job_group groups[2] = {0};
    struct backer backers[2] = {{.group = &groups[1]}, {.group = &groups[0]}};
    struct numbers jobs[21];
    for (int i = 0; i < LENGTH(jobs); i++) {
        jobs[i] = (struct numbers){.tasks = -1, .window = 1};
        struct job *job = submit_for(pool, &groups[i > 0 || _i], &ordered, &jobs[i]);
        if (i == 0 && _i) {
            job_add_backer(job, &backers[0]);
            job_add_backer(job, &backers[1]);
        }
    }
    AWAIT(jobs[0].steps > 500 && jobs[20].steps > 20);
    pool_destroy(pool);
    int others = 0;
    for (int i = 1; i < LENGTH(jobs); i++) {
        others += jobs[i].steps;
    }
    ck_assert_int_lt(others, 8 * (intmax_t)jobs[0].steps);
    ck_assert_int_lt(jobs[0].steps, 8 * (intmax_t)others);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shuffled_completions_commit_in_order_within_the_window, 1, 9);
    tcase_add_test(tests, an_unordered_job_commits_each_task_once);
    tcase_add_test(tests, a_commit_or_a_failure_ends_the_job);
    tcase_add_test(tests, a_waiting_job_is_parked_until_it_is_woken);
    tcase_add_test(tests, endless_jobs_let_a_small_one_pass_and_can_be_cancelled);
    tcase_add_loop_test(tests, a_client_with_one_job_gets_as_many_turns_as_one_with_twenty, 0, 2);
}
