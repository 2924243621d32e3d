/* The fields of a request that hold its parameters, each handled by the type in its row. */
#pragma once

#include "api/request/arguments.h"

#include <stdio.h>

static inline void *field_of(const struct request *request, enum parameter_id id)
{
    return (char *)request + parameters[id].field.offset;
}

/* Fills in every field but n, the regions and the cells, which are set already. */
bool fields_read(struct request *request, const struct arguments *arguments,
                 struct problem *problem);

/* A hash of all their values. */
struct key fields_key(const struct request *request);

/* Does the parameter have a field, with another value than its default? */
bool field_is_set(const struct request *request, enum parameter_id id);

/*
 * A request as a path and query. It holds the whole question, so it works on any server. The caller
 * frees it; NULL when memory runs out.
 */
char *link_create(const struct request *request);

/* As the `queens` and `blocked` parameters spell them. */
void field_print_cells(FILE *out, const struct cells *cells);

void fields_finish(struct request *request);
