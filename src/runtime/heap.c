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

static enum job_result trim(void *state)
{
    (void)state;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    return JOB_DONE;
}

static void finish(void *context, enum outcome outcome)
{
    (void)context, (void)outcome;
}

void heap_trim_on(struct pool *pool)
{
    pool_submit(pool, (struct job_plan){.run = trim, .finish = finish});
}
