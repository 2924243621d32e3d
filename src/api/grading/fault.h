/* A board of a list that is wrong, or that came before, and the sentence that says so. */
#pragma once

#include "notation/read/board.h"
#include "solver/conflicts.h"

#define FAULT_MAX_CONFLICTS 10
#define FAULT_TEXT_SIZE 256

/* The queens of a larger board are not kept, nor any past the first of a board that is full of
 * them. */
#define FAULT_MAX_SHOWN_N 100
#define FAULT_MAX_SHOWN_QUEENS 1024

enum fault_kind {
    FAULT_NONE,
    FAULT_ATTACK,
    FAULT_INCOMPLETE,
    FAULT_MALFORMED,
    FAULT_SIZE,
    FAULT_REPEAT
};

struct board_fault {
    enum fault_kind kind;
    size_t board; /* its position in the list, from 0 */
    uint32_t line;
    uint32_t last_line;
    struct cells queens;
    int conflict_count;
    struct conflict conflicts[FAULT_MAX_CONFLICTS];
    size_t same_as;             /* of a repeat */
    char text[FAULT_TEXT_SIZE]; /* in the board's own numbers */
};

/* What has been found out about a board. That is all that most boards need. */
struct finding {
    const struct printed_board *board;
    enum fault_kind kind;
    size_t attacked; /* the first queen that is, by an earlier one */

    /* The board that a repeat repeats, and whether that is not the very same. */
    size_t same_as;
    uint32_t same_as_line;
    bool turned;
};

/* What is wrong with a board by itself. These three return false when memory runs out. */
bool fault_find(const struct printed_board *board, struct finding *finding);

/* The caller finishes its queens, also after a failure. */
bool fault_init(struct board_fault *fault, const struct finding *finding, size_t position);

/* Copies the queens into an empty list, unless the board is too large to be shown. */
bool keep_queens(struct cells *copy, const struct printed_board *board);

const char *fault_kind_name(enum fault_kind kind);
