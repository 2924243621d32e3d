/* Boards as text. All boards of one size take the same number of bytes in a given style. */
#pragma once

#include "solver/boards.h"

enum notation {
    NOTATION_STRINGS,
    NOTATION_COLUMNS,
};

enum format {
    FORMAT_JSON,
    FORMAT_NDJSON,
    FORMAT_TEXT,
    FORMAT_SVG, /* these two are for pictures, never for lists of boards */
    FORMAT_DOT,
};

struct style {
    enum notation notation;
    enum format format;
};

#define BOARD_TEXT_MAX_N 32
#define BOARD_TEXT_MAX_ROW (BOARD_TEXT_MAX_N + 3)
#define BOARD_TEXT_MAX_SIZE (BOARD_TEXT_MAX_N * BOARD_TEXT_MAX_ROW + 2)

/* A board's text is `separator`, `open`, its rows with `between` between them, and `close`. */
struct punctuation {
    const char *separator, *open, *between, *close;
};

const struct punctuation *board_text_punctuation(struct style style);

/* What stands between two boards: one character or none. Each board's text starts with it. */
const char *board_text_separator(struct style style);

size_t board_text_size(int n, struct style style);

/* Writes `between` and then a row whose queen is in that column. Returns their length. */
size_t board_text_row(int n, struct style style, int col, char out[static BOARD_TEXT_MAX_ROW]);

/* Writes `length` bytes of the boards' text, from `offset` on. It may start and end anywhere. */
void board_text_write(struct boards boards, struct style style, size_t offset, char *out,
                      size_t length);

/* Boards and their style in one block of memory, which stands for their text at a byte a row. */
struct stored_boards {
    int n;
    size_t count;
    struct style style;
    uint8_t columns[];
};

static inline struct boards stored_boards_all(const struct stored_boards *stored)
{
    return (struct boards){stored->n, stored->count, stored->columns};
}

/* board_text_write() for a `struct stored_boards`. */
void stored_boards_write(const void *stored, size_t offset, char *out, size_t length);

/* Writes a number's digits, at most 10, and returns their end. */
char *digits_write(char *out, uint32_t number);
