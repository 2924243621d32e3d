#include "api/engine/computation.h"
#include "api/grading/report.h"
#include "notation/write/drawing.h"

#define WIDEST_DRAWING 40

struct validation {
    struct puzzle empty; /* counted only to check a total that the text states */
    struct count_result count;
    struct objections objections; /* the request's, with its totals settled */
};

static bool is_quick(const struct request *request)
{
    return !objections_need_counts(&request->objections, 1) ||
           request->puzzle.n > GRADE_MAX_COUNTED_N;
}

/* The text around the board is not part of the request's key. */
static bool is_cacheable(const struct request *request)
{
    return request->objections.count + request->objections.total_count + request->skipped_lines ==
           0;
}

static bool lists_cells(const struct puzzle *board)
{
    return board->n <= JSON_GRID_MAX_N;
}

static struct cost cost(const struct request *request, int threads)
{
    const struct puzzle *board = &request->puzzle;
    size_t memory =
        is_quick(request) ? 0 : count_memory(&(struct puzzle){.n = board->n}, COUNT_AUTO, threads);
    size_t size = 8192 + (lists_cells(board) ? 16 * board->queens.count : 0) +
                  (is_cacheable(request) ? 0 : 512 * OBJECTIONS_MAX_LISTED);
    return cost_of_document(memory + conflicts_memory(board->n, board->queens.count), size);
}

static bool start(struct computation *computation)
{
    struct validation *validation = computation->state;
    validation->empty.n = computation->request->puzzle.n;
    return is_quick(computation->request)
               ? computation_run(computation, NULL)
               : computation_search(computation,
                                    count_search(&validation->empty, (struct count_options){0},
                                                 &validation->count, computation->hardware));
}

static bool settle(struct validation *validation, const struct request *request)
{
    const struct tally *tally = &validation->count.tally;
    bool counted = !is_quick(request);
    return objections_copy(&validation->objections, &request->objections) &&
           objections_settle(&validation->objections, 1, counted ? (uint64_t)tally->all : 1,
                             counted ? (uint64_t)tally_unique(tally, (int)request->puzzle.n) : 1);
}

static bool write_report(struct computation *computation, const struct conflicts *conflicts,
                         bool solved)
{
    const struct request *request = computation->request;
    const struct puzzle *board = &request->puzzle;
    const struct objections *objections = &((struct validation *)computation->state)->objections;
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return false;
    }
    if (request->on_terminal && board->n <= WIDEST_DRAWING) {
        drawing_text(buffer.out, board, NULL);
        fputc('\n', buffer.out);
    }
    const char *verdict = solved ? "solved" : conflicts->count ? "not valid" : "valid, not solved";
    fprintf(buffer.out, "%s%s: n=%u, %zu queen%s (read as %s", verdict,
            objections->count > 0 ? ", with objections" : "", board->n, board->queens.count,
            plural(board->queens.count), request->read_as);
    if (request->skipped_lines > 0) {
        fprintf(buffer.out, "; %zu line%s skipped", request->skipped_lines,
                plural(request->skipped_lines));
    }
    fputs(")\n", buffer.out);
    for (const struct conflict *pair = conflicts->at; pair < conflicts->at + conflicts->count;
         pair++) {
        if (pair->line == LINE_BLOCKED) {
            fprintf(buffer.out, "%u:%u is blocked\n", pair->a.row, pair->a.col);
        } else {
            fprintf(buffer.out, "%u:%u and %u:%u share a %s\n", pair->a.row, pair->a.col,
                    pair->b.row, pair->b.col, conflict_line_name(pair));
        }
    }
    fputs(conflicts->truncated ? "and more\n" : "", buffer.out);
    print_objections(buffer.out, objections);
    return computation_write_buffer(computation, &buffer);
}

static bool conclude(struct computation *computation)
{
    const struct request *request = computation->request;
    const struct puzzle *board = &request->puzzle;
    struct validation *validation = computation->state;
    struct conflicts conflicts;
    if (!conflicts_find(board, &conflicts) || !settle(validation, request)) {
        return false;
    }
    bool solved = conflicts.count == 0 && board->queens.count == board->n;
    if (!solved || validation->objections.count > 0) {
        pipe_notes(computation->pipe)->negative = true;
    }
    if (request_is_for_people(request)) {
        return write_report(computation, &conflicts, solved);
    }
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "n", json_count(board->n)) &&
              json_set(json, "queens", json_count(board->queens.count)) &&
              json_set(json, "valid", cJSON_CreateBool(conflicts.count == 0)) &&
              json_set(json, "solved", cJSON_CreateBool(solved)) &&
              json_set(json, "read_as", cJSON_CreateString(request->read_as)) &&
              json_set(json, "conflicts", json_conflicts(&conflicts)) &&
              json_set(json, "truncated", cJSON_CreateBool(conflicts.truncated)) &&
              json_set(json, "cells",
                       lists_cells(board) ? json_cells(board->queens.at, board->queens.count)
                                          : cJSON_CreateNull()) &&
              json_set(json, "skipped_lines", json_count(request->skipped_lines)) &&
              json_set(json, "objections", json_objections(&validation->objections));
    return computation_write_json(computation, json_if(ok, json));
}

static void clear(void *validation)
{
    objections_finish(&((struct validation *)validation)->objections);
}

const struct operation operation_validate = {
    .name = "validate",
    .parameters = TAKES_PUZZLE,
    .body = BODY_BOARD,
    .size_limit = MAX_N_OF_LIMITS,
    .is_cacheable = is_cacheable,
    .is_quick = is_quick,
    .cost = cost,
    .computation = {sizeof(struct validation), start, conclude, clear},
};
