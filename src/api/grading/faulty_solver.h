/* The classic solver with a mistake switched on. It gives its boards one at a time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FAULTY_MAX_N 16

/* A board whose rows may hold any number of queens: bit c is a queen in column c. */
struct sketch {
    uint16_t rows[FAULTY_MAX_N];
};

/* The queens that a check overlooks, as a sum of these. */
enum blind_spot {
    BLIND_TOP = 1,  /* those in row 0 */
    BLIND_SIDE = 2, /* those at the side that its diagonal runs to */
    BLIND_FAR = 4,  /* those above the row before */
    BLIND_ALL = 8,
};

/* All zeros is the right solver. */
struct bug {
    unsigned column, top_left, top_right; /* the blind spots of the three checks */
    enum {
        ENDS_AFTER_LAST_ROW,
        ENDS_EARLY,
        ENDS_EARLY_WITH_ZERO, /* an array of columns still has its first value for the last row */
    } base_case;
    enum {
        REVERTS,
        REVERTS_NOTHING,
        REVERTS_ONLY_MARKS, /* the checks forget the queen, but she stays on the board */
    } revert;
    bool starts_in_half;
    bool stops_at_first;
};

struct faulty_solver {
    const struct bug *bug;
    int n;
    int row;          /* the one being filled; -1 at the end */
    uint32_t put_off; /* the cells of row 0 that come last */
    struct sketch board;
    struct sight {
        uint32_t top, lower; /* the columns in which a check sees a queen of row 0, or of another */
        uint32_t far;        /* all ones if it sees past the row before */
    } column, top_left, top_right;
    struct faulty_row {
        uint32_t column, top_left, top_right; /* the cells that each check rejects */
        uint32_t untried;
    } rows[FAULTY_MAX_N + 1];
};

/* The first queen goes through the columns from `from` up to `end`, and then those before. */
void faulty_solver_init(struct faulty_solver *solver, const struct bug *bug, int n, int from,
                        int end);

/* Goes on to the next `board`, within a millisecond or so. False if there is none. */
bool faulty_solver_next(struct faulty_solver *solver);
