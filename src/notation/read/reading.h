/*
 * The pass through a text whose style is known. Every row is part of a board, a heading of one or a
 * foreign item in a list, or else it goes to the audit. Nothing is dropped.
 */
#pragma once

#include "notation/read/audit.h"
#include "notation/read/boards/grammars.h"
#include "notation/read/boards/nesting.h"
#include "notation/read/echo.h"

/* All zeros at first. */
struct reading {
    struct drafter drafter;
    struct nesting nesting;
    struct audit audit; /* it has n */
    struct echo echoes[GRAMMARS];

    /* The boards that the last call ended, unsorted. The caller takes them. */
    struct printed_board boards[GRAMMARS + 2];
    size_t count;
};

/* The options are borrowed. */
void reading_start(struct reading *reading, const struct read_options *options,
                   const struct text_style *style);

void reading_take_row(struct reading *reading, const struct row *row);

/* Call it after a row, until it returns false: the row may hold several grids. */
bool reading_unfold(struct reading *reading, const struct row *row);

/* The walker's last token, up to the end of the text. */
void reading_take_token(struct reading *reading, const struct row_walker *walker);

void reading_finish(struct reading *reading);
