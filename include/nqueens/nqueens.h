/*
 * libnqueens: lists, counts, finds and validates solutions of N-Queens puzzles, and makes puzzles.
 *
 * Rows and columns count from 0, and row 0 is the top. A board is an array of n numbers, the
 * column of each row's queen.
 *
 * There is no global state, and no thread is started unless you ask for it. Any number of threads
 * may use one puzzle at once, as long as none changes it. A pointer may be NULL only where that
 * is said, and results are written only with NQ_OK unless it is said otherwise.
 *
 * Later releases only add to this header: new functions, and new statuses that mean failure.
 */
#ifndef NQUEENS_NQUEENS_H
#define NQUEENS_NQUEENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define NQ_API __attribute__((visibility("default")))
#else
#define NQ_API
#endif

/* The release of the library that is running, such as "1.2.0". */
NQ_API const char *nq_version(void);

typedef enum nq_status {
    NQ_OK = 0,
    NQ_NO_SOLUTION = 1,      /* there is proof of none */
    NQ_STOPPED = 2,          /* a callback returned false */
    NQ_CONFLICT = 3,         /* placed queens attack each other, or one is on a blocked cell */
    NQ_INVALID_ARGUMENT = 4, /* a NULL pointer, n = 0, or as the function says */
    NQ_OFF_BOARD = 5,        /* a row or column is n or more */
    NQ_TOO_LARGE = 6,        /* n is past the function's limit */
    NQ_NO_MEMORY = 7,        /* or a thread could not be started */
    NQ_TOO_SMALL = 8         /* no puzzle of that kind and difficulty has so small an n */
} nq_status;

/* An English phrase, for any value. It is never freed. */
NQ_API const char *nq_status_message(nq_status status);

/* A board size, the queens already placed, and the cells that no queen may take. */
typedef struct nq_puzzle nq_puzzle;

/* An empty board, with n from 1 to 10,000,000. On failure, *puzzle is NULL. */
NQ_API nq_status nq_puzzle_create(uint32_t n, nq_puzzle **puzzle);

/* Accepts NULL. */
NQ_API void nq_puzzle_destroy(nq_puzzle *puzzle);

/*
 * Cells may come in any order, and a repeat counts once. Conflicts are allowed here, and reported
 * by the functions below. On failure, the puzzle is unchanged.
 */
NQ_API nq_status nq_puzzle_place(nq_puzzle *puzzle, uint32_t row, uint32_t col);
NQ_API nq_status nq_puzzle_block(nq_puzzle *puzzle, uint32_t row, uint32_t col);

/*
 * Divides the board into n regions, each of which must hold one queen; n is at most 32. `labels`
 * has a number for each cell, row by row. Other than n different numbers is NQ_INVALID_ARGUMENT.
 */
NQ_API nq_status nq_puzzle_set_regions(nq_puzzle *puzzle, const uint32_t *labels);

typedef enum nq_diagonals {
    NQ_DIAGONALS_LONG = 0,    /* as in chess; the default without regions */
    NQ_DIAGONALS_TOUCHING = 1 /* only neighbours attack diagonally; the default with regions */
} nq_diagonals;

/* For touching diagonals, n is at most 32. */
NQ_API nq_status nq_puzzle_set_diagonals(nq_puzzle *puzzle, nq_diagonals diagonals);

/*
 * Lets each list, count and hint of this puzzle use up to this many threads, from 1 (the default)
 * to 1,024. They end before the function returns, and callbacks still run on the caller's thread.
 */
NQ_API nq_status nq_puzzle_set_threads(nq_puzzle *puzzle, uint32_t threads);

typedef struct nq_cell_content {
    uint32_t region; /* counted from 0 in reading order; 0 if there are no regions */
    bool has_queen;
    bool is_blocked;
} nq_cell_content;

/* For drawing a small puzzle: its time grows with the number of placed and blocked cells. */
NQ_API nq_status nq_puzzle_get_cell(const nq_puzzle *puzzle, uint32_t row, uint32_t col,
                                    nq_cell_content *content);

/*
 * Called every few milliseconds or more often during a search, which it stops by returning false.
 * `done` is an estimate from 0 to 1 that never falls, or negative where there is none. It may be
 * NULL wherever it is taken. A callback must return: one that jumps or throws leaks the search.
 */
typedef bool nq_progress(double done, void *context);

/* Sees one board, which is valid during the call, and returns false to stop the search. */
typedef bool nq_visitor(const uint32_t *columns, uint32_t n, void *context);

/*
 * Shows every solution to `visit`, in ascending order of their columns; n is at most 32. A puzzle
 * with none gives NQ_OK too. Both callbacks get `context`, which may be NULL.
 */
NQ_API nq_status nq_list(const nq_puzzle *puzzle, nq_visitor *visit, nq_progress *progress,
                         void *context);

/*
 * As nq_list(), but leaves out the first `offset` boards. With `unique`, the list has only the
 * first board of each class under turns and reflections, which needs an empty chess board.
 */
NQ_API nq_status nq_list_from(const nq_puzzle *puzzle, uint64_t offset, bool unique,
                              nq_visitor *visit, nq_progress *progress, void *context);

/*
 * Writes to `cells`, which has room for n * n, how many solutions have a queen on each cell, row
 * by row. Each row adds up to the number of solutions, which must fit in 64 bits or it is
 * NQ_TOO_LARGE; n is at most 32.
 */
NQ_API nq_status nq_hint(const nq_puzzle *puzzle, uint64_t *cells, nq_progress *progress,
                         void *context);

/* The number high * 2^64 + low. */
typedef struct nq_uint128 {
    uint64_t high;
    uint64_t low;
} nq_uint128;

/* Room for the digits of any nq_uint128, and a NUL. */
#define NQ_UINT128_TEXT_SIZE 40

/* Writes decimal digits and a NUL. Returns `text`, or NULL if `size` bytes are too few. */
NQ_API char *nq_uint128_text(nq_uint128 number, char *text, size_t size);

/*
 * Counts the solutions without listing them; n is at most 32. `unique` gets the number that differ
 * by more than a turn or a reflection. It may be NULL, and must be but for an empty chess board.
 */
NQ_API nq_status nq_count(const nq_puzzle *puzzle, nq_uint128 *all, nq_uint128 *unique,
                          nq_progress *progress, void *context);

/*
 * Writes one solution to `columns`, which has room for n, or returns NQ_NO_SOLUTION. `seed` picks
 * among the solutions, and may be NULL. Within a release, the same puzzle and seed give the same
 * board on every machine.
 */
NQ_API nq_status nq_find(const nq_puzzle *puzzle, const uint64_t *seed, uint32_t *columns,
                         nq_progress *progress, void *context);

typedef enum nq_kind {
    NQ_KIND_REGIONS = 0, /* regions and touching diagonals */
    NQ_KIND_CHESS = 1    /* long diagonals, with placed queens and blocked cells as clues */
} nq_kind;

typedef enum nq_difficulty {
    NQ_EASY = 0,
    NQ_MEDIUM = 1,
    NQ_HARD = 2
} nq_difficulty;

/*
 * Makes a puzzle with one solution, which nq_find() gives; n is at most 20. `seed` is any text.
 * Within a release, a seed gives the same puzzle on every machine, and as /puzzle does. The caller
 * destroys *puzzle, which is NULL on failure.
 */
NQ_API nq_status nq_generate(uint32_t n, nq_kind kind, nq_difficulty difficulty, const char *seed,
                             nq_puzzle **puzzle, nq_progress *progress, void *context);

typedef struct nq_cell {
    uint32_t row;
    uint32_t col;
} nq_cell;

/* Two queens that share a line or a region, `a` before `b`; or one queen on a blocked cell, as
 * both. */
typedef struct nq_conflict {
    nq_cell a;
    nq_cell b;
} nq_conflict;

/*
 * Checks the placed queens, at any n. With NQ_OK there is no conflict, and `solved` tells
 * whether there are n of them. With NQ_CONFLICT, `solved` is false and `first` gets the first
 * attacking pair in reading order, or else the first blocked queen. Either may be NULL.
 */
NQ_API nq_status nq_validate(const nq_puzzle *puzzle, bool *solved, nq_conflict *first);

#ifdef __cplusplus
}
#endif

#endif
