/* The tokens that are spelled with letters, digits and signs. */
#pragma once

#include "notation/read/tokens/glyph.h"
#include "notation/read/tokens/token.h"
#include "notation/read/tokens/words.h"

/* No token is longer, and none needs a longer look ahead. */
#define TOKEN_MAX_LENGTH 8192

/* What a token's meaning depends on, besides its own spelling. */
struct speller {
    const char *end;       /* of the text */
    const char *marks_end; /* letters before this are known to be marks */
    const char *fen_from;  /* no FEN starts before this */
    const char *column;    /* the C of R1 C2 */
    enum token_kind previous;
};

/* How far a token that starts at `at` may look. It is never within a character. */
static inline const char *speller_horizon(const struct speller *speller, const char *at)
{
    const char *end = speller->end - at > TOKEN_MAX_LENGTH ? at + TOKEN_MAX_LENGTH : speller->end;
    while (end < speller->end && (*end & 0xc0) == 0x80) {
        end--;
    }
    return end;
}

/*
 * Sets the token's kind, value and length from the text at token->at, whose first glyph is given.
 * False if that glyph is a mark by itself.
 */
bool speller_scan(struct speller *speller, struct glyph first, struct token *token);
