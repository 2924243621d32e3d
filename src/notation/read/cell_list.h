/* The value of the `queens` and `blocked` parameters: `3:2,c5`, `[[3,2],[0,1]]` or `["c5"]`. */
#pragma once

#include "notation/read/error.h"
#include "notation/slice.h"
#include "solver/cells.h"

/* A chess square names its column by one letter. */
#define SQUARES_MAX_N 26

/* Set the first three fields, and zero the last. One text may hold several lists. */
struct cell_list {
    struct slice rest;
    uint32_t n; /* a cell off a board of this size is an error */
    struct cells *cells;
    char closer; /* the bracket that the list under way needs */
};

/* Appends cells for about a millisecond, in the order given. A failure may leave some. */
enum read_progress cell_list_step(struct cell_list *list, struct read_error *error);
