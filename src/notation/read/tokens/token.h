/* The units of a printout: values, words and brackets. Separators belong to the next token. */
#pragma once

#include "notation/read/number.h"
#include "notation/slice.h"

enum token_kind {
    /* The values, which rows are made of. */
    TOKEN_NUMBER,
    TOKEN_MARK,   /* one symbol of a drawing; its value is the character, or Q for any queen */
    TOKEN_SQUARE, /* c5; its value is the rank */
    TOKEN_FEN,    /* its value is the length of the ranks */

    /* The words, whose value is an enum keyword. */
    TOKEN_LITERAL, /* true, false, null: a value too */
    TOKEN_ITEM,    /* a word before a comma, a closing bracket or the line's end */
    TOKEN_NAME,    /* a word before a colon or an opening bracket */
    TOKEN_WORD,

    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_NEWLINE, /* between brackets, a line break is only a gap */
    TOKEN_END
};

/* What stands between two tokens; 0 if they touch. White space counts only where it is alone. */
enum {
    GAP_SPACE = 1 << 0,
    GAP_TAB = 1 << 1,
    GAP_COMMA = 1 << 2,
    GAP_BAR = 1 << 3,
    GAP_LABEL = 1 << 4,  /* a colon, an equals sign, an arrow, or the bracket of 1) */
    GAP_BREAK = 1 << 5,  /* a semicolon or a slash */
    GAP_QUOTES = 1 << 6, /* one string ends and another starts */
};

struct token {
    const char *at;
    uint32_t value;
    uint32_t line; /* from 1 */
    uint16_t length;
    uint16_t x;          /* where a terminal shows it, from the line's start or its last label */
    uint16_t delimiters; /* the commas, semicolons and bars before it, or else the tabs */
    uint8_t kind;
    uint8_t gap;
};

static inline bool token_is_value(const struct token *token)
{
    return token->kind <= TOKEN_LITERAL;
}

static inline bool token_is_word(const struct token *token)
{
    return token->kind >= TOKEN_LITERAL && token->kind <= TOKEN_WORD;
}

static inline bool token_is_letter(const struct token *token)
{
    return token->kind == TOKEN_MARK && (token->value | 0x20) - 'a' < 26;
}

/* Its length if it is a number written with the digits up to `most` alone, or else 0. */
static inline uint32_t token_digits(const struct token *token, char most)
{
    for (size_t i = 0; i < token->length; i++) {
        if (token->at[i] < '0' || token->at[i] > most) {
            return 0;
        }
    }
    return token->length;
}

/* The text from one token to another, both included. */
static inline struct slice token_span(const struct token *first, const struct token *last)
{
    return (struct slice){first->at, (size_t)(last->at - first->at) + last->length};
}
