#include "search/find.h"

#include "search/variant.h"
#include "solver/find/find.h"

#include <stdlib.h>

struct find_run {
    struct search search;
    struct finder *finder;
    struct find_result *result;
};

size_t find_memory(const struct puzzle *puzzle)
{
    return puzzle_is_variant(puzzle) ? general_memory() : finder_memory(puzzle);
}

static enum job_result step(struct search *search)
{
    const struct find_run *run = (const struct find_run *)search;
    enum find_status status = finder_step(run->finder);
    run->result->columns = status == FIND_FOUND ? finder_columns(run->finder) : NULL;
    if (status == FIND_FOUND || status == FIND_NONE) {
        return JOB_DONE;
    }
    return status == FIND_PAUSED ? JOB_MORE : JOB_FAILED;
}

static void clear(struct search *search)
{
    finder_destroy(((struct find_run *)search)->finder);
}

static enum job_result keep_board(void *context, struct boards boards, uint64_t total)
{
    (void)total;
    struct find_result *result = context;
    if (boards.count == 0) {
        return JOB_MORE;
    }
    for (int row = 0; row < boards.n; row++) {
        result->variant_columns[row] = boards.columns[row];
    }
    result->columns = result->variant_columns;
    return JOB_DONE;
}

struct search *find_search(const struct puzzle *puzzle, const uint64_t *seed,
                           struct find_result *result)
{
    result->columns = NULL;
    if (puzzle_is_variant(puzzle)) {
        return variant_search(puzzle, GENERAL_FIND, seed ? *seed : 0, 0,
                              (struct list_output){.sink = keep_board, .context = result});
    }
    struct find_run *run = malloc(sizeof(*run));
    struct finder *finder = run ? finder_create(puzzle, seed) : NULL;
    if (!finder) {
        free(run);
        return NULL;
    }
    *run = (struct find_run){.finder = finder, .result = result};
    search_init_serial(&run->search, step, clear);
    return &run->search;
}
