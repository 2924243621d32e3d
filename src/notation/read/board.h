/* A board as it was read from a text. */
#pragma once

#include "notation/read/flaw.h"
#include "notation/read/objections.h"
#include "solver/cells.h"

enum read_goal {
    READ_BOARD, /* exactly one, which comes with the result; a flaw in it is an error */
    READ_LIST,  /* each board is handed out */
    READ_LAST,  /* only the last is; what stands before it may be anything but a crash */
    READ_COUNT  /* as READ_LIST, but the text may have only a total; needs n */
};

struct read_options {
    uint32_t n;     /* 0: not given */
    int base;       /* what numbers count from: 0, 1, or -1 when not given */
    uint32_t max_n; /* a larger board is READ_TOO_LARGE */
    enum read_goal goal;
    bool strict;            /* only one JSON array of arrays of strings of Q and . */
    bool ended_well;        /* its program did, so any titles without a board are an empty list */
    bool boards_come_first; /* so of two notations that fit as well, it is read as the first */
    uint32_t lines_before;  /* the text, where that is a part of a larger one */
    struct stated_total total; /* that the larger one states; on line 0 if it states none */
};

struct printed_board {
    uint32_t n;
    /* Sorted, on the board, and from 0. They may attack each other, and several may share a row. */
    struct cells queens;
    /* A static string, such as "grid" or "columns, 1-based". */
    const char *read_as;
    uint32_t line; /* from 1 */
    uint32_t last_line;
    /*
     * Only a board of a list can have one. It then has those queens that could be placed. One of
     * another size than n has FLAW_SIZE, and none.
     */
    struct flaw flaw;
    uint32_t base; /* 1 if its own numbers count from 1 */
};
