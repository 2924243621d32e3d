#include "runtime/sizing.h"

/* The code, the threads' stacks, the log's buffers and what the allocator keeps. */
#define PROGRAM_MB 20

/* A connection takes up to 128 KB, in the program's buffers and the kernel's. */
#define CONNECTIONS_PER_MB 8

#define MOST_BUDGET_MB 320
#define MOST_CACHE_MB 256
#define MOST_CONNECTIONS 8192
#define LEAST_CONNECTIONS 64

static uint64_t clamp(uint64_t value, uint64_t least, uint64_t most)
{
    return value < least ? least : value > most ? most : value;
}

static uint64_t left_of(uint64_t whole, uint64_t taken)
{
    return whole > taken ? whole - taken : 0;
}

uint64_t sizing_needed_mb(struct sizing sizing)
{
    uint64_t margin = (sizing.budget_mb + 7) / 8; /* what is freed goes back only after a while */
    return PROGRAM_MB + sizing.budget_mb + margin + sizing.cache_mb +
           (sizing.connections + CONNECTIONS_PER_MB - 1) / CONNECTIONS_PER_MB;
}

uint64_t sizing_budget_mb(uint64_t limit_mb)
{
    return clamp(left_of(limit_mb, PROGRAM_MB) * 2 / 5, SIZING_LEAST_BUDGET_MB, MOST_BUDGET_MB);
}

uint64_t sizing_cache_mb(uint64_t limit_mb)
{
    struct sizing without = {sizing_budget_mb(limit_mb), 0, LEAST_CONNECTIONS};
    uint64_t quarter = clamp(left_of(limit_mb, PROGRAM_MB) / 4, 0, MOST_CACHE_MB);
    return clamp(left_of(limit_mb, sizing_needed_mb(without)), 0, quarter);
}

uint64_t sizing_connections(uint64_t limit_mb, uint64_t budget_mb, uint64_t cache_mb)
{
    uint64_t left = left_of(limit_mb, sizing_needed_mb((struct sizing){budget_mb, cache_mb, 0}));
    return clamp(left * CONNECTIONS_PER_MB, LEAST_CONNECTIONS, MOST_CONNECTIONS);
}

uint64_t sizing_command_budget(uint64_t limit_bytes)
{
    return clamp(left_of(limit_bytes, (uint64_t)PROGRAM_MB << 20), limit_bytes / 2, SIZE_MAX);
}
