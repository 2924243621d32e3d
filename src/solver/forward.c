/*
 * Forward checking: choose, eliminate, recurse, revert.
 *
 *      Q x x x     Each queen rules out the cells that she attacks in the empty rows, so a cell
 *      x x Q x     that is left needs no check. Here row 2 has none left: a dead end, which
 *      x x x x     plain backtracking finds only when it gets to that row.
 *      x . x x
 *
 * The rows may be filled in any order. The one with the fewest cells left branches least.
 */
#include "solver/forward.h"

#include <assert.h>
#include <string.h>

struct forward_board {
    int n;
    bool fewest_first;
    struct classic_snapshot cells;
    classic_visitor *visit;
    void *context;
};

/* Each call has its own copy, so going back restores the cells that were ruled out. */
struct choices {
    uint32_t left[CLASSIC_MAX_N]; /* a bit for each cell; none in a row that has its queen */
};

static bool report(const struct forward_board *board, struct classic_step step)
{
    return board->visit(&step, board->context) != CLASSIC_STOP;
}

static int next_row(const struct forward_board *board, const struct choices *choices, int queens)
{
    if (!board->fewest_first) {
        return queens;
    }
    int best = 0;
    int fewest = board->n + 1;
    for (int row = 0; row < board->n; row++) {
        int cells = __builtin_popcount(choices->left[row]);
        if (cells > 0 && cells < fewest) {
            best = row;
            fewest = cells;
        }
    }
    return best;
}

static bool fill_next_row(struct forward_board *board, const struct choices *choices, int queens);

/* Rules out what the new queen attacks, and searches on unless that leaves a row with no cell. */
static bool look_ahead(struct forward_board *board, struct choices choices, int row, int col,
                       int queens)
{
    uint32_t ruled_out[CLASSIC_MAX_N] = {0};
    uint32_t queen = UINT32_C(1) << col;
    int dead_row = -1;
    choices.left[row] = 0;
    for (int r = board->n - 1; r >= 0; r--) {
        int distance = r > row ? r - row : row - r;
        ruled_out[r] = choices.left[r] & (queen | queen << distance | queen >> distance);
        choices.left[r] -= ruled_out[r];
        dead_row = ruled_out[r] && !choices.left[r] ? r : dead_row;
    }
    if (!report(board, (struct classic_step){.op = CLASSIC_ELIMINATE, .ruled_out = ruled_out})) {
        return false;
    }
    if (dead_row >= 0) {
        return report(board, (struct classic_step){.op = CLASSIC_DEAD_END, .row = dead_row});
    }
    return fill_next_row(board, &choices, queens + 1);
}

/* Finds every way to fill the empty rows. Returns false once told to stop. */
static bool fill_next_row(struct forward_board *board, const struct choices *choices, int queens)
{
    if (queens == board->n) {
        struct classic_step found = {.op = CLASSIC_SOLUTION, .solution = &board->cells};
        return report(board, found);
    }

    int row = next_row(board, choices, queens);
    for (uint32_t left = choices->left[row]; left; left &= left - 1) {
        /* Choose. */
        int col = __builtin_ctz(left);
        board->cells.rows[row][col] = 'Q';
        struct classic_step step = {.op = CLASSIC_PLACE, .row = row, .col = col};
        enum classic_verdict verdict = board->visit(&step, board->context);
        if (verdict == CLASSIC_STOP) {
            return false;
        }

        /* Eliminate, and recurse. */
        if (verdict != CLASSIC_SKIP && !look_ahead(board, *choices, row, col, queens)) {
            return false;
        }

        /* Revert. */
        board->cells.rows[row][col] = '.';
        step.op = CLASSIC_REMOVE;
        if (!report(board, step)) {
            return false;
        }
    }
    return true;
}

static bool solve(int n, bool fewest_first, classic_visitor *visit, void *context)
{
    assert(n >= 1 && n <= CLASSIC_MAX_N);
    struct forward_board board = {
        .n = n, .fewest_first = fewest_first, .visit = visit, .context = context};
    struct choices choices = {0};
    for (int row = 0; row < n; row++) {
        memset(board.cells.rows[row], '.', (size_t)n);
        choices.left[row] = UINT32_MAX >> (32 - n);
    }
    return fill_next_row(&board, &choices, 0);
}

bool forward_checking_solve(int n, classic_visitor *visit, void *context)
{
    return solve(n, false, visit, context);
}

bool fewest_cells_solve(int n, classic_visitor *visit, void *context)
{
    return solve(n, true, visit, context);
}
