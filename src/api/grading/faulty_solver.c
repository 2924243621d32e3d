#include "api/grading/faulty_solver.h"

#include "solver/masks.h"

void faulty_solver_init(struct faulty_solver *solver, const struct bug *bug, int n)
{
    const int starts[] = {n, n / 2, (n + 1) / 2};
    *solver = (struct faulty_solver){.bug = bug, .n = n};
    solver->rows[0].untried = (1U << starts[bug->start]) - 1;
    solver->board.rows[n - 1] = bug->base_case == ENDS_EARLY_WITH_ZERO;
}

/* The queens that a check sees from the next row: those of `row`, and those `above` it. */
static uint32_t seen(unsigned blind, uint32_t above, uint32_t queens, int row, uint32_t side)
{
    if (blind & BLIND_ALL || (blind & BLIND_TOP && row == 0)) {
        return 0;
    }
    return (blind & BLIND_FAR ? 0 : above) | (blind & BLIND_SIDE ? queens & ~side : queens);
}

static void choose_and_recurse(struct faulty_solver *solver)
{
    const struct bug *bug = solver->bug;
    int row = solver->row++;
    struct faulty_row *here = &solver->rows[row];
    struct faulty_row *next = here + 1;
    uint32_t queen = here->untried & -here->untried;
    here->untried ^= queen;
    solver->board.rows[row] = queen | (bug->revert == REVERTS ? 0 : solver->board.rows[row]);

    uint32_t queens = bug->revert == REVERTS_NOTHING ? solver->board.rows[row] : queen;
    uint32_t last_column = 1U << (solver->n - 1);
    next->column = seen(bug->column, here->column, queens, row, 0);
    next->top_left = seen(bug->top_left, here->top_left, queens, row, 1) << 1;
    next->top_right = seen(bug->top_right, here->top_right, queens, row, last_column) >> 1;
    next->untried = masks_full_row(solver->n) & ~(next->column | next->top_left | next->top_right);
}

bool faulty_solver_next(struct faulty_solver *solver)
{
    int base_case = solver->n - (solver->bug->base_case != ENDS_AFTER_LAST_ROW);
    while (solver->row >= 0) {
        if (solver->row == base_case) {
            solver->row = solver->bug->stops_at_first ? -1 : solver->row - 1;
            return true;
        }
        if (solver->rows[solver->row].untried) {
            choose_and_recurse(solver);
        } else {
            solver->row--;
        }
    }
    return false;
}
