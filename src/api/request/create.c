#include "api/request/create.h"

#include "api/request/fields.h"
#include "api/request/link.h"
#include "api/request/position.h"
#include "api/request/variant.h"

#include <stdlib.h>
#include <string.h>

static void destroy(void *value)
{
    struct request *request = value;
    fields_finish(request);
    free(request->labels);
    submission_destroy(request->submission);
    reservation_reduce(&request->reservation, 0);
    free(request);
}

static struct key key_of_text(const char *text)
{
    return key_of(text, strlen(text));
}

static struct key key_of_request(const struct request *request)
{
    const struct key parts[] = {
        key_of_text(request->operation->name),
        key_of_text(request->operation->body == BODY_BOARD ? request->read_as : ""),
        key_of_text(request->base_path),
        key_of(request->labels, request->labels ? sizeof(*request->labels) : 0),
        fields_key(request),
    };
    return key_of(parts, sizeof(parts));
}

static bool refuse_conflicts(const struct conflicts *conflicts, const char *parameter,
                             struct problem *problem)
{
    problem->conflicts = malloc(sizeof(*conflicts));
    if (!problem->conflicts) {
        return problem_no_memory(problem);
    }
    *problem->conflicts = *conflicts;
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
                       line_name(first->line));
}

/* The operations that judge or draw a board take any; the others search from it. */
static bool check_queens(const struct request *request, const struct arguments *arguments,
                         struct problem *problem)
{
    if (request->puzzle.queens.count == 0 || request->operation->body >= BODY_BOARD) {
        return true;
    }
    struct conflicts conflicts;
    if (!conflicts_find(&request->puzzle, &conflicts)) {
        return problem_no_memory(problem);
    }
    return conflicts.count == 0 ||
           refuse_conflicts(&conflicts, position_has_board(arguments) ? "board" : "queens",
                            problem);
}

static bool check_unique(const struct request *request, struct problem *problem)
{
    return !request->unique || puzzle_is_plain(&request->puzzle) ||
           problem_set(problem, PROBLEM_INVALID_PARAMETER, "unique",
                       "unique needs an empty board: placed queens and blocked cells break its "
                       "symmetry. Leave out one or the other.");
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
    problem->link = smaller.operation && link_is_short(&smaller) ? link_create(&smaller) : NULL;
    return false;
}

/* Moves what has been read from the arguments to the request. */
static void take_position(struct request *request, struct position *position)
{
    request->puzzle.n = position->board.n;
    request->puzzle.queens = position->board.queens;
    request->read_as = position->board.read_as ? position->board.read_as : "";
    request->submission = position->submission;
    position->board.queens = (struct cells){0};
    position->submission = NULL;
}

const struct request *request_create(struct arguments *arguments, const struct limits *limits,
                                     struct problem *problem)
{
    enum read_progress progress;
    do {
        progress = position_step(arguments, limits, problem);
    } while (progress == READ_MORE);
    if (progress == READ_FAILED) {
        return NULL;
    }
    const struct operation *operation = arguments->operation;
    struct request *request = malloc(sizeof(*request));
    if (!request) {
        problem_no_memory(problem);
        return NULL;
    }
    *request = (struct request){
        .operation = operation,
        .base_path = limits->base_path,
        .effort_limit = limits->effort,
        .on_terminal = arguments->on_terminal,
        .brief = arguments->brief,
    };
    shared_init(&request->shared, destroy);
    take_position(request, &arguments->position);
    bool ok = variant_copy_regions(request, arguments, problem) &&
              fields_read(request, arguments, problem) && variant_check(request, problem) &&
              check_queens(request, arguments, problem) && check_unique(request, problem) &&
              check_limits(request, limits, problem);
    if (!ok) {
        request_release(request);
        return NULL;
    }
    request->key = key_of_request(request);
    request->is_cacheable = !operation->is_cacheable || operation->is_cacheable(request);
    request->reservation = arguments->reservation;
    arguments->reservation = (struct reservation){0};
    reservation_reduce(&request->reservation, request_memory(request));
    return request;
}

size_t request_memory(const struct request *request)
{
    size_t labels = request->labels ? sizeof(*request->labels) : 0;
    return sizeof(*request) + labels + fields_memory(request) +
           submission_memory(request->submission);
}
