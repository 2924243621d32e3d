/*
 * From the query and body of an HTTP request to a checked request, in steps of a few milliseconds.
 * Steps may run on different threads, one at a time. `body.at` is NULL for a GET.
 */
#pragma once

#include "api/request/arguments.h"

/*
 * Borrows the query, the body and the limits. It takes over the reservation, of which the request
 * keeps as much as it holds. NULL, with the reservation left to the caller, when memory runs out.
 */
struct input *input_create(const struct operation *operation, struct slice query, struct slice body,
                           const struct limits *limits, struct reservation reservation);

/* Returns true when it has finished: with the caller's `*request`, or else NULL and a problem. */
bool input_step(struct input *input, const struct request **request, struct problem *problem);

/* At any step. Accepts NULL. */
void input_destroy(struct input *input);

/* The most that it allocates for a query and body of this size. */
size_t input_memory(size_t size);

/* All the steps in one go. */
const struct request *input_read(const struct operation *operation, struct slice query,
                                 struct slice body, const struct limits *limits,
                                 struct problem *problem);

/* The same for a command. The members of an object in the body are added to its arguments. */
const struct request *request_create(struct arguments *arguments, const struct limits *limits,
                                     struct problem *problem);
