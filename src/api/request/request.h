/* A checked request in canonical form: two spellings of one question give the same key. */
#pragma once

#include "notation/read/objections.h"
#include "notation/write/board_text.h"
#include "runtime/budget.h"
#include "runtime/cache.h"
#include "runtime/shared.h"
#include "search/count.h"
#include "solver/puzzle.h"
#include "solver/regions/generator.h"

#define REQUEST_NO_SEED UINT64_MAX

enum solver_choice {
    SOLVER_AUTO,
    SOLVER_CLASSIC,
    SOLVER_FAST,
};

enum expectation {
    EXPECT_ALL,
    EXPECT_UNIQUE,
    EXPECT_ONE,
    EXPECT_LAST,
    EXPECT_COUNT,
};

enum algorithm {
    ALGORITHM_BACKTRACKING,
    ALGORITHM_FORWARD_CHECKING,
    ALGORITHM_FEWEST_CELLS,
    ALGORITHM_MIN_CONFLICTS,
};

/* It does not change once request_create() has returned it, so threads may share it. */
struct request {
    struct shared shared;
    const struct operation *operation;
    struct key key;    /* of everything that can change the answer */
    bool is_cacheable; /* may its answer be kept, and shared with identical requests? */
    struct reservation reservation; /* for what it holds, if that is much */

    /* Each parameter's value, or its default. The table in parameters.c says which is where. */
    struct puzzle puzzle; /* to validate or draw, its queens may be in conflict */
    uint64_t limit;       /* 0: none */
    uint64_t offset;
    bool unique;
    struct style style;
    enum solver_choice solver;
    struct prefix after;
    uint64_t seed;
    enum algorithm algorithm;
    bool first;
    uint64_t max_moves;
    enum expectation expect;
    bool strict;
    struct cells moves;
    struct cells marks;
    enum puzzle_kind kind;
    enum difficulty difficulty;
    char *puzzle_seed;
    uint64_t puzzle_count;
    bool answers;
    unsigned count_method;
    struct shard_choice shard;
    char *checkpoint;
    char *levels;

    struct region_labels *labels; /* NULL unless there are regions, and the operation shows them */
    const char *read_as;          /* the notation that the board was in */
    const char *base_path;        /* what links start with */
    uint64_t effort_limit;
    bool on_terminal;
    bool brief; /* it is one of a command's many inputs, so its answer is one line of verdict */

    struct submission *submission; /* the boards to grade */
    struct objections objections;  /* of the text around one board; its totals are not settled */
    size_t skipped_lines;          /* of that text */
};

/* The key of its answer in one encoding. */
static inline struct key request_key(const struct request *request, bool gzip)
{
    return (struct key){request->key.high, request->key.low ^ gzip};
}

static inline bool request_is_for_people(const struct request *request)
{
    return request->style.format == FORMAT_TEXT;
}

/* The count of references is the one part that changes. Both accept NULL. */
static inline const struct request *request_retain(const struct request *request)
{
    return request ? shared_retain((void *)request) : NULL;
}

static inline void request_release(const struct request *request)
{
    shared_release((void *)request);
}
