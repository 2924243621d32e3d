#include "notation/read/flaw.h"

#include "notation/read/text.h"

#include <stdio.h>
#include <string.h>

/*
 * %T is the flaw's text, %H and %W are its numbers, %s and %S their plural endings, %C and %X are
 * `has` as a letter and in hexadecimal, and %L the last number on the board.
 */
static const struct {
    const char *cause;
    const char *remedy;
    enum advice advice;
} messages[] = {
    [FLAW_CONTROL] = {"has the control character 0x%X",
                      .remedy = "Save the board as plain text in UTF-8."},
    [FLAW_UNCLOSED] = {"opens a bracket that is never closed", .remedy = "Is the text cut short?"},
    [FLAW_UNOPENED] = {"has a %C that closes no bracket of its kind",
                       .remedy = "Is a part missing?"},
    [FLAW_TOO_DEEP] = {"nests brackets more than %H deep, which no board does", .remedy = ""},

    [FLAW_SIZE] = {"has a board of size %H, but n is %W", "", ADVICE_CHECK_N},
    [FLAW_SIZE_UNKNOWN] = {"starts a list of %H cell%s, which is no whole board and so does not "
                           "show its size",
                           "", ADVICE_GIVE_N},
    [FLAW_TOO_LARGE] = {"has a board of size %H, and the largest allowed here is %W", .remedy = ""},
    [FLAW_SECOND_BOARD] = {"starts a second board",
                           .remedy = "Send one board here; a list of boards can be graded."},
    [FLAW_TOO_MANY] = {"starts a board of more than %H queens",
                       .remedy = "That is the most that is read."},
    [FLAW_EMPTY_LIST] = {"starts an empty list, which does not show the size of the board", "",
                         ADVICE_GIVE_N},
    [FLAW_EMPTY_ITEM] =
        {"has an empty item in a list",
         .remedy = "A program that stores its board without copying it prints such lists."},
    [FLAW_FOREIGN_ITEM] = {"has the item '%T', which is no board",
                           .remedy = "Correct or remove it."},

    [FLAW_OFF_BOARD] = {"has %T, which is off the board: at n=%W, rows and columns are whole "
                        "numbers from %H to %L",
                        .remedy = "Every row needs an entry; write -1 for an empty one."},
    [FLAW_OTHER_BASE] = {"has %T, which is off the board: at n=%W, rows and columns are whole "
                         "numbers from %H to %L",
                         "", ADVICE_BASE_1},
    [FLAW_NOT_COLUMN] = {"has '%T', which is not a column",
                         .remedy = "Write every column as a number, with -1 for an empty row."},
    [FLAW_BLANK] = {"has a blank among its columns", .remedy = "Write -1 for an empty row."},
    [FLAW_LEADING_BLANK] = {"starts with a blank, which may be an empty row",
                            .remedy = "Write -1 if it is, or else remove it."},
    [FLAW_SAME_CELL] = {"starts a board that has two queens on one cell", .remedy = "Remove one."},
    [FLAW_NOT_SQUARE] = {"has '%T', which is not a chess square",
                         .remedy = "Correct or remove it."},
    [FLAW_OFF_SQUARES] = {"has %T, which is off the board: at n=%W, squares run from a1 to %C%W",
                          .remedy = "Correct or remove it."},
    [FLAW_SQUARES_END] = {"has chess squares, which go up to n=%H",
                          .remedy = "At n=%W, write pairs of row and column."},
    [FLAW_FEN_PIECE] = {"has the piece '%T' in its FEN",
                        .remedy = "Only queens may be on the board."},
    [FLAW_FEN_RANK] = {"has a FEN that is not square: rank %W from the top has %H cell%s",
                       .remedy = "Every rank needs n cells."},

    [FLAW_ROW_LENGTH] = {"has a row of %H cell%s ('%T'), where the grid has %W",
                         .remedy = "All rows of a grid must have one length."},
    [FLAW_ROW_COUNT] = {"starts %H row%s of %W cell%S, but a board has as many rows as columns",
                        .remedy = "An empty cell needs a dot or a separator."},
    [FLAW_ROW_LABEL] = {"has '%T', whose label does not count along with the others",
                        .remedy = "Correct or remove it."},
    [FLAW_ONE_ROW] = {"has %H cell%s in one row, which do not make a square board",
                      "Check for a missing cell, and write a dot for each empty one.",
                      ADVICE_KEEP_BREAKS},
    [FLAW_UNEVEN] = {"has rows that differ in length",
                     .remedy = "Write n cells in every row, with a dot for each empty one."},
    [FLAW_SYMBOL] = {"has '%T', which is not a row of %W cells",
                     .remedy = "Write Q for a queen and a dot for an empty cell."},
};

static void print_field(const struct flaw *flaw, char name, char *out, size_t size)
{
    if (name == 'T') {
        snprintf(out, size, "%s", text_quote(flaw->text.at, flaw->text.length).text);
    } else if (name == 'C' || name == 'X') {
        snprintf(out, size, name == 'C' ? "%c" : "%02X", flaw->has);
    } else if (name == 's' || name == 'S') {
        snprintf(out, size, "%s", (name == 's' ? flaw->has : flaw->wanted) == 1 ? "" : "s");
    } else {
        uint32_t last = flaw->has + flaw->wanted - 1;
        snprintf(out, size, "%u", name == 'H' ? flaw->has : name == 'W' ? flaw->wanted : last);
    }
}

static void append(const struct flaw *flaw, const char *format, char *out, size_t size)
{
    for (size_t length = strlen(out); *format && length + 1 < size;
         length += strlen(out + length)) {
        if (*format == '%') {
            print_field(flaw, format[1], out + length, size - length);
            format += 2;
        } else {
            out[length] = *format++;
            out[length + 1] = '\0';
        }
    }
}

void flaw_describe(const struct flaw *flaw, char *out, size_t size)
{
    snprintf(out, size, "Line %u ", flaw->line);
    append(flaw, messages[flaw->kind].cause, out, size);
    append(flaw, ".", out, size);
}

bool flaw_fail(const struct flaw *flaw, struct read_error *error)
{
    char detail[sizeof(error->detail)];
    flaw_describe(flaw, detail, sizeof(detail));
    const char *remedy = messages[flaw->kind].remedy;
    append(flaw, *remedy ? " " : "", detail, sizeof(detail));
    append(flaw, remedy, detail, sizeof(detail));
    read_fail(error, flaw_is_too_large(flaw) ? READ_TOO_LARGE : READ_INVALID, "%s", detail);
    error->advice = messages[flaw->kind].advice;
    return false;
}
