/*
 * Counts the solutions of a puzzle with touching diagonals without visiting them. All that the
 * later rows need to know of the earlier ones is a state: the columns and regions that are used,
 * and the last queen's column. So the boards that share a state are counted together, row by row.
 *
 *      Q . . . . .     . . Q . . .
 *      . . Q . . .     Q . . . . .      One state: columns {0, 2, 4}, and the last in column 4.
 *      . . . . Q .     . . . . Q .
 *
 * A second sweep, from the bottom, counts the ways to finish each state. The product of the two
 * counts is the number of solutions that pass through it.
 */
#pragma once

#include "solver/count/count.h"
#include "solver/find/status.h"
#include "solver/puzzle.h"

/* For each cell, the solutions that have a queen on it. */
struct cell_counts {
    count_t at[PUZZLE_MAX_VARIANT_N][PUZZLE_MAX_VARIANT_N];
};

/* It sweeps back only if `counts_cells`, and then keeps every row. NULL when memory runs out. */
struct sweep *sweep_create(const struct puzzle *puzzle, bool counts_cells);

/* The most bytes that it holds until the end of its next step; for NULL, of its first. */
size_t sweep_memory(const struct sweep *sweep);

/* The most that sweep_memory() would come to if the puzzle had no regions. */
uint64_t sweep_memory_without_regions(const struct puzzle *puzzle, bool counts_cells);

/* Works for about a millisecond. FIND_FOUND: the counts are known, though they may be 0. */
enum find_status sweep_step(struct sweep *sweep);

count_t sweep_solutions(const struct sweep *sweep);
const struct cell_counts *sweep_cells(const struct sweep *sweep);

/* Accepts NULL. */
void sweep_destroy(struct sweep *sweep);
