/*
 * Walks through a text, and gives its rows and the tokens between them. A row is the values that
 * belong together: one row of a grid, one board's columns, one cell, or a number in a title.
 *
 *     Solution 1: [0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]
 *     `label-' ^   `-row-'  `-row-'  `-row-'  `-row-'
 */
#pragma once

#include "notation/read/tokens/lexer.h"

#define LEAST_SOLVABLE 4 /* but for 1 */

#define ROW_MAX_TOKENS \
    16384 /* a longer row comes in several, each of which `goes_on` but the last */

/* A title between two rows puts them at least this far apart. */
#define PLACE_TITLE 1000

struct row {
    struct token *tokens; /* the first is valid even where there are none */
    uint32_t count;
    uint32_t numbers;    /* among those */
    uint32_t delimiters; /* those at its edges too */
    uint32_t label;      /* a hash of the word before it, or 0 */
    uint32_t says;       /* the keywords before it on its line */
    uint32_t place;      /* grows by one with each line, or with each string of a list */
    uint32_t container;  /* the number of the brackets around it and its siblings, or 0 */
    uint8_t depth;       /* of the brackets around it */
    char bracket;        /* the opening one, if the row is all that it holds */
    bool has_remark;     /* a word follows its run */
    bool is_label;       /* the 1 of "1: 1 3 0 2" */
    bool is_part;        /* it is cut from a longer run, or is a cell whose parts are named */
    bool is_named;       /* its tokens have been given before, with the words that name them */
    bool goes_on;
    bool is_swapped; /* words say that a pair gives its column first */
};

static inline struct slice row_text(const struct row *row)
{
    return token_span(row->tokens, row->tokens + row->count - (row->count > 0));
}

static inline bool row_is_worded(const struct row *row)
{
    return row->label || row->has_remark;
}

/* Whether it is the number that ends a line such as "queen placed at 3". */
static inline bool row_places_queen(const struct row *row)
{
    return row->says & SAYS(WORD_QUEEN) && row->count == 1 && row->numbers == 1 && !row->has_remark;
}

enum walk_event {
    WALK_ROW,   /* `row` has it */
    WALK_TOKEN, /* `token` is a word, a bracket or the end */
    WALK_PAUSE
};

struct row_walker {
    struct row row;
    struct token token;

    struct lexer lexer;
    struct token next;
    struct token *run; /* the values between two other tokens; it is cut into rows */
    uint32_t count;
    uint32_t given; /* of those */
    uint32_t kept;  /* tokens after `count`, which wait for the rest of their row */
    bool is_collected;
    unsigned cut;    /* the gaps that end a row */
    uint32_t period; /* or else the tokens of each row, or 0 */

    struct row setting; /* what the next row takes from its surroundings */
    uint32_t containers[LEXER_MAX_DEPTH + 1];
    uint32_t brackets; /* so far */
    bool line_has_rows;

    enum keyword axis;                  /* of the word before the run */
    struct token named[WORD_QUEEN + 1]; /* the numbers after "row", "column" and "queen" */
    unsigned known;                     /* those that this line has given */
};

/* `run` is borrowed, and has room for one token more than the longest row. */
void row_walker_init(struct row_walker *walker, struct slice text, uint32_t line,
                     struct token *run);

/* It pauses within a long run once it is past `limit`. The row lasts until the next event. */
enum walk_event row_walker_next(struct row_walker *walker, const char *limit);
