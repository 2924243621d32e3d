#include "api/grading/grade.h"

#include "api/grading/mistakes.h"
#include "search/count.h"
#include "search/list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BOARDS_PER_STEP 2048

struct grading {
    struct search search;
    struct grade *grade;
    const struct submission *submission;
    const struct puzzle *puzzle;
    struct hardware hardware;
    bool one_of_several;

    /* The search under way, if there is one, and the stage that follows. NULL after the last. */
    struct search *inner;
    bool (*stage)(struct grading *grading);

    struct count_result count;
    int mistake; /* that is being compared */
    bool by_columns;
    struct comparison comparison;
};

static void start_comparison(struct grading *grading, int mistake, bool by_columns)
{
    const struct submission *submission = grading->submission;
    grading->mistake = mistake;
    grading->by_columns = by_columns;
    comparison_init(&grading->comparison,
                    by_columns ? &submission->by_columns : &submission->by_rows,
                    &mistakes[mistake].bug, (int)grading->puzzle->n);
}

static bool run_mistakes(struct grading *grading)
{
    for (int i = 0; i < BOARDS_PER_STEP; i++) {
        enum likeness likeness = comparison_step(&grading->comparison);
        if (likeness == LISTS_ALIKE_SO_FAR) {
            continue;
        }
        grading->grade->cause.fits |= (uint64_t)(likeness == LISTS_EQUAL)
                                      << (grading->mistake + FIT_BY_COLUMNS * grading->by_columns);
        /* A slip in the top-left check alone is, by columns, another such slip by rows. */
        const struct bug *bug = &mistakes[grading->mistake].bug;
        bool is_done = grading->by_columns || (bug->top_left && !bug->top_right);
        if (is_done && grading->mistake + 1 == MISTAKES) {
            grading->stage = NULL;
            break;
        }
        start_comparison(grading, grading->mistake + is_done, !is_done);
    }
    return true;
}

static void find_proof(const struct grade *grade, struct proof *proof)
{
    const struct submission *submission = grade->request->submission;
    const struct board_fault *worst = &submission->worst;
    *proof = (struct proof){grade->request->puzzle.n, submission->base, .line = worst->line};
    if (worst->kind != FAULT_NONE) {
        proof->board = sketch_of(&worst->queens, false);
        sprintf(proof->text, "For n=%u, see the board on line %u: %s", proof->n, worst->line,
                worst->text);
        return;
    }
    char *end = proof->text + sprintf(proof->text, "For n=%u, it misses the solution", proof->n);
    for (uint32_t row = 0; row < proof->n; row++) {
        proof->board.rows[row] = 1U << grade->missing_boards[0][row];
        end += sprintf(end, "%s%u", row ? " " : " with the columns ",
                       grade->missing_boards[0][row] + proof->base);
    }
    memcpy(end, ".", 2);
}

static bool start_on_cause(struct grading *grading)
{
    const struct submission *submission = grading->submission;
    struct grade *grade = grading->grade;
    bool has_proof =
        submission->boards > 0 && (submission->worst.kind != FAULT_NONE || grade->missing > 0);
    grading->stage = NULL;
    if (!submission->may_have_cause || grading->puzzle->n > FAULTY_MAX_N ||
        !(has_proof || grading->one_of_several)) {
        return true;
    }
    if (has_proof) {
        find_proof(grade, &grade->cause.proof);
    }
    uint64_t sum = submission->by_rows.sum;
    uint64_t times = grade->expected ? submission->boards / grade->expected : 2;
    struct sketch first = sketch_of(&submission->first, false);
    bool all_alike =
        submission->boards == grade->expected && sum == submission->boards * sketch_hash(&first);
    bool each_repeated = grade->missing == 0 && times > 1 && sum == times * submission->right_sum;
    grade->cause.fits = (uint64_t)all_alike << MISTAKE_SNAPSHOT_NOT_COPIED |
                        (uint64_t)each_repeated << MISTAKE_STATE_KEPT;
    start_comparison(grading, FIRST_MISTAKE_TO_RUN, false);
    grading->stage = run_mistakes;
    return true;
}

static enum job_result note_missing(void *context, struct boards boards, uint64_t total)
{
    (void)total;
    struct grade *grade = context;
    for (size_t i = 0; i < boards.count; i++) {
        const uint8_t *board = boards_at(boards, i);
        if (submission_has(grade->request->submission, board, boards.n)) {
            continue;
        }
        for (int row = 0; row < boards.n; row++) {
            grade->missing_boards[grade->missing_shown][row] = board[row];
        }
        if (++grade->missing_shown == GRADE_MAX_MISSING || grade->missing_shown == grade->missing) {
            return JOB_DONE;
        }
    }
    return JOB_MORE;
}

static bool states(const struct objections *objections, uint64_t value)
{
    bool found = false;
    for (size_t i = 0; i < objections->total_count; i++) {
        found |= objections->totals[i].value == value;
    }
    return found;
}

/* A count must be stated, and be that of all the solutions: any other total is no answer. */
static bool demand_count(struct objections *objections, uint64_t all)
{
    bool denies = all > 0 && states(objections, 0);
    if (states(objections, all) && !denies) {
        return true;
    }
    if (objections->total_count == 0) {
        return objections_add(objections, OBJECTION_TOTAL, 1,
                              "starts a text that never gives the number of solutions.");
    }
    struct stated_total total = objections->totals[objections->totals[0].value == all];
    objections->total_count = 0;
    return objections_add(objections, OBJECTION_TOTAL, total.line,
                          "gives the number of solutions as %" PRIu64 ", but it is %" PRIu64 ".",
                          total.value, all);
}

static bool settle_totals(struct grading *grading, uint64_t all, uint64_t unique)
{
    const struct submission *submission = grading->submission;
    struct objections *objections = &grading->grade->objections;
    if (!objections_copy(objections, &submission->objections)) {
        return false;
    }
    /* The steps that lead to a last board need not be counted with it. */
    bool shows_one =
        submission->expect == EXPECT_LAST && submission->boards > 0 && states(objections, 1);
    return (submission->expect != EXPECT_COUNT || demand_count(objections, all)) &&
           objections_settle(objections, shows_one ? 1 : submission->boards, all, unique);
}

static bool needs_count(const struct request *request)
{
    const struct submission *submission = request->submission;
    return expects_whole_list(request->expect) ||
           (request->puzzle.n <= GRADE_MAX_COUNTED_N &&
            (request->expect == EXPECT_COUNT || submission->right_count == 0 ||
             submission->objections.total_count > 0));
}

static bool decide(struct grading *grading)
{
    const struct submission *submission = grading->submission;
    struct grade *grade = grading->grade;
    enum expectation expect = submission->expect;

    /* A board that is not counted is large or has been solved, so it has at least one solution. */
    bool counted = needs_count(grade->request);
    const struct tally *tally = &grading->count.tally;
    uint64_t all = counted ? (uint64_t)tally->all : submission->boards + !submission->boards;
    uint64_t unique = counted ? (uint64_t)tally_unique(tally, (int)grading->puzzle->n) : all;
    if (!settle_totals(grading, all, unique)) {
        return false;
    }
    grade->expected = expect == EXPECT_UNIQUE ? unique : all;
    grade->missing = expects_whole_list(expect)
                         ? grade->expected - submission->right_count
                         : expect != EXPECT_COUNT && submission->right_count == 0 && all > 0;
    bool rightly_gave_up = expect == EXPECT_LAST && all == 0 && states(&grade->objections, 0);
    grade->correct = (submission->wrong.count == 0 || rightly_gave_up) && grade->missing == 0 &&
                     (submission->repeated.count == 0 || expect == EXPECT_ONE) &&
                     grade->objections.count == 0;

    grading->stage = start_on_cause;
    if (grade->missing == 0 || !counted) {
        return true;
    }
    struct list_options options = {
        .unique = expect == EXPECT_UNIQUE, .sink = note_missing, .context = grade};
    grading->inner = list_search(grading->puzzle, &options, grading->hardware);
    return grading->inner != NULL;
}

static bool start_on_count(struct grading *grading)
{
    grading->stage = decide;
    return !needs_count(grading->grade->request) ||
           (grading->inner = count_search(grading->puzzle, (struct count_options){0},
                                          &grading->count, grading->hardware));
}

static enum job_result step(struct search *search)
{
    struct grading *grading = (struct grading *)search;
    if (!grading->inner) {
        return !grading->stage(grading) ? JOB_FAILED : grading->stage ? JOB_MORE : JOB_DONE;
    }
    enum job_result result = search_step(grading->inner);
    if (grading->stage == decide) {
        search->progress = grading->inner->progress;
    }
    if (result == JOB_DONE) {
        search_destroy(grading->inner);
        grading->inner = NULL;
    }
    return result == JOB_FAILED ? JOB_FAILED : JOB_MORE;
}

static void clear(struct search *search)
{
    search_destroy(((struct grading *)search)->inner);
}

struct search *grade_search(struct grade *grade, const struct request *request, enum isa isa,
                            bool one_of_several)
{
    struct grading *grading = malloc(sizeof(*grading));
    if (!grading) {
        return NULL;
    }
    grade->request = request;
    *grading = (struct grading){
        .grade = grade,
        .submission = request->submission,
        .puzzle = &request->puzzle,
        .hardware = {isa, 1},
        .one_of_several = one_of_several,
        .stage = start_on_count,
    };
    search_init_serial(&grading->search, step, clear);
    return &grading->search;
}

size_t grade_memory(const struct request *request)
{
    const struct puzzle *puzzle = &request->puzzle;
    return sizeof(struct grading) + OBJECTIONS_MAX_LISTED * sizeof(struct objection) +
           (needs_count(request) ? count_memory(puzzle, COUNT_AUTO, 1) + list_memory(puzzle, 1)
                                 : 0);
}

void grade_finish(struct grade *grade)
{
    objections_finish(&grade->objections);
}
