/* Pictures of a board whose queens may attack each other. Write errors are left on the stream. */
#pragma once

#include "notation/read/regions.h"
#include "solver/conflicts.h"
#include "solver/puzzle.h"

#include <stdio.h>

#define DRAWING_MAX_N 100

/* An SVG document. It holds only numbers and fixed words, never a user's text. */
void drawing_svg(FILE *out, const struct puzzle *board, const struct conflicts *conflicts);

/* The shapes that a document needs once for its boards, in which a cell is one unit wide. */
void drawing_svg_definitions(FILE *out);

/* For such a document: a puzzle of connected regions, in no colours. `solution` may be NULL. */
void drawing_svg_for_print(FILE *out, const struct puzzle *board, const uint8_t *solution);

/* A solved board, one row a line. */
void drawing_grid(FILE *out, const uint32_t *columns, uint32_t n);

/*
 * A numbered grid for a terminal, with borders round any regions. A blocked cell is an x, and a
 * queen under attack stands in brackets. With `labels`, a region's empty cells show its label, or a
 * letter that a legend explains.
 */
void drawing_text(FILE *out, const struct puzzle *board, const struct region_labels *labels);

/* The same without labels, and with rows and columns that count from `base`. */
void drawing_text_from(FILE *out, const struct puzzle *board, int base);

/* The labels that the service itself gives regions: A to Z, and then a to f. */
static inline char region_letter(int region)
{
    return (char)(region < 26 ? 'A' + region : 'a' + region - 26);
}

static inline struct region_labels region_letters(void)
{
    struct region_labels letters = {0};
    for (int region = 0; region < PUZZLE_MAX_VARIANT_N; region++) {
        letters.of[region][0] = region_letter(region);
    }
    return letters;
}
