#include "notation/read/reader.h"

#include "notation/read/choice.h"
#include "notation/read/denial.h"
#include "notation/read/encoding.h"
#include "notation/read/grammars/grammars.h"
#include "notation/read/rows/printout.h"
#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>

/* These bound the memory that a text of nothing but queens can claim. */
#define QUEENS_LIMIT (1U << 20)
#define LISTED_QUEENS_LIMIT (1U << 14)

/* The choice is made from this many rows, or a step's worth more. */
#define ENOUGH_ROWS 32768

struct board_reader {
    /* The stage under way. When it is done, it has set the next one, or NULL. */
    enum read_progress (*stage)(struct board_reader *reader);
    struct board *queue;
    size_t queued;
    size_t handed_out;

    struct decoder decoder;
    struct answer_reader answer;
    struct printout printout;
    struct grammars grammars;
    struct findings findings[GRAMMARS];
    struct choice choice;

    size_t boards; /* so far */
    bool has_well_formed;
    struct board board; /* the first; in a list, without its queens */
    unsigned sorted_bytes;
};

static uint32_t queens_limit(uint32_t max_n, bool list)
{
    uint32_t limit = list ? LISTED_QUEENS_LIMIT : QUEENS_LIMIT;
    return max_n > limit ? max_n : limit;
}

static enum read_progress sort_queens(struct board_reader *reader)
{
    bool sorted = cells_sort_step(&reader->board.queens, &reader->sorted_bytes);
    reader->stage = reader->sorted_bytes < CELLS_SORTED ? sort_queens : NULL;
    return read_done_if(sorted || read_no_memory(reader->grammars.reading.error));
}

static bool check_brackets(const struct board_reader *reader)
{
    const struct flaw *flaw = &reader->printout.walk.lexer.brackets;
    return flaw->kind == FLAW_NONE || flaw_fail(flaw, reader->grammars.reading.error);
}

static bool fail_no_board(const struct board_reader *reader, struct read_error *error)
{
    struct slice text = reader->answer.boards;
    struct slice rest = slice_trim(text);
    if (rest.length == 0) {
        return read_fail(error, READ_INVALID,
                         "The text is empty. Send a board, such as 1,3,0,2 or .Q../...Q/Q.../..Q.");
    }
    size_t line = reader->answer.line - 1 + text_line(text.at, rest.at);
    struct slice first = slice_trim(slice_cut(&rest, '\n'));
    char quoted[96];
    text_excerpt(quoted, sizeof(quoted), first.at, first.length);
    return read_fail(error, READ_INVALID,
                     "Line %zu starts '%s', and no board follows. Write columns such as 1,3,0,2, "
                     "or a grid with Q for a queen and a dot for an empty cell.",
                     line, quoted);
}

/* As one board, [] is one without queens. */
static bool is_empty_list(const struct board_reader *reader)
{
    const struct reading *reading = &reader->grammars.reading;
    struct slice text = slice_trim(reader->answer.boards);
    bool is_list = text.length > 0 && text.at[0] == '[' && !reader->printout.has_words;
    return (reading->list || is_list) && text_denies_solutions(text, reading->options.n);
}

static bool read_nothing(struct board_reader *reader)
{
    const struct reading *reading = &reader->grammars.reading;
    if (!is_empty_list(reader)) {
        return (reader->printout.has_words || check_brackets(reader)) &&
               fail_no_board(reader, reading->error);
    }
    reader->board.n = reading->options.n;
    reader->board.read_as =
        reading->list ? NULL : grammar_name(GRAMMAR_CELLS, reading->options.base == 1);
    return reading->options.n > 0 ||
           read_fail(reading->error, READ_INVALID,
                     "The list is empty, so it does not show the size of the board. Give n.");
}

static bool note(struct candidate *candidate, void *context)
{
    struct board_reader *reader = context;
    if (candidate->evidence > EVIDENCE_NONE) {
        findings_add(&reader->findings[candidate->grammar], candidate);
    }
    return true;
}

static struct board board_of(const struct candidate *candidate, const struct choice *choice)
{
    return (struct board){choice->n,
                          candidate->queens,
                          grammar_name(choice->grammar, choice->base),
                          candidate->line,
                          candidate->last_line,
                          candidate->flaw,
                          choice->base && choice->grammar != GRAMMAR_SQUARES};
}

static void clear_queue(struct board_reader *reader)
{
    while (reader->queued > 0) {
        cells_finish(&reader->queue[--reader->queued].queens);
    }
    reader->handed_out = 0;
}

static bool enqueue(struct board_reader *reader, struct board board, struct candidate *candidate)
{
    if (reader->grammars.reading.options.goal == READ_LAST) {
        clear_queue(reader);
    }
    struct board *queue = realloc(reader->queue, (reader->queued + 1) * sizeof(*queue));
    if (queue) {
        reader->queue = queue;
        queue[reader->queued++] = board;
        candidate->queens = (struct cells){0};
    }
    return queue != NULL;
}

static bool keep_board(struct board_reader *reader, struct candidate *candidate)
{
    const struct reading *reading = &reader->grammars.reading;
    if (reader->boards > 1) {
        return flaw_fail(&(struct flaw){FLAW_SECOND_BOARD, .line = candidate->line},
                         reading->error);
    }
    choice_fit(&reader->choice, candidate, reading);
    candidate_settle(candidate, reading, reader->choice.n, reader->choice.base);
    reader->board = board_of(candidate, &reader->choice);
    candidate->queens = (struct cells){0};
    reader->has_well_formed = true;
    return candidate->flaw.kind == FLAW_NONE || flaw_fail(&candidate->flaw, reading->error);
}

static bool visit_board(struct board_reader *reader, struct candidate *candidate)
{
    const struct reading *reading = &reader->grammars.reading;
    if (!candidate_settle(candidate, reading, reader->choice.n, reader->choice.base)) {
        return flaw_fail(&candidate->flaw, reading->error);
    }
    bool sorted = cells_sort(&candidate->queens);
    struct board board = board_of(candidate, &reader->choice);
    if (reader->boards == 1) {
        reader->board = board;
        reader->board.queens = (struct cells){0};
    }
    reader->has_well_formed |= board.flaw.kind == FLAW_NONE;
    return (sorted && enqueue(reader, board, candidate)) || read_no_memory(reading->error);
}

static bool deliver(struct candidate *candidate, void *context)
{
    struct board_reader *reader = context;
    const struct reading *reading = &reader->grammars.reading;
    note(candidate, reader);
    if (!choice_includes(&reader->choice, candidate, reading, reader->boards == 0)) {
        return true;
    }
    if (candidate->grammar != reader->choice.grammar) {
        candidate_flaw(candidate,
                       (struct flaw){FLAW_FOREIGN_ITEM, candidate->line, candidate->text, 0, 0});
    }
    reader->boards++;
    printout_claim_lines(&reader->printout, candidate->line, candidate->last_line);
    return reading->list ? visit_board(reader, candidate) : keep_board(reader, candidate);
}

static enum read_progress read_boards(struct board_reader *reader)
{
    const struct reading *reading = &reader->grammars.reading;
    enum read_progress progress = printout_step(&reader->printout, reading->error);
    if (progress != READ_DONE) {
        return progress;
    }
    reader->stage = sort_queens;
    if (!check_brackets(reader) || !grammars_end(&reader->grammars) ||
        !choice_check(&reader->choice, reader->findings, reading)) {
        return READ_FAILED;
    }
    /* A malformed board is a wrong one only among others that show what was meant. */
    return read_done_if(reader->has_well_formed ||
                        (reader->boards > 0 ? flaw_fail(&reader->board.flaw, reading->error)
                                            : read_nothing(reader)));
}

static enum read_progress survey(struct board_reader *reader)
{
    struct grammars *grammars = &reader->grammars;
    struct reading *reading = &grammars->reading;
    enum read_progress progress = printout_step(&reader->printout, reading->error);
    reading->is_cut_short =
        progress == READ_MORE && grammars->rows >= ENOUGH_ROWS && !grammars->in_row;
    if (progress != READ_DONE && !reading->is_cut_short) {
        return progress;
    }
    if (!grammars_end(grammars)) {
        return READ_FAILED;
    }
    reader->choice = choice_make(reader->findings, reading);
    /* The 3 of "queens(3, Qs)" is no board where the next line is "false." */
    if (reader->choice.grammar == GRAMMARS || (reader->choice.evidence == EVIDENCE_FAINT &&
                                               reading->options.n > 1 && is_empty_list(reader))) {
        reader->stage = NULL;
        return read_done_if(read_nothing(reader));
    }
    if (progress == READ_DONE && !check_brackets(reader)) {
        return READ_FAILED;
    }
    memset(reader->findings, 0, sizeof(reader->findings));
    grammars_choose(grammars, reader->choice.grammar,
                    queens_limit(reading->options.max_n, reading->list));
    printout_rewind(&reader->printout);
    reading->submit = deliver;
    reader->stage = read_boards;
    return READ_DONE;
}

static enum read_progress open_answer(struct board_reader *reader)
{
    struct reading *reading = &reader->grammars.reading;
    struct answer_reader *answer = &reader->answer;
    enum read_progress progress = answer_reader_step(answer, &reading->options, reading->error);
    if (progress != READ_DONE) {
        return progress;
    }
    reader->stage = survey;
    reader->printout =
        (struct printout){answer->boards, answer->line + reading->options.lines_before,
                          reading->list, grammars_read, .context = &reader->grammars};
    size_t length = reader->decoder.bytes.length + reading->options.lines_before;
    return read_done_if(
        (printout_init(&reader->printout, length) && grammars_init(&reader->grammars, length)) ||
        read_no_memory(reading->error));
}

static enum read_progress decode(struct board_reader *reader)
{
    enum read_progress progress = decoder_step(&reader->decoder, reader->grammars.reading.error);
    if (progress == READ_DONE) {
        reader->answer = answer_reader_start(reader->decoder.text);
        reader->stage = open_answer;
    }
    return progress;
}

struct board_reader *board_reader_create(struct slice text, const struct read_options *options)
{
    struct board_reader *reader = calloc(1, sizeof(*reader));
    if (!reader) {
        return NULL;
    }
    reader->stage = decode;
    reader->decoder.bytes = text;
    reader->grammars.reading = (struct reading){*options, .list = options->goal != READ_BOARD,
                                                .submit = note, .context = reader};
    return reader;
}

enum reader_event board_reader_next(struct board_reader *reader, struct read_error *error)
{
    bool holds_back = reader->stage && reader->grammars.reading.options.goal == READ_LAST;
    if (!holds_back && reader->handed_out < reader->queued) {
        reader->handed_out++;
        return READER_BOARD;
    }
    if (!holds_back) {
        clear_queue(reader);
    }
    reader->grammars.reading.error = error;
    return !reader->stage                         ? READER_END
           : reader->stage(reader) == READ_FAILED ? READER_FAILED
                                                  : READER_PAUSE;
}

const struct board *board_reader_board(const struct board_reader *reader)
{
    return &reader->queue[reader->handed_out - 1];
}

struct read_result board_reader_result(struct board_reader *reader)
{
    struct read_result result = {reader->board, reader->boards,
                                 printout_skipped_lines(&reader->printout),
                                 .rules = reader->answer.rules};
    reader->board.queens = (struct cells){0};
    return result;
}

void board_reader_destroy(struct board_reader *reader)
{
    if (!reader) {
        return;
    }
    cells_finish(&reader->board.queens);
    clear_queue(reader);
    free(reader->queue);
    grammars_finish(&reader->grammars);
    printout_finish(&reader->printout);
    decoder_finish(&reader->decoder);
    free(reader);
}

size_t board_reader_memory(size_t length, uint32_t max_n, bool list)
{
    /* The chosen grammar's list of queens doubles, and may be copied to be sorted. */
    size_t queens = length < queens_limit(max_n, list) ? length : queens_limit(max_n, list);
    size_t converted = length / 2 * 3;
    return sizeof(struct board_reader) + converted + printout_memory(length) +
           grammars_memory(length) + (list ? 4 : 2) * queens * sizeof(struct cell);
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
    bool read = event == READER_END;
    if (read) {
        *board = board_reader_result(reader).board;
    }
    board_reader_destroy(reader);
    return read;
}
