#include "notation/read/reader.h"

#include "notation/read/audit.h"
#include "notation/read/boards/nesting.h"
#include "notation/read/boards/survey.h"
#include "notation/read/echo.h"
#include "notation/read/strict.h"
#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>

#define STEP_BYTES (32 << 10)
#define MANY_QUEENS 4096 /* after sorting which it is time to pause */
#define SHORT_TEXT (16 << 10)
#define LONGEST_RUN (1 << 20)
#define QUEUE_LENGTH (GRAMMARS + 2) /* the most boards that one event of the walker ends */

struct board_reader {
    /* The stage under way, which sets the next one, or NULL. False if it has failed. */
    bool (*stage)(struct board_reader *reader);
    struct read_options options;
    struct slice text;
    struct read_error *error;
    const char *limit; /* of this step, in the text; NULL once it is time to pause */

    struct strictness strictness;
    struct token *run;
    struct row_walker walker;
    struct survey survey;
    struct drafter drafter;
    struct nesting nesting;
    struct audit audit;
    struct echo echoes[GRAMMARS];
    uint32_t n;

    struct board queue[QUEUE_LENGTH];
    size_t queued;
    size_t handed_out;
    unsigned sorted_bytes; /* of the next board */
    size_t unsorted_count; /* its queens, with any that repeat */

    size_t boards;
    bool has_sound_board;
    bool has_worked; /* since the last pause */
    bool is_last_given;
    struct board kept; /* the first, or for READ_LAST the last */
};

/* In a long text, a run's tokens take two bytes each: only lost line breaks make longer ones. */
static size_t run_capacity(size_t length, uint32_t max_n)
{
    size_t tokens = length < SHORT_TEXT ? length : SHORT_TEXT / 2 + length / 2;
    size_t most = max_n > LONGEST_RUN ? 2 * (size_t)max_n : LONGEST_RUN;
    return (tokens < most ? tokens : most) + 2;
}

static bool is_list(const struct board_reader *reader)
{
    return reader->options.goal != READ_BOARD;
}

static void start_walk(struct board_reader *reader, struct slice text)
{
    row_walker_init(&reader->walker, text, reader->options.lines_before + 1, reader->run,
                    run_capacity(reader->text.length, reader->options.max_n));
    reader->limit = NULL;
}

static const char *step_limit(const struct board_reader *reader, const char *at)
{
    const char *end = reader->text.at + reader->text.length;
    return end - at > STEP_BYTES ? at + STEP_BYTES : end;
}

/* Takes a draft. Those in the text's own notation are queued, and the others must repeat them. */
static void submit(struct draft *draft, void *context)
{
    struct board_reader *reader = context;
    const struct read_options *options = &reader->options;
    const struct text_style *style = &reader->drafter.style;
    bool is_own = draft->grammar == style->grammar || options->goal == READ_LAST;
    if (is_own && !options->n && (reader->n == 0 || (!is_list(reader) && reader->boards == 0))) {
        reader->audit.n = reader->n = draft_size(draft, 0);
    }
    uint32_t n = reader->n;
    bool from_1 = draft_counts_from_1(draft, n) && (is_list(reader) || draft->queens.count == n);
    bool has_base = draft->grammar == style->grammar && is_list(reader) && style->base >= 0;
    uint32_t base = has_base ? style->base == 1 : options->base >= 0 ? options->base == 1 : from_1;
    uint32_t depth = draft->first.depth;
    if (draft->grammar == style->grammar && depth != style->depth &&
        (depth > 1 || style->depth > 1) && options->goal != READ_LAST) {
        draft_flaw(draft, (struct flaw){FLAW_FOREIGN_ITEM, draft->line, draft->text, 0, 0});
    }
    struct board board = draft_settle(draft, n, base);
    echo_add(&reader->echoes[draft->grammar], &board, !is_own);
    if (is_own) {
        reader->queue[reader->queued++] = board;
        draft->queens = (struct cells){0};
    }
}

/* An item that is no board spoils the board that it stands in, or is a malformed one itself. */
static void take_foreign_item(struct board_reader *reader, struct flaw item, uint32_t container)
{
    enum grammar grammar = reader->drafter.style.grammar;
    struct draft *open = &reader->drafter.drafts[grammar];
    if (open->rows > 0 && open->first.container == container) {
        draft_flaw(open, item);
        return;
    }
    struct draft draft = {grammar, .line = item.line, .last_line = item.line, .flaw = item};
    reader->queue[reader->queued++] =
        draft_settle(&draft, reader->n, reader->drafter.style.base == 1);
}

static size_t boards_begun(const struct board_reader *reader)
{
    size_t boards = 0;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        bool counts = grammar == reader->drafter.style.grammar || reader->options.goal == READ_LAST;
        boards += counts ? reader->drafter.begun[grammar] : 0;
    }
    return boards;
}

/* Every row is part of a board, a heading of one or a foreign item, or else goes to the audit. */
static void take_row(struct board_reader *reader, const struct row *row)
{
    struct drafter *drafter = &reader->drafter;
    struct nesting *nesting = &reader->nesting;
    struct audit *audit = &reader->audit;
    enum grammar own = drafter->style.grammar;
    bool is_heading = grammars_skip(drafter, row);
    enum grammar grammar = own == GRAMMARS || is_heading ? GRAMMARS : grammar_of(drafter, row);
    bool is_foreign = grammar != own && !row->is_label && nesting_is_in_list(nesting, row);
    if (grammar == own && own < GRAMMARS) {
        nesting_use(nesting);
        bool is_within = grammar != GRAMMAR_COLUMNS && nesting->container == row->container;
        audit->count *=
            nesting->foreign.kind == FLAW_NONE || audit->has_words; /* no need to say it twice */
        if (nesting->foreign.kind != FLAW_NONE && !is_within) {
            take_foreign_item(reader, nesting->foreign, nesting->container);
            nesting->foreign.kind = FLAW_NONE;
        }
    } else {
        nesting_refuse(nesting, row);
    }
    if (grammar < GRAMMARS && !is_foreign) {
        grammar_add(drafter, grammar, row);
    }
    if (grammar < GRAMMARS || is_foreign) {
        audit_board(audit, row->tokens->line, boards_begun(reader));
    } else if (row->is_label && !row->label) {
        audit_label(audit, row->tokens);
    } else if (is_heading) {
        audit_heading(audit, row->tokens, row->tokens + row->count - 1);
    } else if (!row->is_named) {
        for (uint32_t i = 0; i < row->count; i++) {
            audit_token(audit, row->tokens + i);
        }
    }
}

static bool fail_no_board(const struct board_reader *reader)
{
    struct slice text = reader->text;
    struct slice rest = slice_trim(text);
    const struct objections *objections = &reader->audit.objections;
    const char *advice = reader->options.goal == READ_COUNT
                             ? "Print the number of solutions, alone or as in Total: 92."
                             : "Write columns such as 1,3,0,2, or a grid with Q for a queen and a "
                               "dot for an empty cell.";
    const char *what = reader->options.goal == READ_COUNT ? "count" : "board";
    if (rest.length == 0) {
        return read_fail(reader->error, READ_INVALID, "The text is empty. %s", advice);
    }
    if (objections->count > 0) {
        return read_fail(reader->error, READ_INVALID, "%s The text has no %s. %s",
                         objections->at->text, what, advice);
    }
    size_t line = reader->options.lines_before + text_line(text.at, rest.at);
    struct slice first = slice_trim(slice_cut(&rest, '\n'));
    char quoted[96];
    text_excerpt(quoted, sizeof(quoted), first.at, first.length);
    return read_fail(reader->error, READ_INVALID, "Line %zu starts '%s', and no %s follows. %s",
                     line, quoted, what, advice);
}

/* A text without a board is an empty list if that is all it says. As one board, so is []. */
static bool read_nothing(struct board_reader *reader)
{
    const struct read_options *options = &reader->options;
    const struct audit *audit = &reader->audit;
    const struct objections *objections = &audit->objections;
    struct slice text = slice_trim(reader->text);
    bool denies = objections->total_count == 1 && objections->totals->value == 0;
    bool is_empty =
        objections->count == (reader->strictness.fault != NULL) &&
        (denies || (objections->total_count == 0 && (audit->says_nothing || text.length == 0)));
    bool is_read = options->goal == READ_BOARD
                       ? is_empty && denies && !audit->skipped_lines && *text.at == '['
                   : options->goal == READ_COUNT ? objections->total_count > 0
                                                 : is_empty;
    if (!is_read && !options->ended_well) {
        return fail_no_board(reader);
    }
    reader->kept.n = options->n;
    reader->kept.read_as = is_list(reader)      ? NULL
                           : options->base == 1 ? "cells, 1-based"
                                                : "cells, 0-based";
    return options->n > 0 ||
           flaw_fail(&(struct flaw){FLAW_EMPTY_LIST, .line = options->lines_before + 1},
                     reader->error);
}

static bool conclude(struct board_reader *reader)
{
    struct audit *audit = &reader->audit;
    enum grammar own = reader->drafter.style.grammar;
    reader->stage = NULL;
    audit_end(audit);
    for (enum grammar other = 0; other < GRAMMARS && reader->options.goal != READ_LAST; other++) {
        const struct echo *echo = &reader->echoes[other];
        if (other != own && !echo_repeats(echo, &reader->echoes[own % GRAMMARS])) {
            audit->is_out_of_memory |= !objections_add(
                &audit->objections, OBJECTION_STRAY, echo->line,
                "has a board or part of one in a second notation, which does not show the same "
                "boards as the one from line %u.",
                reader->echoes[own % GRAMMARS].line);
        }
    }
    const char *fault = reader->strictness.fault;
    if (fault) {
        audit->is_out_of_memory |= !objections_add(
            &audit->objections, OBJECTION_STRAY,
            reader->options.lines_before + text_line(reader->text.at, fault),
            "has '%s', but strict allows only one JSON array of arrays of strings of Q and dots.",
            text_quote(fault, reader->text.at + reader->text.length - fault).text);
    }
    if (audit->is_out_of_memory) {
        return read_no_memory(reader->error);
    }
    if (reader->boards == 0) {
        return read_nothing(reader);
    }
    /* Without n, a malformed board is a wrong one only among others that show what was meant. */
    return reader->has_sound_board || reader->options.n ||
           flaw_fail(&reader->kept.flaw, reader->error);
}

static void take_token(struct board_reader *reader, const struct token *token)
{
    struct drafter *drafter = &reader->drafter;
    uint32_t container = reader->nesting.frames[reader->nesting.depth].container;
    bool had_board = reader->nesting.frames[reader->nesting.depth > 0].has_board;
    for (enum grammar grammar = 0; grammar < GRAMMARS && token->kind >= TOKEN_CLOSE; grammar++) {
        const struct draft *draft = &drafter->drafts[grammar];
        if (draft->rows > 0 &&
            (token->kind == TOKEN_END ||
             (token->kind == TOKEN_CLOSE && draft->first.container == container))) {
            grammar_end(drafter, grammar);
        }
    }
    nesting_pass(&reader->nesting, &reader->walker);
    if (token_is_word(token) || (token->kind < TOKEN_NEWLINE && !had_board)) {
        audit_token(&reader->audit, token);
    }
    reader->stage = token->kind == TOKEN_END ? conclude : reader->stage;
}

static bool read_boards(struct board_reader *reader)
{
    struct row_walker *walker = &reader->walker;
    struct nesting *nesting = &reader->nesting;
    reader->limit = reader->limit ? reader->limit : step_limit(reader, walker->lexer.at);
    if (grid_unfold(&reader->drafter, &walker->row)) {
        audit_board(&reader->audit, walker->row.tokens->line, boards_begun(reader));
        reader->limit = reader->boards % MANY_QUEENS ? reader->limit : NULL;
    }
    while (reader->queued == 0 && reader->limit && reader->stage == read_boards) {
        enum walk_event event = row_walker_next(walker, reader->limit);
        if (walker->count == walker->capacity && !reader->drafter.style.drawing.is_folded) {
            return flaw_fail(
                &(struct flaw){FLAW_TOO_LONG, walker->next.line, .has = walker->count - 1},
                reader->error);
        }
        if (event == WALK_ROW) {
            take_row(reader, &walker->row);
        } else if (event == WALK_TOKEN) {
            take_token(reader, &walker->token);
        }
        if (nesting->foreign.kind != FLAW_NONE) {
            take_foreign_item(reader, nesting->foreign, nesting->container);
            nesting->foreign.kind = FLAW_NONE;
        }
        reader->limit = walker->lexer.at > reader->limit ? NULL : reader->limit;
        if (walker->lexer.flaw.kind != FLAW_NONE) {
            return flaw_fail(&walker->lexer.flaw, reader->error);
        }
    }
    return !reader->drafter.is_out_of_memory || read_no_memory(reader->error);
}

static bool choose_style(struct board_reader *reader)
{
    const struct read_options *options = &reader->options;
    struct text_style *style = &reader->drafter.style;
    bool chosen = survey_choose(&reader->survey, options, style);
    survey_finish(&reader->survey);
    reader->n = drafter_n(&reader->drafter);
    reader->audit = (struct audit){options->goal, reader->n, .queen = style->drawing.queen};
    if (options->total.line) {
        audit_total(&reader->audit, options->total);
    }
    start_walk(reader, reader->text);
    uint32_t cells = style->drawing.n * style->drawing.n;
    if (style->drawing.is_folded && cells < reader->walker.capacity) {
        reader->walker.capacity -= reader->walker.capacity % cells;
    }
    reader->stage = read_boards;
    return chosen || read_no_memory(reader->error);
}

static bool take_sample(struct board_reader *reader)
{
    struct row_walker *walker = &reader->walker;
    const char *limit = step_limit(reader, walker->lexer.at);
    while (walker->lexer.at <= limit) {
        enum walk_event event = row_walker_next(walker, limit);
        if (event == WALK_ROW ? !survey_add(&reader->survey, &walker->row, reader->options.n)
                              : walker->token.kind == TOKEN_END) {
            reader->stage = choose_style;
            break;
        }
    }
    reader->limit = NULL;
    return true;
}

static bool start_survey(struct board_reader *reader)
{
    struct slice text = reader->text;
    /* The last board's style is that of the last lines. */
    const char *newline = reader->options.goal == READ_LAST && text.length > SHORT_TEXT / 4
                              ? memrchr(text.at, '\n', text.length - SHORT_TEXT / 4)
                              : NULL;
    size_t skipped = newline ? (size_t)(newline - text.at) : 0;
    reader->run = malloc(run_capacity(text.length, reader->options.max_n) * sizeof(struct token));
    if (!survey_init(&reader->survey, text.length) || !reader->run) {
        return read_no_memory(reader->error);
    }
    start_walk(reader, (struct slice){text.at + skipped, text.length - skipped});
    reader->stage = take_sample;
    return take_sample(reader);
}

static bool check_strictly(struct board_reader *reader)
{
    const char *end = reader->text.at + reader->text.length;
    const char *at = reader->walker.lexer.at ? reader->walker.lexer.at : reader->text.at;
    reader->walker.lexer.at = step_limit(reader, at);
    strictness_check(&reader->strictness, at, reader->walker.lexer.at,
                     reader->walker.lexer.at == end);
    reader->stage = reader->walker.lexer.at == end ? start_survey : check_strictly;
    return true;
}

struct board_reader *board_reader_create(struct slice text, const struct read_options *options)
{
    struct board_reader *reader = calloc(1, sizeof(*reader));
    if (reader) {
        reader->stage = options->strict ? check_strictly : start_survey;
        reader->options = *options;
        reader->text = text.length > 0 ? text : slice_of("");
        reader->drafter = (struct drafter){&reader->options, .submit = submit, .context = reader};
    }
    return reader;
}

/* Counts the next board of the queue, once it is sorted. False if the text fails by it. */
static bool accept_board(struct board_reader *reader, struct board *board)
{
    const struct read_options *options = &reader->options;
    struct flaw *flaw = &board->flaw;
    if (flaw->kind == FLAW_NONE && board->queens.count < reader->unsorted_count) {
        *flaw = (struct flaw){FLAW_SAME_CELL, .line = board->line};
    }
    uint32_t size = flaw->kind == FLAW_SIZE && !is_list(reader) ? flaw->has : board->n;
    if (size > options->max_n && (flaw->kind == FLAW_NONE || !options->n || size == board->n)) {
        return flaw_fail(
            &(struct flaw){FLAW_TOO_LARGE, board->line, .has = size, .wanted = options->max_n},
            reader->error);
    }
    if (!is_list(reader) && reader->boards > 0 && flaw->kind != FLAW_FOREIGN_ITEM) {
        *flaw = (struct flaw){FLAW_SECOND_BOARD, .line = board->line};
    }
    if (flaw->kind != FLAW_NONE &&
        (!is_list(reader) || flaw->kind == FLAW_TOO_MANY || board->n == 0)) {
        return flaw_fail(flaw, reader->error);
    }
    reader->has_sound_board |= flaw->kind == FLAW_NONE;
    if (reader->boards++ == 0 ||
        (options->goal == READ_LAST && board->last_line >= reader->kept.last_line)) {
        cells_finish(&reader->kept.queens);
        reader->kept = *board;
        bool is_handed_out = options->goal == READ_LIST || options->goal == READ_COUNT;
        *(is_handed_out ? &reader->kept.queens : &board->queens) = (struct cells){0};
    }
    return true;
}

static void clear_queue(struct board_reader *reader)
{
    while (reader->queued > 0) {
        cells_finish(&reader->queue[--reader->queued].queens);
    }
    reader->handed_out = 0;
}

enum reader_event board_reader_next(struct board_reader *reader, struct read_error *error)
{
    enum read_goal goal = reader->options.goal;
    reader->error = error;
    for (;;) {
        if (reader->handed_out < reader->queued) {
            struct board *board = &reader->queue[reader->handed_out];
            reader->unsorted_count =
                reader->sorted_bytes ? reader->unsorted_count : board->queens.count;
            if (!cells_sort_step(&board->queens, &reader->sorted_bytes)) {
                read_no_memory(error);
                return READER_FAILED;
            }
            if (reader->sorted_bytes < CELLS_SORTED) {
                if (board->queens.count > MANY_QUEENS) {
                    return READER_PAUSE;
                }
                continue;
            }
            reader->sorted_bytes = 0;
            reader->handed_out++;
            if (!accept_board(reader, board)) {
                return READER_FAILED;
            }
            if (goal == READ_LIST || goal == READ_COUNT) {
                return READER_BOARD;
            }
            continue;
        }
        clear_queue(reader);
        if (!reader->stage && goal == READ_LAST && reader->boards > 0 && !reader->is_last_given) {
            reader->is_last_given = true;
            return READER_BOARD;
        }
        if (!reader->stage) {
            return READER_END;
        }
        if (reader->has_worked && !reader->limit) {
            reader->has_worked = false;
            return READER_PAUSE;
        }
        reader->has_worked = true;
        if (!reader->stage(reader)) {
            return READER_FAILED;
        }
    }
}

const struct board *board_reader_board(const struct board_reader *reader)
{
    return reader->is_last_given ? &reader->kept : &reader->queue[reader->handed_out - 1];
}

struct read_result board_reader_result(struct board_reader *reader)
{
    if (is_list(reader)) {
        cells_finish(&reader->kept.queens);
    }
    struct read_result result = {reader->kept, reader->boards, reader->audit.skipped_lines,
                                 reader->audit.objections};
    reader->kept.queens = (struct cells){0};
    reader->audit.objections = (struct objections){0};
    return result;
}

void board_reader_destroy(struct board_reader *reader)
{
    if (reader) {
        clear_queue(reader);
        cells_finish(&reader->kept.queens);
        objections_finish(&reader->audit.objections);
        drafter_finish(&reader->drafter);
        survey_finish(&reader->survey);
        free(reader->run);
        free(reader);
    }
}

size_t board_reader_memory(size_t length, uint32_t max_n)
{
    /* A list of queens doubles, and is copied to be sorted. */
    size_t limit = drafter_limit(max_n);
    return sizeof(struct board_reader) + run_capacity(length, max_n) * sizeof(struct token) +
           survey_memory(length) + 2 * (length < limit ? length : limit) * sizeof(struct cell) +
           OBJECTIONS_MAX_LISTED * sizeof(struct objection);
}

bool board_read(const char *text, size_t length, const struct read_options *options,
                struct board *board, struct read_error *error)
{
    struct board_reader *reader = board_reader_create((struct slice){text, length}, options);
    if (!reader) {
        return read_no_memory(error);
    }
    enum reader_event event;
    do {
        event = board_reader_next(reader, error);
    } while (event == READER_PAUSE);
    const struct objections *objections = &reader->audit.objections;
    bool read = event == READER_END && (objections->count == 0 ||
                                        read_fail(error, READ_INVALID, "%s", objections->at->text));
    if (read) {
        *board = reader->kept;
        reader->kept.queens = (struct cells){0};
    }
    board_reader_destroy(reader);
    return read;
}
