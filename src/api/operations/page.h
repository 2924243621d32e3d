/* Writes the answer of /solve from boards that arrive in order: up to `limit`, and then `next`. */
#pragma once

#include "api/engine/computation.h"

/* Set the first field and zero the rest. */
struct page {
    struct computation *computation;
    uint64_t count;
    struct prefix last;
    int looked_ahead;
    bool has_more;
};

/* The board_sink of a page. */
enum job_result page_add(void *context, struct boards boards, uint64_t total);

bool page_conclude(struct page *page);

/* The exact size of the answer that lists these many boards and has no next page. */
uint64_t page_size(const struct request *request, uint64_t count);
