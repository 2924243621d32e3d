/* Counts how many solutions have a queen on each cell. */
#pragma once

#include "search/variant_count.h"

struct hint {
    count_t solutions;
    struct cell_counts cells;
};

/* The most bytes that a search holds. */
size_t hint_memory(const struct puzzle *puzzle, int threads);

/* Adds to `hint`, which starts as zeros; see variant_count(). NULL when memory runs out. */
struct search *hint_search(const struct puzzle *puzzle, struct hint *hint, size_t spare_memory,
                           struct hardware hardware);
