/* Splits a text into tokens. Each takes a bounded time, however the text goes on. */
#pragma once

#include "notation/read/flaw.h"
#include "notation/read/tokens/spelling.h"

#define LEXER_MAX_DEPTH 32

struct lexer {
    struct speller speller;
    const char *at;
    uint32_t line;
    uint32_t x;
    uint32_t depth;
    char closers[LEXER_MAX_DEPTH];
    uint32_t opening_line; /* of the outermost bracket */
    bool barred;           /* a bar stands earlier on the line */
    const char *box_end;   /* of the last cell such as [ ] */
    struct flaw flaw;      /* the first control character, or bracket without its match */
};

/* The text is valid UTF-8, and starts on `line`. */
void lexer_init(struct lexer *lexer, struct slice text, uint32_t line);

/* The brackets that it gives always match, up to the end of the text. */
void lexer_next(struct lexer *lexer, struct token *token);
