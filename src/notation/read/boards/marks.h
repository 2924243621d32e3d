/*
 * How the grids of a text are drawn. All are read in one style, so a wrong board is read like the
 * right ones around it. The marks of a row have a place along one of three axes, and the cells lie
 * along it in equal steps, so borders, shading and padding need no list.
 *
 *     by order    . Q . .       every cell has one mark
 *     by field    |#|Q|#| |     delimiters part the cells
 *     by position ###  Q ###    only the column in the terminal tells
 */
#pragma once

#include "notation/read/boards/rows.h"

#define DRAWING_MAX_FILLINGS 8
#define MARK_NUMBER '2' /* the symbol of any number but 0 and 1 */

enum drawing_axis {
    BY_ORDER,
    BY_FIELD,
    BY_POSITION
};

struct drawing {
    uint32_t queen;                          /* its symbol; 0 if there is no drawing */
    uint32_t fillings[DRAWING_MAX_FILLINGS]; /* those of empty cells, then zeros */
    bool is_numbered;                        /* every number but 0 is a queen */
    bool labels[2];      /* a label stands at the left end of each row, and at the right */
    uint32_t queen_rows; /* of the sample */

    enum drawing_axis axis;
    uint32_t n;
    uint32_t origin; /* the place of column 0 */
    uint32_t pitch;
    uint32_t width; /* of a row, in marks or fields */
    bool is_folded; /* a row of the text holds whole boards */
    bool is_ruled;  /* ---- is a rule, even if it would do for an empty row */
};

/* Steps through the marks of a row, without its labels. The digits of 0100 are four. */
struct marks {
    const struct token *token; /* the next */
    const struct token *end;
    uint32_t digit; /* within it */
    uint32_t symbol;
    uint32_t count;
    uint32_t places[BY_POSITION + 1];
};

static inline struct marks marks_start(const struct row *row, const struct drawing *drawing)
{
    bool left = drawing->labels[0] && row->count > 0;
    bool right = drawing->labels[1] && row->count > 1;
    return (struct marks){row->tokens + left, row->tokens + row->count - right,
                          .places[BY_FIELD] = left ? row->tokens->delimiters : 0};
}

/* The symbol of the next mark, if its token is no mark. */
uint32_t marks_spell(struct marks *marks, const struct drawing *drawing);

static inline bool marks_next(struct marks *marks, const struct drawing *drawing)
{
    const struct token *token = marks->token;
    if (token == marks->end) {
        return false;
    }
    marks->places[BY_ORDER] = marks->count++;
    marks->places[BY_FIELD] += marks->digit == 0 ? token->delimiters : 0;
    marks->places[BY_POSITION] = token->x + marks->digit;
    marks->symbol = token->kind == TOKEN_MARK                 ? token->value
                    : token->length == 1 && *token->at == '0' ? '0'
                                                              : marks_spell(marks, drawing);
    marks->token += marks->digit == 0;
    return true;
}

static inline bool drawing_fills(const struct drawing *drawing, uint32_t symbol)
{
    for (size_t i = 0; i < DRAWING_MAX_FILLINGS && drawing->fillings[i]; i++) {
        if (drawing->fillings[i] == symbol) {
            return true;
        }
    }
    return symbol == ' ';
}

/* Whether it has signs, or is mostly zeros or blanks as the rows of a grid are. */
bool row_looks_drawn(const struct row *row);

/* Whether it is only blanks, a border, or one sign that rules are made of, as --- 1 --- is too. */
bool row_is_rule(const struct row *row);

/* Whether it names the columns, as 1 2 3 4, a b c d or Q1 Q2 Q3 Q4 do. */
bool row_is_heading(const struct row *row);
