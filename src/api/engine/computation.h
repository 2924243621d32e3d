/* The computing of one answer, and the helpers that an operation writes it with. */
#pragma once

#include "api/engine/service.h"
#include "api/operation.h"
#include "notation/write/json.h"
#include "notation/write/text_buffer.h"
#include "search/search.h"

struct computation {
    /* For the operation. */
    struct service *service;
    const struct request *request;
    struct pipe *pipe;
    struct hardware hardware;
    void *state;

    const struct computation_type *type;
    struct search *search;
    enum job_result (*step)(struct computation *computation);
    struct reservation memory; /* its account is the computation's */
    struct reservation job_slot;
    bool is_short;
    double started;
    bool shared; /* identical requests may join it, and its answer is cached */
    struct key key;
    struct computation *prev, *next;
    _Alignas(max_align_t) char own_state[];
};

/* Concludes the answer if the job is done, closes the pipe and frees the computation. */
void computation_finish(void *context, enum outcome outcome);

/* How long it has been going. */
double computation_seconds(const struct computation *computation);

/* An operation's `start` calls one of the next two, and returns what it returns. */

/* Runs the search on the pool, and destroys it after `clear`. A NULL search fails. */
bool computation_search(struct computation *computation, struct search *search);

/* Calls `step`, while the pipe has room, until it answers JOB_DONE. It may be NULL. */
bool computation_run(struct computation *computation,
                     enum job_result (*step)(struct computation *computation));

/* search_step() within the request's limit of effort, for a `step` that has more to do besides. */
enum job_result computation_step_search(struct computation *computation, struct search *search);

/* These add to the answer, and return false when memory runs out. */
__attribute__((format(printf, 2, 3))) bool computation_print(struct computation *computation,
                                                             const char *format, ...);

/* Each frees or closes what it is given, and fails on NULL. */
bool computation_write(struct computation *computation, char *text);
bool computation_write_buffer(struct computation *computation, struct text_buffer *buffer);
bool computation_write_json(struct computation *computation, cJSON *document);

static inline const char *plural(count_t count)
{
    return count == 1 ? "" : "s";
}
