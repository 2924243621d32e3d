/* Counts the solutions of a puzzle with regions or touching diagonals. */
#pragma once

#include "search/search.h"
#include "solver/boards.h"
#include "solver/regions/sweep.h"

void cell_counts_add(struct cell_counts *cells, struct boards boards);

/* The most bytes that a search holds under a limit of effort. */
size_t variant_count_memory(const struct puzzle *puzzle, bool counts_cells);

/*
 * Both results start as zeros, and `cells` may be NULL. With no limit of effort it may take a
 * gigabyte, or `spare_memory` if that is less and not 0. NULL when memory runs out.
 */
struct search *variant_count(const struct puzzle *puzzle, count_t *solutions,
                             struct cell_counts *cells, size_t spare_memory);
