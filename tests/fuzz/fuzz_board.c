/* Any text is boards that keep the reader's promises, or an error that is safe to show. */
#include "notation/read/reader.h"
#include "reading_checks.h"

#define MAX_N 64

static bool check_board(const struct board *board, void *context)
{
    uint32_t *size = context;
    require(board->n >= 1 && board->n <= MAX_N && board->read_as);
    require(*size == 0 || *size == board->n);
    *size = board->n;
    require(board->last_line >= board->line);
    if (board->flaw.kind != FLAW_NONE) {
        struct read_error error;
        flaw_fail(&board->flaw, &error);
        check_error(&error);
    }
    const struct cell *queens = board->queens.at;
    check_cells(&board->queens, board->n);
    for (size_t i = 1; i < board->queens.count; i++) {
        require(queens[i - 1].row * MAX_N + queens[i - 1].col <
                queens[i].row * MAX_N + queens[i].col);
    }
    return true;
}

static void check_reads_back(const struct board *board)
{
    char grid[MAX_N * (MAX_N + 1)];
    size_t length = 0;
    for (uint32_t row = 0; row < board->n; row++) {
        for (uint32_t col = 0; col < board->n; col++) {
            grid[length++] = cells_contain(&board->queens, (struct cell){row, col}) ? 'Q' : '.';
        }
        grid[length++] = '\n';
    }
    struct board again;
    struct read_error error;
    require(board_read(grid, length, &(struct read_options){.base = -1, .max_n = MAX_N}, &again,
                       &error));
    require(again.n == board->n && again.queens.count == board->queens.count);
    for (size_t i = 0; i < again.queens.count; i++) {
        require(cells_contain(&board->queens, again.queens.at[i]));
    }
    cells_finish(&again.queens);
}

static void read_both_ways(const char *text, size_t length, struct read_options options)
{
    struct read_error error;
    struct board board;
    uint32_t size = options.n;
    if (board_read(text, length, &options, &board, &error)) {
        require(board.flaw.kind == FLAW_NONE);
        check_board(&board, &size);
        check_reads_back(&board);
        cells_finish(&board.queens);
    } else {
        check_error(&error);
    }

    size = options.n;
    options.goal = READ_LIST;
    struct board_reader *reader = board_reader_create((struct slice){text, length}, &options);
    enum reader_event event;
    while ((event = board_reader_next(reader, &error)) < READER_END) {
        require(event == READER_PAUSE || check_board(board_reader_board(reader), &size));
    }
    if (event == READER_END) {
        uint32_t n = board_reader_result(reader).board.n;
        require(n >= 1 && n <= MAX_N && (size == 0 || size == n));
    } else {
        check_error(&error);
    }
    board_reader_destroy(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_both_ways((const char *)data, size, (struct read_options){.base = -1, .max_n = MAX_N});
    read_both_ways((const char *)data, size,
                   (struct read_options){1 + size % 5, (int)(size % 3) - 1, .max_n = MAX_N});
    return 0;
}
