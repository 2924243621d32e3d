#include "search/hint.h"

#include "api/engine/computation.h"
#include "solver/masks.h"

#include <string.h>

static uint32_t open_cells(const struct puzzle *puzzle)
{
    struct masks masks;
    masks_from_puzzle(&masks, puzzle);
    uint32_t open = 0;
    for (int row = 0; row < masks.n; row++) {
        open += masks.placed >> row & 1 ? 0 : (uint32_t)__builtin_popcount(masks.row[row]);
    }
    return open;
}

/* The work goes by the open cells, so there may be more rows if they have fewer each. */
static void clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    if (open_cells(&request->puzzle) > limits->hint_rows * limits->hint_rows) {
        operation_clamp_free_rows(request, limits->hint_rows, problem);
    }
}

static struct cost cost(const struct request *request, int threads)
{
    size_t n = request->puzzle.n;
    return cost_of_document(hint_memory(&request->puzzle, threads), (n + 8) * n * n + 64);
}

static bool start(struct computation *computation)
{
    size_t spare_memory = computation->service->memory.limit / 2;
    return computation_search(computation,
                              hint_search(&computation->request->puzzle, computation->state,
                                          spare_memory, computation->hardware));
}

static bool write_table(struct computation *computation, const struct hint *hint, uint32_t n)
{
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return false;
    }
    int width = (int)strlen(count_digits(hint->solutions).text);
    for (uint32_t row = 0; row < n; row++) {
        for (uint32_t col = 0; col < n; col++) {
            fprintf(buffer.out, "%*s%c", width, count_digits(hint->cells.at[row][col]).text,
                    col + 1 < n ? ' ' : '\n');
        }
    }
    fprintf(buffer.out, "\n%s solution%s\n", count_digits(hint->solutions).text,
            plural(hint->solutions));
    return computation_write_buffer(computation, &buffer);
}

static cJSON *json_table(const struct hint *hint, uint32_t n)
{
    cJSON *rows = cJSON_CreateArray();
    bool ok = true;
    for (uint32_t row = 0; ok && row < n; row++) {
        cJSON *counts = cJSON_CreateArray();
        ok = json_append(rows, counts);
        for (uint32_t col = 0; ok && col < n; col++) {
            ok = json_append(counts, json_count(hint->cells.at[row][col]));
        }
    }
    return json_if(ok, rows);
}

static bool conclude(struct computation *computation)
{
    const struct hint *hint = computation->state;
    uint32_t n = computation->request->puzzle.n;
    if (request_is_for_people(computation->request)) {
        return write_table(computation, hint, n);
    }
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "n", json_count(n)) &&
              json_set(json, "count", json_count(hint->solutions)) &&
              json_set(json, "cells", json_table(hint, n));
    return computation_write_json(computation, json_if(ok, json));
}

const struct operation operation_hint = {
    .name = "hint",
    .parameters = TAKES_PUZZLE,
    .body = BODY_PARAMETERS,
    .clamp = clamp,
    .cost = cost,
    .computation = {sizeof(struct hint), start, conclude, NULL},
};
