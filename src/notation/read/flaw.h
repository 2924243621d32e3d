/*
 * What makes a board malformed. The sentence is written only on request: a list
 * may have millions.
 */
#pragma once

#include "notation/read/error.h"
#include "notation/slice.h"

#include <stdint.h>

/* The comments say what `has` and `wanted` are. */
enum flaw_kind {
    FLAW_NONE,
    FLAW_CONTROL, /* the character */
    FLAW_UNCLOSED,
    FLAW_UNOPENED,     /* the bracket */
    FLAW_TOO_DEEP,     /* the deepest allowed */
    FLAW_SIZE,         /* the board's size, and n */
    FLAW_SIZE_UNKNOWN, /* how many cells */
    FLAW_TOO_LARGE,    /* its size, and the largest allowed */
    FLAW_TOO_MANY,     /* how many queens are read */
    FLAW_SECOND_BOARD,
    FLAW_EMPTY_LIST,
    FLAW_EMPTY_ITEM,
    FLAW_FOREIGN_ITEM,

    FLAW_OFF_BOARD,  /* the base, and n */
    FLAW_OTHER_BASE, /* the same, where counting from 1 would mend it */
    FLAW_NOT_COLUMN,
    FLAW_BLANK,
    FLAW_LEADING_BLANK,
    FLAW_SAME_CELL,
    FLAW_NOT_SQUARE,
    FLAW_OFF_SQUARES, /* the last file's letter, and n */
    FLAW_SQUARES_END, /* the largest size that they reach, and n */
    FLAW_FEN_PIECE,
    FLAW_FEN_RANK, /* its cells, and its number */

    FLAW_ROW_LENGTH, /* its cells, and n */
    FLAW_ROW_COUNT,  /* the rows, and n */
    FLAW_ROW_LABEL,
    FLAW_ONE_ROW, /* its cells */
    FLAW_UNEVEN,
    FLAW_SYMBOL
};

struct flaw {
    enum flaw_kind kind;
    uint32_t line;
    struct slice text;
    uint32_t has;
    uint32_t wanted;
};

static inline bool flaw_is_too_large(const struct flaw *flaw)
{
    return flaw->kind == FLAW_TOO_LARGE || flaw->kind == FLAW_TOO_MANY;
}

/* One sentence that names the line and the cause. */
void flaw_describe(const struct flaw *flaw, char *out, size_t size);

/* Makes it the error, with advice on how to mend it, and returns false. */
bool flaw_fail(const struct flaw *flaw, struct read_error *error);
