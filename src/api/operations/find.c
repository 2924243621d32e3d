#include "search/find.h"

#include "api/engine/computation.h"
#include "notation/write/drawing.h"

#define ROWS_A_CHUNK 8192
#define WIDEST_COLUMN 8 /* seven digits and a separator */

struct find_answer {
    struct search *search;
    struct find_result result;
    uint32_t rows_written;
};

static bool is_quick(const struct request *request)
{
    return puzzle_is_plain(&request->puzzle);
}

static struct cost cost(const struct request *request, int threads)
{
    (void)threads;
    size_t n = request->puzzle.n;
    size_t memory = find_memory(&request->puzzle);
    if (n <= JSON_GRID_MAX_N) {
        return cost_of_document(memory, WIDEST_COLUMN * n + n * (n + 3) + 64);
    }
    return (struct cost){PIPE_WHOLE, memory, WIDEST_COLUMN * n + 64, WIDEST_COLUMN * n + 64};
}

/* Ten million columns are too many for a tree of JSON nodes, or for one step. */
static enum job_result write_some_columns(struct computation *computation,
                                          struct find_answer *answer)
{
    uint32_t n = computation->request->puzzle.n;
    bool is_json = !request_is_for_people(computation->request);
    if (is_json && answer->rows_written == 0 &&
        !computation_print(computation, "{\"n\":%u,\"found\":true,\"columns\":[", n)) {
        return JOB_FAILED;
    }
    char text[ROWS_A_CHUNK * WIDEST_COLUMN];
    char *end = text;
    for (uint32_t rows = 0; rows < ROWS_A_CHUNK && answer->rows_written < n; rows++) {
        if (answer->rows_written > 0) {
            *end++ = is_json ? ',' : ' ';
        }
        end = digits_write(end, answer->result.columns[answer->rows_written++]);
    }
    if (!pipe_write(computation->pipe, text, (size_t)(end - text))) {
        return JOB_FAILED;
    }
    return answer->rows_written < n ? JOB_MORE : JOB_DONE;
}

static enum job_result step(struct computation *computation)
{
    struct find_answer *answer = computation->state;
    if (answer->result.columns) {
        return write_some_columns(computation, answer);
    }
    enum job_result result = computation_step_search(computation, answer->search);
    bool is_large = computation->request->puzzle.n > JSON_GRID_MAX_N;
    return answer->result.columns && is_large ? JOB_MORE : result;
}

static bool start(struct computation *computation)
{
    struct find_answer *answer = computation->state;
    const struct request *request = computation->request;
    const uint64_t *seed = request->seed == REQUEST_NO_SEED ? NULL : &request->seed;
    answer->search = find_search(&request->puzzle, seed, &answer->result);
    return answer->search && computation_run(computation, step);
}

static bool write_text(struct computation *computation, const uint32_t *columns, uint32_t n)
{
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return false;
    }
    if (columns) {
        drawing_grid(buffer.out, columns, n);
    } else {
        fputs("no solution\n", buffer.out);
    }
    return computation_write_buffer(computation, &buffer);
}

static bool conclude(struct computation *computation)
{
    const uint32_t *columns = ((const struct find_answer *)computation->state)->result.columns;
    uint32_t n = computation->request->puzzle.n;
    bool for_people = request_is_for_people(computation->request);
    if (!columns) {
        pipe_notes(computation->pipe)->negative = true;
    } else if (n > JSON_GRID_MAX_N) {
        return computation_print(computation, "%s\n", for_people ? "" : "],\"board\":null}");
    }
    if (for_people) {
        return write_text(computation, columns, n);
    }
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "n", json_count(n)) &&
              json_set(json, "found", cJSON_CreateBool(columns != NULL)) &&
              json_set(json, "columns", columns ? json_columns(columns, n) : cJSON_CreateNull()) &&
              json_set(json, "board", columns ? json_grid(columns, n) : cJSON_CreateNull());
    return computation_write_json(computation, json_if(ok, json));
}

static void clear(void *state)
{
    search_destroy(((struct find_answer *)state)->search);
}

const struct operation operation_find = {
    .name = "find",
    .parameters = TAKES_PUZZLE | TAKES(SEED),
    .body = BODY_PARAMETERS,
    .size_limit = MAX_N_OF_LIMITS,
    .is_quick = is_quick,
    .cost = cost,
    .computation = {sizeof(struct find_answer), start, conclude, clear},
};
