/*
 * Finds a solution among some candidates, or proves that there is none. The witness settles most
 * boards at once. A chessboard that it does not goes to the finder, which also counts diagonals.
 */
#pragma once

#include "solver/regions/witness.h"

struct decider {
    struct witness witness;
    bool is_chess;
    uint64_t visits;

    struct finder *finder; /* NULL until the witness has had its turn */
    struct puzzle puzzle;  /* the finder's */
    struct cell closed[RULES_MAX_CELLS];
};

/* The most bytes that a decider allocates. */
size_t decider_memory(void);

void decider_init(struct decider *decider, const struct rules *rules, bool is_chess);
void decider_start(struct decider *decider, const struct candidates *root);

/* Adds the finder's work to `effort`. After FIND_FOUND, the witness holds the solution. */
enum find_status decider_step(struct decider *decider, uint64_t *effort);

void decider_finish(struct decider *decider);
