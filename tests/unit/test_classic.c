#include "solver/forward.h"
#include "solver/replay.h"
#include "support/oracle.h"
#include "support/test.h"

#include <stdlib.h>

static recursive_solver *const solvers[] = {classic_solve, forward_checking_solve,
                                            fewest_cells_solve};

START_TEST(counts_match_the_published_ones)
{
    struct solutions solutions = oracle_solve(&(struct puzzle){.n = (uint32_t)_i});
    ck_assert_uint_eq(solutions.count, published_all[_i]);
    free(solutions.columns);
}
END_TEST

/* A transposed board is a solution too, so only the order shows swapped axes. */
START_TEST(eight_queens_come_in_row_order)
{
    struct solutions solutions = oracle_solve(&(struct puzzle){.n = 8});
    ck_assert_mem_eq(solutions.columns, ((uint8_t[]){0, 4, 7, 5, 2, 6, 1, 3}), 8);
    ck_assert_mem_eq(solutions.columns + 91 * 8, ((uint8_t[]){7, 3, 0, 2, 5, 1, 6, 4}), 8);
    free(solutions.columns);
}
END_TEST

static enum classic_verdict count_step(const struct classic_step *step, void *context)
{
    ((int *)context)[step->op]++;
    return CLASSIC_CONTINUE;
}

START_TEST(every_step_is_reported)
{
    int steps[4] = {0};
    ck_assert(classic_solve(8, count_step, steps));
    ck_assert_int_eq(steps[CLASSIC_PLACE] + steps[CLASSIC_REJECT], 15720);
    ck_assert_int_eq(steps[CLASSIC_PLACE], 2056);
    ck_assert_int_eq(steps[CLASSIC_REMOVE], 2056);
    ck_assert_int_eq(steps[CLASSIC_SOLUTION], 92);
}
END_TEST

static enum classic_verdict count_down(const struct classic_step *step, void *context)
{
    (void)step;
    return --*(int *)context == 0 ? CLASSIC_STOP : CLASSIC_CONTINUE;
}

START_TEST(no_step_follows_a_stop)
{
    for (int steps = 1; steps < 70; steps++) {
        int left = steps;
        ck_assert(!solvers[_i](5, count_down, &left));
        ck_assert_int_eq(left, 0);
    }
}
END_TEST

static enum classic_verdict digest_step(const struct classic_step *step, void *context)
{
    uint64_t *digest = context;
    *digest = *digest * 1000003 + (uint64_t)(step->op * 1024 + step->row * 32 + step->col);
    return step->op == CLASSIC_PLACE && *digest % 11 == 0 ? CLASSIC_SKIP : CLASSIC_CONTINUE;
}

START_TEST(a_replay_shows_the_steps_of_a_single_run)
{
    uint64_t whole = 1;
    uint64_t in_pieces = 1;
    solvers[_i](10, digest_step, &whole);
    struct replay replay = {
        .solve = solvers[_i], .n = 10, .visit = digest_step, .context = &in_pieces};
    int pauses = 0;
    while (replay_step(&replay)) {
        pauses++;
    }
    ck_assert_int_gt(pauses, 5);
    ck_assert_uint_eq(in_pieces, whole);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, counts_match_the_published_ones, 1, 13);
    tcase_add_test(tests, eight_queens_come_in_row_order);
    tcase_add_test(tests, every_step_is_reported);
    tcase_add_loop_test(tests, no_step_follows_a_stop, 0, LENGTH(solvers));
    tcase_add_loop_test(tests, a_replay_shows_the_steps_of_a_single_run, 0, LENGTH(solvers));
}
