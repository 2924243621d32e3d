/* Prints boards in the styles of many programs. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/*
 * In a style's strings, ^ is the row's number from 0, $ its rank from n down to 1, % the board's
 * number from 1, and ! repeats the next three bytes n times. A header of "?0" or "?a" labels the
 * columns. A style without symbols prints columns, from `base`.
 */
struct print_style {
    const char *head;
    const char *row_start;
    const char *queen;
    const char *empty;
    const char *between_cells;
    const char *row_end;
    const char *between_rows;
    const char *foot;
    int base;
};

extern const struct print_style print_styles[];
extern const int print_style_count;

/* What a printer does wrong, at the row `spoiled_row`. */
enum spoil {
    SPOIL_NOTHING,
    SPOIL_EXTRA_QUEEN, /* a cell too many */
    SPOIL_EXTRA_EMPTY,
    SPOIL_ROW_TWICE,
    SPOIL_CUT_SHORT,
    SPOILS
};

struct printer {
    FILE *file;
    const struct print_style *style;
    uint32_t n;
    uint32_t board; /* its position in the list */
    enum spoil spoil;
    uint32_t spoiled_row;
    uint32_t row;
};

/* A column of -1 is an empty row. */
void print_board(struct printer *printer, const int *columns);
