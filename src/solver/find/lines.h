/*
 * A solution has one queen on each row and column, and at most one on each diagonal. The lines of
 * all four families share one numbering, so that one bit set says which are taken:
 *
 *      0        n          2n                   4n                  6n
 *      | rows   | columns  | falling diagonals  | rising diagonals  |
 */
#pragma once

#include "solver/cells.h"
#include "solver/family.h"
#include "solver/find/bits.h"

static inline size_t lines_bytes(uint32_t n)
{
    return bits_bytes(6 * (size_t)n);
}

static inline uint32_t line_through(uint32_t n, struct cell cell, enum family family)
{
    switch (family) {
    case ROWS:
        return cell.row;
    case COLUMNS:
        return n + cell.col;
    case FALLING:
        return 3 * n + cell.row - cell.col;
    default:
        return 4 * n + cell.row + cell.col;
    }
}

/* Where a row and a column meet. They may come in either order. */
static inline struct cell lines_crossing(uint32_t n, uint32_t a, uint32_t b)
{
    return a < b ? (struct cell){a, b - n} : (struct cell){b, a - n};
}

static inline bool diagonals_are_free(const uint64_t *taken, uint32_t n, struct cell cell)
{
    uint32_t falling = bits_have(taken, line_through(n, cell, FALLING));
    uint32_t rising = bits_have(taken, line_through(n, cell, RISING));
    return (falling | rising) == 0;
}

/* Takes a queen's two diagonals, or gives them back. */
static inline void diagonals_flip(uint64_t *taken, uint32_t n, struct cell queen)
{
    bits_flip(taken, line_through(n, queen, FALLING));
    bits_flip(taken, line_through(n, queen, RISING));
}

/* Takes all four of a queen's lines, or gives them back. */
static inline void lines_flip(uint64_t *taken, uint32_t n, struct cell queen)
{
    bits_flip(taken, line_through(n, queen, ROWS));
    bits_flip(taken, line_through(n, queen, COLUMNS));
    diagonals_flip(taken, n, queen);
}
