/* One client's reader of an answer. HTTP and the commands both use it. */
#pragma once

#include "api/engine/service.h"
#include "api/operation.h"
#include "api/request/request.h"

/* It must not move while open; all zeros is closed. */
struct reply {
    struct pipe_reader reader;
    struct backer backers[2]; /* of the plain answer's job, and of the compressed one's */
    struct account *payer;    /* of the job that it shares, or NULL */
};

/* A command may compute the answer its own way, on a state that it lends. */
struct own_work {
    void *state;                         /* it must last as long as the service */
    const struct computation_type *type; /* NULL: the operation's */
};

/* How an answer is asked for. Any member but the waker may be left zero. */
struct order {
    struct account *account; /* which a new computation is charged to */
    bool gzip;
    struct own_work own;
    struct waker waker;
};

/*
 * Opens it on a cached answer, or on one that is being computed, or else reserves what a new one
 * costs and starts that. It does not wait for any work. Only one thread may call it.
 */
bool reply_open(struct reply *reply, struct service *service, const struct request *request,
                struct order order, struct problem *problem);

static inline struct pipe_notes *reply_notes(const struct reply *reply)
{
    return pipe_notes(reply->reader.pipe);
}

/* The cause of FLOW_ERROR, unless there is a problem already. */
void reply_problem(const struct reply *reply, struct problem *problem);

/* Stops the work, unless another client shares it. */
void reply_close(struct reply *reply);
