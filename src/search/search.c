#include "search/search.h"

#include <stdlib.h>

void search_init_serial(struct search *search, enum job_result (*step)(struct search *search),
                        void (*clear)(struct search *search))
{
    *search = (struct search){
        .window = 1, .progress = SEARCH_PROGRESS_UNKNOWN, .clear = clear, .step = step};
}

static enum job_result run(void *search)
{
    return search_step(search);
}

struct job_plan search_job(struct search *search)
{
    return (struct job_plan){
        .tasks = search->tasks, .window = search->window, .run = run, .state = search};
}

enum job_result search_step(struct search *search)
{
    if (search->step) {
        return search->step(search);
    }
    const struct job_type *tasks = search->tasks;
    if (!search->task) {
        search->task = calloc(1, tasks->task_size);
    }
    if (!search->task) {
        return JOB_FAILED;
    }
    enum job_result result =
        search->task_is_claimed ? JOB_MORE : tasks->claim(search, search->task);
    if (result != JOB_MORE) {
        return result;
    }
    result = tasks->step(search->task);
    search->task_is_claimed = result == JOB_MORE;
    return result == JOB_DONE ? tasks->commit(search, search->task) : result;
}

void search_destroy(struct search *search)
{
    if (!search) {
        return;
    }
    if (search->task && search->tasks->clear) {
        search->tasks->clear(search->task);
    }
    if (search->clear) {
        search->clear(search);
    }
    free(search->task);
    free(search);
}
