#include "notation/read/claims.h"

#include "notation/read/tokens/words.h"

#define SOLUTION_WORDS (SAYS(WORD_SOLUTION) | SAYS(WORD_SOLUTIONS))
#define FILLERS (SAYS(WORD_FILLER) | SAYS(WORD_FOUND) | SAYS(WORD_POSSIBLE))
#define SIZE_WORDS (SAYS(WORD_SIZE) | SAYS(WORD_NEAR_SIZE) | SAYS(WORD_QUEEN))
#define AXES (SAYS(WORD_ROW) | SAYS(WORD_COLUMN))
/* Two more members for a set of keywords. */
#define THE_SIZE SAYS(WORD_NULL + 1)
#define A_NUMBER SAYS(WORD_NULL + 2)

/* A sentence, or the part of one between commas and colons. */
struct clause {
    const struct token *first;
    const struct token *end;
    uint32_t n;
    unsigned says;    /* in all */
    unsigned earlier; /* before the token in question */
};

bool token_is_whole(const struct token *token, uint64_t *value)
{
    const char *end = token->at + token->length;
    const char *at = token->at;
    for (*value = 0; token->kind == TOKEN_NUMBER && digit_at(at, end); at++) {
        *value = *value < UINT64_MAX / 100 ? 10 * *value + (uint64_t)(*at - '0') : UINT64_MAX;
    }
    return at > token->at && at + (at < end && *at == '.') == end;
}

static char last_byte(const struct token *token)
{
    return token->length ? token->at[token->length - 1] : ' ';
}

bool token_is_thousands(const struct token *t)
{
    return t[-1].kind == TOKEN_NUMBER && t->kind == TOKEN_NUMBER &&
           t[-1].at + t[-1].length + 1 == t->at && t->gap == GAP_COMMA &&
           t->length == 3 + (last_byte(t) == '.');
}

/* The stop of "No. of" ends nothing, and the value after a colon belongs to its name. */
static bool starts_clause(const struct token *t)
{
    char stop = last_byte(t - 1);
    bool is_word = t->kind > TOKEN_LITERAL;
    return (t->gap & (GAP_COMMA | GAP_BREAK | GAP_BAR) && !token_is_thousands(t)) ||
           (is_word && (t->gap & GAP_LABEL || stop == '!' || stop == '?' ||
                        (stop == '.' && t[-1].value != WORD_NO)));
}

/* The token's keyword as a set; none outside the clause. Signs are fillers. */
static unsigned word_at(const struct clause *clause, const struct token *t)
{
    return t < clause->first || t >= clause->end            ? 0
           : token_is_word(t)                               ? SAYS(t->value)
           : t->kind == TOKEN_NUMBER                        ? A_NUMBER
           : token_is_letter(t) && (t->value | 0x20) == 'n' ? SAYS(WORD_SIZE)
                                                            : SAYS(WORD_FILLER);
}

/* The same, but a number that gives the size is told from the others. */
static unsigned says_at(const struct clause *clause, const struct token *t)
{
    unsigned says = word_at(clause, t);
    if (says != A_NUMBER || (clause->n > 0 && t->value != clause->n)) {
        return says;
    }
    unsigned before = t > clause->first ? word_at(clause, t - 1) : 0;
    unsigned after = word_at(clause, t + 1 + (t + 1 < clause->end && t[1].kind == TOKEN_MARK));
    return (before | after) & SIZE_WORDS &&
                   !(before & SAYS(WORD_NEAR_SIZE) && after & SAYS(WORD_SOLUTIONS))
               ? THE_SIZE
               : says;
}

/* The next token that is none of these. */
static const struct token *skip(const struct clause *clause, const struct token *t, unsigned words)
{
    while (word_at(clause, t) & words) {
        t++;
    }
    return t;
}

/* `t` is a whole number, and `after` follows its last digits. */
static enum claim_kind claim_of_number(const struct clause *clause, const struct token *t,
                                       const struct token *after)
{
    unsigned earlier = clause->earlier;
    unsigned previous = t > clause->first ? word_at(clause, t - 1) : 0;
    unsigned next = word_at(clause, after);
    bool is_answer = previous && (t->gap & GAP_LABEL || last_byte(t - 1) == '?');
    if (is_answer && !next && (earlier & SAYS(WORD_PROMPT) || last_byte(t - 1) == '?')) {
        return CLAIM_ANSWER;
    }
    if (previous == SAYS(WORD_STATUS) && t->value > 0) {
        return CLAIM_FAILURE;
    }
    if (says_at(clause, t) == THE_SIZE || previous & (SAYS(WORD_SIZE) | SAYS(WORD_MEASURE)) ||
        next & (SAYS(WORD_MEASURE) | SAYS(WORD_QUEEN)) || earlier & SAYS(WORD_PROMPT)) {
        return CLAIM_NONE;
    }
    const struct token *noun = skip(clause, after, (FILLERS | SAYS(WORD_TOTAL)));
    unsigned counted = word_at(clause, noun);
    if ((next == SAYS(WORD_TOTAL) && !counted) ||
        (counted & SOLUTION_WORDS && !(previous & SAYS(WORD_SOLUTION)) &&
         !(word_at(clause, noun + 1) &
           (SAYS(WORD_MEASURE) | (counted & SAYS(WORD_SOLUTION) ? A_NUMBER : 0))))) {
        return CLAIM_TOTAL;
    }
    bool names_more = next & ~FILLERS && after->kind == TOKEN_ITEM;
    if (earlier & (SAYS(WORD_MEASURE) | A_NUMBER) || names_more || next & A_NUMBER) {
        return CLAIM_NONE;
    }
    if (previous == SAYS(WORD_SOLUTION) && !is_answer && !(earlier & SAYS(WORD_TOTAL))) {
        return CLAIM_HEADING;
    }
    bool is_told = is_answer || previous & (FILLERS | SAYS(WORD_SOLUTIONS));
    bool is_of_queens =
        previous & SIZE_WORDS || (previous == SAYS(WORD_POSSIBLE) && earlier & SIZE_WORDS);
    bool is_total =
        earlier & SAYS(WORD_TOTAL)
            ? earlier & SOLUTION_WORDS ||
                  !(earlier & SAYS(WORD_OTHER) || is_of_queens || earlier & AXES)
            : is_told && (earlier & SAYS(WORD_SOLUTIONS) || previous == SAYS(WORD_SOLUTION) ||
                          (earlier & (SAYS(WORD_SOLUTION) | SAYS(WORD_FOUND)) && !next &&
                           !(earlier & ~(SAYS(WORD_SOLUTION) | FILLERS))));
    return is_total ? CLAIM_TOTAL : next ? CLAIM_NONE : CLAIM_NUMBER;
}

/* `t` is a no, a not or an impossible. A clause with a number speaks of something else. */
static enum claim_kind claim_of_negation(const struct clause *clause, const struct token *t)
{
    unsigned says = clause->says;
    unsigned next =
        word_at(clause, skip(clause, t + 1,
                             t->value == WORD_NO ? FILLERS | SAYS(WORD_TOTAL) : SAYS(WORD_FILLER)));
    if (says & (A_NUMBER | AXES | SAYS(WORD_MEASURE) | SAYS(WORD_PROMPT))) {
        return CLAIM_NONE;
    }
    if (!(says & ~(SAYS(WORD_NOT) | SAYS(WORD_SOLUTION)))) {
        return CLAIM_FAILURE; /* "Failed", "Wrong answer" */
    }
    bool is_plain = !(says & SAYS(WORD_OTHER));
    bool denies = t->value == WORD_NO ? next & SOLUTION_WORDS && last_byte(t) != '.'
                  : t->value == WORD_NOT
                      ? is_plain && (next == SAYS(WORD_POSSIBLE) ||
                                     (next == SAYS(WORD_FOUND) && says & SOLUTION_WORDS))
                      : is_plain;
    bool is_vague = says & SAYS(WORD_POSSIBLE) || t->value == WORD_IMPOSSIBLE ||
                    (t->value == WORD_NO && clause->end == clause->first + 1);
    return denies ? CLAIM_DENIAL : is_vague ? CLAIM_NOTHING : CLAIM_NONE;
}

static enum claim_kind claim_of_word(const struct clause *clause, const struct token *t)
{
    const struct token *before = t > clause->first ? t - 1 : NULL;
    switch (t->value) {
    case WORD_FAILURE: /* but not "no error" or "error: 0" */
        return (before && word_at(clause, before) == SAYS(WORD_NO)) ||
                       (word_at(clause, t + 1) == A_NUMBER && t[1].value == 0 &&
                        t + 2 == clause->end)
                   ? CLAIM_NONE
                   : CLAIM_FAILURE;
    case WORD_NO:
    case WORD_NOT:
    case WORD_IMPOSSIBLE:
        return claim_of_negation(clause, t);
    default:
        return t->value == WORD_PROMPT || t->value >= WORD_FALSE || last_byte(t) == '?'
                   ? CLAIM_NOTHING
                   : CLAIM_NONE;
    }
}

static struct claim claim_of(const struct clause *clause, const struct token *t)
{
    struct claim claim = {CLAIM_NONE, 0};
    if (token_is_word(t)) {
        claim.kind = claim_of_word(clause, t);
    } else if (t->kind == TOKEN_NUMBER && (token_is_whole(t, &claim.value) || *t->at == '-') &&
               (t == clause->first || !token_is_thousands(t))) {
        const struct token *after = t + 1;
        for (uint64_t part;
             after < clause->end && token_is_thousands(after) && token_is_whole(after, &part);
             after++) {
            claim.value = 1000 * claim.value + part;
        }
        claim.kind = claim_of_number(clause, t, after);
    }
    return claim;
}

void claims_find(const struct token *line, size_t count, uint32_t n, struct claim *claims)
{
    for (const struct token *t = line; t < line + count;) {
        struct clause clause = {t, t + 1, .n = n};
        while (clause.end < line + count && !starts_clause(clause.end)) {
            clause.end++;
        }
        for (; t < clause.end; t++) {
            clause.says |= says_at(&clause, t);
        }
        for (t = clause.first; t < clause.end; t++) {
            claims[t - line] = claim_of(&clause, t);
            clause.earlier |= says_at(&clause, t);
        }
    }
}
