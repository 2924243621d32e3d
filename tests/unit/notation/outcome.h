/* What reading a text came to, in a form that a test can compare with one string. */
#pragma once

#include "notation/read/reader.h"

#define OUTCOME_MAX_N 1000

struct outcome {
    bool read;
    uint32_t n;
    const char *read_as;
    size_t skipped_lines;
    struct read_error error;
    /*
     * "1 3 0 2, 2 0 3 1", with - for an empty row, 0+2 for a row of two, and its sentence for a
     * malformed board; or the error.
     */
    char boards[8192];
};

/* `n` is 0 and `base` is -1 when not given. The reader gets a copy that has no terminator. */
struct outcome outcome_of_board(const char *text, size_t length, uint32_t n, int base);
struct outcome outcome_of_list(const char *text, size_t length, uint32_t n, int base);

typedef bool board_visitor(const struct board *board, void *context);

/* Takes all the steps. `visit` is NULL for one board. */
bool read_all(struct slice text, struct read_options options, board_visitor *visit, void *context,
              struct read_result *result, struct read_error *error);
