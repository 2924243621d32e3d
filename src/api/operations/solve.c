/* /solve: the solutions, in order. search/list.h finds them, and page.h writes them. */
#include "api/operations/page.h"
#include "search/list.h"

#include <inttypes.h>
#include <stdlib.h>

#define CLASSIC_BY_DEFAULT 8
#define SUGGESTED_LIMIT 100
#define QUICK_PAGE 1000
#define QUICK_PAGE_N 20

/* A server lists no more of a variant than there are at n=16, unless a page is asked for. */
#define MOST_VARIANT_BOARDS 15000000

/* An answer is cached and shared if it has so few free rows, or its limit keeps it so small. */
#define FEW_ROWS 12
#define LARGEST_KEPT ((size_t)4 << 20)

/*
 * What one request has learned about a puzzle's offsets, for the next. Once
 * cached, it is constant.
 */
struct kept_counts {
    struct shared shared;
    struct prefix_counts counts;
};

struct solve {
    struct page page;
    struct kept_counts *kept;
    int known_before; /* of the counts */
};

static void clamp_method(struct request *request, const struct limits *limits,
                         struct problem *problem)
{
    if (request->solver == SOLVER_CLASSIC && request->puzzle.n > limits->classic_n) {
        problem_set(problem, PROBLEM_TOO_LARGE, "solver",
                    "The classic solver takes n up to %u. Leave out solver: the fast one gives the "
                    "same boards in the same order.",
                    limits->classic_n);
        request->solver = SOLVER_AUTO;
    }
    if (request->unique && request->puzzle.n > limits->unique_n) {
        problem_set(problem, PROBLEM_TOO_LARGE, "unique", "unique takes n up to %u. Leave it out.",
                    limits->unique_n);
        request->unique = false;
    }
}

static void clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    if (puzzle_is_variant(&request->puzzle)) {
        return; /* its rows do not tell how many solutions it has, so its search has the limits */
    }
    clamp_method(request, limits, problem);
    uint32_t free_rows = puzzle_free_rows(&request->puzzle);
    if (free_rows > limits->list_rows && (request->limit == 0 || request->limit > limits->page)) {
        problem_set(problem, PROBLEM_TOO_LARGE, request->limit ? "limit" : "n",
                    "This puzzle has %u rows without a queen; with more than %u there can be too "
                    "many boards for one answer. Give a limit of at most %" PRIu64
                    ", and follow next for more.",
                    free_rows, limits->list_rows, limits->page);
        request->limit = limits->page < SUGGESTED_LIMIT ? limits->page : SUGGESTED_LIMIT;
    }
    if (free_rows > limits->offset_rows && request->offset > limits->offset) {
        problem_set(problem, PROBLEM_TOO_LARGE, "offset",
                    "With more than %u rows without a queen, offset may be at most %" PRIu64
                    ". Use after to start further on.",
                    limits->offset_rows, limits->offset);
        request->offset = limits->offset;
    }
}

static bool uses_classic(const struct request *request)
{
    return request->solver == SOLVER_CLASSIC ||
           (request->solver == SOLVER_AUTO && request->puzzle.n <= CLASSIC_BY_DEFAULT &&
            !puzzle_is_variant(&request->puzzle));
}

static bool has_few_boards(const struct puzzle *puzzle)
{
    return puzzle_free_rows(puzzle) <= FEW_ROWS && puzzle->diagonals == DIAGONALS_LONG;
}

/* An estimate from above: where there are few, each row about triples the boards. */
static uint64_t most_boards(const struct request *request)
{
    uint32_t free_rows = puzzle_free_rows(&request->puzzle);
    uint64_t most = has_few_boards(&request->puzzle) ? 1 : UINT32_MAX;
    for (uint32_t rows = 4; rows <= free_rows && most < UINT32_MAX; rows++) {
        most *= 3;
    }
    return request->limit && request->limit < most ? request->limit : most;
}

static bool is_quick(const struct request *request)
{
    return puzzle_is_plain(&request->puzzle) && request->puzzle.n <= QUICK_PAGE_N &&
           request->limit > 0 && request->limit <= QUICK_PAGE && request->offset <= QUICK_PAGE;
}

static struct cost cost(const struct request *request, int threads)
{
    size_t n = request->puzzle.n;
    uint64_t boards = most_boards(request);
    struct cost cost = {
        .mode = has_few_boards(&request->puzzle) ? PIPE_WHOLE : PIPE_KEPT,
        .memory = uses_classic(request) ? 0 : list_memory(&request->puzzle, threads),
        .answer = 2 * boards * n,
        .text = page_size(request, boards),
    };
    if (boards * n > LARGEST_KEPT || request->solver == SOLVER_CLASSIC) {
        cost.mode = PIPE_STREAM;
    }
    return cost;
}

/* Someone who asks for the classic solver wants it to run. */
static bool is_cacheable(const struct request *request)
{
    return request->solver != SOLVER_CLASSIC;
}

/* The table only saves time, so it is built only while most of the budget is free. */
static bool reserve_table(struct computation *computation, size_t bytes)
{
    struct budget *memory = &computation->service->memory;
    return bytes > 0 && memory->used + bytes <= memory->limit / 4 &&
           budget_reserve(memory, bytes, &computation->memory);
}

static struct key key_of_counts(const struct request *request)
{
    struct masks masks;
    masks_from_puzzle(&masks, &request->puzzle);
    struct key key = key_of(&masks, sizeof(masks));
    key.high ^= request->unique;
    return key;
}

/* The search adds to a copy of what the cache has. */
static bool load_counts(struct solve *solve, const struct computation *computation)
{
    solve->kept = calloc(1, sizeof(*solve->kept));
    if (!solve->kept) {
        return false;
    }
    shared_init(&solve->kept->shared, free);
    struct kept_counts *cached =
        cache_get(computation->service->cache, key_of_counts(computation->request));
    if (cached) {
        solve->kept->counts = cached->counts;
        solve->known_before = cached->counts.known;
        shared_release(cached);
    }
    return true;
}

static bool start(struct computation *computation)
{
    struct solve *solve = computation->state;
    const struct request *request = computation->request;
    solve->page = (struct page){.computation = computation};
    bool is_unbounded = request->limit == 0 || request->limit > MOST_VARIANT_BOARDS;
    struct list_options options = {
        .classic = uses_classic(request),
        .unique = request->unique,
        .after = request->after,
        .offset = request->offset,
        .most_boards = is_unbounded && request->effort_limit > 0 ? MOST_VARIANT_BOARDS : 0,
        .sink = page_add,
        .context = &solve->page,
    };
    if (request->offset > 0) {
        if (!load_counts(solve, computation)) {
            return false;
        }
        options.counts = &solve->kept->counts;
    } else if (request->limit == 0) {
        options.use_table =
            reserve_table(computation, list_table_memory(&request->puzzle, &options));
    }
    return computation_search(computation,
                              list_search(&request->puzzle, &options, computation->hardware));
}

static bool conclude(struct computation *computation)
{
    return page_conclude(&((struct solve *)computation->state)->page);
}

/* What was counted is worth keeping even if the client left, or its time ran out. */
static void clear(void *state)
{
    struct solve *solve = state;
    const struct computation *computation = solve->page.computation;
    if (solve->kept && solve->kept->counts.known > solve->known_before) {
        cache_put(computation->service->cache, key_of_counts(computation->request), solve->kept,
                  sizeof(*solve->kept), computation_seconds(computation));
    }
    shared_release(solve->kept);
}

const struct operation operation_solve = {
    .name = "solve",
    .parameters = TAKES_PUZZLE | TAKES(LIMIT) | TAKES(OFFSET) | TAKES(AFTER) | TAKES(UNIQUE) |
                  TAKES(NOTATION) | TAKES(FORMAT) | TAKES(SOLVER),
    .body = BODY_PARAMETERS,
    .clamp = clamp,
    .is_cacheable = is_cacheable,
    .is_quick = is_quick,
    .cost = cost,
    .computation = {sizeof(struct solve), start, conclude, clear},
};
