#include "api/operations/count.h"

#include "api/engine/computation.h"
#include "api/operations/shard.h"
#include "search/count.h"

static void clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    if (request->count_method == COUNT_COLOURS && !puzzle_is_plain(&request->puzzle)) {
        problem_set(problem, PROBLEM_INVALID_PARAMETER, "method",
                    "method colours counts only an empty board. With queens or blocked cells, "
                    "leave method out.");
        return;
    }
    /* Placed queens and blocked cells break the symmetry that saves work. */
    uint32_t most = limits->count_rows - !puzzle_is_plain(&request->puzzle);
    operation_clamp_free_rows(request, most, problem);
}

static struct cost cost(const struct request *request, int threads)
{
    return cost_of_document(count_memory(&request->puzzle, request->count_method, threads), 256);
}

static bool start(struct computation *computation)
{
    const struct request *request = computation->request;
    struct count_options options = {
        .method = request->count_method,
        .shard = request->shard,
        .spare_memory = computation->service->memory.limit / 2,
    };
    return computation_search(computation, count_search(&request->puzzle, options,
                                                        computation->state, computation->hardware));
}

char *count_answer(uint32_t n, bool plain, const struct tally *total, bool for_people)
{
    count_t unique = plain ? tally_unique(total, (int)n) : 0;
    if (for_people) {
        char *text = NULL;
        int length = asprintf(&text, "%s solution%s%s%s%s\n", count_digits(total->all).text,
                              plural(total->all), plain ? ", " : "",
                              plain ? count_digits(unique).text : "", plain ? " unique" : "");
        return length >= 0 ? text : NULL;
    }
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "n", json_count(n)) &&
              json_set(json, "count", json_count(total->all)) &&
              json_set(json, "unique", plain ? json_count(unique) : cJSON_CreateNull());
    return json_line(json_if(ok, json));
}

char *count_output(const struct request *request, const struct count_result *result)
{
    const struct puzzle *puzzle = &request->puzzle;
    if (request->shard.count) {
        return shard_line(request, result->plan_id, request->shard, &result->tally);
    }
    return count_answer(puzzle->n, puzzle_is_plain(puzzle), &result->tally,
                        request_is_for_people(request));
}

static bool conclude(struct computation *computation)
{
    return computation_write(computation, count_output(computation->request, computation->state));
}

const struct operation operation_count = {
    .name = "count",
    .parameters = TAKES_PUZZLE,
    .command_parameters = TAKES(METHOD) | TAKES(SHARD) | TAKES(CHECKPOINT),
    .body = BODY_PARAMETERS,
    .clamp = clamp,
    .cost = cost,
    .computation = {sizeof(struct count_result), start, conclude, NULL},
};
