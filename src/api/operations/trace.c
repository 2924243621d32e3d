/* An algorithm's own steps, as its visitor sees them: a page of them, or their tree. */
#include "api/engine/computation.h"
#include "api/request/fields.h"
#include "notation/write/step_text.h"
#include "notation/write/tree.h"
#include "solver/forward.h"
#include "solver/min_conflicts.h"
#include "solver/replay.h"

#include <inttypes.h>
#include <stdlib.h>

#define HEAD "{\"n\":%u,\"steps\":["
#define DEFAULT_LIMIT 20000
#define LARGEST_KEPT ((size_t)2 << 20)
#define FIRST_MAX_N 20

static const struct {
    const char *title;
    recursive_solver *solve;
} recursive[] = {
    [ALGORITHM_BACKTRACKING] = {"Backtracking", classic_solve},
    [ALGORITHM_FORWARD_CHECKING] = {"Forward checking", forward_checking_solve},
    [ALGORITHM_FEWEST_CELLS] = {"Fewest cells first", fewest_cells_solve},
};

/* How many steps of each kind a search has. They are cached, so that its pages count them once. */
struct totals {
    struct shared shared;
    uint64_t of[CLASSIC_GIVE_UP + 1];
};

struct tracing {
    const struct request *request;
    struct replay replay;
    struct min_conflicts min_conflicts;
    FILE *out; /* during a step */
    uint64_t skipped;
    uint64_t count;
    bool has_more;
    bool runs_to_end; /* past its page, for the totals */
    struct totals so_far;
    struct totals *cached;
};

static bool is_tree(const struct request *request)
{
    return request->operation == &operation_tree || request->style.format == FORMAT_SVG ||
           request->style.format == FORMAT_DOT;
}

/* Lines of JSON could not say that there are more. */
static uint64_t limit_of(const struct request *request)
{
    uint64_t fallback = request->style.format == FORMAT_NDJSON ? UINT64_MAX : DEFAULT_LIMIT;
    return request->limit ? request->limit : fallback;
}

static uint32_t largest_n(const struct request *request, const struct limits *limits)
{
    if (request->algorithm == ALGORITHM_MIN_CONFLICTS) {
        return CLASSIC_MAX_N;
    }
    return request->first && limits->classic_n < FIRST_MAX_N ? FIRST_MAX_N : limits->classic_n;
}

static void refuse_if_set(const struct request *request, enum parameter_id id, const char *why,
                          struct problem *problem)
{
    if (field_is_set(request, id)) {
        problem_set(problem, PROBLEM_INVALID_PARAMETER, parameters[id].name, "%s %s.",
                    parameters[id].name, why);
    }
}

static void clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    if (request->algorithm != ALGORITHM_MIN_CONFLICTS) {
        refuse_if_set(request, PARAMETER_SEED, "is only for algorithm=min_conflicts", problem);
        refuse_if_set(request, PARAMETER_MAX_MOVES, "is only for algorithm=min_conflicts", problem);
    } else if (is_tree(request)) {
        refuse_if_set(request, PARAMETER_ALGORITHM, "min_conflicts has no search tree", problem);
    }
    if (is_tree(request)) {
        refuse_if_set(request, PARAMETER_LIMIT, "is for steps: a tree is drawn whole", problem);
        refuse_if_set(request, PARAMETER_OFFSET, "is for steps: a tree is drawn whole", problem);
    }
    if (problem->code != PROBLEM_NONE) {
        request->operation = NULL;
        return;
    }
    uint32_t largest = largest_n(request, limits);
    if (request->puzzle.n > largest) {
        problem_set(problem, PROBLEM_TOO_LARGE, "n", "n=%u is too large: %s takes n up to %u%s.",
                    request->puzzle.n, request->operation->name, largest,
                    largest < FIRST_MAX_N ? ", or 20 with first=true" : "");
        request->puzzle.n = largest;
        /* A tree of that size would be too large in its turn. */
        request->operation = is_tree(request) ? NULL : request->operation;
    }
    if (request->limit > limits->page) {
        problem_set(problem, PROBLEM_TOO_LARGE, "limit",
                    "limit may be at most %" PRIu64 ". Follow next for more.", limits->page);
        request->limit = limits->page;
    }
}

static struct cost cost(const struct request *request, int threads)
{
    (void)threads;
    size_t n = request->puzzle.n;
    if (is_tree(request)) {
        size_t size = n <= 6 ? (size_t)150 << 10 : (size_t)800 << 10;
        return (struct cost){PIPE_WHOLE, sizeof(struct tree) + 2 * size, size, size};
    }
    /* A small board's whole search has at most 4^n steps. */
    uint64_t whole = request->algorithm == ALGORITHM_MIN_CONFLICTS ? request->max_moves + 2
                     : n <= 8                                      ? 1U << 2 * n
                                                                   : UINT64_MAX;
    uint64_t steps = whole < limit_of(request) ? whole : limit_of(request);
    size_t bytes_a_step = 72 + 2 * n;
    bool small = steps <= LARGEST_KEPT / bytes_a_step;
    /* The first queens rule out more cells than later ones: nearly all of them. */
    size_t size = small ? steps * bytes_a_step + 8 * n * n + 1024 : 0;
    return (struct cost){small ? PIPE_WHOLE : PIPE_STREAM, REPLAY_STEPS * bytes_a_step * 2, size,
                         size};
}

/* No search that the service takes is much longer than the whole one at n=12. */
static bool is_quick(const struct request *request)
{
    (void)request;
    return true;
}

/* The limit on its nodes keeps this to a few milliseconds. */
static enum job_result draw_tree(struct computation *computation)
{
    const struct request *request = computation->request;
    struct tree *tree = calloc(1, sizeof(*tree));
    if (!tree) {
        return JOB_FAILED;
    }
    tree->n = (int)request->puzzle.n;
    tree->title = recursive[request->algorithm].title;
    tree->stops_at_solution = request->first;
    recursive[request->algorithm].solve(tree->n, tree_grow, tree);
    struct text_buffer buffer;
    bool ok = false;
    if (tree->is_too_large) {
        pipe_notes(computation->pipe)->refusal =
            "This tree has over 2,500 nodes, too many to draw. Take n up to 8, or "
            "first=true with algorithm=fewest_cells.";
    } else if (text_buffer_open(&buffer)) {
        (request->style.format == FORMAT_DOT ? tree_dot : tree_svg)(buffer.out, tree);
        ok = computation_write_buffer(computation, &buffer);
    }
    free(tree);
    return ok ? JOB_DONE : JOB_FAILED;
}

static void print_step(const struct tracing *tracing, const struct classic_step *step)
{
    const struct request *request = tracing->request;
    int n = (int)request->puzzle.n;
    if (request_is_for_people(request)) {
        step_line(tracing->out, step, n, tracing->replay.path.rows - (step->op == CLASSIC_PLACE));
    } else if (request->style.format == FORMAT_NDJSON) {
        step_json(tracing->out, step, n);
        fputc('\n', tracing->out);
    } else {
        if (tracing->count == 0) {
            fprintf(tracing->out, HEAD, request->puzzle.n);
        }
        fputs(tracing->count ? "," : "", tracing->out);
        step_json(tracing->out, step, n);
    }
}

static enum classic_verdict visit(const struct classic_step *step, void *context)
{
    struct tracing *tracing = context;
    const struct request *request = tracing->request;
    tracing->so_far.of[step->op]++;
    if (tracing->skipped < request->offset) {
        tracing->skipped++;
    } else if (tracing->count < limit_of(request)) {
        print_step(tracing, step);
        tracing->count++;
    } else {
        tracing->has_more = true;
    }
    bool stops = (tracing->has_more && !tracing->runs_to_end) ||
                 (request->first && step->op == CLASSIC_SOLUTION);
    return stops ? CLASSIC_STOP : CLASSIC_CONTINUE;
}

/* Works for a few milliseconds, and returns true if there is more to do. */
static bool advance(struct tracing *tracing)
{
    if (tracing->request->algorithm != ALGORITHM_MIN_CONFLICTS) {
        return replay_step(&tracing->replay);
    }
    bool goes_on = true;
    for (int i = 0; goes_on && i < REPLAY_STEPS / 4; i++) {
        goes_on = min_conflicts_step(&tracing->min_conflicts);
    }
    return goes_on;
}

static enum job_result step(struct computation *computation)
{
    struct tracing *tracing = computation->state;
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return JOB_FAILED;
    }
    tracing->out = buffer.out;
    bool goes_on = advance(tracing);
    return !computation_write_buffer(computation, &buffer) ? JOB_FAILED
           : goes_on                                       ? JOB_MORE
                                                           : JOB_DONE;
}

static struct key key_of_totals(const struct request *request)
{
    const uint64_t search[] = {request->puzzle.n, request->algorithm, request->first, request->seed,
                               request->max_moves};
    return key_of(search, sizeof(search));
}

static bool start(struct computation *computation)
{
    const struct request *request = computation->request;
    if (is_tree(request)) {
        return computation_run(computation, draw_tree);
    }
    struct tracing *tracing = computation->state;
    int n = (int)request->puzzle.n;
    tracing->request = request;
    if (request->algorithm == ALGORITHM_MIN_CONFLICTS) {
        tracing->min_conflicts = (struct min_conflicts){
            .n = n,
            .random = {request->seed == REQUEST_NO_SEED ? 0 : request->seed},
            .moves_left = request->max_moves,
            .visit = visit,
            .context = tracing,
        };
    } else {
        tracing->replay = (struct replay){.solve = recursive[request->algorithm].solve,
                                          .n = n,
                                          .visit = visit,
                                          .context = tracing};
    }
    tracing->cached = cache_get(computation->service->cache, key_of_totals(request));
    /* A search that the service would take ends within a second. A larger one may take years. */
    tracing->runs_to_end = !tracing->cached && request->style.format != FORMAT_NDJSON &&
                           request->puzzle.n <= largest_n(request, &limits_of_service);
    return computation_run(computation, step);
}

/* Each count of steps, or NULL if the search was not followed to its end. */
static const uint64_t *totals_of(struct computation *computation)
{
    const struct tracing *tracing = computation->state;
    if (!tracing->has_more) {
        return tracing->so_far.of;
    }
    if (!tracing->runs_to_end) {
        return tracing->cached ? tracing->cached->of : NULL;
    }
    struct totals *kept = malloc(sizeof(*kept));
    if (kept) {
        *kept = tracing->so_far;
        shared_init(&kept->shared, free);
        cache_put(computation->service->cache, key_of_totals(tracing->request), kept, sizeof(*kept),
                  computation_seconds(computation));
        shared_release(kept);
    }
    return tracing->so_far.of;
}

static bool print_totals(struct computation *computation, const uint64_t *totals)
{
    bool for_people = request_is_for_people(computation->request);
    if (!totals) {
        return for_people || computation_print(computation, "null}\n");
    }
    /* The capitals keep this line out of a search for steps, such as `grep -c place`. */
    return computation_print(computation,
                             for_people ? "In the whole search: Placed %" PRIu64
                                          ", Rejected %" PRIu64 ", Moves %" PRIu64
                                          ", Solutions %" PRIu64 "\n"
                                        : "{\"placed\":%" PRIu64 ",\"rejected\":%" PRIu64
                                          ",\"moves\":%" PRIu64 ",\"solutions\":%" PRIu64 "}}\n",
                             totals[CLASSIC_PLACE], totals[CLASSIC_REJECT], totals[CLASSIC_MOVE],
                             totals[CLASSIC_SOLUTION]);
}

static bool conclude(struct computation *computation)
{
    const struct tracing *tracing = computation->state;
    struct request next = *computation->request;
    next.offset += tracing->count;
    if (is_tree(&next) || next.style.format == FORMAT_NDJSON) {
        return true;
    }
    const uint64_t *totals = totals_of(computation);
    if (request_is_for_people(&next)) {
        return print_totals(computation, totals) &&
               (!tracing->has_more ||
                computation_print(computation, "... and more, from --offset %" PRIu64 "\n",
                                  next.offset));
    }
    char *link = tracing->has_more ? link_create(&next) : NULL;
    const char *quote = link ? "\"" : "";
    bool ok = (link || !tracing->has_more) &&
              (tracing->count > 0 || computation_print(computation, HEAD, next.puzzle.n)) &&
              computation_print(computation, "],\"count\":%" PRIu64 ",\"next\":%s%s%s,\"totals\":",
                                tracing->count, quote, link ? link : "null", quote) &&
              print_totals(computation, totals);
    free(link);
    return ok;
}

static void clear(void *state)
{
    shared_release(((struct tracing *)state)->cached);
}

const struct operation operation_trace = {
    .name = "trace",
    .parameters = TAKES(N) | TAKES(LIMIT) | TAKES(OFFSET) | TAKES(ALGORITHM) | TAKES(FIRST) |
                  TAKES(SEED) | TAKES(MAX_MOVES),
    .command_parameters = TAKES(TRACE_FORMAT),
    .size_limit = MAX_N_OF_ALGORITHM,
    .clamp = clamp,
    .is_quick = is_quick,
    .cost = cost,
    .computation = {sizeof(struct tracing), start, conclude, clear},
};

const struct operation operation_tree = {
    .name = "tree.svg",
    .parameters = TAKES(N) | TAKES(ALGORITHM) | TAKES(FIRST),
    .size_limit = MAX_N_OF_ALGORITHM,
    .content_type = "image/svg+xml",
    .clamp = clamp,
    .is_quick = is_quick,
    .cost = cost,
    .computation = {.start = start},
};
