/* The line in which one shard of a count is stored. docs/scaling.md defines it. */
#pragma once

#include "api/request/request.h"
#include "notation/slice.h"
#include "solver/count/count.h"

#define SHARD_FORMAT 1

struct shard {
    struct key count; /* equal for the shards of one plan, puzzle and K */
    uint64_t n;
    bool plain;
    uint64_t index;
    uint64_t shards;
    uint64_t run_shards; /* the K that its command was given: fewer, for a checkpoint's part */
    struct tally tally;
};

/* Of the request's shard, or of a part of it, with its newline. The caller frees it; NULL when
 * memory runs out. */
char *shard_line(const struct request *request, uint64_t plan, struct shard_choice shard,
                 const struct tally *tally);

/* Returns NULL, or what is wrong with the line. */
const char *shard_read(struct slice line, struct shard *shard);
