#include "cli/shard_list.h"

#include <stdlib.h>
#include <string.h>

/* 32! has 118 bits. */
#define COUNT_BITS 118

bool shard_list_add(struct shard_list *list, const struct shard *shard, struct line_source source)
{
    if (list->count == list->capacity) {
        size_t capacity = 2 * list->capacity + 64;
        struct shard_entry *entries = realloc(list->entries, capacity * sizeof(*entries));
        if (!entries) {
            return false;
        }
        list->entries = entries;
        list->capacity = capacity;
    }
    list->entries[list->count] = (struct shard_entry){*shard, source, list->count};
    list->count++;
    return true;
}

static int by_shard(const void *first, const void *second)
{
    const struct shard_entry *a = first;
    const struct shard_entry *b = second;
    if (a->shard.index != b->shard.index) {
        return a->shard.index < b->shard.index ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

void shard_list_sort(struct shard_list *list)
{
    if (list->count > 0) {
        qsort(list->entries, list->count, sizeof(*list->entries), by_shard);
    }
}

bool shard_list_repeats(const struct shard_list *list, size_t i)
{
    return i > 0 && list->entries[i].shard.index == list->entries[i - 1].shard.index;
}

bool shard_list_disputes(const struct shard_list *list, size_t i)
{
    return shard_list_repeats(list, i) &&
           memcmp(&list->entries[i].shard.tally, &list->entries[i - 1].shard.tally,
                  sizeof(struct tally)) != 0;
}

bool shard_list_sum(const struct shard_list *list, struct tally *total)
{
    for (size_t i = 0; i < list->count; i++) {
        if (!shard_list_repeats(list, i)) {
            tally_add(total, &list->entries[i].shard.tally);
        }
        if ((total->all | total->half_turn | total->quarter_turn) >> COUNT_BITS) {
            return false;
        }
    }
    return true;
}
