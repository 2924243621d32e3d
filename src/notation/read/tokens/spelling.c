#include "notation/read/tokens/spelling.h"

#include "notation/read/text.h"

#include <string.h>

#define DIGITS "0123456789"

static bool make(struct token *token, enum token_kind kind, uint32_t value, const char *end)
{
    token->kind = kind;
    token->value = value;
    token->length = end - token->at;
    return true;
}

static bool is_letter_at(const char *at, const char *end)
{
    return glyph_at(at, end).kind == GLYPH_LETTER;
}

static bool stretch_ends(const char *at, const char *end)
{
    return glyph_at(at, end).kind > GLYPH_DIGIT;
}

/* Whether a colon follows, or an equals sign that is no cell. */
static bool is_assigned(const char *at, const char *end)
{
    at = text_skip(at + text_is_among(at, end, "\"'"), end, " ");
    return glyph_at(at, end).kind == GLYPH_COLON &&
           !(*at == '=' && text_is_among(text_skip(at + 1, end, " "), end, "="));
}

/* Side to move, castling, en passant and the two counters. */
static const char *skip_fen_fields(const char *at, const char *end)
{
    static const char *const fields[] = {"wb", "-KQkq", "-abcdefgh36", DIGITS, DIGITS};
    for (size_t i = 0; i < sizeof(fields) / sizeof(fields[0]); i++) {
        const char *field = text_skip(at, end, " ");
        const char *after = text_skip(field, end, fields[i]);
        if (field == at || after == field || !stretch_ends(after, end)) {
            break;
        }
        at = after;
    }
    return at;
}

/* Ranks of pieces and counts. Without a piece it must be the empty board, unlike 1/3/0/2. */
static bool scan_fen(struct speller *speller, struct token *token, const char *end)
{
    const char *at = token->at;
    uint32_t ranks = 1;
    uint32_t counts = 0;
    uint64_t cells = 0;
    bool has_piece = false;
    while (token->at >= speller->fen_from && at < end && *at != '0') {
        if (digit_at(at, end)) {
            cells += number_take_digits(&at, end);
            counts++;
        } else if (*at >= '/' && text_is_among(at, end, "Q/qKkRrBbNnPp")) {
            has_piece |= *at != '/';
            ranks += *at++ == '/';
        } else {
            break;
        }
    }
    speller->fen_from = at > speller->fen_from ? at : speller->fen_from;
    const char *first = token->at;
    bool is_empty =
        ranks >= 3 && cells == (uint64_t)ranks * ranks && number_take_digits(&first, end) == ranks;
    return ranks >= 2 && counts > 0 && (has_piece || is_empty) && stretch_ends(at, end) &&
           make(token, TOKEN_FEN, at - token->at, skip_fen_fields(at, end));
}

/* Whether a date or a time starts at `at`: three numbers, with one sign between them. */
static bool is_date(const char *at, const char *end)
{
    size_t digits[3];
    char sign = 0;
    for (int i = 0; i < 3; i++) {
        const char *start = at;
        number_take_digits(&at, end);
        digits[i] = (size_t)(at - start);
        if (digits[i] == 0 ||
            (i < 2 && (!text_is_among(at, end, "-/:.") || (sign && *at != sign)))) {
            return false;
        }
        sign = (char)(i < 2 ? *at++ : sign);
    }
    return sign == ':'   ? digits[1] == 2 && digits[2] == 2
           : sign == '.' ? true
                         : (digits[0] == 4) != (digits[2] == 4) && digits[1] <= 2;
}

/* The end of a size such as 10x10 or 8 × 8 whose first number ends at `at`, or NULL. */
static const char *size_end(const struct token *token, const char *at, const char *end)
{
    at += text_is_among(at, end, " ");
    struct glyph times = glyph_at(at, end);
    if ((times.character | 0x20) != 'x' && times.character != U'×' && times.character != '*') {
        return NULL;
    }
    at += times.length + text_is_among(at + times.length, end, " ");
    return token->value > 1 && number_take_digits(&at, end) == token->value ? at : NULL;
}

/* A word goes on through digits, and through a sign within it, as in a.out or Solution-1. */
static const char *word_end(const char *at, const char *end)
{
    for (;;) {
        const char *next = at + text_is_among(at, end, "_-#'.");
        struct glyph glyph = glyph_at(next, end);
        if ((glyph.kind != GLYPH_LETTER && glyph.kind != GLYPH_DIGIT) ||
            (next > at && *at == '.' && glyph.character < 'a')) {
            return at;
        }
        at = next + glyph.length;
    }
}

/* A word takes its punctuation with it. */
static bool make_word(struct token *token, enum keyword keyword, const char *at, const char *end)
{
    struct glyph next = glyph_at(text_skip(at, end, " \"'"), end);
    enum token_kind kind =
        keyword >= WORD_TRUE                                  ? TOKEN_LITERAL
        : next.kind == GLYPH_COLON || next.kind == GLYPH_OPEN ? TOKEN_NAME
        : next.kind == GLYPH_COMMA || next.kind == GLYPH_CLOSE || next.kind == GLYPH_NEWLINE
            ? TOKEN_ITEM
            : TOKEN_WORD;
    return make(token, kind, keyword, text_skip(at, end, ".?!"));
}

/* A number with its sign and fraction, unless those are cells, as in -1-- and 1... */
static bool scan_number(struct token *token, const char *end)
{
    const char *at = token->at;
    uint32_t value;
    if (!number_take(&at, end, &value)) {
        return false;
    }
    /* The letters of 1st and 0.5s make a word; those of 0Q00 and 2Total: do not. */
    bool has_unit = text_is_among(at, end, "%") ||
                    (at < end && *at >= 'a' && *at <= 'z' && !text_is_among(at, end, "qxo"));
    return has_unit ? make_word(token, WORD_FILLER, word_end(at + (*at == '%'), end), end)
                    : stretch_ends(at, end) && make(token, TOKEN_NUMBER, value, at);
}

static bool scan_digits(struct speller *speller, struct token *token, const char *end)
{
    const char *at = token->at;
    uint32_t value = number_take_digits(&at, end);
    make(token, TOKEN_NUMBER, value, at);
    if (token->gap == 0 || at == end || *at == ',' || *at == '\n' || *at == ']' ||
        (*at == ' ' && digit_at(at + 1, end))) {
        return true;
    }
    const char *after = size_end(token, at, end);
    if (after || is_date(token->at, end)) {
        return make_word(token, WORD_FILLER, after ? after : text_skip(at, end, DIGITS "-/:.TZ"),
                         end);
    }
    if (!scan_fen(speller, token, end)) {
        scan_number(token, end);
    }
    return true;
}

/* The letters of R1 C2 and r1c2 are words. */
static bool scan_row_and_column(struct speller *speller, struct token *token, const char *end)
{
    const char *at = token->at + 1;
    if (token->at == speller->column) {
        return make(token, TOKEN_WORD, WORD_COLUMN, at);
    }
    if ((*token->at | 0x20) != 'r' || !digit_at(at, end)) {
        return false;
    }
    const char *column = text_skip(at, end, *token->at == 'R' ? DIGITS " ," : DIGITS);
    if (!text_is_among(column, end, "Cc") || !digit_at(column + 1, end)) {
        return false;
    }
    speller->column = column;
    return make(token, TOKEN_WORD, WORD_ROW, at);
}

/* c5, but not the cells Q000. */
static bool scan_square(struct token *token, const char *end)
{
    const char *at = token->at + 1;
    if (!digit_at(at, end) || (*at == '0' && symbol_class(*token->at) != SYMBOL_UNKNOWN)) {
        return false;
    }
    uint32_t rank = number_take_digits(&at, end);
    at += text_is_among(at, end, ".");
    return stretch_ends(at, end) && make(token, TOKEN_SQUARE, rank, at);
}

/* A letter is a mark, unless it names something, or is an unusual one in a sentence. */
static bool is_word_of_one_letter(const struct speller *speller, struct glyph letter,
                                  const char *at, const char *end)
{
    bool in_sentence = speller->previous >= TOKEN_ITEM && speller->previous <= TOKEN_WORD;
    bool heads_table = letter.character == 'x' && text_is_among(at, end, ",") &&
                       text_is_among(text_skip(at + 1, end, " "), end, "y");
    bool is_file =
        letter.character == 'a' && text_is_among(at, end, ".") && is_letter_at(at + 1, end);
    return heads_table || is_file ||
           (in_sentence && symbol_class(letter.character) == SYMBOL_UNKNOWN) ||
           (speller->previous != TOKEN_MARK &&
            (is_assigned(at, end) || text_is_among(at, end, "[(")));
}

/* Several letters are marks if they are the usual ones, or a queen and one other capital. */
static bool scan_letters(struct speller *speller, struct glyph first, struct token *token,
                         const char *end)
{
    const char *at = token->at;
    bool are_usual = true;
    uint32_t capitals = 0;
    for (struct glyph glyph = first; glyph.kind == GLYPH_LETTER; glyph = glyph_at(at, end)) {
        are_usual = are_usual && symbol_class(glyph.character) != SYMBOL_UNKNOWN;
        capitals |= *at >= 'A' && *at <= 'Z' ? 1U << (*at - 'A') : ~0U;
        at += glyph.length;
        at += text_is_among(at, end, "'") && text_is_among(at + 1, end, "t");
    }
    bool is_drawn =
        capitals >> ('Q' - 'A') & 1 && __builtin_popcount(capitals) == 2 && at - token->at > 3;
    if (at == token->at + first.length ? !is_word_of_one_letter(speller, first, at, end)
                                       : are_usual || is_drawn) {
        speller->marks_end = at;
        return false;
    }
    enum keyword keyword = keyword_of((struct slice){token->at, at - token->at});
    /* Neither error_count nor solutions.txt means what it starts with. */
    /* Chinese has no spaces, so a number may follow a word at once. */
    const char *after = (uint8_t)at[-1] < 0x80 ? word_end(at, end) : at;
    if (after > at && (*at == '.' || keyword == WORD_FAILURE || keyword >= WORD_TRUE)) {
        keyword = WORD_OTHER;
    }
    return make_word(token, keyword, after, end);
}

bool speller_scan(struct speller *speller, struct glyph first, struct token *token)
{
    if (token->at < speller->marks_end) {
        return false;
    }
    const char *end = speller_horizon(speller, token->at);
    if (first.kind == GLYPH_DIGIT && first.length == 1) {
        return scan_digits(speller, token, end);
    }
    if (first.kind == GLYPH_LETTER) {
        return scan_row_and_column(speller, token, end) ||
               (token->gap != 0 && (scan_fen(speller, token, end) || scan_square(token, end))) ||
               scan_letters(speller, first, token, end);
    }
    if (token->gap != 0 && first.character == '#' && digit_at(token->at + 1, end)) {
        return make_word(token, WORD_FILLER, word_end(token->at + 1, end), end);
    }
    return token->gap != 0 && scan_number(token, end);
}
