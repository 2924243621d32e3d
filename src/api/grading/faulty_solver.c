#include "api/grading/faulty_solver.h"

#include "solver/masks.h"

static struct sight sight_of(unsigned blind, uint32_t side)
{
    uint32_t columns = blind & BLIND_ALL ? 0 : blind & BLIND_SIDE ? ~side : UINT32_MAX;
    return (struct sight){blind & BLIND_TOP ? 0 : columns, columns,
                          blind & BLIND_FAR ? 0 : UINT32_MAX};
}

void faulty_solver_init(struct faulty_solver *solver, const struct bug *bug, int n, int from,
                        int end)
{
    *solver = (struct faulty_solver){
        .bug = bug,
        .n = n,
        .put_off = (1U << from) - 1,
        .column = sight_of(bug->column, 0),
        .top_left = sight_of(bug->top_left, 1),
        .top_right = sight_of(bug->top_right, 1U << (n - 1)),
    };
    solver->rows[0].untried = ((1U << end) - 1) & ~solver->put_off;
    solver->board.rows[n - 1] = bug->base_case == ENDS_EARLY_WITH_ZERO;
}

/* The queens that a check sees from the next row: those of `row`, and those `above` it. */
static uint32_t seen(const struct sight *sight, uint32_t above, uint32_t queens, int row)
{
    return (above & sight->far) | (queens & (row == 0 ? sight->top : sight->lower));
}

/* Puts a queen in the next untried cell of `row`, and returns what that leaves of the next row. */
static struct faulty_row choose(struct faulty_solver *solver, struct faulty_row *here, int row)
{
    uint32_t queen = here->untried & -here->untried;
    here->untried ^= queen;
    uint32_t shown = queen | (solver->bug->revert == REVERTS ? 0 : solver->board.rows[row]);
    solver->board.rows[row] = (uint16_t)shown;

    uint32_t queens = solver->bug->revert == REVERTS_NOTHING ? shown : queen;
    uint32_t column = seen(&solver->column, here->column, queens, row);
    uint32_t left = seen(&solver->top_left, here->top_left, queens, row) << 1;
    uint32_t right = seen(&solver->top_right, here->top_right, queens, row) >> 1;
    return (struct faulty_row){column, left, right,
                               masks_full_row(solver->n) & ~(column | left | right)};
}

bool faulty_solver_next(struct faulty_solver *solver)
{
    int base_case = solver->n - (solver->bug->base_case != ENDS_AFTER_LAST_ROW);
    int row = solver->row;
    while (row >= 0 && row < base_case) {
        struct faulty_row here = solver->rows[row];
        while (here.untried && row < base_case) {
            struct faulty_row next = choose(solver, &here, row);
            solver->rows[row++] = here;
            here = next;
        }
        if (row == 0 && solver->put_off) {
            solver->rows[0].untried = solver->put_off;
            solver->put_off = 0;
        } else if (row < base_case) {
            row--;
        }
    }
    solver->row = row < 0 || solver->bug->stops_at_first ? -1 : row - 1;
    return row >= 0;
}
