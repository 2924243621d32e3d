/* Backtracking that looks ahead. Both are called as classic_solve() is, and find the same boards.
 */
#pragma once

#include "solver/classic.h"

/* Fills the rows from the top, so the boards come in the classic order. */
bool forward_checking_solve(int n, classic_visitor *visit, void *context);

/* Fills the row with the fewest cells left, the topmost on a tie. */
bool fewest_cells_solve(int n, classic_visitor *visit, void *context);
