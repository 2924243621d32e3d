#include "notation/read/reader.h"

#include "notation/read/boards/survey.h"
#include "notation/read/reading.h"
#include "notation/read/strict.h"
#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>

#define STEP_BYTES (32 << 10)
#define STEP_QUEENS (16 << 10) /* that are sorted and handed out */
#define LAST_LINES (4 << 10)   /* bytes, which show the style of a last board */

struct board_reader {
    /* The stage under way, which sets the next one, or NULL. False if it has failed. */
    bool (*stage)(struct board_reader *reader);
    struct read_options options;
    struct slice text;
    struct read_error *error;
    const char *limit; /* of this step */
    size_t step_queens;
    bool must_pause;

    struct strictness strictness;
    struct token *run;
    struct row_walker walker;
    struct sample sample;
    struct reading reading;

    size_t taken;          /* of the reading's boards */
    unsigned sorted_bytes; /* of the next one */
    size_t queens;         /* that it had before, with any that repeat */

    size_t boards;
    bool has_sound_board;
    const struct printed_board *board; /* that was handed out */
    struct printed_board kept;         /* the first, or for READ_LAST the last */
};

static size_t run_memory(size_t length)
{
    return ((length < ROW_MAX_TOKENS ? length : ROW_MAX_TOKENS) + 1) * sizeof(struct token);
}

static void set_limit(struct board_reader *reader, const char *at)
{
    const char *end = reader->text.at + reader->text.length;
    reader->limit = end - at > STEP_BYTES ? at + STEP_BYTES : end;
}

static void start_walk(struct board_reader *reader, const char *at)
{
    struct slice text = {at, (size_t)(reader->text.at + reader->text.length - at)};
    row_walker_init(&reader->walker, text, reader->options.lines_before + 1, reader->run);
    set_limit(reader, at);
}

static enum walk_event walk(struct board_reader *reader)
{
    enum walk_event event = row_walker_next(&reader->walker, reader->limit);
    if (reader->walker.lexer.at > reader->limit) {
        set_limit(reader, reader->walker.lexer.at);
        reader->must_pause = true;
    }
    return event;
}

static uint32_t line_of(const struct board_reader *reader, const char *at)
{
    return reader->options.lines_before + text_line(reader->text.at, at);
}

static bool fail_no_board(const struct board_reader *reader)
{
    const struct objections *objections = &reader->reading.audit.objections;
    struct slice rest = slice_trim(reader->text);
    bool counts = reader->options.goal == READ_COUNT;
    const char *what = counts ? "count" : "board";
    const char *remedy = counts ? "Print the number of solutions, alone or as in Total: 92."
                                : "Write columns such as 1,3,0,2, or a grid with Q for a queen and "
                                  "a dot for an empty cell.";
    if (rest.length == 0 || objections->count > 0) {
        return read_fail(reader->error, READ_INVALID, "%s There is no %s. %s",
                         rest.length ? objections->at->text : "The text is empty.", what, remedy);
    }
    struct slice first = slice_trim(slice_cut(&rest, '\n'));
    char quoted[96];
    text_excerpt(quoted, sizeof(quoted), first.at, first.length);
    return read_fail(reader->error, READ_INVALID, "Line %u starts '%s', and no %s follows. %s",
                     line_of(reader, first.at), quoted, what, remedy);
}

/* Whether a text without a board is an answer: a count, an empty list, or [] as one board. */
static bool needs_no_board(const struct board_reader *reader)
{
    const struct audit *audit = &reader->reading.audit;
    const struct objections *objections = &audit->objections;
    struct slice text = slice_trim(reader->text);
    if (reader->options.goal == READ_COUNT) {
        return objections->total_count > 0;
    }
    bool denies = objections->total_count == 1 && objections->totals->value == 0;
    bool is_silent = objections->total_count == 0 && (audit->says_nothing || text.length == 0);
    return objections->count == 0 &&
           (reader->options.goal == READ_BOARD ? denies && !audit->skipped_lines && *text.at == '['
                                               : denies || is_silent);
}

static bool conclude(struct board_reader *reader)
{
    const struct read_options *options = &reader->options;
    struct objections *objections = &reader->reading.audit.objections;
    const char *fault = reader->strictness.fault;
    reader->stage = NULL;
    if (reader->boards == 0) {
        if (!options->ended_well && !needs_no_board(reader)) {
            return fail_no_board(reader);
        }
        reader->kept = (struct printed_board){
            options->n, .read_as = options->goal == READ_BOARD ? "cells, 0-based" : NULL,
            .flaw = {options->n ? FLAW_NONE : FLAW_EMPTY_LIST, .line = options->lines_before + 1}};
    }
    if (fault) {
        objections_add(objections, OBJECTION_STRAY, line_of(reader, fault),
                       "has '%s', but strict allows only one JSON array of arrays of strings of Q "
                       "and dots.",
                       text_quote(fault, reader->text.at + reader->text.length - fault).text);
    }
    if (objections->is_out_of_memory) {
        return read_no_memory(reader->error);
    }
    /* Without n, a malformed board is a wrong one only among others that show what was meant. */
    return options->n || reader->has_sound_board || flaw_fail(&reader->kept.flaw, reader->error);
}

static bool read_boards(struct board_reader *reader)
{
    struct reading *reading = &reader->reading;
    const struct row_walker *walker = &reader->walker;
    while (reading->count == 0 && !reader->must_pause && reader->stage == read_boards &&
           !reading_unfold(reading, &walker->row)) {
        enum walk_event event = walk(reader);
        if (walker->lexer.flaw.kind != FLAW_NONE) {
            return flaw_fail(&walker->lexer.flaw, reader->error);
        }
        if (event == WALK_ROW) {
            reading_take_row(reading, &walker->row);
        } else if (event == WALK_TOKEN) {
            reading_take_token(reading, walker);
            reader->stage = walker->token.kind == TOKEN_END ? conclude : read_boards;
        }
    }
    return !reading->drafter.is_out_of_memory || read_no_memory(reader->error);
}

static bool choose_style(struct board_reader *reader)
{
    struct text_style style;
    if (!survey(&reader->sample, &reader->options, &style)) {
        return read_no_memory(reader->error);
    }
    reader->must_pause = reader->sample.is_cut;
    reading_start(&reader->reading, &reader->options, &style);
    start_walk(reader, reader->text.at);
    sample_finish(&reader->sample);
    reader->stage = read_boards;
    return true;
}

static bool take_sample(struct board_reader *reader)
{
    while (!reader->must_pause && reader->stage == take_sample) {
        if (walk(reader) == WALK_ROW
                ? !sample_add(&reader->sample, &reader->walker.row, reader->options.n)
                : reader->walker.token.kind == TOKEN_END) {
            reader->stage = choose_style;
        }
    }
    return true;
}

static bool start_sample(struct board_reader *reader)
{
    struct slice text = reader->text;
    const char *last_lines = reader->options.goal == READ_LAST && text.length > LAST_LINES
                                 ? memrchr(text.at, '\n', text.length - LAST_LINES)
                                 : NULL;
    reader->run = malloc(run_memory(text.length));
    if (!sample_init(&reader->sample, text.length) || !reader->run) {
        return read_no_memory(reader->error);
    }
    start_walk(reader, last_lines ? last_lines : text.at);
    reader->stage = take_sample;
    return true;
}

static bool check_strictly(struct board_reader *reader)
{
    const char *at = reader->limit ? reader->limit : reader->text.at;
    set_limit(reader, at);
    reader->must_pause = reader->limit < reader->text.at + reader->text.length;
    strictness_check(&reader->strictness, at, reader->limit, !reader->must_pause);
    reader->stage = reader->must_pause ? check_strictly : start_sample;
    return true;
}

struct board_reader *board_reader_create(struct slice text, const struct read_options *options)
{
    struct board_reader *reader = calloc(1, sizeof(*reader));
    if (reader) {
        reader->stage = options->strict ? check_strictly : start_sample;
        reader->options = *options;
        reader->text = text.length > 0 ? text : slice_of("");
    }
    return reader;
}

/* False if the whole text fails by the board. */
static bool check_board(const struct board_reader *reader, struct printed_board *board)
{
    const struct read_options *options = &reader->options;
    bool is_alone = options->goal == READ_BOARD;
    struct flaw *flaw = &board->flaw;
    if (board->n > options->max_n) {
        *flaw =
            (struct flaw){FLAW_TOO_LARGE, board->line, .has = board->n, .wanted = options->max_n};
    } else if (is_alone && reader->boards > 0 && flaw->kind != FLAW_FOREIGN_ITEM) {
        *flaw = (struct flaw){FLAW_SECOND_BOARD, .line = board->line};
    } else if (flaw->kind == FLAW_NONE && board->queens.count < reader->queens) {
        *flaw = (struct flaw){FLAW_SAME_CELL, .line = board->line};
    }
    bool is_fatal = is_alone || board->n == 0 || flaw_is_too_large(flaw);
    return flaw->kind == FLAW_NONE || !is_fatal || flaw_fail(flaw, reader->error);
}

/* Takes one step in sorting the next board. After the last, it is kept or handed out. */
static bool take_board(struct board_reader *reader)
{
    enum read_goal goal = reader->options.goal;
    struct printed_board *board = &reader->reading.boards[reader->taken];
    reader->queens = reader->sorted_bytes == 0 ? board->queens.count : reader->queens;
    reader->step_queens += board->queens.count + 1;
    reader->must_pause |= reader->step_queens > STEP_QUEENS;
    if (!cells_sort_step(&board->queens, &reader->sorted_bytes)) {
        return read_no_memory(reader->error);
    }
    if (reader->sorted_bytes < CELLS_SORTED) {
        return true;
    }
    reader->sorted_bytes = 0;
    reader->taken++;
    if (!check_board(reader, board)) {
        return false;
    }
    reader->has_sound_board |= board->flaw.kind == FLAW_NONE;
    reader->board = goal == READ_LIST || goal == READ_COUNT ? board : NULL;
    if (reader->boards++ == 0 ||
        (goal == READ_LAST && board->last_line >= reader->kept.last_line)) {
        cells_finish(&reader->kept.queens);
        reader->kept = *board;
        *(reader->board ? &reader->kept.queens : &board->queens) = (struct cells){0};
    }
    return true;
}

enum reader_event board_reader_next(struct board_reader *reader, struct read_error *error)
{
    struct reading *reading = &reader->reading;
    reader->error = error;
    for (reader->board = NULL; !reader->board;) {
        if (reader->must_pause) {
            reader->must_pause = false;
            reader->step_queens = 0;
            return READER_PAUSE;
        }
        for (; reader->taken > 0 && reader->taken == reading->count; reader->taken--) {
            cells_finish(&reading->boards[--reading->count].queens);
        }
        if (!reader->stage) {
            return READER_END;
        }
        if (!(reading->count > 0 ? take_board : reader->stage)(reader)) {
            return READER_FAILED;
        }
        if (!reader->stage && reader->options.goal == READ_LAST && reader->boards > 0) {
            reader->board = &reader->kept;
        }
    }
    return READER_BOARD;
}

const struct printed_board *board_reader_board(const struct board_reader *reader)
{
    return reader->board;
}

struct read_result board_reader_result(struct board_reader *reader)
{
    struct audit *audit = &reader->reading.audit;
    if (reader->options.goal != READ_BOARD) {
        cells_finish(&reader->kept.queens);
    }
    struct read_result result = {reader->kept, reader->boards, audit->skipped_lines,
                                 audit->objections};
    reader->kept.queens = (struct cells){0};
    audit->objections = (struct objections){0};
    return result;
}

void board_reader_destroy(struct board_reader *reader)
{
    if (reader) {
        cells_finish(&reader->kept.queens);
        reading_finish(&reader->reading);
        sample_finish(&reader->sample);
        free(reader->run);
        free(reader);
    }
}

size_t board_reader_memory(size_t length, uint32_t max_n)
{
    /* A list of queens doubles, and is copied to be sorted. */
    size_t queens = length < drafter_limit(max_n) ? length : drafter_limit(max_n);
    return sizeof(struct board_reader) + run_memory(length) + sample_memory(length) +
           2 * queens * sizeof(struct cell) + OBJECTIONS_MAX_LISTED * sizeof(struct objection);
}

bool board_read(const char *text, size_t length, const struct read_options *options,
                struct printed_board *board, struct read_error *error)
{
    struct board_reader *reader = board_reader_create((struct slice){text, length}, options);
    if (!reader) {
        return read_no_memory(error);
    }
    enum reader_event event;
    do {
        event = board_reader_next(reader, error);
    } while (event == READER_PAUSE);
    const struct objections *objections = &reader->reading.audit.objections;
    bool read = event == READER_END && (objections->count == 0 ||
                                        read_fail(error, READ_INVALID, "%s", objections->at->text));
    if (read) {
        *board = reader->kept;
        reader->kept.queens = (struct cells){0};
    }
    board_reader_destroy(reader);
    return read;
}
