/* A search tree, with a node for each queen placed, and its pictures. */
#pragma once

#include "solver/classic.h"

#include <stdio.h>

#define TREE_MAX_QUEENS 2500

struct tree_node {
    int parent;
    int depth;
    int row;
    int col;
    int first_leaf; /* the leaves are numbered from the left */
    int last_leaf;
};

/* Set the first three fields, zero the rest, and give tree_grow() to a recursive solver. */
struct tree {
    int n;
    const char *title; /* fixed words, such as "Backtracking" */
    bool stops_at_solution;

    bool is_too_large;
    int queens;
    int current;
    struct tree_node nodes[TREE_MAX_QUEENS + 1]; /* the empty board, then in the order of placing */
};

/* The visitor whose context is a tree. */
enum classic_verdict tree_grow(const struct classic_step *step, void *context);

/* Both are black and white. Write errors are left on the stream. */
void tree_svg(FILE *out, const struct tree *tree);
void tree_dot(FILE *out, const struct tree *tree);
