#include "judge/textbook.h"

#define NEVER             \
    {                     \
        TEXTBOOK_MAX_N, 0 \
    }
#define SHORT "check_stops_short"

/* clang-format off */
const struct slip slips[] = {
    {.name = "right"},
    {"column", "no_column_check", "column check is missing", .column = NEVER},
    {"left", "no_top_left_check", "top-left diagonal is missing", .left = NEVER},
    {"right-diagonal", "no_top_right_check", "top-right diagonal is missing", .right = NEVER},
    {"diagonals", "no_diagonal_checks", "diagonal checks are missing", .left = NEVER, .right = NEVER},
    {"column-top", SHORT, "column check stops one cell before the top edge", .column = {1, 0}},
    {"left-top", SHORT, "if its top-left check stops one cell before the top edge", .left = {1, 0}},
    {"left-side", SHORT, "if its top-left check stops one cell before the left edge", .left = {0, 1}},
    {"left-edges", SHORT, "top-left check stops one cell before the top and left", .left = {1, 1}},
    {"right-top", SHORT, "top-right check stops one cell before the top edge", .right = {1, 0}},
    {"right-side", SHORT, "top-right check stops one cell before the right edge", .right = {0, 1}},
    {"right-edges", SHORT, "before the top and right edges", .right = {1, 1}},
    {"both-top", SHORT, "checks stop one cell before the top edge", .left = {1, 0}, .right = {1, 0}},
    {"both-zeros", SHORT, "stop one cell before the top and left", .left = {1, 1}, .right = {1, 0}},
    {"both-sides", SHORT, "before the left and right edges", .left = {0, 1}, .right = {0, 1}},
    {"both-edges", SHORT, "before every edge", .left = {1, 1}, .right = {1, 1}},
    {"all-top", SHORT, "all three", .column = {1, 0}, .left = {1, 0}, .right = {1, 0}},
    {"neighbours", "neighbours_only", "row above", .neighbours_only = true},
    {"early", "base_case_early", "row n - 1", .ends_early = true},
    {"revert", "no_revert", "revert step", .no_revert = true},
    {"snapshot", "snapshot_not_copied", "not a copy", .not_copied = true},
    {"first", "first_only", "first solution", .first_only = true},
    {"half", "half_only", "left half", .halves = 1},
    {"half-and-middle", "half_only", "left half", .halves = 2},
    {"twice", "state_kept", "earlier search", .prints_twice = true},
    {0},
};
/* clang-format on */

struct board {
    FILE *out;
    int n;
    const struct slip *slip;
    bool by_columns;
    bool grid[TEXTBOOK_MAX_N][TEXTBOOK_MAX_N];
};

static bool sees_queen(const struct board *board, int row, int col, int step, struct loop loop)
{
    int top = board->slip->neighbours_only && step != 0 && row > 0 ? row - 1 : loop.top;
    int first = step < 0 ? loop.side : 0;
    int end = step > 0 ? board->n - loop.side : board->n;
    for (int r = row - 1, c = col + step; r >= top && c >= first && c < end; r--, c += step) {
        if (board->grid[r][c]) {
            return true;
        }
    }
    return false;
}

static void print(const struct board *board)
{
    for (int row = 0; row < board->n; row++) {
        for (int col = 0; col < board->n; col++) {
            bool queen = board->by_columns ? board->grid[col][row] : board->grid[row][col];
            fputs(queen && !board->slip->not_copied ? " 1" : " 0", board->out);
        }
        fputc('\n', board->out);
    }
    fputc('\n', board->out);
}

/* True if the search should stop. */
static bool place(struct board *board, int row)
{
    const struct slip *slip = board->slip;
    if (row == board->n - slip->ends_early) {
        print(board);
        if (slip->prints_twice) {
            print(board);
        }
        return slip->first_only;
    }
    int end = row == 0 && slip->halves ? (board->n + slip->halves - 1) / 2 : board->n;
    for (int col = 0; col < end; col++) {
        if (sees_queen(board, row, col, 0, slip->column) ||
            sees_queen(board, row, col, -1, slip->left) ||
            sees_queen(board, row, col, 1, slip->right)) {
            continue;
        }
        board->grid[row][col] = true;
        if (place(board, row + 1)) {
            return true;
        }
        board->grid[row][col] = slip->no_revert;
    }
    return false;
}

void textbook_solve(FILE *out, int n, const struct slip *slip, bool by_columns)
{
    place(&(struct board){.out = out, .n = n, .slip = slip, .by_columns = by_columns}, 0);
}
