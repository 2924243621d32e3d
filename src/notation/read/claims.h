/* What a line of words says of the number of solutions, and of a failure. */
#pragma once

#include "notation/read/tokens/token.h"

enum claim_kind {
    CLAIM_NONE,
    CLAIM_FAILURE,
    CLAIM_TOTAL,   /* Found 92 solutions */
    CLAIM_DENIAL,  /* No solution exists */
    CLAIM_HEADING, /* Solution 3 */
    CLAIM_ANSWER,  /* a number after a prompt, which may as well be n */
    /* These matter only where a text says nothing better. */
    CLAIM_NUMBER, /* Anzahl: 92 */
    CLAIM_NOTHING /* a prompt, or a vague denial such as "None" */
};

struct claim {
    enum claim_kind kind;
    uint64_t value;
};

/* Finds the claim that each token of the line makes. `n` is 0 if it is not known. */
void claims_find(const struct token *line, size_t count, uint32_t n, struct claim *claims);

/* Whether it is a number written with digits alone, or with a full stop after them. */
bool token_is_whole(const struct token *token, uint64_t *value);

/* Whether it is the 200 of 14,200. It must not be the first of its line. */
bool token_is_thousands(const struct token *t);
