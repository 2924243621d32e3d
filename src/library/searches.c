/* The functions that search a puzzle: each checks it, and runs a search from src/search. */
#include "library/puzzle.h"
#include "library/run.h"
#include "search/count.h"
#include "search/find.h"
#include "search/hint.h"
#include "search/list.h"

#include <stdlib.h>
#include <string.h>

/* The symmetry table gives no board until it has them all, so the first come without it. */
#define BOARDS_BEFORE_TABLE 2000

static struct hardware hardware_for(const nq_puzzle *puzzle)
{
    return (struct hardware){isa_best(), puzzle->threads};
}

static nq_status run_once(struct search *search, const nq_puzzle *puzzle,
                          struct progress_callback progress)
{
    nq_status status = run_search(search, puzzle->threads, progress);
    search_destroy(search);
    return status;
}

struct visiting {
    nq_visitor *visit;
    void *context;
    uint64_t boards_left;
    bool has_stopped;
};

static enum job_result show_boards(void *context, struct boards boards, uint64_t total)
{
    (void)total;
    struct visiting *visiting = context;
    uint32_t columns[MASKS_MAX_N];
    for (size_t i = 0; i < boards.count; i++) {
        const uint8_t *board = boards_at(boards, i);
        for (int row = 0; row < boards.n; row++) {
            columns[row] = board[row];
        }
        visiting->has_stopped = !visiting->visit(columns, (uint32_t)boards.n, visiting->context);
        if (visiting->has_stopped || --visiting->boards_left == 0) {
            return JOB_DONE;
        }
    }
    return JOB_MORE;
}

static nq_status list_checked(const nq_puzzle *puzzle, const struct puzzle *checked,
                              struct list_options options, struct progress_callback progress)
{
    struct visiting *visiting = options.context;
    bool table_follows = options.offset == 0 && list_table_memory(checked, &options) > 0;
    visiting->boards_left = table_follows ? BOARDS_BEFORE_TABLE : UINT64_MAX;
    nq_status status =
        run_once(list_search(checked, &options, hardware_for(puzzle)), puzzle, progress);
    if (status == NQ_OK && visiting->boards_left == 0) {
        visiting->boards_left = UINT64_MAX;
        options.offset = BOARDS_BEFORE_TABLE;
        options.use_table = true;
        status = run_once(list_search(checked, &options, hardware_for(puzzle)), puzzle, progress);
    }
    return status == NQ_OK && visiting->has_stopped ? NQ_STOPPED : status;
}

nq_status nq_list_from(const nq_puzzle *puzzle, uint64_t offset, bool unique, nq_visitor *visit,
                       nq_progress *progress, void *context)
{
    if (!visit) {
        return NQ_INVALID_ARGUMENT;
    }
    struct puzzle checked;
    nq_status status = library_check(puzzle, MASKS_MAX_N, &checked);
    if (status == NQ_OK && unique && !puzzle_is_plain(&checked)) {
        status = NQ_INVALID_ARGUMENT;
    }
    if (status == NQ_OK) {
        struct list_options options = {
            .unique = unique,
            .offset = offset,
            .counts = &(struct prefix_counts){0},
            .sink = show_boards,
            .context = &(struct visiting){.visit = visit, .context = context},
        };
        status =
            list_checked(puzzle, &checked, options, (struct progress_callback){progress, context});
    }
    puzzle_finish(&checked);
    return status;
}

nq_status nq_list(const nq_puzzle *puzzle, nq_visitor *visit, nq_progress *progress, void *context)
{
    return nq_list_from(puzzle, 0, false, visit, progress, context);
}

static nq_uint128 split(count_t count)
{
    return (nq_uint128){.high = (uint64_t)(count >> 64), .low = (uint64_t)count};
}

nq_status nq_count(const nq_puzzle *puzzle, nq_uint128 *all, nq_uint128 *unique,
                   nq_progress *progress, void *context)
{
    if (!all) {
        return NQ_INVALID_ARGUMENT;
    }
    struct puzzle checked;
    struct count_result result;
    nq_status status = library_check(puzzle, MASKS_MAX_N, &checked);
    if (status == NQ_OK && unique && !puzzle_is_plain(&checked)) {
        status = NQ_INVALID_ARGUMENT;
    }
    if (status == NQ_OK) {
        struct search *search =
            count_search(&checked, (struct count_options){0}, &result, hardware_for(puzzle));
        status = run_once(search, puzzle, (struct progress_callback){progress, context});
    }
    if (status == NQ_OK) {
        *all = split(result.tally.all);
    }
    if (status == NQ_OK && unique) {
        *unique = split(tally_unique(&result.tally, (int)checked.n));
    }
    puzzle_finish(&checked);
    return status;
}

nq_status nq_hint(const nq_puzzle *puzzle, uint64_t *cells, nq_progress *progress, void *context)
{
    if (!cells) {
        return NQ_INVALID_ARGUMENT;
    }
    struct puzzle checked;
    struct hint hint = {0};
    nq_status status = library_check(puzzle, MASKS_MAX_N, &checked);
    if (status == NQ_OK) {
        status = run_once(hint_search(&checked, &hint, 0, hardware_for(puzzle)), puzzle,
                          (struct progress_callback){progress, context});
    }
    if (status == NQ_OK && hint.solutions > UINT64_MAX) {
        status = NQ_TOO_LARGE;
    }
    for (uint32_t cell = 0; status == NQ_OK && cell < checked.n * checked.n; cell++) {
        cells[cell] = (uint64_t)hint.cells.at[cell / checked.n][cell % checked.n];
    }
    puzzle_finish(&checked);
    return status;
}

static nq_status find_checked(const struct puzzle *checked, const uint64_t *seed, uint32_t *columns,
                              struct progress_callback progress)
{
    struct find_result result;
    struct search *search = find_search(checked, seed, &result);
    nq_status status = run_search(search, 1, progress);
    if (status == NQ_OK && !result.columns) {
        status = NQ_NO_SOLUTION;
    } else if (status == NQ_OK) {
        memcpy(columns, result.columns, checked->n * sizeof(*columns));
    }
    search_destroy(search);
    return status;
}

nq_status nq_find(const nq_puzzle *puzzle, const uint64_t *seed, uint32_t *columns,
                  nq_progress *progress, void *context)
{
    if (!columns) {
        return NQ_INVALID_ARGUMENT;
    }
    struct puzzle checked;
    nq_status status = library_check(puzzle, PUZZLE_MAX_N, &checked);
    if (status == NQ_OK) {
        status =
            find_checked(&checked, seed, columns, (struct progress_callback){progress, context});
    }
    puzzle_finish(&checked);
    return status;
}
