#include "outcome.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void describe_board(const struct printed_board *board, FILE *file)
{
    if (board->flaw.kind != FLAW_NONE) {
        char sentence[256];
        flaw_describe(&board->flaw, sentence, sizeof(sentence));
        fputs(sentence, file);
        return;
    }
    size_t next = 0;
    for (uint32_t row = 0; row < board->n; row++) {
        fputs(row > 0 ? " " : "", file);
        size_t first = next;
        for (; next < board->queens.count && board->queens.at[next].row == row; next++) {
            fprintf(file, "%s%u", next > first ? "+" : "", board->queens.at[next].col);
        }
        fputs(next == first ? "-" : "", file);
    }
    fputs(next < board->queens.count ? " and more queens" : "", file);
}

static void describe_objections(const struct read_result *result, FILE *file)
{
    const struct objections *objections = &result->objections;
    for (size_t i = 0; i < objections->count && i < OBJECTIONS_MAX_LISTED; i++) {
        fprintf(file, "; %s %u", objection_kind_name(objections->at[i].kind),
                objections->at[i].line);
    }
    for (size_t i = 0; i < objections->total_count; i++) {
        if (objections->totals[i].value != result->boards) {
            fprintf(file, "; says %" PRIu64, objections->totals[i].value);
        }
    }
}

struct outcome outcome_with(struct slice text, struct read_options options)
{
    struct outcome outcome = {0};
    options.max_n = options.max_n ? options.max_n : OUTCOME_MAX_N;
    FILE *file = fmemopen(outcome.text, sizeof(outcome.text) - 1, "w");
    char *copy = malloc(text.length + !text.length);
    struct board_reader *reader = board_reader_create((struct slice){copy, text.length}, &options);
    assert(file && copy && reader);
    memcpy(copy, text.at, text.length);

    enum reader_event event;
    while ((event = board_reader_next(reader, &outcome.error)) < READER_END) {
        if (event == READER_BOARD) {
            fputs(ftell(file) > 0 ? ", " : "", file);
            describe_board(board_reader_board(reader), file);
        }
    }
    outcome.read = event == READER_END;
    if (outcome.read) {
        struct read_result result = board_reader_result(reader);
        if (options.goal == READ_BOARD) {
            describe_board(&result.board, file);
        }
        describe_objections(&result, file);
        outcome.n = result.board.n;
        outcome.read_as = result.board.read_as;
        outcome.boards = result.boards;
        outcome.objections = result.objections.count;
        outcome.skipped_lines = result.skipped_lines;
        cells_finish(&result.board.queens);
        objections_finish(&result.objections);
    }
    fclose(file);
    if (!outcome.read) {
        snprintf(outcome.text, sizeof(outcome.text), "%s", outcome.error.detail);
    }
    board_reader_destroy(reader);
    free(copy);
    return outcome;
}
