#include "notation/read/boards/marks.h"

uint32_t marks_spell(struct marks *marks, const struct drawing *drawing)
{
    const struct token *token = marks->token;
    if (token->kind != TOKEN_NUMBER) {
        uint32_t word = token->kind == TOKEN_LITERAL ? token->value : WORD_OTHER;
        bool is_numbered_queen = token->kind == TOKEN_SQUARE && (*token->at | 0x20) == 'q';
        return is_numbered_queen   ? 'Q'
               : word < WORD_TRUE  ? MARK_NUMBER
               : word == WORD_NULL ? ' '
                                   : '0' + (word == WORD_TRUE);
    }
    if (drawing->is_numbered && token->value < NUMBER_UNFIT) {
        return token->value > 0 ? 'Q' : '0';
    }
    if (marks->digit > 0 || (token->length > 1 && token_digits(token, '1'))) {
        uint32_t symbol = (uint8_t)token->at[marks->digit];
        marks->digit = (marks->digit + 1) % token->length;
        return symbol;
    }
    return token->value <= 1 ? '0' + token->value : token->value == NUMBER_NONE ? ' ' : MARK_NUMBER;
}

bool row_looks_drawn(const struct row *row)
{
    const struct token *t = row->tokens;
    uint32_t signs = 0;
    for (uint32_t i = 0; row->numbers < row->count && i < row->count; i++) {
        signs += t[i].kind == TOKEN_MARK;
        if (t[i].kind == TOKEN_MARK && (t[i].value == 'Q' || 3 * signs > row->count)) {
            return true;
        }
    }
    if (row->count <= 1 && row->delimiters > row->count + (row->count && t->gap & GAP_BAR)) {
        return true;
    }
    static const struct drawing plain;
    uint32_t zeros = 0;
    uint32_t others = 0; /* than 0 and 1 */
    struct marks marks = marks_start(row, &plain);
    while (others <= 3 && marks_next(&marks, &plain)) {
        zeros += marks.symbol == '0';
        others += marks.symbol != '0' && marks.symbol != '1';
    }
    /* Two numbers are a cell, unless they are a label and a row. */
    bool is_cell = row->count == 2 && (row->bracket || t[1].length < LEAST_SOLVABLE);
    return !is_cell && marks.count >= 3 &&
           (others == 0 || (zeros >= 3 && zeros + 3 >= marks.count));
}

bool row_is_rule(const struct row *row)
{
    const struct token *t = row->tokens;
    bool is_border = true;
    bool is_one_sign = row->count > 2 && (t->value == '*' || t->value == '#' || t->value == '~');
    for (uint32_t i = 0; (is_border || is_one_sign) && i < row->count; i++) {
        bool is_title =
            row->numbers == 1 && t[i].kind == TOKEN_NUMBER && i > 1 && t[i].gap && !t[1].gap;
        is_border &= is_title || (t[i].kind == TOKEN_MARK && symbol_draws_borders(t[i].value));
        is_one_sign &= is_title || (t[i].kind == TOKEN_MARK && t[i].value == t->value);
    }
    return is_border || is_one_sign;
}

bool row_is_heading(const struct row *row)
{
    const struct token *t = row->tokens;
    bool ascends = row->count > 1 && !row->bracket &&
                   (t->kind == TOKEN_MARK ? (t->value | 0x20) == 'a' : t->value <= 1) &&
                   t->kind < TOKEN_FEN;
    for (uint32_t i = 1; ascends && i < row->count; i++) {
        ascends = t[i].kind == t->kind && (t->kind != TOKEN_SQUARE || *t[i].at == *t->at) &&
                  (t->kind == TOKEN_MARK ? (t[i].value | 0x20) == 'a' + i % 26
                                         : t[i].value == t->value + i);
    }
    return ascends;
}
