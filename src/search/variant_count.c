/*
 * Deduction decides a real level at once, and the sweep does a board that has many solutions.
 * Which a puzzle is cannot be told beforehand, so they take turns until one of them is done.
 */
#include "search/variant_count.h"

#include "solver/regions/general.h"

#include <stdlib.h>

#define HEAD_START (4 * EFFORT_PER_STEP)

#define MEGABYTE ((size_t)1 << 20)
#define MOST_MEMORY (1024 * MEGABYTE)
#define MOST_DECLARED (160 * MEGABYTE)

/* Over twice what the worst 12×12 grids take. With few rows, the general solver needs no help. */
#define MODEST_MEMORY (16 * MEGABYTE)
#define FEW_ROWS 10

struct variant_count {
    struct search search;
    const struct puzzle *puzzle;
    count_t *solutions;
    struct cell_counts *cells;

    struct general_solver *solver;
    struct sweep *sweep; /* NULL before its first turn, and after its last */
    bool may_sweep;
    size_t spare_memory; /* what the sweep may take if effort has no limit */
};

void cell_counts_add(struct cell_counts *cells, struct boards boards)
{
    for (size_t i = 0; i < boards.count; i++) {
        const uint8_t *board = boards_at(boards, i);
        for (int row = 0; row < boards.n; row++) {
            cells->at[row][board[row]]++;
        }
    }
}

/* Regions multiply the states by a number that only the sweep finds out. */
static size_t memory_for_sweep(const struct puzzle *puzzle, bool counts_cells)
{
    if (puzzle->diagonals == DIAGONALS_LONG) {
        return 0;
    }
    uint32_t rows = puzzle_free_rows(puzzle);
    uint64_t bytes = sweep_memory_without_regions(puzzle, counts_cells);
    return (puzzle->regions && rows > FEW_ROWS) || bytes > MOST_DECLARED ? MODEST_MEMORY
                                                                         : (size_t)bytes;
}

size_t variant_count_memory(const struct puzzle *puzzle, bool counts_cells)
{
    return general_memory() + memory_for_sweep(puzzle, counts_cells);
}

static void end_sweep(struct variant_count *count)
{
    sweep_destroy(count->sweep);
    count->sweep = NULL;
    count->may_sweep = false;
}

static enum job_result step_sweep(struct variant_count *count)
{
    size_t allowed = count->search.effort_limit > 0 ? memory_for_sweep(count->puzzle, count->cells)
                                                    : count->spare_memory;
    if (sweep_memory(count->sweep) > allowed) {
        end_sweep(count);
        return JOB_MORE;
    }
    count->sweep = count->sweep ? count->sweep : sweep_create(count->puzzle, count->cells);
    enum find_status status = count->sweep ? sweep_step(count->sweep) : FIND_NO_MEMORY;
    if (status != FIND_FOUND) {
        return status == FIND_PAUSED ? JOB_MORE : JOB_FAILED;
    }
    *count->solutions = sweep_solutions(count->sweep);
    if (count->cells) {
        *count->cells = *sweep_cells(count->sweep);
    }
    return JOB_DONE;
}

static enum job_result step(struct search *search)
{
    struct variant_count *count = (struct variant_count *)search;
    uint64_t effort = general_effort(count->solver);
    if (search->effort_limit > 0 && effort > search->effort_limit) {
        search->gave_up = *count->solutions > 1 ? SEARCH_TOO_MANY : SEARCH_TOO_HARD;
        return JOB_FAILED;
    }
    struct boards batch;
    bool has_more = general_step(count->solver, &batch);
    *count->solutions += batch.count;
    if (count->cells) {
        cell_counts_add(count->cells, batch);
    }
    if (!has_more) {
        return JOB_DONE;
    }
    return count->may_sweep && effort >= HEAD_START ? step_sweep(count) : JOB_MORE;
}

static void clear(struct search *search)
{
    struct variant_count *count = (struct variant_count *)search;
    end_sweep(count);
    general_destroy(count->solver);
}

struct search *variant_count(const struct puzzle *puzzle, count_t *solutions,
                             struct cell_counts *cells, size_t spare_memory)
{
    struct general_options options = {.goal = cells ? GENERAL_ANY_ORDER : GENERAL_COUNT};
    struct variant_count *count = malloc(sizeof(*count));
    struct general_solver *solver = count ? general_create(puzzle, &options) : NULL;
    if (!solver) {
        free(count);
        return NULL;
    }
    *count = (struct variant_count){
        .puzzle = puzzle,
        .solutions = solutions,
        .cells = cells,
        .solver = solver,
        .may_sweep = puzzle->diagonals == DIAGONALS_TOUCHING,
        .spare_memory = spare_memory > 0 && spare_memory < MOST_MEMORY ? spare_memory : MOST_MEMORY,
    };
    search_init_serial(&count->search, step, clear);
    return &count->search;
}
