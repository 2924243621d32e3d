#include "api/grading/fingerprint.h"

#include "runtime/cache.h"

#define OPENINGS (FAULTY_MAX_N * FAULTY_MAX_N)

struct sketch sketch_of(const struct cells *queens, bool transposed)
{
    struct sketch board = {0};
    for (size_t i = 0; i < queens->count; i++) {
        struct cell queen = queens->at[i];
        board.rows[transposed ? queen.col : queen.row] |= 1U
                                                          << (transposed ? queen.row : queen.col);
    }
    return board;
}

uint64_t sketch_hash(const struct sketch *board)
{
    return key_of(board, sizeof(*board)).low;
}

/* A row goes by its last queen, so that openings rise even if queens are never taken back. */
static int last_queen(uint32_t row)
{
    return 31 - __builtin_clz(row | 1);
}

static int opening_of(const struct sketch *board)
{
    return last_queen(board->rows[0]) * FAULTY_MAX_N + last_queen(board->rows[1]);
}

void fingerprint_add(struct fingerprint *fingerprint, const struct sketch *board)
{
    fingerprint->sum += sketch_hash(board);
    fingerprint->openings[opening_of(board)]++;
}

void comparison_init(struct comparison *comparison, const struct fingerprint *list,
                     const struct bug *bug, int n)
{
    faulty_solver_init(&comparison->solver, bug, n);
    comparison->rest = *list;
    comparison->opening = 0;
}

enum likeness comparison_step(struct comparison *comparison)
{
    struct fingerprint *rest = &comparison->rest;
    while (comparison->opening < OPENINGS && rest->openings[comparison->opening] == 0) {
        comparison->opening++;
    }
    if (!faulty_solver_next(&comparison->solver)) {
        return comparison->opening == OPENINGS && rest->sum == 0 ? LISTS_EQUAL : LISTS_DIFFER;
    }
    if (opening_of(&comparison->solver.board) != comparison->opening) {
        return LISTS_DIFFER;
    }
    rest->openings[comparison->opening]--;
    rest->sum -= sketch_hash(&comparison->solver.board);
    return LISTS_ALIKE_SO_FAR;
}
