/* The check of a puzzle's placed queens, in time linear in the board size and their number. */
#pragma once

#include "solver/puzzle.h"

#define CONFLICTS_MAX 100

enum line {
    LINE_ROW,
    LINE_COLUMN,
    LINE_DIAGONAL,
    LINE_REGION,
    LINE_BLOCKED, /* one queen on a blocked cell, as both `a` and `b` */
    LINE_NONE,
};

struct conflict {
    struct cell a;
    struct cell b;
    enum line line;
};

/* The first pairs that share a line, adjacent or not, by `a` and then `b`; then blocked queens. */
struct conflicts {
    int count;
    bool truncated;
    struct conflict at[CONFLICTS_MAX];
};

/* The most that conflicts_find() allocates. */
size_t conflicts_memory(uint32_t n, size_t queens);

/* The puzzle's cells are sorted. Returns false when memory runs out. */
bool conflicts_find(const struct puzzle *puzzle, struct conflicts *conflicts);

/* The first kind of line on which queens on two different cells attack each other, if any. */
enum line line_between(const struct puzzle *puzzle, struct cell a, struct cell b);

/* Is `queen`, one of the puzzle's, in any conflict? For drawing: it takes linear time. */
bool conflicts_involve(const struct puzzle *puzzle, struct cell queen);

const char *line_name(enum line line);

/* The same, but it says which way a diagonal runs. */
const char *conflict_line_name(const struct conflict *conflict);
