#include "search/hint.h"

#include "search/list.h"

static enum job_result add_boards(void *context, struct boards boards, uint64_t total)
{
    (void)total;
    struct hint *hint = context;
    cell_counts_add(&hint->cells, boards);
    hint->solutions += boards.count;
    return JOB_MORE;
}

size_t hint_memory(const struct puzzle *puzzle, int threads)
{
    return puzzle_is_variant(puzzle) ? variant_count_memory(puzzle, true)
                                     : list_memory(puzzle, threads);
}

struct search *hint_search(const struct puzzle *puzzle, struct hint *hint, size_t spare_memory,
                           struct hardware hardware)
{
    if (puzzle_is_variant(puzzle)) {
        return variant_count(puzzle, &hint->solutions, &hint->cells, spare_memory);
    }
    return list_search(puzzle, &(struct list_options){.sink = add_boards, .context = hint},
                       hardware);
}
