/*
 * Reads boards as people and programs write them; docs/notations.md has the rules.
 *
 *     text --> tokens --> rows --+--> drafts --> boards        tokens/ and boards/
 *                                |
 *            all that is left ---+--> audit ---> objections    reading.c and audit.c
 *
 * The reader proposes, and the audit decides. A survey of the first rows finds the text's style,
 * and then each row is either part of a board in that style, or left for the audit.
 *
 * A reader is an iterator. It pauses after a few milliseconds' work, may go on on another thread,
 * and may be destroyed at any time. Time is linear in the text.
 */
#pragma once

#include "notation/read/board.h"
#include "notation/read/objections.h"

enum reader_event {
    READER_BOARD, /* board_reader_board() has it */
    READER_PAUSE,
    READER_END,   /* board_reader_result() has the rest */
    READER_FAILED /* perhaps after some boards */
};

struct read_result {
    /* The caller finishes its queens. Unless the goal is READ_BOARD, it has none. */
    struct printed_board board;   /* the first; an empty list has its n, but no `read_as` */
    size_t boards;                /* in the text, also those that were not handed out */
    size_t skipped_lines;         /* those with words or numbers that belong to no board */
    struct objections objections; /* the caller settles and finishes them */
};

struct board_reader;

/* The text is borrowed, and is valid UTF-8. NULL when memory runs out. */
struct board_reader *board_reader_create(struct slice text, const struct read_options *options);

enum reader_event board_reader_next(struct board_reader *reader, struct read_error *error);

/* It is borrowed until the next event. */
const struct printed_board *board_reader_board(const struct board_reader *reader);

/* Once, after READER_END. */
struct read_result board_reader_result(struct board_reader *reader);

/* Accepts NULL. */
void board_reader_destroy(struct board_reader *reader);

/* The most that a reader allocates for a text of this length. */
size_t board_reader_memory(size_t length, uint32_t max_n);

/*
 * Reads one board in one go, and takes an objection for an error. After success the caller does
 * cells_finish(&board->queens).
 */
bool board_read(const char *text, size_t length, const struct read_options *options,
                struct printed_board *board, struct read_error *error);
