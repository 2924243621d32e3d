/* The algorithms that improve on the classic solver, each step against a plain board. */
#include "solver/forward.h"
#include "solver/min_conflicts.h"
#include "support/oracle.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

struct model {
    int n;
    int columns[CLASSIC_MAX_N]; /* -1: no queen */
    enum classic_op last;
    int steps[CLASSIC_GIVE_UP + 1];

    /* For forward checking. */
    bool fewest_first;
    uint32_t left_before[CLASSIC_MAX_N];
    uint8_t found[352][9];
};

static struct model empty_model(int n)
{
    struct model model = {.n = n, .last = CLASSIC_REMOVE};
    memset(model.columns, -1, sizeof(model.columns));
    return model;
}

static int attackers(const struct model *model, int row, int col)
{
    int count = 0;
    for (int r = 0; r < model->n; r++) {
        int c = model->columns[r];
        count += r != row && c >= 0 && (c == col || r + c == row + col || r - c == row - col);
    }
    return count;
}

static uint32_t cells_left(const struct model *model, int row)
{
    uint32_t cells = 0;
    for (int col = 0; col < model->n && model->columns[row] < 0; col++) {
        cells |= (uint32_t)(attackers(model, row, col) == 0) << col;
    }
    return cells;
}

/* The topmost empty row, or the topmost of those with the fewest cells left; -1 if none. */
static int empty_row(const struct model *model, bool fewest)
{
    int best = -1;
    for (int row = 0; row < model->n; row++) {
        if (model->columns[row] < 0 &&
            (best < 0 || (fewest && __builtin_popcount(cells_left(model, row)) <
                                        __builtin_popcount(cells_left(model, best))))) {
            best = row;
        }
    }
    return best;
}

static void assert_solution(const struct model *model, const struct classic_snapshot *solution)
{
    for (int row = 0; row < model->n; row++) {
        char expected[CLASSIC_MAX_N + 1] = "";
        memset(expected, '.', (size_t)model->n);
        expected[model->columns[row]] = 'Q';
        ck_assert_str_eq(solution->rows[row], expected);
        ck_assert_int_eq(attackers(model, row, model->columns[row]), 0);
    }
}

static enum classic_verdict follow_forward(const struct classic_step *step, void *context)
{
    struct model *model = context;
    int tightest = empty_row(model, true);
    bool is_dead = tightest >= 0 && cells_left(model, tightest) == 0;
    ck_assert((step->op == CLASSIC_ELIMINATE) == (model->last == CLASSIC_PLACE));
    ck_assert((step->op == CLASSIC_DEAD_END) == (model->last == CLASSIC_ELIMINATE && is_dead));
    if (step->op == CLASSIC_PLACE) {
        ck_assert(!is_dead && step->row == empty_row(model, model->fewest_first));
        for (int row = 0; row < model->n; row++) {
            model->left_before[row] = row == step->row ? 0 : cells_left(model, row);
        }
        model->columns[step->row] = step->col;
    } else if (step->op == CLASSIC_ELIMINATE) {
        for (int row = 0; row < model->n; row++) {
            ck_assert(step->ruled_out[row] == (model->left_before[row] & ~cells_left(model, row)));
        }
    } else if (step->op == CLASSIC_DEAD_END) {
        ck_assert_int_eq(step->row, tightest);
    } else if (step->op == CLASSIC_REMOVE) {
        ck_assert_int_eq(model->columns[step->row], step->col);
        model->columns[step->row] = -1;
    } else {
        assert_solution(model, step->solution);
        for (int row = 0; row < model->n; row++) {
            model->found[model->steps[CLASSIC_SOLUTION]][row] = (uint8_t)model->columns[row];
        }
    }
    model->steps[model->last = step->op]++;
    return CLASSIC_CONTINUE;
}

static int compare_boards(const void *a, const void *b)
{
    return memcmp(a, b, 9);
}

START_TEST(forward_checking_takes_true_steps_to_the_classic_boards)
{
    struct model model = empty_model(_i / 2);
    model.fewest_first = _i % 2;
    ck_assert(
        (_i % 2 ? fewest_cells_solve : forward_checking_solve)(model.n, follow_forward, &model));
    struct solutions classic = oracle_solve(&(struct puzzle){.n = (uint32_t)model.n});
    ck_assert_uint_eq(model.steps[CLASSIC_SOLUTION], classic.count);
    if (model.fewest_first) {
        qsort(model.found, classic.count, sizeof(*model.found), compare_boards);
    }
    for (size_t i = 0; i < classic.count; i++) {
        ck_assert_mem_eq(model.found[i], classic.columns + i * model.n, model.n);
    }
    free(classic.columns);
}
END_TEST

static enum classic_verdict follow_moves(const struct classic_step *step, void *context)
{
    struct model *model = context;
    ck_assert((step->op == CLASSIC_START) == (model->steps[CLASSIC_START] == 0));
    if (step->op == CLASSIC_START) {
        memcpy(model->columns, step->columns, sizeof(int) * model->n);
    } else if (step->op == CLASSIC_MOVE) {
        ck_assert(step->from == model->columns[step->row] && step->conflicts[step->from] > 0);
        for (int col = 0; col < model->n; col++) {
            ck_assert(step->conflicts[col] == attackers(model, step->row, col) &&
                      step->conflicts[col] >= step->conflicts[step->col]);
        }
        model->columns[step->row] = step->col;
    } else if (step->op == CLASSIC_SOLUTION) {
        assert_solution(model, step->solution);
    }
    model->steps[model->last = step->op]++;
    return CLASSIC_CONTINUE;
}

START_TEST(min_conflicts_moves_an_attacked_queen_to_a_least_attacked_cell)
{
    int solved = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct model model = empty_model(_i);
        struct min_conflicts search = {
            .n = _i, .random = {seed}, .moves_left = 300, .visit = follow_moves, .context = &model};
        while (min_conflicts_step(&search)) {
        }
        ck_assert_int_eq(model.steps[CLASSIC_SOLUTION] + model.steps[CLASSIC_GIVE_UP], 1);
        ck_assert(model.last == CLASSIC_SOLUTION || model.steps[CLASSIC_MOVE] == 300);
        solved += model.last == CLASSIC_SOLUTION;
    }
    ck_assert_int_eq(solved > 0, _i != 2 && _i != 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, forward_checking_takes_true_steps_to_the_classic_boards, 2, 20);
    tcase_add_loop_test(tests, min_conflicts_moves_an_attacked_queen_to_a_least_attacked_cell, 1,
                        CLASSIC_MAX_N + 1);
}
