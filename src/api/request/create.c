#include "api/request/create.h"

#include "api/grading/submission.h"
#include "api/request/fields.h"
#include "notation/read/regions.h"

#include <stdlib.h>
#include <string.h>

#define MOST_CELLS_IN_LINK 1024

static void destroy(void *value)
{
    struct request *request = value;
    fields_finish(request);
    free(request->labels);
    objections_finish(&request->objections);
    submission_destroy(request->submission);
    reservation_reduce(&request->reservation, 0);
    free(request);
}

static struct key key_of_request(const struct request *request)
{
    const char *read_as = request->operation->body == BODY_BOARD ? request->read_as : "";
    const struct key parts[] = {
        key_of(request->operation->name, strlen(request->operation->name)),
        key_of(read_as, strlen(read_as)),
        key_of(request->base_path, strlen(request->base_path)),
        key_of(request->labels, request->labels ? sizeof(*request->labels) : 0),
        fields_key(request),
    };
    return key_of(parts, sizeof(parts));
}

static void *copy_of(const void *data, size_t size)
{
    void *copy = malloc(size);
    return copy ? memcpy(copy, data, size) : NULL;
}

static bool refuse_conflicts(const struct conflicts *conflicts, const char *parameter,
                             struct problem *problem)
{
    problem->conflicts = copy_of(conflicts, sizeof(*conflicts));
    if (!problem->conflicts) {
        return problem_no_memory(problem);
    }
    const struct conflict *first = conflicts->at;
    if (first->line == LINE_BLOCKED) {
        return problem_set(problem, PROBLEM_QUEENS_CONFLICT, parameter,
                           "The queen at %u:%u stands on a blocked cell. Move it, or unblock the "
                           "cell.",
                           first->a.row, first->a.col);
    }
    return problem_set(problem, PROBLEM_QUEENS_CONFLICT, parameter,
                       "The queens at %u:%u and %u:%u %s a %s. Move one.", first->a.row,
                       first->a.col, first->b.row, first->b.col,
                       first->line == LINE_REGION ? "share" : "attack each other along",
                       conflict_line_name(first));
}

/* The operations that judge or draw a board take any; the others search from it. */
static bool check_queens(const struct request *request, bool has_board, struct problem *problem)
{
    if (request->operation->body >= BODY_BOARD) {
        return true;
    }
    if (request->objections.count > 0) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "board", "%s",
                           request->objections.at->text);
    }
    struct conflicts conflicts = {0};
    if (request->puzzle.queens.count > 0 && !conflicts_find(&request->puzzle, &conflicts)) {
        return problem_no_memory(problem);
    }
    return conflicts.count == 0 ||
           refuse_conflicts(&conflicts, has_board ? "board" : "queens", problem);
}

/* Some parameters need the rules of chess, or an empty board. */
static bool check_rules(const struct request *request, struct problem *problem)
{
    const uint64_t chess_only = TAKES(UNIQUE) | TAKES(SHARD) | TAKES(METHOD) | TAKES(CHECKPOINT);
    const struct puzzle *puzzle = &request->puzzle;
    if (!puzzle_is_variant(puzzle)) {
        return !request->unique || puzzle_is_plain(puzzle) ||
               problem_set(problem, PROBLEM_INVALID_PARAMETER, "unique",
                           "unique needs an empty board: placed queens and blocked cells break its "
                           "symmetry. Leave out one or the other.");
    }
    const char *rule = puzzle->regions ? "regions" : "touching diagonals";
    if (puzzle->n > PUZZLE_MAX_VARIANT_N) {
        return problem_set(problem, PROBLEM_TOO_LARGE, "n",
                           "n=%u is too large: with %s, n may be at most %d.", puzzle->n, rule,
                           PUZZLE_MAX_VARIANT_N);
    }
    for (enum parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        bool is_classic = id == PARAMETER_SOLVER && request->solver == SOLVER_CLASSIC;
        if (is_classic || (chess_only >> id & 1 && field_is_set(request, id))) {
            return problem_set(problem, PROBLEM_INVALID_PARAMETER, parameters[id].name,
                               "%s works only with the rules of chess, not %s. Leave it out.",
                               is_classic ? "The classic solver" : parameters[id].name, rule);
        }
    }
    return true;
}

/* The operation cuts a copy of the request down to its limits. If it had to, that is `try`. */
static bool check_limits(const struct request *request, const struct limits *limits,
                         struct problem *problem)
{
    struct request smaller = *request;
    operation_clamp(&smaller, limits, problem);
    if (problem->code == PROBLEM_NONE) {
        return true;
    }
    size_t cells = smaller.puzzle.queens.count + smaller.puzzle.blocked.count +
                   smaller.moves.count + smaller.marks.count;
    problem->link = smaller.operation && cells <= MOST_CELLS_IN_LINK ? link_create(&smaller) : NULL;
    return false;
}

static bool read_regions(struct request *request, struct slice text, struct problem *problem)
{
    struct region_grid grid;
    struct read_error error;
    if (!regions_read(text, &grid, &error)) {
        return problem_from_reader(problem, "regions", &error);
    }
    if (request->puzzle.n && request->puzzle.n != grid.n) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "regions",
                           "The regions have %u rows, but n is %u. Leave out n: regions give it.",
                           grid.n, request->puzzle.n);
    }
    request->puzzle.n = grid.n;
    request->puzzle.regions = copy_of(grid.regions, (size_t)grid.n * grid.n);
    bool has_labels = request->operation->shows_labels;
    request->labels = has_labels ? copy_of(&grid.labels, sizeof(grid.labels)) : NULL;
    return (request->puzzle.regions && (request->labels || !has_labels)) ||
           problem_no_memory(problem);
}

struct request *request_start(const struct arguments *arguments, const struct limits *limits,
                              struct problem *problem)
{
    uint64_t n = arguments->of[PARAMETER_N].number;
    if (n > limits->n && !operation_check_size(arguments->operation, n, limits, problem)) {
        return NULL;
    }
    struct request *request = malloc(sizeof(*request));
    if (!request) {
        problem_no_memory(problem);
        return NULL;
    }
    *request = (struct request){
        .operation = arguments->operation,
        .puzzle.n = (uint32_t)n,
        .base_path = limits->base_path,
        .effort_limit = limits->effort,
        .on_terminal = arguments->on_terminal,
        .brief = arguments->brief,
    };
    shared_init(&request->shared, destroy);
    struct slice regions = argument_text(arguments, PARAMETER_REGIONS);
    if (regions.at && !read_regions(request, regions, problem)) {
        request_release(request);
        return NULL;
    }
    return request;
}

bool request_complete(struct request *request, const struct arguments *arguments, bool has_board,
                      const struct limits *limits, struct problem *problem)
{
    if (!fields_read(request, arguments, problem) || !check_rules(request, problem) ||
        !check_queens(request, has_board, problem) || !check_limits(request, limits, problem)) {
        return false;
    }
    const struct operation *operation = request->operation;
    request->key = key_of_request(request);
    request->is_cacheable = !operation->is_cacheable || operation->is_cacheable(request);
    return true;
}

size_t request_memory(const struct request *request)
{
    size_t cells = request->puzzle.queens.capacity + request->puzzle.blocked.capacity +
                   request->moves.capacity + request->marks.capacity;
    size_t objections = request->objections.at ? OBJECTIONS_MAX_LISTED : 0;
    return sizeof(*request) + (request->puzzle.regions ? sizeof(struct region_grid) : 0) +
           cells * sizeof(struct cell) + objections * sizeof(struct objection) +
           submission_memory(request->submission);
}
