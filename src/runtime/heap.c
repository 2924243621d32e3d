#include "runtime/heap.h"

#include <malloc.h>

/* Left alone, glibc learns to keep large freed blocks, in each thread's arena. */
void heap_configure(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

static void trim(void *state, enum outcome outcome)
{
    (void)state;
    (void)outcome;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void heap_trim_on(struct pool *pool)
{
    pool_submit(pool, (struct job_plan){.finish = trim});
}
