#pragma once

#include "api/engine/reply.h"
#include "cli/command.h"
#include "search/search.h"

#include <stdio.h>

/* Computes the answer and writes it as it comes. It may leave a problem, or an error on `out`. */
enum exit_status output_own(FILE *out, const struct request *request, struct own_work own,
                            struct hardware hardware, struct problem *problem);

/* The same, as the request's operation computes it. */
static inline enum exit_status output_answer(FILE *out, const struct request *request,
                                             struct hardware hardware, struct problem *problem)
{
    return output_own(out, request, (struct own_work){0}, hardware, problem);
}
