/*
 * Any text is boards that keep the reader's promises, or an error that is safe to show. If it
 * raises no objection, then it no longer reads the same once a line of junk is put into it.
 */
#include "notation/read/reader.h"
#include "reading_checks.h"

#include <stdio.h>

#define MAX_N 64

/* What a grader would go by. */
struct reading {
    bool is_clean; /* it has no error, flaw or objection */
    size_t boards;
    uint64_t checksum; /* of the queens and the totals */
};

static void check_board(const struct printed_board *board, struct reading *reading)
{
    require(board->n >= 1 && board->n <= MAX_N && board->read_as);
    require(board->last_line >= board->line);
    if (board->flaw.kind != FLAW_NONE) {
        struct read_error error;
        flaw_fail(&board->flaw, &error);
        check_error(&error);
        reading->is_clean = false;
    }
    const struct cell *queens = board->queens.at;
    check_cells(&board->queens, board->n);
    for (size_t i = 0; i < board->queens.count; i++) {
        uint32_t place = queens[i].row * MAX_N + queens[i].col;
        require(i == 0 || queens[i - 1].row * MAX_N + queens[i - 1].col < place);
        reading->checksum = reading->checksum * 31 + place + 1;
    }
}

static void check_reads_back(const struct printed_board *board)
{
    char grid[MAX_N * (MAX_N + 1)];
    size_t length = 0;
    for (uint32_t row = 0; row < board->n; row++) {
        for (uint32_t col = 0; col < board->n; col++) {
            grid[length++] = cells_contain(&board->queens, (struct cell){row, col}) ? 'Q' : '.';
        }
        grid[length++] = '\n';
    }
    struct printed_board again;
    struct read_error error;
    require(board_read(grid, length, &(struct read_options){.base = -1, .max_n = MAX_N}, &again,
                       &error));
    require(again.n == board->n && again.queens.count == board->queens.count);
    for (size_t i = 0; i < again.queens.count; i++) {
        require(cells_contain(&board->queens, again.queens.at[i]));
    }
    cells_finish(&again.queens);
}

static struct reading read_text(struct slice text, const struct read_options *options)
{
    struct reading reading = {.is_clean = true};
    struct read_error error;
    struct board_reader *reader = board_reader_create(text, options);
    enum reader_event event;
    uint32_t n = options->n;
    while ((event = board_reader_next(reader, &error)) < READER_END) {
        if (event == READER_BOARD) {
            require(n == 0 || n == board_reader_board(reader)->n);
            n = board_reader_board(reader)->n;
            check_board(board_reader_board(reader), &reading);
        }
    }
    if (event == READER_END) {
        struct read_result result = board_reader_result(reader);
        require(result.board.n >= 1 && result.board.n <= MAX_N && (n == 0 || n == result.board.n));
        if (options->goal == READ_BOARD) {
            require(result.board.flaw.kind == FLAW_NONE);
            check_board(&result.board, &reading);
            check_reads_back(&result.board);
        }
        for (size_t i = 0; i < result.objections.total_count; i++) {
            reading.checksum += result.objections.totals[i].value + 1;
        }
        reading.boards = result.boards;
        reading.is_clean &= result.objections.count == 0;
        objections_finish(&result.objections);
        cells_finish(&result.board.queens);
    } else {
        check_error(&error);
        reading.is_clean = false;
    }
    board_reader_destroy(reader);
    return reading;
}

static void check_junk_is_noticed(struct slice text, const struct read_options *options,
                                  struct reading before)
{
    static const char *const junk[] = {"Segmentation fault\n", "Total: 987654321\n", "QQQQQ\n",
                                       "7 7 0 7\n"};
    const char *line = junk[text.length % 4];
    const char *newline = memchr(text.at + text.length / 2, '\n', text.length - text.length / 2);
    size_t place = newline ? (size_t)(newline + 1 - text.at) : 0;
    char *longer;
    int length = asprintf(&longer, "%.*s%s%.*s", (int)place, text.at, line,
                          (int)(text.length - place), text.at + place);
    struct reading after = read_text((struct slice){longer, (size_t)length}, options);
    require(!after.is_clean || after.boards != before.boards || after.checksum != before.checksum);
    free(longer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice text = {(const char *)data, size};
    struct read_error error;
    if (!text_check(text.at, size, &error)) {
        return 0;
    }
    const struct read_options options[] = {
        {0, -1, MAX_N, .goal = READ_BOARD},
        {0, -1, MAX_N, .goal = READ_LIST},
        {1 + size % 5, (int)(size % 3) - 1, MAX_N, size / 15 % 4, .strict = size % 7 == 0,
         .ended_well = size % 2},
    };
    for (size_t i = 0; i < sizeof(options) / sizeof(options[0]); i++) {
        struct reading reading = read_text(text, &options[i]);
        if (reading.is_clean && options[i].goal != READ_LAST) {
            check_junk_is_noticed(text, &options[i], reading);
        }
    }
    return 0;
}
