/*
 * Enough of a list of boards, in any order, to tell whether a solver gives exactly that list.
 *
 * The sum of the boards' hashes decides. But a solver's boards come in the order of their
 * openings, which are the queens of their first two rows. So the number of boards with each
 * opening stops a solver that does not fit within its first few boards.
 */
#pragma once

#include "api/grading/faulty_solver.h"
#include "solver/cells.h"

/* All zeros is the empty list. */
struct fingerprint {
    uint64_t sum;
    uint32_t openings[FAULTY_MAX_N * FAULTY_MAX_N];
    int end; /* of the openings that any board has */
};

/* The queens are on a board of at most FAULTY_MAX_N rows. */
struct sketch sketch_of(const struct cells *queens, bool transposed);

uint64_t sketch_hash(const struct sketch *board);

void fingerprint_add(struct fingerprint *fingerprint, const struct sketch *board);

struct comparison {
    struct faulty_solver solver;
    const struct fingerprint *list;
    uint64_t sum;   /* of the solver's boards so far */
    int passed;     /* how many openings it is done with */
    int opening;    /* that its next board must have */
    uint32_t given; /* how many of its boards have had that one */
};

void comparison_init(struct comparison *comparison, const struct fingerprint *list,
                     const struct bug *bug, int n);

enum likeness {
    LISTS_ALIKE_SO_FAR,
    LISTS_EQUAL,
    LISTS_DIFFER
};

/* Compares one more board. */
enum likeness comparison_step(struct comparison *comparison);
