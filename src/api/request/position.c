#include "api/request/position.h"

#include <stdio.h>
#include <string.h>

static bool read_size(struct arguments *arguments, const struct read_options *options,
                      struct problem *problem)
{
    uint32_t n = options->n ? options->n : arguments->operation->default_n;
    if (n == 0 && arguments->operation->body == BODY_BOARD) {
        return problem_set(problem, PROBLEM_MISSING_PARAMETER,
                           arguments->of[PARAMETER_QUEENS].given ? "n" : "board",
                           "Give a board, as in board=1,3,0,2, or n and queens.");
    }
    if (n == 0) {
        return problem_set(problem, PROBLEM_MISSING_PARAMETER, "n",
                           "n, the size of the board, is missing. Try 8.");
    }
    if (options->base == 1 && arguments->of[PARAMETER_QUEENS].given) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "base",
                           "base applies only to board; queens always count from 0.");
    }
    arguments->position.board = (struct board){.n = n, .read_as = "cells, 0-based"};
    return true;
}

static bool start_board(struct arguments *arguments, const struct read_options *options,
                        struct problem *problem)
{
    struct position *position = &arguments->position;
    const struct argument_text *given = arguments->of[PARAMETER_BOARD].texts;
    if (given && arguments->body.at) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "board",
                           "There is a board in the parameters and another in the body. Give one.");
    }
    if (arguments->of[PARAMETER_QUEENS].given) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "queens",
                           "A board already says where the queens are. Give board, or n and "
                           "queens, but not both.");
    }
    position->reader =
        board_reader_create(given ? argument_slice(given) : arguments->body, options);
    return position->reader || problem_no_memory(problem);
}

static bool start_list(struct arguments *arguments, const struct read_options *options,
                       struct problem *problem)
{
    struct position *position = &arguments->position;
    position->submission = submission_create(options, arguments->of[PARAMETER_EXPECT].number,
                                             arguments->of[PARAMETER_OFFSET].number);
    if (position->submission) {
        position->reader = board_reader_create(arguments->body, options);
    }
    return position->reader || problem_no_memory(problem);
}

static bool start(struct arguments *arguments, const struct limits *limits, struct problem *problem)
{
    uint64_t n = arguments_n(arguments);
    const struct argument *base = &arguments->of[PARAMETER_BASE];
    bool is_list = arguments->operation->body == BODY_BOARDS;
    /* A board too large for its operation is still read, for `try`. */
    struct read_options options = {(uint32_t)n, base->given ? (int)base->number : -1, limits->n,
                                   .goal = is_list ? READ_LIST : READ_BOARD,
                                   .ended_well = arguments->ended_well};
    if (n > options.max_n && !operation_check_size(arguments->operation, n, limits, problem)) {
        return false;
    }
    return (is_list                         ? start_list
            : position_has_board(arguments) ? start_board
                                            : read_size)(arguments, &options, problem);
}

/* Numbers or marks on one line without brackets are what curl -d makes of a file. */
static bool looks_stripped(struct slice body)
{
    return body.length > 0 && !memchr(body.at, '\n', body.length) &&
           !memchr(body.at, '[', body.length);
}

static bool refuse_board(const struct arguments *arguments, struct read_error *error,
                         struct problem *problem)
{
    char *advice = strstr(error->detail, " Give n=");
    if (advice && arguments->regions) {
        snprintf(advice, sizeof(error->detail) - (size_t)(advice - error->detail),
                 " The regions give n.");
    }
    if (arguments->position.submission && arguments->is_posted && looks_stripped(arguments->body) &&
        !strstr(error->detail, "curl")) {
        size_t length = strlen(error->detail);
        snprintf(error->detail + length, sizeof(error->detail) - length,
                 " If curl -d took the line breaks out, use --data-binary.");
    }
    return problem_from_reader(problem, arguments->of[PARAMETER_BOARD].given ? "board" : NULL,
                               error);
}

static bool step_board(struct arguments *arguments, struct problem *problem)
{
    struct position *position = &arguments->position;
    struct read_error error;
    enum reader_event event;
    while ((event = board_reader_next(position->reader, &error)) == READER_BOARD) {
        if (!submission_add(position->submission, board_reader_board(position->reader))) {
            return problem_no_memory(problem);
        }
    }
    if (event != READER_END) {
        return event == READER_PAUSE || refuse_board(arguments, &error, problem);
    }
    struct read_result result = board_reader_result(position->reader);
    position->board = result.board;
    if (position->submission) {
        submission_end(position->submission, &result);
    }
    objections_finish(&result.objections);
    bool ok = true;
    for (const struct answer_rule *rule = result.rules; ok && rule < result.rules + ANSWER_RULES;
         rule++) {
        ok = !rule->name.at || arguments_add_member(arguments, rule->name, rule->value, problem);
    }
    board_reader_destroy(position->reader);
    position->reader = NULL;
    return ok;
}

/* Reads on in the first text of a list of cells, which is dropped once it is read. */
static bool step_cells(struct arguments *arguments, enum parameter_id id, struct problem *problem)
{
    struct position *position = &arguments->position;
    struct argument *argument = &arguments->of[id];
    struct read_error error;
    if (!position->cell_list.cells) {
        position->cell_list =
            cell_list_start(argument_slice(argument->texts), position->board.n, &argument->cells);
    }
    enum read_progress progress = cell_list_step(&position->cell_list, &error);
    if (progress == READ_DONE) {
        position->cell_list.cells = NULL;
        argument_drop_text(argument);
    }
    return progress != READ_FAILED || problem_from_reader(problem, parameters[id].name, &error);
}

static enum read_progress going_on(bool succeeded)
{
    return succeeded ? READ_MORE : READ_FAILED;
}

enum read_progress position_step(struct arguments *arguments, const struct limits *limits,
                                 struct problem *problem)
{
    struct position *position = &arguments->position;
    if (position->reader) {
        return going_on(step_board(arguments, problem));
    }
    if (position->board.n == 0) {
        return going_on(start(arguments, limits, problem));
    }
    for (; position->next < PARAMETER_COUNT; position->next++, position->sorted_bytes = 0) {
        struct argument *argument = &arguments->of[position->next];
        if (parameters[position->next].type != TYPE_CELLS || !argument->given) {
            continue;
        }
        if (argument->texts) {
            return going_on(step_cells(arguments, position->next, problem));
        }
        /* Moves stay in the order of play. */
        if (position->next != PARAMETER_MOVES && position->sorted_bytes < CELLS_SORTED) {
            return going_on(cells_sort_step(&argument->cells, &position->sorted_bytes) ||
                            problem_no_memory(problem));
        }
    }
    return READ_DONE;
}
