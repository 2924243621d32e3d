/* Puzzles to print: one SVG document, of A4 pages one under another. */
#pragma once

#include "solver/puzzle.h"

#include <stdio.h>

struct sheet {
    uint64_t count; /* of puzzles, which are all of one size and kind */
    const char *difficulty;
    const char *rules; /* a sentence */
    const char *seed;  /* printable UTF-8 */
    bool shows_answers;
};

/* Writes puzzle `index`, from 0, and what comes before it. */
void sheet_add(FILE *out, const struct sheet *sheet, uint64_t index, const struct puzzle *puzzle,
               const uint8_t *solution);

#define SHEET_END "</svg>\n"
