/*
 * Finds the style of a text. Its first rows are read in each style that they may have, and the one
 * that makes the best boards of them wins.
 */
#pragma once

#include "notation/read/boards/grammars.h"

/* Takes a few milliseconds at most. False when memory runs out. */
bool survey(const struct sample *sample, const struct read_options *options,
            struct text_style *style);
