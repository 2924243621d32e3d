#include "notation/read/boards/grammars.h"

#define MOST_PACKED 9

static bool is_null(const struct token *token)
{
    return token->kind == TOKEN_LITERAL
               ? token->value == WORD_NULL
               : token->kind == TOKEN_NUMBER && token->value == NUMBER_NONE;
}

static void flaw_token(struct draft *draft, enum flaw_kind kind, const struct token *token)
{
    draft_flaw(draft, (struct flaw){kind, token->line, token_span(token, token), 0, 0});
}

/* Returns `value`, which the token gives for a row or a column. */
static uint32_t note_number(struct draft *draft, const struct token *token, uint32_t value)
{
    if (value < draft->least.value) {
        draft->least = *token;
        draft->least.value = value;
    }
    if (value > draft->most.value) {
        draft->most = *token;
        draft->most.value = value;
    }
    return value;
}

/* Whether the row is columns run together, as 1302 is. No count of solutions has n digits. */
static bool is_packed(const struct drafter *drafter, const struct row *row)
{
    uint32_t n = drafter_n(drafter);
    uint32_t length = row->tokens->length;
    return row->count == 1 && length > 1 && length <= MOST_PACKED && !drafter->style.is_wrapped &&
           drafter->options->goal != READ_COUNT &&
           (n ? length == n && token_digits(row->tokens, '9')
              : length > 2 && token_digits(row->tokens, (char)('0' + length)));
}

/* Where no other form has a board, one or two numbers may be one. */
static bool is_small_board(const struct drafter *drafter, const struct row *row)
{
    const struct text_style *style = &drafter->style;
    if (row->count != style->small_size || row->numbers != row->count) {
        return false;
    }
    bool is_lone = row->count == 1;
    bool is_announced = row->says & (SAYS(WORD_SOLUTION) | (is_lone ? SAYS(WORD_PROMPT) : 0)) &&
                        !(row->says & (SAYS(WORD_SOLUTIONS) | SAYS(WORD_MEASURE)));
    if (row->bracket) {
        bool is_cell = row->depth > (row->bracket == '[' ? 2 : 1);
        return is_lone || (!is_cell && (!row->label || is_announced));
    }
    return style->is_bare && !row->has_remark &&
           (!row->label || (is_announced && row->tokens->gap & GAP_LABEL)) &&
           (!is_lone || drafter->begun[GRAMMAR_COLUMNS] == 0);
}

/* Words may stand before columns if they are the same on each board, or a prompt on the first. */
static bool columns_take(const struct drafter *drafter, const struct row *row)
{
    const struct text_style *style = &drafter->style;
    uint32_t values = row->numbers;
    for (uint32_t i = 0; row->numbers < row->count && i < row->count; i++) {
        values += row->tokens[i].kind == TOKEN_LITERAL && is_null(row->tokens + i);
    }
    bool packed = is_packed(drafter, row);
    if (row->count == 0) {
        return row->bracket && (!row->label || row->label == style->label);
    }
    bool is_in_sentence = row->label && row->has_remark && !(row->tokens->gap & GAP_LABEL);
    bool is_announced = row->says & SAYS(WORD_SOLUTION) && row->tokens->gap & GAP_LABEL;
    if (2 * values <= row->count || is_in_sentence ||
        (packed && row_is_worded(row) && !is_announced)) {
        return false;
    }
    uint32_t count = packed ? row->tokens->length : row->count;
    if (is_small_board(drafter, row) || (style->is_wrapped && row_places_queen(row))) {
        return true;
    }
    if (!row_is_worded(row) || drafter->is_survey) {
        return count > 2 || packed || (style->is_wrapped && !row_is_worded(row));
    }
    bool is_usual = row->label && row->label == style->label;
    bool may_differ =
        !row->label || drafter->begun[GRAMMAR_COLUMNS] == 0 || drafter->options->goal == READ_LAST;
    return style->has_words[GRAMMAR_COLUMNS] &&
           (is_usual ? count > 1 || row->bracket : may_differ && count > 2 && count >= style->size);
}

static void add_column(struct drafter *drafter, struct draft *draft, const struct token *token,
                       uint32_t value)
{
    drafter_add_queen(drafter, draft,
                      (struct cell){draft->size++, note_number(draft, token, value)});
}

static void add_columns(struct drafter *drafter, struct draft *draft, const struct row *row)
{
    const struct token *first = row->tokens;
    const struct token *end = first + row->count;
    if (row->count > 1 && first->gap & GAP_COMMA && first[1].gap & GAP_COMMA && !row->depth &&
        row->count != drafter->options->n && draft->rows == 1) {
        flaw_token(draft, FLAW_LEADING_BLANK, first);
    }
    for (const struct token *t = first; t < end; t++) {
        if (t > first && t->delimiters > 1) {
            flaw_token(draft, FLAW_BLANK, t);
        }
        if (t->kind == TOKEN_NUMBER && !is_null(t)) {
            add_column(drafter, draft, t, t->value);
            continue;
        }
        draft->size++;
        if (!is_null(t)) {
            flaw_token(draft, FLAW_NOT_COLUMN, t);
        }
    }
}

static void columns_add(struct drafter *drafter, const struct row *row)
{
    const struct draft *open = &drafter->drafts[GRAMMAR_COLUMNS];
    if (drafter->options->goal != READ_BOARD && open->rows > 0 && !open->goes_on &&
        (drafter_is_apart(drafter, GRAMMAR_COLUMNS, row) || open->size == drafter->options->n)) {
        drafter_submit(drafter, GRAMMAR_COLUMNS);
    }
    struct draft *draft = drafter_extend(drafter, GRAMMAR_COLUMNS, row);
    if (row->count == 0) {
        flaw_token(draft, FLAW_EMPTY_ITEM, row->tokens);
    } else if (is_packed(drafter, row)) {
        for (struct token digit = *row->tokens; draft->size < row->tokens->length; digit.at++) {
            digit.length = 1;
            add_column(drafter, draft, &digit, (uint32_t)(*digit.at - '0'));
        }
    } else {
        add_columns(drafter, draft, row);
    }
    if (!drafter->style.is_wrapped && !row->goes_on) {
        drafter_submit(drafter, GRAMMAR_COLUMNS);
    }
}

static bool cells_take(const struct drafter *drafter, const struct row *row)
{
    bool is_marked = row->is_part || row->bracket;
    bool may_have_words = drafter->is_survey || drafter->style.has_words[GRAMMAR_CELLS];
    return row->count == 2 && row->numbers == 2 &&
           (row_is_worded(row) ? is_marked && may_have_words
                               : is_marked || drafter->options->goal != READ_COUNT);
}

static bool squares_take(const struct drafter *drafter, const struct row *row)
{
    uint32_t squares = 0;
    for (uint32_t i = 0; row->numbers < row->count && i < row->count; i++) {
        squares += row->tokens[i].kind == TOKEN_SQUARE;
    }
    bool may_have_words = drafter->is_survey || drafter->style.has_words[GRAMMAR_SQUARES];
    return 2 * squares > row->count &&
           (!row_is_worded(row) ||
            (may_have_words && (squares > 2 || row->says & SAYS(WORD_QUEEN))));
}

/*
 * Begins a new board, unless the cell goes on with the last one. With one cell to a line and
 * nothing between the boards, the next one starts where the first row or column comes again.
 */
static struct draft *draft_for(struct drafter *drafter, enum grammar grammar, const struct row *row,
                               struct cell cell)
{
    const struct draft *draft = &drafter->drafts[grammar];
    uint32_t n = drafter_n(drafter);
    bool is_apart = drafter_is_apart(drafter, grammar, row);
    bool is_full = draft->rows > 0 && draft->queens.count >= (n ? n : LEAST_SOLVABLE);
    bool restarts = is_full && !row->container && row->place != draft->place &&
                    (cell.row == draft->queens.at->row || (n && cell.col == draft->queens.at->col));
    /* A board that stands alone may have blank lines among its cells. */
    bool is_another = row->container || restarts || row->place - draft->place >= PLACE_TITLE ||
                      (row->label && row->label != draft->label);
    if (drafter->options->goal == READ_BOARD ? is_apart && is_another : is_apart || restarts) {
        drafter_submit(drafter, grammar);
    }
    return drafter_extend(drafter, grammar, row);
}

static void cells_add_row(struct drafter *drafter, const struct row *row)
{
    const struct token *r = row->tokens + row->is_swapped;
    const struct token *c = row->tokens + !row->is_swapped;
    struct cell cell = {r->value, c->value};
    struct draft *draft = draft_for(drafter, GRAMMAR_CELLS, row, cell);
    note_number(draft, r, cell.row);
    note_number(draft, c, cell.col);
    drafter_add_queen(drafter, draft, cell);
    draft->size++;
}

/* A square has its rank for a row, and both count from 1. */
static struct cell cell_of_square(const struct token *square)
{
    return (struct cell){square->value, (uint32_t)((*square->at | 0x20) - 'a' + 1)};
}

static void squares_add(struct drafter *drafter, const struct row *row)
{
    struct draft *draft = draft_for(drafter, GRAMMAR_SQUARES, row, cell_of_square(row->tokens));
    for (const struct token *t = row->tokens; t < row->tokens + row->count; t++, draft->size++) {
        struct cell cell = cell_of_square(t);
        if (t->kind == TOKEN_SQUARE) {
            drafter_add_queen(
                drafter, draft,
                (struct cell){note_number(draft, t, cell.row), note_number(draft, t, cell.col)});
        } else {
            flaw_token(draft, FLAW_NOT_SQUARE, t);
        }
    }
    if (row->count > 1) {
        drafter_submit(drafter, GRAMMAR_SQUARES);
    }
}

static void fen_add(struct drafter *drafter, const struct row *row)
{
    struct draft *draft = drafter_extend(drafter, GRAMMAR_FEN, row);
    struct slice ranks = {row->tokens->at, row->tokens->value};
    draft->size = 1;
    for (size_t i = 0; i < ranks.length; i++) {
        draft->size += ranks.at[i] == '/';
    }
    for (uint32_t rank = 0; rank < draft->size; rank++) {
        struct slice cells = slice_cut(&ranks, '/');
        const char *end = cells.at + cells.length;
        uint64_t col = 0;
        for (const char *at = cells.at; at < end;) {
            if (digit_at(at, end)) {
                col += number_take_digits(&at, end);
            } else if ((*at++ | 0x20) == 'q') {
                drafter_add_queen(drafter, draft, (struct cell){rank, col++});
            } else {
                draft_flaw(draft, (struct flaw){FLAW_FEN_PIECE, draft->line, {at - 1, 1}, 0, 0});
            }
        }
        if (col != draft->size) {
            draft_flaw(draft,
                       (struct flaw){FLAW_FEN_RANK, draft->line, .has = col, .wanted = rank + 1});
        }
    }
    drafter_submit(drafter, GRAMMAR_FEN);
}

bool grammar_is_headed_by(const struct drafter *drafter, const struct row *row)
{
    if (row->has_remark || row->depth ||
        (row->label && !(row->tokens->gap & GAP_LABEL) && row->numbers > 0)) {
        return false;
    }
    bool heads_columns = drafter->begun[GRAMMAR_COLUMNS] == 0 && row->count > 2 &&
                         (row->numbers == 0 || row->says & SAYS(WORD_ROW));
    return (row->count == drafter->style.drawing.n || heads_columns) && row_is_heading(row);
}

enum grammar grammar_of(const struct drafter *drafter, const struct row *row)
{
    const struct draft *columns = &drafter->drafts[GRAMMAR_COLUMNS];
    if (columns->rows > 0 && columns->goes_on) {
        return GRAMMAR_COLUMNS;
    }
    return row->is_label                                       ? GRAMMARS
           : row->count == 1 && row->tokens->kind == TOKEN_FEN ? GRAMMAR_FEN
           : grid_takes(drafter, row)                          ? GRAMMAR_GRID
           : !row->is_named && columns_take(drafter, row)      ? GRAMMAR_COLUMNS
           : cells_take(drafter, row)                          ? GRAMMAR_CELLS
           : squares_take(drafter, row)                        ? GRAMMAR_SQUARES
                                                               : GRAMMARS;
}

void grammar_add(struct drafter *drafter, enum grammar grammar, const struct row *row)
{
    static void (*const add[GRAMMARS])(struct drafter *, const struct row *) = {
        grid_add, fen_add, columns_add, cells_add_row, squares_add};
    add[grammar](drafter, row);
}

void grammar_end(struct drafter *drafter, enum grammar grammar)
{
    if (grammar == GRAMMAR_GRID) {
        grid_end(drafter);
    } else {
        drafter_submit(drafter, grammar);
    }
}
