/* Shard lines that have been read, for `merge` and for `count --checkpoint`. */
#pragma once

#include "api/operations/shard.h"

struct line_source {
    const char *path; /* "-" for standard input */
    size_t line;
};

struct shard_entry {
    struct shard shard;
    struct line_source source;
    size_t order; /* in which it was added */
};

/* All zeros is an empty list. The caller frees `entries`. */
struct shard_list {
    struct shard_entry *entries;
    size_t count;
    size_t capacity;
};

/* Returns false when memory runs out. */
bool shard_list_add(struct shard_list *list, const struct shard *shard, struct line_source source);

/* By shard number. The lines of one shard keep their order. */
void shard_list_sort(struct shard_list *list);

/* Whether entry i of a sorted list is for the same shard as the one before. */
bool shard_list_repeats(const struct shard_list *list, size_t i);

/* Whether it is, and gives that shard other counts. */
bool shard_list_disputes(const struct shard_list *list, size_t i);

/* Adds each shard of a sorted list once. Returns false if the sum is more than any board has. */
bool shard_list_sum(const struct shard_list *list, struct tally *total);
