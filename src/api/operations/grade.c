#include "api/engine/computation.h"
#include "api/grading/report.h"

/* Counting for a larger n takes long, and no text that can be read holds all its solutions. */
#define MAX_GUESSED_N 17

static void clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    uint32_t n = request->puzzle.n;
    bool is_whole = expects_whole_list(request->expect);
    uint32_t largest = is_whole                          ? limits->classic_n
                       : request->expect == EXPECT_COUNT ? GRADE_MAX_COUNTED_N
                                                         : n;
    if (n > largest) {
        problem_set(problem, PROBLEM_TOO_LARGE, "n",
                    "n=%u is too large: grade takes n up to %u for %s.", n, largest,
                    is_whole ? "a list of every solution" : "a count");
    } else if (is_whole && n > MAX_GUESSED_N && !request->submission->n_is_given) {
        problem_set(problem, PROBLEM_TOO_LARGE, "n",
                    "The boards seem to have size %u. Counting every solution of that size takes "
                    "long, so it is done only if n is given.",
                    n);
    }
    if (is_whole && problem->code != PROBLEM_NONE) {
        problem->advice = ADVICE_EXPECT_ONE;
    }
    request->operation = NULL; /* no link could carry the boards */
}

static struct cost cost(const struct request *request, int threads)
{
    (void)threads;
    const struct submission *submission = request->submission;
    size_t objections = submission->objections.count;
    size_t size = 16384 + 12 * (submission->first.count + submission->worst.queens.count) +
                  512 * (objections < OBJECTIONS_MAX_LISTED ? objections : OBJECTIONS_MAX_LISTED);
    for (size_t i = 0; i < submission->fault_count; i++) {
        size += 1280 + 12 * submission->faults[i]->queens.count;
    }
    return cost_of_document(grade_memory(request), size);
}

static bool start(struct computation *computation)
{
    return computation_search(computation, grade_search(computation->state, computation->request,
                                                        computation->hardware.isa, false));
}

static bool conclude(struct computation *computation)
{
    const struct grade *grade = computation->state;
    if (!grade->correct) {
        pipe_notes(computation->pipe)->negative = true;
    }
    if (!request_is_for_people(computation->request)) {
        return computation_write_json(computation, report_json(grade));
    }
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return false;
    }
    (computation->request->brief ? report_line : report_text)(buffer.out, grade);
    return computation_write_buffer(computation, &buffer);
}

static void clear(void *grade)
{
    grade_finish(grade);
}

/* The boards are not part of the request's key. */
static bool is_cacheable(const struct request *request)
{
    (void)request;
    return false;
}

const struct operation operation_grade = {
    .name = "grade",
    .parameters = TAKES(N) | TAKES(BASE) | TAKES(EXPECT) | TAKES(STRICT) | TAKES(OFFSET),
    .body = BODY_BOARDS,
    .size_limit = MAX_N_OF_LIMITS,
    .clamp = clamp,
    .is_cacheable = is_cacheable,
    .cost = cost,
    .computation = {sizeof(struct grade), start, conclude, clear},
};
