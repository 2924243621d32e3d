#include "api/engine/computation.h"

#include "runtime/clock.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

double computation_seconds(const struct computation *computation)
{
    return clock_now() - computation->started;
}

static void note_if_given_up(struct computation *computation, const struct search *search)
{
    if (search->gave_up == SEARCH_TOO_MANY) {
        pipe_notes(computation->pipe)->refusal =
            "This puzzle has too many solutions for this server. Place more queens, "
            "ask find for one or solve for a page with a small offset, or use the "
            "nqueens command, which has no such limit.";
    } else if (search->gave_up == SEARCH_TOO_HARD) {
        pipe_notes(computation->pipe)->refusal =
            "This puzzle is too hard for this server to decide. Place more queens, or "
            "use the nqueens command, which has no such limit.";
    }
}

void computation_finish(void *context, enum outcome outcome)
{
    struct computation *computation = context;
    if (computation->search) {
        note_if_given_up(computation, computation->search);
    }
    struct service *service = computation->service;
    const struct computation_type *type = computation->type;
    if (outcome == OUTCOME_DONE && type->conclude && !type->conclude(computation)) {
        outcome = OUTCOME_FAILED;
    }
    if (type->clear) {
        type->clear(computation->state);
    }
    search_destroy(computation->search);
    request_release(computation->request);
    reservation_reduce(&computation->job_slot, 0);

    /* The answer counts against the cache from here on, or else against the budget until read. */
    size_t bytes = pipe_memory(computation->pipe);
    bool cached = computation->shared && outcome == OUTCOME_DONE &&
                  cache_put(service->cache, computation->key, computation->pipe, bytes,
                            computation_seconds(computation));
    if (computation->shared) {
        pthread_mutex_lock(&service->lock);
        DL_DELETE(service->running, computation);
        pthread_mutex_unlock(&service->lock);
    }
    reservation_reduce(&computation->memory, cached ? 0 : bytes);
    pipe_close(computation->pipe, outcome, computation->memory);
    shared_release(computation->pipe);
    free(computation);
}

static bool must_wait(void *context)
{
    struct computation *computation = context;
    const struct search *search = computation->search;
    if (search && search->progress != SEARCH_PROGRESS_UNKNOWN) {
        pipe_notes(computation->pipe)->progress = search->progress;
    }
    return pipe_is_full(computation->pipe);
}

static bool submit(struct computation *computation, struct job_plan plan)
{
    const struct account *account = computation->memory.account;
    plan.must_wait = must_wait;
    plan.finish = computation_finish;
    plan.context = computation;
    plan.group = account ? &account->client->jobs : NULL;
    plan.is_short = computation->is_short;
    return pipe_start(computation->pipe, computation->service->pool, plan);
}

bool computation_search(struct computation *computation, struct search *search)
{
    if (!search) {
        return false;
    }
    computation->search = search;
    search->effort_limit = computation->request->effort_limit;
    return submit(computation, search_job(search));
}

enum job_result computation_step_search(struct computation *computation, struct search *search)
{
    search->effort_limit = computation->request->effort_limit;
    enum job_result result = search_step(search);
    note_if_given_up(computation, search);
    return result;
}

static enum job_result run(void *state)
{
    struct computation *computation = state;
    return computation->step ? computation->step(computation) : JOB_DONE;
}

bool computation_run(struct computation *computation,
                     enum job_result (*step)(struct computation *computation))
{
    computation->step = step;
    return submit(computation, (struct job_plan){.run = run, .state = computation});
}

bool computation_write(struct computation *computation, char *text)
{
    bool ok = text && pipe_write(computation->pipe, text, strlen(text));
    free(text);
    return ok;
}

bool computation_print(struct computation *computation, const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return length >= 0 && computation_write(computation, text);
}

bool computation_write_buffer(struct computation *computation, struct text_buffer *buffer)
{
    return computation_write(computation, text_buffer_close(buffer));
}

bool computation_write_json(struct computation *computation, cJSON *document)
{
    return computation_write(computation, json_line(document));
}
