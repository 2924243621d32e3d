#include "reference.h"
#include "solver/regions/general.h"
#include "solver/regions/sweep.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct sweep *run(const struct puzzle *puzzle, bool counts_cells)
{
    uint64_t most =
        puzzle->regions ? UINT64_MAX : sweep_memory_without_regions(puzzle, counts_cells);
    struct sweep *sweep = sweep_create(puzzle, counts_cells);
    ck_assert_ptr_nonnull(sweep);
    enum find_status status;
    while ((status = sweep_step(sweep)) == FIND_PAUSED) {
        ck_assert_uint_le(sweep_memory(sweep), most);
    }
    ck_assert_int_eq(status, FIND_FOUND);
    return sweep;
}

static count_t count(const struct puzzle *puzzle)
{
    struct sweep *sweep = run(puzzle, false);
    count_t solutions = sweep_solutions(sweep);
    sweep_destroy(sweep);
    return solutions;
}

START_TEST(empty_boards_have_the_published_counts)
{
    /* OEIS A002464 */
    static const uint64_t counts[] = {0,
                                      1,
                                      0,
                                      0,
                                      2,
                                      14,
                                      90,
                                      646,
                                      5242,
                                      47622,
                                      479306,
                                      5296790,
                                      63779034,
                                      831283558,
                                      11661506218,
                                      175203184374,
                                      2806878055610,
                                      47767457130566,
                                      860568917787402};
    for (uint32_t n = 1; n < (uint32_t)LENGTH(counts); n++) {
        ck_assert(count(&(struct puzzle){.n = n, .diagonals = DIAGONALS_TOUCHING}) == counts[n]);
    }
}

static count_t visit_solutions(const struct puzzle *puzzle, struct cell_counts *cells)
{
    struct general_solver *solver =
        general_create(puzzle, &(struct general_options){.goal = GENERAL_ANY_ORDER});
    ck_assert_ptr_nonnull(solver);
    count_t solutions = 0;
    for (bool more = true; more;) {
        struct boards batch;
        more = general_step(solver, &batch);
        solutions += batch.count;
        for (size_t i = 0; i < batch.count * puzzle->n; i++) {
            cells->at[i % puzzle->n][batch.columns[i]]++;
        }
    }
    general_destroy(solver);
    return solutions;
}

START_TEST(random_puzzles_have_the_general_solvers_counts)
{
    struct random random = {1};
    int with_several = 0;
    for (int i = 0; i < 1000; i++) {
        struct puzzle puzzle = reference_random_puzzle(&random, 1 + (uint32_t)i % 10);
        puzzle.diagonals = DIAGONALS_TOUCHING;
        struct cell_counts cells = {0};
        count_t solutions = visit_solutions(&puzzle, &cells);
        struct sweep *sweep = run(&puzzle, true);
        ck_assert(sweep_solutions(sweep) == solutions && count(&puzzle) == solutions);
        ck_assert(memcmp(sweep_cells(sweep), &cells, sizeof(cells)) == 0);
        with_several += solutions > 1;
        sweep_destroy(sweep);
        puzzle_finish(&puzzle);
    }
    ck_assert_int_gt(with_several, 150);
}

/* Four 8×8 boards, in an order in which none touches the next. Each column is a region. */
START_TEST(the_largest_board_uses_every_bit)
{
    struct puzzle puzzle = {.n = 32, .diagonals = DIAGONALS_TOUCHING, .regions = malloc(32 * 32)};
    ck_assert_ptr_nonnull(puzzle.regions);
    for (uint32_t cell = 0; cell < 32 * 32; cell++) {
        puzzle.regions[cell] = cell % 32;
        if (cell % 32 / 8 != (uint32_t[]){1, 3, 0, 2}[cell / 32 / 8]) {
            ck_assert(cells_add(&puzzle.blocked, (struct cell){cell / 32, cell % 32}));
        }
    }
    ck_assert(count(&puzzle) == (count_t)5242 * 5242 * 5242 * 5242);
    puzzle_finish(&puzzle);
}

/* A band along the diagonal has few states. Every row and column must add up to its count. */
START_TEST(counts_go_past_64_bits)
{
    struct puzzle puzzle = {.n = 32, .diagonals = DIAGONALS_TOUCHING};
    for (int cell = 0; cell < 32 * 32; cell++) {
        if (abs(cell / 32 - cell % 32) > 7) {
            ck_assert(cells_add(&puzzle.blocked,
                                (struct cell){(uint32_t)cell / 32, (uint32_t)cell % 32}));
        }
    }
    struct sweep *sweep = run(&puzzle, true);
    ck_assert(sweep_solutions(sweep) > UINT64_MAX);
    for (int line = 0; line < 32; line++) {
        count_t in_row = 0;
        count_t in_column = 0;
        for (int i = 0; i < 32; i++) {
            in_row += sweep_cells(sweep)->at[line][i];
            in_column += sweep_cells(sweep)->at[i][line];
        }
        ck_assert(in_row == sweep_solutions(sweep) && in_column == in_row);
    }
    sweep_destroy(sweep);
    puzzle_finish(&puzzle);
}

/* run() checks the memory at each step. */
START_TEST(placed_queens_stay_within_the_declared_memory)
{
    uint32_t n = (uint32_t[]){16, 20, 32}[_i];
    struct puzzle puzzle = {.n = n, .diagonals = DIAGONALS_TOUCHING};
    for (uint32_t queen = 0; queen < n - 16; queen++) {
        ck_assert(cells_add(&puzzle.queens, (struct cell){8 + queen, 2 * queen}));
    }
    struct sweep *sweep = run(&puzzle, true);
    ck_assert(sweep_solutions(sweep) > 0 && sweep_solutions(sweep) == count(&puzzle));
    sweep_destroy(sweep);
    puzzle_finish(&puzzle);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, empty_boards_have_the_published_counts);
    tcase_add_test(tests, random_puzzles_have_the_general_solvers_counts);
    tcase_add_test(tests, the_largest_board_uses_every_bit);
    tcase_add_test(tests, counts_go_past_64_bits);
    tcase_add_loop_test(tests, placed_queens_stay_within_the_declared_memory, 0, 3);
}
