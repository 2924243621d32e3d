#include "outcome.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct notes {
    struct outcome *outcome;
    FILE *file;
};

static bool describe(const struct board *board, void *context)
{
    struct notes *notes = context;
    fputs(notes->outcome->read_as ? ", " : "", notes->file);
    notes->outcome->read_as = board->read_as;
    if (board->flaw.kind != FLAW_NONE) {
        char sentence[256];
        flaw_describe(&board->flaw, sentence, sizeof(sentence));
        return fputs(sentence, notes->file) >= 0;
    }
    size_t next = 0;
    for (uint32_t row = 0; row < board->n; row++) {
        fputs(row > 0 ? " " : "", notes->file);
        size_t first = next;
        for (; next < board->queens.count && board->queens.at[next].row == row; next++) {
            fprintf(notes->file, "%s%u", next > first ? "+" : "", board->queens.at[next].col);
        }
        fputs(next == first ? "-" : "", notes->file);
    }
    fputs(next < board->queens.count ? " and more queens" : "", notes->file);
    return true;
}

bool read_all(struct slice text, struct read_options options, board_visitor *visit, void *context,
              struct read_result *result, struct read_error *error)
{
    options.goal = visit ? READ_LIST : READ_BOARD;
    struct board_reader *reader = board_reader_create(text, &options);
    ck_assert_ptr_nonnull(reader);
    enum reader_event event;
    while ((event = board_reader_next(reader, error)) < READER_END) {
        if (event == READER_BOARD && !visit(board_reader_board(reader), context)) {
            ck_abort();
        }
    }
    bool read = event == READER_END;
    if (read) {
        *result = board_reader_result(reader);
    }
    board_reader_destroy(reader);
    return read;
}

static struct outcome outcome_of(const char *text, size_t length, uint32_t n, int base, bool list)
{
    struct outcome outcome = {0};
    struct read_options options = {n, base, .max_n = OUTCOME_MAX_N};
    struct notes notes = {&outcome, fmemopen(outcome.boards, sizeof(outcome.boards), "w")};
    char *copy = malloc(length + !length);
    ck_assert(notes.file && copy);
    memcpy(copy, text, length);

    struct read_result result;
    outcome.read = read_all((struct slice){copy, length}, options, list ? describe : NULL, &notes,
                            &result, &outcome.error);
    if (outcome.read) {
        ck_assert(list || describe(&result.board, &notes));
        outcome.n = result.board.n;
        outcome.skipped_lines = result.skipped_lines;
        cells_finish(&result.board.queens);
    }
    fclose(notes.file);
    free(copy);
    if (!outcome.read) {
        snprintf(outcome.boards, sizeof(outcome.boards), "%s", outcome.error.detail);
    }
    return outcome;
}

struct outcome outcome_of_board(const char *text, size_t length, uint32_t n, int base)
{
    return outcome_of(text, length, n, base, false);
}

struct outcome outcome_of_list(const char *text, size_t length, uint32_t n, int base)
{
    return outcome_of(text, length, n, base, true);
}
