#include "api/grading/fingerprint.h"

#include "runtime/cache.h"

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
    int opening = opening_of(board);
    fingerprint->sum += sketch_hash(board);
    fingerprint->openings[opening]++;
    fingerprint->end = opening < fingerprint->end ? fingerprint->end : opening + 1;
}

/* A half has the middle column if the list has. One that goes further needs no search. */
static int half_for(const struct fingerprint *list, int n)
{
    int columns = (list->end + FAULTY_MAX_N - 1) / FAULTY_MAX_N;
    return columns <= n / 2 ? n / 2 : columns == (n + 1) / 2 ? columns : 0;
}

void comparison_init(struct comparison *comparison, const struct fingerprint *list,
                     const struct bug *bug, int n)
{
    /* Many blind spots are alike while the first queen is in a corner, so those start elsewhere. */
    int from = bug->column || bug->top_left || bug->top_right ? n / 2 : 0;
    *comparison = (struct comparison){
        .list = list, .opening = from * FAULTY_MAX_N < list->end ? from * FAULTY_MAX_N : 0};
    faulty_solver_init(&comparison->solver, bug, n, from,
                       bug->starts_in_half ? half_for(list, n) : n);
}

enum likeness comparison_step(struct comparison *comparison)
{
    const struct fingerprint *list = comparison->list;
    while (comparison->passed < list->end &&
           comparison->given == list->openings[comparison->opening]) {
        comparison->passed++;
        comparison->opening = comparison->opening + 1 < list->end ? comparison->opening + 1 : 0;
        comparison->given = 0;
    }
    bool list_has_ended = comparison->passed == list->end;
    if (!faulty_solver_next(&comparison->solver)) {
        return list_has_ended && comparison->sum == list->sum ? LISTS_EQUAL : LISTS_DIFFER;
    }
    if (list_has_ended || opening_of(&comparison->solver.board) != comparison->opening) {
        return LISTS_DIFFER;
    }
    comparison->given++;
    comparison->sum += sketch_hash(&comparison->solver.board);
    return LISTS_ALIKE_SO_FAR;
}
