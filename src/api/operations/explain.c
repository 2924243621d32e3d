/* A puzzle solved step by step, from where the player stands. */
#include "api/engine/computation.h"
#include "notation/write/drawing.h"
#include "notation/write/explanation.h"

#include <stdlib.h>
#include <string.h>

/* For cJSON's tree of one step, which may be a trial with a long chain. */
#define STEP_MEMORY ((size_t)512 << 10)

struct explaining {
    struct explainer *explainer;
    uint64_t step_count;
    cJSON *steps;     /* each as raw text, which is far smaller than its tree */
    size_t size;      /* of the steps so far */
    bool is_counting; /* the steps are done, and only `rules` is missing */
};

static const char *const solution_counts[] = {"no solution", "one solution", "several solutions"};

/* Over twice what the longest explanation of a published puzzle takes. */
static size_t most_bytes(const struct request *request)
{
    return 2048 * (request->puzzle.n * request->puzzle.n + 64);
}

static struct cost cost(const struct request *request, int threads)
{
    (void)threads;
    size_t size = most_bytes(request) + 1024;
    return (struct cost){PIPE_WHOLE, explainer_memory() + STEP_MEMORY + 4 * size, size, size};
}

static struct board_names names_of(const struct request *request)
{
    return (struct board_names){(int)request->puzzle.n, request->labels};
}

static bool join_cells(struct cells *both, const struct cells *a, const struct cells *b)
{
    bool ok = true;
    for (size_t i = 0; ok && i < a->count + b->count; i++) {
        ok = cells_add(both, i < a->count ? a->at[i] : b->at[i - a->count]);
    }
    return ok && cells_sort(both);
}

/* The player's moves are drawn as queens, and their marks as blocked cells. */
static bool draw_board(FILE *out, const struct request *request)
{
    struct puzzle board = request->puzzle;
    board.queens = board.blocked = (struct cells){0};
    bool ok = join_cells(&board.queens, &request->puzzle.queens, &request->moves) &&
              join_cells(&board.blocked, &request->puzzle.blocked, &request->marks);
    if (ok) {
        drawing_text(out, &board, request->labels);
    }
    cells_finish(&board.queens);
    cells_finish(&board.blocked);
    return ok;
}

static void write_judgement(FILE *out, const struct request *request,
                            const struct explanation *explanation)
{
    fprintf(out, "\nThis puzzle has %s", solution_counts[explanation->solutions]);
    if (explanation->rated) {
        fprintf(out, ", and is %s", difficulty_name(explanation->difficulty));
    }
    fputs(".\n", out);
    explanation_write_mistakes(out, explanation, (int)request->puzzle.n);
    fputs(explanation->mistake_count > 0 ? "\n" : "", out);
}

static void write_step(FILE *out, const struct request *request, const struct step *step,
                       uint64_t number)
{
    fprintf(out, "%3d. ", (int)number);
    explanation_write_step(out, step, names_of(request), false);
    for (int i = 0; i < step->chain_length; i++) {
        fputs("\n       - ", out);
        explanation_write_step(out, &step->chain[i], names_of(request), true);
    }
    fputc('\n', out);
}

/* Prints a step, or with NULL what comes before the steps. */
static bool print_for_people(struct computation *computation, const struct step *step)
{
    const struct explaining *explaining = computation->state;
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return false;
    }
    bool ok = step || draw_board(buffer.out, computation->request);
    if (step) {
        write_step(buffer.out, computation->request, step, explaining->step_count);
    } else {
        write_judgement(buffer.out, computation->request,
                        explainer_explanation(explaining->explainer));
    }
    return computation_write_buffer(computation, &buffer) && ok;
}

static bool keep_step(struct explaining *explaining, const struct request *request,
                      const struct step *step)
{
    char *text = json_text(explanation_step_json(step, names_of(request), false));
    bool ok = text && json_append(explaining->steps, cJSON_CreateRaw(text));
    explaining->size += ok ? strlen(text) + 1 : 0;
    free(text);
    return ok;
}

/* A command has no limit of effort, and then none of size either. */
static const char *refusal(const struct explaining *explaining, const struct request *request)
{
    if (request->effort_limit == 0) {
        return NULL;
    }
    if (explaining->size > most_bytes(request)) {
        return "This explanation is too long for this server. Ask for fewer steps with limit, or "
               "use the nqueens command, which has no such limit.";
    }
    if (explainer_effort(explaining->explainer) > request->effort_limit) {
        return "This puzzle is too hard for this server to explain. Place more queens, ask for "
               "fewer steps with limit, or use the nqueens command, which has no such limit.";
    }
    return NULL;
}

static enum job_result advance(struct computation *computation)
{
    struct explaining *explaining = computation->state;
    const struct request *request = computation->request;
    if (!explaining->explainer) {
        explaining->explainer =
            explainer_create(&request->puzzle, &request->moves, &request->marks);
        return explaining->explainer ? JOB_MORE : JOB_FAILED;
    }
    const struct step *step;
    enum explainer_status status = explainer_next(explaining->explainer, &step);
    bool ok = status != EXPLAINER_NO_MEMORY;
    if (status == EXPLAINER_STEP) {
        explaining->step_count++;
        ok = request_is_for_people(request) ? print_for_people(computation, step)
                                            : keep_step(explaining, request, step);
    } else if (status == EXPLAINER_JUDGED && request_is_for_people(request) && !request->brief) {
        ok = print_for_people(computation, NULL);
    }
    const char *reason = refusal(explaining, request);
    if (reason || !ok) {
        pipe_notes(computation->pipe)->refusal = reason;
        return JOB_FAILED;
    }
    bool ends = status == EXPLAINER_END || (status == EXPLAINER_JUDGED && request->brief) ||
                (status == EXPLAINER_STEP && explaining->step_count == request->limit);
    if (ends && !explaining->is_counting && !request_is_for_people(request)) {
        explaining->is_counting = true;
        explainer_count_uses(explaining->explainer);
        return JOB_MORE;
    }
    return ends ? JOB_DONE : JOB_MORE;
}

static bool start(struct computation *computation)
{
    struct explaining *explaining = computation->state;
    explaining->steps = cJSON_CreateArray();
    return explaining->steps && computation_run(computation, advance);
}

static cJSON *take_steps(struct explaining *explaining)
{
    cJSON *steps = explaining->steps;
    explaining->steps = NULL;
    return steps;
}

/* What the request called the regions that the answer letters A, B and so on. */
static cJSON *labels_json(const struct request *request)
{
    const char *labels[PUZZLE_MAX_VARIANT_N];
    for (uint32_t region = 0; region < request->puzzle.n; region++) {
        labels[region] = request->labels->of[region];
    }
    return cJSON_CreateStringArray(labels, (int)request->puzzle.n);
}

static cJSON *json_answer(struct explaining *explaining, const struct request *request)
{
    const struct puzzle *puzzle = &request->puzzle;
    static const char *const counts[] = {"none", "one", "several"};
    const struct explanation *explanation = explainer_explanation(explaining->explainer);
    cJSON *json = cJSON_CreateObject();
    bool ok =
        json_set(json, "n", json_count(puzzle->n)) &&
        json_set(json, "regions",
                 puzzle->regions ? lettered_regions_json(puzzle) : cJSON_CreateNull()) &&
        json_set(json, "labels", puzzle->regions ? labels_json(request) : cJSON_CreateNull()) &&
        json_set(json, "solutions", cJSON_CreateString(counts[explanation->solutions])) &&
        json_set(json, "difficulty",
                 explanation->rated ? cJSON_CreateString(difficulty_name(explanation->difficulty))
                                    : cJSON_CreateNull()) &&
        json_set(json, "rules", explanation_rules_json(explanation));
    if (request->brief) {
        return json_if(ok, json);
    }
    ok = ok && json_set(json, "mistakes", explanation_mistakes_json(explanation, (int)puzzle->n)) &&
         json_set(json, "advice", explanation_advice_json(explanation, (int)puzzle->n)) &&
         json_set(json, "solved", cJSON_CreateBool(explanation->solved)) &&
         json_set(json, "steps", take_steps(explaining));
    return json_if(ok, json);
}

static bool conclude(struct computation *computation)
{
    struct explaining *explaining = computation->state;
    const struct request *request = computation->request;
    const struct explanation *explanation = explainer_explanation(explaining->explainer);
    bool can_go_on = explanation->solutions != SOLUTIONS_NONE && explanation->mistake_count == 0;
    if (request->brief ? explanation->solutions != SOLUTIONS_ONE : !can_go_on) {
        pipe_notes(computation->pipe)->negative = true;
    }
    if (!request_is_for_people(request)) {
        return computation_write_json(computation, json_answer(explaining, request));
    }
    if (request->brief) {
        return computation_print(computation, "%s%s%s\n", solution_counts[explanation->solutions],
                                 explanation->rated ? ", " : "",
                                 explanation->rated ? difficulty_name(explanation->difficulty)
                                                    : "");
    }
    if (explanation->solved) {
        return computation_print(computation, "The board is solved.\n");
    }
    bool was_cut = request->limit && explaining->step_count == request->limit;
    return !can_go_on || was_cut ||
           computation_print(computation, "No rule applies here, so the next queen is a guess.\n");
}

static void clear(void *state)
{
    struct explaining *explaining = state;
    explainer_destroy(explaining->explainer);
    cJSON_Delete(explaining->steps);
}

const struct operation operation_explain = {
    .name = "explain",
    .parameters = TAKES_PUZZLE | TAKES(MOVES) | TAKES(MARKS) | TAKES(LIMIT),
    .command_parameters = TAKES(LEVELS),
    .body = BODY_PARAMETERS,
    .size_limit = MAX_N_OF_RULES,
    .shows_labels = true,
    .cost = cost,
    .computation = {sizeof(struct explaining), start, conclude, clear},
};
