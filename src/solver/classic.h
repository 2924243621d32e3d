/*
 * The textbook N-Queens solver. It defines the right answers and their order: every faster
 * search in this project is tested against it.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CLASSIC_MAX_N 32

enum classic_op {
    CLASSIC_PLACE,    /* a queen goes on a safe cell */
    CLASSIC_REJECT,   /* a cell is under attack */
    CLASSIC_SOLUTION, /* every row has its queen */
    CLASSIC_REMOVE,   /* a queen is taken back */

    /* The algorithms that improve on it show their steps to the same visitor. */
    CLASSIC_ELIMINATE, /* forward.h: the queen rules out cells in the empty rows */
    CLASSIC_DEAD_END,  /* forward.h: a row has no cell left */
    CLASSIC_START,     /* min_conflicts.h: every row gets a queen */
    CLASSIC_MOVE,      /* min_conflicts.h: a queen moves along her row */
    CLASSIC_GIVE_UP,   /* min_conflicts.h: the moves have run out */
};

enum classic_check {
    CLASSIC_COLUMN,
    CLASSIC_TOP_LEFT_DIAGONAL,
    CLASSIC_TOP_RIGHT_DIAGONAL,
};

/* The first check that a cell failed, and the queen that the check met. */
struct classic_attack {
    enum classic_check check;
    int row;
    int col;
};

/* A board as an array of strings, one a row. */
struct classic_snapshot {
    char rows[CLASSIC_MAX_N][CLASSIC_MAX_N + 1];
};

/* What it points to is valid during the visit. */
struct classic_step {
    enum classic_op op;
    int row;
    int col;
    struct classic_attack attack;            /* CLASSIC_REJECT only */
    const struct classic_snapshot *solution; /* CLASSIC_SOLUTION only */
    const uint32_t *ruled_out; /* CLASSIC_ELIMINATE only: for each row, a bit for each cell */
    const int *columns;        /* CLASSIC_START only: for each row */
    const int *conflicts;      /* CLASSIC_MOVE only: for each cell of the row */
    int from;                  /* CLASSIC_MOVE only: the column that she leaves */
};

enum classic_verdict {
    CLASSIC_CONTINUE,
    CLASSIC_SKIP, /* in answer to CLASSIC_PLACE: do not search below this queen */
    CLASSIC_STOP,
};

typedef enum classic_verdict classic_visitor(const struct classic_step *step, void *context);

/* Shows every step of the search to `visit`. Returns false if the visitor stopped it. */
bool classic_solve(int n, classic_visitor *visit, void *context);
