/* Lists or finds the boards of a puzzle with regions or touching diagonals. */
#pragma once

#include "search/list_output.h"
#include "search/search.h"
#include "solver/regions/general.h"

/*
 * Gives the goal's boards to `output`. Unless `most_boards`
 * is 0, it counts first, and gives up if there are more. NULL when memory runs out.
 */
struct search *variant_search(const struct puzzle *puzzle, enum general_goal goal, uint64_t seed,
                              uint64_t most_boards, struct list_output output);
