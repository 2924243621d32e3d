#include "notation/read/tokens/lexer.h"

#include "notation/read/text.h"

#include <string.h>

#define TAB_WIDTH 8
#define WIDEST_BLANK 3
#define NO_GAP (-1)

void lexer_init(struct lexer *lexer, struct slice text, uint32_t line)
{
    *lexer = (struct lexer){
        .speller = {text.at + text.length, text.at, text.at, .previous = TOKEN_NEWLINE},
        .at = text.at,
        .line = line};
}

static void note_flaw(struct lexer *lexer, enum flaw_kind kind, uint32_t line, uint32_t has)
{
    if (lexer->flaw.kind == FLAW_NONE) {
        lexer->flaw = (struct flaw){kind, line, .has = has};
    }
}

static void pass_glyph(struct lexer *lexer, struct glyph glyph)
{
    if (glyph.kind == GLYPH_NEWLINE) {
        lexer->line += glyph.length > 0 && *lexer->at != '\\';
        lexer->x = 0;
        lexer->barred = false;
    } else {
        lexer->x += glyph.kind == GLYPH_TAB ? TAB_WIDTH - lexer->x % TAB_WIDTH : glyph.width;
    }
    lexer->at += glyph.length;
}

/* The length of the "" or ' ' that the lexer is at, which is an empty cell, or 0. */
static size_t blank_length(const struct lexer *lexer, const struct token *token)
{
    const char *at = lexer->at;
    const char *end = lexer->speller.end;
    bool closes_string = at == token->at && lexer->speller.previous < TOKEN_OPEN;
    if (closes_string || !text_is_among(at, end, "\"'")) {
        return 0;
    }
    const char *close =
        text_skip(at + 1, end - at > WIDEST_BLANK ? at + 1 + WIDEST_BLANK : end, " ");
    bool is_blank = close < end && *close == *at && glyph_at(close + 1, end).kind > GLYPH_DIGIT;
    return is_blank ? (size_t)(close + 1 - at) : 0;
}

/* The glyph's share in a gap, or NO_GAP if it starts a token. */
static int gap_of(const struct lexer *lexer, const struct token *token, struct glyph glyph)
{
    switch (glyph.kind) {
    case GLYPH_INVISIBLE:
        return 0;
    case GLYPH_SPACE:
        return GAP_SPACE;
    case GLYPH_QUOTE:
        return blank_length(lexer, token) ? NO_GAP : GAP_SPACE;
    case GLYPH_TAB:
        return GAP_TAB;
    case GLYPH_COMMA:
        return GAP_COMMA;
    case GLYPH_SEMICOLON:
        return GAP_BREAK;
    case GLYPH_BAR:
        return GAP_BAR;
    case GLYPH_COLON: /* an equals sign that follows no name draws a cell or a rule */
        return glyph.character == '=' &&
                       (lexer->speller.previous == TOKEN_MARK ||
                        lexer->speller.previous == TOKEN_NEWLINE || token->gap > GAP_TAB)
                   ? NO_GAP
                   : GAP_LABEL;
    case GLYPH_SLASH: /* between bars, it shades a cell */
        return lexer->barred ? NO_GAP : GAP_BREAK;
    case GLYPH_NEWLINE:
        return lexer->depth > 0 && glyph.length > 0 ? GAP_SPACE : NO_GAP;
    case GLYPH_CLOSE:
        return glyph.character == ')' && lexer->depth == 0 ? GAP_LABEL : NO_GAP;
    default:
        return NO_GAP;
    }
}

/* Sums up the separators, and returns the glyph after them. A gap too long for that ends a line. */
static struct glyph scan_gap(struct lexer *lexer, struct token *token)
{
    unsigned quotes = 0;
    unsigned tabs = 0;
    struct glyph glyph = glyph_at(lexer->at, lexer->speller.end);
    for (int gap; (gap = gap_of(lexer, token, glyph)) != NO_GAP;
         glyph = glyph_at(lexer->at, lexer->speller.end)) {
        if (lexer->at - token->at > 4 * TOKEN_MAX_LENGTH) {
            return (struct glyph){.kind = GLYPH_NEWLINE};
        }
        token->gap |= gap;
        token->delimiters += glyph.kind >= GLYPH_COMMA && glyph.kind <= GLYPH_BAR;
        tabs += glyph.kind == GLYPH_TAB;
        lexer->barred |= glyph.kind == GLYPH_BAR;
        pass_glyph(lexer, glyph);
        if (glyph.kind == GLYPH_QUOTE) {
            quotes++;
            lexer->x = 0;
        } else if (glyph.kind == GLYPH_COLON) {
            /* A prompt or a label, with its space, does not move the row that follows it. */
            lexer->x = text_is_among(lexer->at, lexer->speller.end, " ") ? UINT32_MAX : 0;
        }
    }
    if (glyph.kind == GLYPH_QUOTE) {
        glyph = (struct glyph){' ', GLYPH_SPACE, blank_length(lexer, token), 1};
    }
    token->delimiters = token->delimiters ? token->delimiters : tabs;
    token->gap |= lexer->speller.previous >= TOKEN_OPEN ? GAP_SPACE : 0;
    token->gap &= token->gap >= GAP_COMMA ? ~(GAP_SPACE | GAP_TAB) : tabs ? GAP_TAB : GAP_SPACE;
    token->gap |= quotes > 1 ? GAP_QUOTES : 0;
    return glyph;
}

/* The end of the [ ], (.) or [Q] at `at`, or NULL. */
static const char *box_end(const char *at, const char *end, uint32_t *symbol)
{
    if (!text_is_among(at, end, "[(")) {
        return NULL;
    }
    const char *inside = text_skip(at + 1, end, " ");
    struct glyph glyph = glyph_at(inside, end);
    bool is_blank = glyph.kind > GLYPH_DIGIT;
    const char *close = is_blank ? inside : text_skip(inside + glyph.length, end, " ");
    *symbol = is_blank ? ' ' : symbol_of(glyph.character);
    return close > at + 1 && text_is_among(close, end, *at == '[' ? "]" : ")") ? close + 1 : NULL;
}

/* Brackets are a cell's frame, not a list, around a queen or beside another such cell. */
static bool scan_box(struct lexer *lexer, struct token *token)
{
    const char *horizon = speller_horizon(&lexer->speller, token->at);
    uint32_t symbol;
    uint32_t next;
    const char *end = box_end(token->at, horizon, &symbol);
    bool follows_cell = lexer->box_end && lexer->speller.previous == TOKEN_MARK &&
                        token->gap <= GAP_TAB && token->at - lexer->box_end <= 2;
    if (!end || (symbol != 'Q' && !follows_cell && !lexer->barred &&
                 !box_end(text_skip(end, horizon, " \t"), horizon, &next))) {
        return false;
    }
    token->kind = TOKEN_MARK;
    token->value = symbol;
    token->length = end - token->at;
    token->gap = token->gap ? token->gap : GAP_SPACE;
    lexer->box_end = end;
    return true;
}

/* A bracket without its match becomes a mark. */
static enum token_kind pass_bracket(struct lexer *lexer, struct glyph glyph)
{
    char c = (char)glyph.character;
    if (glyph.kind == GLYPH_OPEN && lexer->depth < LEXER_MAX_DEPTH) {
        lexer->opening_line = lexer->depth == 0 ? lexer->line : lexer->opening_line;
        lexer->closers[lexer->depth++] = (char)(c == '(' ? ')' : c == '[' ? ']' : '}');
        return TOKEN_OPEN;
    }
    if (lexer->depth > 0 && lexer->closers[lexer->depth - 1] == c) {
        lexer->depth--;
        return TOKEN_CLOSE;
    }
    if (glyph.kind == GLYPH_OPEN) {
        note_flaw(lexer, FLAW_TOO_DEEP, lexer->line, LEXER_MAX_DEPTH);
    } else {
        note_flaw(lexer, FLAW_UNOPENED, lexer->line, glyph.character);
    }
    return TOKEN_MARK;
}

/* The token is one glyph, and no number or word. */
static void scan_single(struct lexer *lexer, struct token *token, struct glyph glyph)
{
    token->kind = TOKEN_MARK;
    token->value = symbol_of(glyph.character);
    token->length = glyph.length;
    if (glyph.kind == GLYPH_OPEN || glyph.kind == GLYPH_CLOSE) {
        token->kind = pass_bracket(lexer, glyph);
    } else if (glyph.kind == GLYPH_NEWLINE) {
        token->kind = lexer->at < lexer->speller.end ? TOKEN_NEWLINE : TOKEN_END;
    } else if (glyph.kind == GLYPH_CONTROL) {
        note_flaw(lexer, FLAW_CONTROL, lexer->line, glyph.character);
    }
    if (token->kind == TOKEN_END && lexer->depth > 0) {
        note_flaw(lexer, FLAW_UNCLOSED, lexer->opening_line, 0);
    }
    pass_glyph(lexer, glyph);
}

__attribute__((noinline)) static void scan_any(struct lexer *lexer, struct token *token)
{
    struct speller *speller = &lexer->speller;
    *token = (struct token){.at = lexer->at};
    struct glyph glyph = scan_gap(lexer, token);
    token->at = lexer->at;
    token->line = lexer->line;
    token->x = lexer->x;
    bool is_spelled = glyph.kind <= GLYPH_DIGIT && glyph.character != '.';
    if (is_spelled ? speller_scan(speller, glyph, token)
                   : glyph.kind == GLYPH_OPEN && scan_box(lexer, token)) {
        lexer->x += token->at + token->length - lexer->at;
        lexer->at = token->at + token->length;
    } else {
        scan_single(lexer, token, glyph);
    }
    speller->previous = token->kind;
}

/* The kind of a token that is one byte whatever came before it, or TOKEN_END. */
static enum token_kind kind_of_byte(const struct lexer *lexer, const char *at)
{
    bool ends = at[1] == '\n' || at[1] == ',' || at[1] == ']';
    if (*at >= '0' && *at <= '9') {
        return ends || at[1] == ')' || (at[1] == ' ' && at[2] >= '0' && at[2] <= '9') ? TOKEN_NUMBER
                                                                                      : TOKEN_END;
    }
    if (*at == '\n') {
        return lexer->depth == 0 ? TOKEN_NEWLINE : TOKEN_END;
    }
    bool is_queen = *at == 'Q' && (ends || at[1] == '.' || (at[1] == ' ' && at[2] == '.'));
    return is_queen || *at == '.' ? TOKEN_MARK : TOKEN_END;
}

/* Most of a long text is such tokens, after a comma, a space or nothing. scan_any() agrees. */
void lexer_next(struct lexer *lexer, struct token *token)
{
    struct speller *speller = &lexer->speller;
    const char *at = lexer->at;
    bool is_plain = speller->end - at > 4;
    bool has_comma = is_plain && *at == ',';
    at += has_comma + (is_plain && at[has_comma] == ' ');
    enum token_kind kind = is_plain ? kind_of_byte(lexer, at) : TOKEN_END;
    if (kind == TOKEN_END) {
        scan_any(lexer, token);
        return;
    }
    unsigned gap = has_comma                                           ? GAP_COMMA
                   : at > lexer->at || speller->previous >= TOKEN_OPEN ? GAP_SPACE
                                                                       : 0;
    lexer->x += at - lexer->at;
    lexer->at = at;
    *token = (struct token){
        at, *at - (kind == TOKEN_NUMBER ? '0' : 0), lexer->line, 1, lexer->x, has_comma, kind, gap};
    pass_glyph(lexer,
               (struct glyph){.kind = kind == TOKEN_NEWLINE ? GLYPH_NEWLINE : GLYPH_SIGN, 1, 1});
    speller->previous = kind;
}
