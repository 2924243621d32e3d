/* One client's reader of an answer, with a time limit. HTTP and the commands both use it. */
#pragma once

#include "api/engine/admission.h"

/* It must not move while open; all zeros is closed. */
struct reply {
    struct pipe_reader reader;
    struct backer backers[2];
    struct account *payer; /* of the job that it shares, or NULL */
    double time_limit;     /* 0: none */
    double deadline;       /* when the present wait fails; 0 while not waiting */
    bool timed_out;
};

/* It has no time limit until reply_limit_time(). */
bool reply_open(struct reply *reply, struct service *service, const struct request *request,
                struct order order, struct problem *problem);

/* The first wait counts from `since`, and each later one from its start. */
void reply_limit_time(struct reply *reply, double seconds, double since);

/* As pipe_reader_read(). The waker is not called at the deadline, so read again by then. */
enum flow reply_read(struct reply *reply, char *out, size_t capacity, size_t *length);

/* What a read would find. */
enum flow reply_peek(struct reply *reply);

/* The cause, after FLOW_ERROR. */
void reply_problem(const struct reply *reply, struct problem *problem);

struct pipe_notes reply_notes(const struct reply *reply);

/* Stops the work, unless another client shares it. */
void reply_close(struct reply *reply);
