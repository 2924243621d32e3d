/* Counts a puzzle's solutions, or those of one shard. */
#pragma once

#include "search/search.h"
#include "solver/count/count.h"

#define MAX_SHARDS UINT64_C(1000000000000)

/* Shard `index` of `count` is every count-th task of the plan. With a count of 0, it is all. */
struct shard_choice {
    uint64_t index;
    uint64_t count;
};

/*
 * Keeps the parts of a long count. A part is a short shard: shard I of K is made of the parts
 * I, I + K, I + 2K and so on. Both functions are called by one thread at a time.
 */
struct count_checkpoint {
    /* A part that it has is skipped, and left out of the result. Asked in rising order. */
    bool (*has)(void *context, struct shard_choice part);

    /* Called as each part ends. Returning false fails the search. */
    bool (*save)(void *context, struct shard_choice part, const struct tally *tally);

    void *context;
};

/* All zeros count the whole puzzle by the faster method. */
struct count_options {
    enum count_method method;
    struct shard_choice shard;
    const struct count_checkpoint *checkpoint; /* must outlive the search */
    size_t spare_memory;                       /* see variant_count() */
};

struct count_result {
    struct tally tally; /* whole once the search is done; the others are set at once */
    uint64_t plan_id;
    uint64_t parts; /* of the whole count */
};

/* The most bytes that a search holds. */
size_t count_memory(const struct puzzle *puzzle, enum count_method method, int threads);

/* n is at most 32, and a variant takes only the last option. NULL when memory runs out. */
struct search *count_search(const struct puzzle *puzzle, struct count_options options,
                            struct count_result *result, struct hardware hardware);
