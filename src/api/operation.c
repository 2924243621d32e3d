#include "api/operation.h"

#include "notation/write/drawing.h"
#include "solver/masks.h"

const struct operation *const operations[] = {
    &operation_solve,    &operation_count,  &operation_hint,  &operation_find,
    &operation_validate, &operation_grade,  &operation_trace, &operation_picture,
    &operation_explain,  &operation_puzzle, &operation_tree,
};

const char *request_content_type(const struct request *request)
{
    static const char *const types[] = {
        [FORMAT_JSON] = "application/json",
        [FORMAT_NDJSON] = "application/x-ndjson",
        [FORMAT_TEXT] = "text/plain; charset=utf-8",
    };
    const char *own = request->operation->content_type;
    return own ? own : types[request->style.format];
}

static uint32_t largest_n(const struct operation *operation, const struct limits *limits)
{
    const uint32_t largest[] = {
        [MAX_N_OF_MASKS] = MASKS_MAX_N,           [MAX_N_OF_LIMITS] = limits->n,
        [MAX_N_OF_CLASSIC] = limits->classic_n,   [MAX_N_OF_DRAWING] = DRAWING_MAX_N,
        [MAX_N_OF_RULES] = PUZZLE_MAX_VARIANT_N,  [MAX_N_OF_GENERATOR] = GENERATOR_MAX_N,
        [MAX_N_OF_ALGORITHM] = limits->classic_n,
    };
    return largest[operation->size_limit];
}

bool operation_check_size(const struct operation *operation, uint64_t n,
                          const struct limits *limits, struct problem *problem)
{
    uint32_t largest = largest_n(operation, limits);
    if (n <= largest) {
        return true;
    }
    char size[16] = "";
    if (n <= UINT32_MAX) {
        snprintf(size, sizeof(size), "=%u", (uint32_t)n);
    }
    bool find_can = operation->size_limit == MAX_N_OF_MASKS && n <= limits->n;
    return problem_set(problem, PROBLEM_TOO_LARGE, "n", "n%s is too large: %s takes n up to %u.%s",
                       size, operation->name, largest,
                       find_can ? " Use find for one board of a larger size." : "");
}

void operation_clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    const struct operation *operation = request->operation;
    if (operation->size_limit != MAX_N_OF_ALGORITHM &&
        !operation_check_size(operation, request->puzzle.n, limits, problem)) {
        if (operation->size_limit != MAX_N_OF_CLASSIC &&
            operation->size_limit != MAX_N_OF_GENERATOR) {
            request->operation = operation->size_limit == MAX_N_OF_MASKS ? &operation_find : NULL;
            return;
        }
        request->puzzle.n = largest_n(operation, limits);
    }
    if (operation->clamp) {
        operation->clamp(request, limits, problem);
    }
}

void operation_clamp_free_rows(struct request *request, uint32_t most, struct problem *problem)
{
    uint32_t free_rows = puzzle_free_rows(&request->puzzle);
    bool plain = puzzle_is_plain(&request->puzzle);
    if (free_rows <= most || puzzle_is_variant(&request->puzzle)) {
        return;
    }
    problem_set(problem, PROBLEM_TOO_LARGE, "n",
                "This puzzle has %u rows without a queen, and here %s takes at most %u%s. Place "
                "more queens, or use the command 'nqueens %s', which has no such limit.",
                free_rows, request->operation->name, most,
                plain ? "" : " beside placed queens or blocked cells", request->operation->name);
    if (plain) {
        request->puzzle.n = most;
    } else {
        request->operation = &operation_find;
    }
}

struct cost cost_of_document(size_t memory, size_t size)
{
    /* cJSON's tree takes many times the size of its text. */
    return (struct cost){PIPE_WHOLE, memory + 16 * size, size, size};
}
