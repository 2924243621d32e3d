#include "api/request/input.h"

#include "api/grading/submission.h"
#include "api/request/body.h"
#include "api/request/create.h"
#include "api/request/fields.h"
#include "notation/read/cell_list.h"

#include <stdlib.h>
#include <string.h>

#define SHORT_TEXT (64 << 10)

struct input {
    struct body_reader body; /* it has the arguments and the problem */
    struct arguments posted;
    const struct limits *limits;
    struct reservation reservation;

    struct request *request;
    struct board_reader *reader;
    enum parameter_id id; /* whose cells are being read */
    struct cell_list cell_list;
    unsigned sorted_bytes;
};

static bool start_without_board(struct request *request, const struct arguments *arguments,
                                struct problem *problem)
{
    bool has_queens = arguments->of[PARAMETER_QUEENS].given;
    request->puzzle.n = request->puzzle.n ? request->puzzle.n : arguments->operation->default_n;
    request->read_as = "cells, 0-based";
    if (request->puzzle.n == 0 && arguments->operation->body == BODY_BOARD) {
        return problem_set(problem, PROBLEM_MISSING_PARAMETER, has_queens ? "n" : "board",
                           "Give a board, as in board=1,3,0,2, or n and queens.");
    }
    if (request->puzzle.n == 0) {
        return problem_set(problem, PROBLEM_MISSING_PARAMETER, "n",
                           "n, the size of the board, is missing. Try 8.");
    }
    return !has_queens || arguments->of[PARAMETER_BASE].number == 0 ||
           problem_set(problem, PROBLEM_INVALID_PARAMETER, "base",
                       "base applies only to board; queens always count from 0.");
}

static bool start(struct input *input)
{
    const struct body_reader *body = &input->body;
    input->request = request_start(body->arguments, input->limits, body->problem);
    if (!input->request || !body->answer.boards.at) {
        return input->request &&
               start_without_board(input->request, body->arguments, body->problem);
    }
    const struct argument *of = body->arguments->of;
    if (of[PARAMETER_QUEENS].given) {
        return problem_set(body->problem, PROBLEM_INVALID_PARAMETER, "queens",
                           "A board already says where the queens are. Give board, or n and "
                           "queens, but not both.");
    }
    enum expectation expect = of[PARAMETER_EXPECT].number;
    bool is_list = body->arguments->operation->body == BODY_BOARDS;
    struct read_options options = {
        .n = input->request->puzzle.n,
        .base = of[PARAMETER_BASE].given ? (int)of[PARAMETER_BASE].number : -1,
        .max_n = input->limits->n, /* a board too large for its operation is read, for `try` */
        .goal = !is_list                 ? READ_BOARD
                : expect == EXPECT_LAST  ? READ_LAST
                : expect == EXPECT_COUNT ? READ_COUNT
                                         : READ_LIST,
        .strict = of[PARAMETER_STRICT].number,
        .ended_well = body->arguments->ended_well,
        .boards_come_first = body->answer.rest_length > 0,
        .lines_before = body->answer.lines_before,
        .total = body->answer.total,
    };
    if (options.goal == READ_COUNT && options.n == 0) {
        return problem_set(body->problem, PROBLEM_MISSING_PARAMETER, "n",
                           "expect=count needs n, the size of the board.");
    }
    struct read_error error;
    if (!answer_check_unread(body->answer.boards, options.lines_before, &error)) {
        return problem_from_reader(body->problem, body->parameter, &error);
    }
    if (is_list) {
        input->request->submission =
            submission_create(&options, expect, of[PARAMETER_OFFSET].number);
    }
    input->reader = board_reader_create(body->answer.boards, &options);
    return (input->reader && (input->request->submission || !is_list)) ||
           problem_no_memory(body->problem);
}

static bool take_result(struct input *input)
{
    struct request *request = input->request;
    struct read_result result = board_reader_result(input->reader);
    board_reader_destroy(input->reader);
    input->reader = NULL;
    request->puzzle.n = result.board.n;
    request->puzzle.queens = result.board.queens;
    request->read_as = result.board.read_as ? result.board.read_as : "";
    bool ok = !input->body.other_n_line ||
              objections_add(&result.objections, OBJECTION_STRAY, input->body.other_n_line,
                             "says that n is not %u.", result.board.n);
    if (request->submission) {
        submission_end(request->submission, &result);
    } else {
        request->objections = result.objections;
        request->skipped_lines = result.skipped_lines;
    }
    return ok || problem_no_memory(input->body.problem);
}

static bool read_boards(struct input *input)
{
    struct read_error error;
    enum reader_event event;
    while ((event = board_reader_next(input->reader, &error)) == READER_BOARD) {
        if (!submission_add(input->request->submission, board_reader_board(input->reader))) {
            return problem_no_memory(input->body.problem);
        }
    }
    if (event == READER_FAILED) {
        return problem_from_reader(input->body.problem, input->body.parameter, &error);
    }
    return event == READER_END && take_result(input);
}

static bool read_cells(struct input *input, struct problem *problem)
{
    const struct arguments *arguments = input->body.arguments;
    struct cell_list *list = &input->cell_list;
    for (; input->id < PARAMETER_COUNT; input->id++) {
        if (parameters[input->id].type != TYPE_CELLS || !arguments->of[input->id].given) {
            continue;
        }
        struct cells *cells = field_of(input->request, input->id);
        if (list->cells != cells) {
            input->sorted_bytes = 0;
            *list = (struct cell_list){argument_text(arguments, input->id),
                                       input->request->puzzle.n, cells, 0};
        }
        struct read_error error;
        if (list->rest.length > 0 && !problem_is_done(problem, cell_list_step(list, &error),
                                                      parameters[input->id].name, &error)) {
            return false;
        }
        /* Moves stay in the order of play. */
        if (input->id != PARAMETER_MOVES && input->sorted_bytes < CELLS_SORTED) {
            return !cells_sort_step(list->cells, &input->sorted_bytes) &&
                   problem_no_memory(problem);
        }
    }
    return true;
}

/* The reader does not know how its text was sent, or where its n came from. */
static enum advice fit_advice(const struct input *input, enum advice advice)
{
    const struct arguments *arguments = input->body.arguments;
    struct slice text = input->body.decoder.text;
    /* Many rows on one line without brackets are what curl -d makes of a file. */
    bool looks_stripped = arguments->operation->body != BODY_BOARD && text.length > 0 &&
                          !memchr(text.at, '\n', text.length) && !memchr(text.at, '[', text.length);
    if (advice == ADVICE_KEEP_BREAKS || (advice == ADVICE_NONE && looks_stripped)) {
        return input->body.is_bare ? ADVICE_KEEP_BREAKS : ADVICE_NONE;
    }
    return advice == ADVICE_CHECK_N && arguments->of[PARAMETER_REGIONS].given
               ? ADVICE_REGIONS_GIVE_N
               : advice;
}

bool input_step(struct input *input, const struct request **request, struct problem *problem)
{
    struct body_reader *body = &input->body;
    body->problem = problem;
    *request = NULL;
    /* Each part is true once it is done. Until then it has more to do, or has left a problem. */
    if (body_read(body) && (input->request || start(input)) &&
        (!input->reader || read_boards(input)) && read_cells(input, problem) &&
        request_complete(input->request, body->arguments, body->answer.boards.at, input->limits,
                         problem)) {
        input->request->reservation = input->reservation;
        input->reservation = (struct reservation){0};
        reservation_reduce(&input->request->reservation, request_memory(input->request));
        *request = request_retain(input->request);
    } else if (problem->code == PROBLEM_INVALID_BODY || problem->advice != ADVICE_NONE) {
        problem->advice = fit_advice(input, problem->advice);
    }
    return *request || problem->code != PROBLEM_NONE;
}

struct input *input_create(const struct operation *operation, struct slice query, struct slice body,
                           const struct limits *limits, struct reservation reservation)
{
    struct input *input = malloc(sizeof(*input));
    if (input) {
        *input = (struct input){
            .body = {&input->posted, .form = {.rest = query}, .is_posted = true},
            .posted = {operation, operation->parameters, .body = body},
            .limits = limits,
            .reservation = reservation,
        };
    }
    return input;
}

void input_destroy(struct input *input)
{
    if (input) {
        board_reader_destroy(input->reader);
        request_release(input->request);
        body_finish(&input->body);
        arguments_finish(&input->posted);
        reservation_reduce(&input->reservation, 0);
        free(input);
    }
}

size_t input_memory(size_t size)
{
    /* A cell of three bytes becomes eight, in a list that doubles and is copied to be sorted. */
    size_t cells = 8 * size;
    /* A long text is spent on one large board, or on many small ones. */
    size_t large = board_reader_memory(size, 0);
    size_t many =
        board_reader_memory(size < SHORT_TEXT ? size : SHORT_TEXT, 0) + submission_memory_for(size);
    size_t most = large > many ? large : many;
    /* Before that, the text is decoded and copied. */
    return sizeof(struct input) + sizeof(struct request) + 2 * size + (cells > most ? cells : most);
}

static const struct request *read_all(struct input *input, struct problem *problem)
{
    const struct request *request = NULL;
    if (!input) {
        problem_no_memory(problem);
    }
    while (input && !input_step(input, &request, problem)) {
    }
    input_destroy(input);
    return request;
}

const struct request *input_read(const struct operation *operation, struct slice query,
                                 struct slice body, const struct limits *limits,
                                 struct problem *problem)
{
    return read_all(input_create(operation, query, body, limits, (struct reservation){0}), problem);
}

const struct request *request_create(struct arguments *arguments, const struct limits *limits,
                                     struct problem *problem)
{
    struct input *input = malloc(sizeof(*input));
    if (input) {
        *input = (struct input){.body.arguments = arguments, .limits = limits};
    }
    return read_all(input, problem);
}
