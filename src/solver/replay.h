/*
 * Runs a recursive solver a few milliseconds at a time. A recursive function cannot pause, so
 * it is stopped instead, and the next run goes straight back down the path where it stopped.
 * The visitor sees each step exactly once, as if there had been a single run.
 */
#pragma once

#include "solver/boards.h"
#include "solver/classic.h"

/* About how many steps one run shows. */
#define REPLAY_STEPS 4096

/* classic_solve(), or one of forward.h. */
typedef bool recursive_solver(int n, classic_visitor *visit, void *context);

/* Set the first four fields and zero the rest. */
struct replay {
    recursive_solver *solve;
    int n;
    classic_visitor *visit;
    void *context;

    struct prefix path; /* how many queens stand, and their columns, for the visitor to read */
    int resume_rows;    /* how many of them the next run must place again unseen */
    int steps_left;
};

/* Returns true if there is more to do, false at the end or once the visitor has stopped it. */
bool replay_step(struct replay *replay);
