/* Finds a request's answer, or reserves what it costs and starts to compute it. */
#pragma once

#include "api/engine/service.h"
#include "api/operation.h"
#include "api/request/request.h"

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
 * Opens a reader on the request's answer: a cached one, one that is being computed, or else a new
 * one. It does not wait for any work. Only one thread may call it.
 */
bool admission_open(struct service *service, const struct request *request, struct order order,
                    struct pipe_reader *reader, struct problem *problem);

/*
 * Lends the client's turns to the shared jobs that make the answer: the plain one's, and then the
 * compressed one's. Returns a reference to the account that such a job is charged to, or NULL.
 */
struct account *admission_back(struct service *service, const struct request *request,
                               struct order order, struct backer backers[2]);
