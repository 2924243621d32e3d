/* The textbook solver on a grid, as students write it, with their slips. It shares no code with
 * src. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#define TEXTBOOK_MAX_N 12

/* A check's loop runs while row >= top and its column is at least `side` from the edge. */
struct loop {
    int top;
    int side;
};

struct slip {
    const char *name;
    const char *code;  /* NULL for the right solver */
    const char *words; /* that its cause must have, when it fills by rows */
    struct loop column, left, right;
    bool neighbours_only, ends_early, no_revert, first_only, not_copied, prints_twice;
    int halves; /* 1: the first queen is below n / 2; 2: below (n + 1) / 2 */
};

/* The first is the right solver, and the one after the last has no name. */
extern const struct slip slips[];

/* Prints a grid of 0 and 1 for each board, with an empty line after it. */
void textbook_solve(FILE *out, int n, const struct slip *slip, bool by_columns);
