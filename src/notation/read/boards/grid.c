#include "notation/read/boards/grid.h"

static uint32_t width_of(const struct drawing *drawing, const struct row *row, uint32_t marks)
{
    return drawing->axis == BY_ORDER   ? marks
           : drawing->axis == BY_FIELD ? row->delimiters + 1
                                       : drawing->width;
}

/* Rows of one length may be a board of another size. */
static bool is_full(const struct drafter *drafter)
{
    const struct draft *draft = &drafter->drafts[GRAMMAR_GRID];
    return draft->rows >= (draft->is_uneven ? drafter->style.drawing.n : draft->size);
}

bool grid_takes(const struct drafter *drafter, const struct row *row)
{
    const struct drawing *drawing = &drafter->style.drawing;
    if (!drawing->queen || (row->count == 0 && row->delimiters == 0)) {
        return false;
    }
    bool is_within = !drafter_is_apart(drafter, GRAMMAR_GRID, row) && !is_full(drafter);
    bool is_rule = row_is_rule(row);
    if (is_within && (drawing->is_folded ||
                      (!is_rule && row->count == drawing->width && drawing->axis == BY_ORDER))) {
        return true;
    }
    uint32_t queens = 0;
    uint32_t others = 0;
    struct marks marks = marks_start(row, drawing);
    while (marks_next(&marks, drawing)) {
        queens += marks.symbol == drawing->queen;
        others += marks.symbol != drawing->queen && !drawing_fills(drawing, marks.symbol);
    }
    uint32_t width = width_of(drawing, row, marks.count);
    bool fits = drawing->is_folded
                    ? row->goes_on || (width > 0 && width % (drawing->n * drawing->n) == 0)
                    : width == drawing->width;
    if (is_rule) {
        return fits && others == 0 && (is_within || queens == 0) && !drawing->is_ruled &&
               !drawing->is_folded && drawing->axis != BY_POSITION;
    }
    if (drawing->axis == BY_POSITION && !is_within) {
        fits = queens > 0 && others == 0 && (!row->label || row->tokens->gap & GAP_LABEL);
    }
    if (row_is_worded(row)) {
        return fits && (queens > 0 || others == 0) && (marks.count > 2 || !row->has_remark) &&
               (drawing->n > 1 || drafter->options->n == 1) &&
               (row->numbers < row->count || row->count > 1 || marks.count > 3);
    }
    if (fits && (others == 0 || is_within) &&
        (drawing->axis != BY_POSITION || row->numbers < row->count || drawing->labels[0])) {
        return true;
    }
    /* A lone 100 more likely numbers a board. */
    bool is_drawn =
        (row->count > 1 || row->numbers == 0 || row->delimiters > 1) && row_looks_drawn(row);
    return is_drawn && (is_within || (queens > 0 && 2 * others < marks.count));
}

static void check_labels(const struct drawing *drawing, struct draft *draft, const struct row *row)
{
    for (int end = 0; end < 2 && row->count > 0; end++) {
        const struct token *label = row->tokens + (end ? row->count - 1 : 0);
        uint32_t step = label->value - draft->row_labels[end];
        draft->row_labels[end] = label->value;
        bool counts = label->kind == TOKEN_NUMBER || token_is_letter(label);
        bool follows = counts ? step == 1 || step == UINT32_MAX : step == 0;
        if (drawing->labels[end] && draft->rows > 1 && !follows) {
            draft_flaw(draft, (struct flaw){FLAW_ROW_LABEL, label->line, row_text(row), 0, 0});
        }
    }
}

/* Puts the mark in its cell. `fits` says that it lies on the board. */
static void add_mark(struct drafter *drafter, const struct row *row, uint32_t symbol,
                     struct cell cell, bool fits)
{
    const struct drawing *drawing = &drafter->style.drawing;
    struct draft *draft = &drafter->drafts[GRAMMAR_GRID];
    if (fits && symbol == drawing->queen) {
        drafter_add_queen(drafter, draft, cell);
    } else if (!fits || !drawing_fills(drawing, symbol)) {
        draft_flaw(draft,
                   (struct flaw){FLAW_SYMBOL, row->tokens->line, row_text(row), 0, drawing->n});
    }
}

/* Rows that were run together have no gaps, or one kind between any two cells of a row. */
static bool has_uneven_gaps(const struct row *row)
{
    unsigned gaps = 0;
    bool has_stretch = false;
    for (const struct token *t = row->tokens + 1; t < row->tokens + row->count; t++) {
        gaps |= t->gap;
        has_stretch |=
            (t->gap == 0 && t > row->tokens + 1 && t[-1].gap == 0) || token_digits(t, '1') > 2;
    }
    return gaps & (gaps - 1) || (gaps && has_stretch);
}

bool grid_unfold(struct drafter *drafter, const struct row *row)
{
    const struct drawing *drawing = &drafter->style.drawing;
    struct marks *marks = &drafter->folded;
    if (marks->token == marks->end) {
        return false;
    }
    uint32_t n = drawing->n;
    struct draft *draft = drafter_extend(drafter, GRAMMAR_GRID, row);
    draft->size = n;
    if (marks->count == 0 && has_uneven_gaps(row)) {
        draft_flaw(draft, (struct flaw){FLAW_UNEVEN, .line = draft->line});
    }
    for (; draft->marks < n * n && marks_next(marks, drawing); draft->marks++) {
        add_mark(drafter, row, marks->symbol, (struct cell){draft->marks / n, draft->marks % n},
                 true);
    }
    if (draft->marks < n * n && !row->goes_on) {
        draft_flaw(draft, (struct flaw){FLAW_ONE_ROW, draft->line, .has = marks->count});
    }
    if (draft->marks == n * n || !row->goes_on) {
        drafter_submit(drafter, GRAMMAR_GRID);
    }
    return true;
}

void grid_add(struct drafter *drafter, const struct row *row)
{
    const struct drawing *drawing = &drafter->style.drawing;
    struct marks marks = marks_start(row, drawing);
    if (drawing->is_folded) {
        drafter->folded = marks;
        grid_unfold(drafter, row);
        return;
    }
    bool is_apart = drafter_is_apart(drafter, GRAMMAR_GRID, row);
    /* Grids need no gap between them, but a column of single marks is no list of grids. */
    bool is_column =
        drawing->n == 1 && !row->bracket && row->place == drafter->drafts[GRAMMAR_GRID].place + 1;
    if (drafter->options->goal == READ_BOARD
            ? is_apart && is_full(drafter)
            : is_apart || (is_full(drafter) && !row->container && !is_column)) {
        grid_end(drafter);
    }
    struct draft *draft = drafter_extend(drafter, GRAMMAR_GRID, row);
    check_labels(drawing, draft, row);
    uint32_t slack = drawing->pitch - 1; /* of a filling, to the left of its cell's middle */
    while (marks_next(&marks, drawing)) {
        uint32_t place = marks.places[drawing->axis] - drawing->origin;
        bool is_queen = marks.symbol == drawing->queen;
        bool fits = drawing->axis == BY_ORDER ||
                    (is_queen ? place % drawing->pitch == 0 && place / drawing->pitch < drawing->n
                              : place + slack < drawing->n * drawing->pitch + slack);
        add_mark(drafter, row, marks.symbol,
                 (struct cell){draft->rows - 1, slack ? place / drawing->pitch : place}, fits);
    }
    uint32_t width = width_of(drawing, row, marks.count);
    uint32_t size = drawing->n + width - drawing->width;
    draft->is_uneven |= draft->rows > 1 && size != draft->size;
    draft->size = size;
    if (width != drawing->width) {
        draft_flaw(draft, (struct flaw){FLAW_ROW_LENGTH, row->tokens->line, row_text(row), size,
                                        drawing->n});
    }
}

void grid_end(struct drafter *drafter)
{
    struct draft *draft = &drafter->drafts[GRAMMAR_GRID];
    bool is_square = !draft->is_uneven && draft->rows == draft->size;
    if (is_square && draft->flaw.kind == FLAW_ROW_LENGTH &&
        drafter->style.drawing.axis == BY_ORDER) {
        draft->flaw.kind = FLAW_NONE;
    } else if (!is_square) {
        /* Without its last row, a listed board is only a queen short. */
        uint32_t n = draft->size = drafter->style.drawing.n;
        bool is_short = draft->is_listed && drafter->options->n == n && draft->rows + 1 == n;
        draft_flaw(draft, (struct flaw){is_short           ? FLAW_NONE
                                        : draft->rows == 1 ? FLAW_ONE_ROW
                                                           : FLAW_ROW_COUNT,
                                        draft->line, .has = draft->rows == 1 ? n : draft->rows,
                                        .wanted = n});
    }
    drafter_submit(drafter, GRAMMAR_GRID);
}
