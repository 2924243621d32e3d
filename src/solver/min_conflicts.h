/* Local search for one board. It has no tree, and may give up although there is a solution. */
#pragma once

#include "solver/classic.h"
#include "solver/random.h"

/* Set the first five fields and zero the rest. */
struct min_conflicts {
    int n;
    struct random random;
    uint64_t moves_left;
    classic_visitor *visit;
    void *context;

    bool has_started;
    int columns[CLASSIC_MAX_N];
};

/* Shows one step. Returns true if there is more to do, false at the end or once it is stopped. */
bool min_conflicts_step(struct min_conflicts *search);
