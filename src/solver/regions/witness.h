/* Finds one solution among some candidates, or proves that there is none, in short steps. */
#pragma once

#include "solver/find/status.h"
#include "solver/regions/backtrack.h"

struct witness {
    struct backtrack search;
    struct candidates root;
    uint64_t visits;        /* since the last restart */
    uint64_t restart_after; /* visits */

    bool found;
    struct cell_set queens; /* the last solution found, if any */
};

void witness_init(struct witness *witness, const struct rules *rules, uint64_t seed);
void witness_start(struct witness *witness, const struct candidates *root);

/*
 * Visits one node. If the last solution found fits the new root as well, it is found at once.
 * Call witness_start() again after any status but FIND_PAUSED.
 */
enum find_status witness_step(struct witness *witness);

/* Takes a solution that was found elsewhere as the last one found. */
void witness_keep(struct witness *witness, const uint32_t *columns);

/* After FIND_FOUND: each row's column. */
void witness_columns(const struct witness *witness, uint8_t *columns);
