/* Finds out how the grids of a text may be drawn. */
#pragma once

#include "notation/read/boards/marks.h"
#include "notation/read/boards/sample.h"

#define DRAWING_MAX_GUESSES 16

/* Returns how many guesses there are, the likeliest first. `n` is 0 if it is not given. */
size_t drawing_guess(const struct sample *sample, uint32_t n, struct drawing *out);
