/* The mistakes that people make when they write the classic solver, and the words for them. */
#pragma once

#include "api/grading/faulty_solver.h"

/* In the words, {a|b} is `a` for a solver that fills by rows, and `b` for one that fills by
 * columns. */
struct mistake {
    const struct mistake_kind {
        const char *code;
        const char *advice;
    } * kind;
    const char *clause; /* it follows "if" */
    struct bug bug;
};

/* These two are known by how their boards repeat. The others are run. */
enum {
    MISTAKE_SNAPSHOT_NOT_COPIED,
    MISTAKE_STATE_KEPT,
    FIRST_MISTAKE_TO_RUN,
    MISTAKES = 25
};

/* The likeliest come first. */
extern const struct mistake mistakes[MISTAKES];
