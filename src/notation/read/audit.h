/*
 * Judges all of a text that is part of no board. It knows no notation, so whatever the reader
 * fails to understand is an objection, unless it is plainly harmless.
 *
 *     a line that has                                     is
 *     a failure's words                                   a crash
 *     a number of solutions, or a denial                  a stated total
 *     words, and a run of n - 1 numbers or marks          stray
 *     no words, but a queen's mark or several numbers     stray
 *     no words, but one whole number                      n, a board's number, a total, or stray
 *     anything else                                       a title
 */
#pragma once

#include "notation/read/board.h"
#include "notation/read/tokens/token.h"

#define AUDIT_LINE_TOKENS 48 /* a longer line is judged in parts */

/* Numbers that may be counting along with the boards. */
struct numbering {
    size_t length;
    struct stated_total last;
    struct token token;
    size_t boards; /* before the last */
    bool may_be_total;
};

/* Set the first three members, and zero the rest. */
struct audit {
    enum read_goal goal;
    uint32_t n;     /* 0 until it is known */
    uint32_t queen; /* the symbol that stands in for a Q, if any */

    struct objections objections;
    size_t skipped_lines;
    bool says_nothing; /* it has a prompt or a denial, which may be all of an empty list */

    size_t boards;
    struct token tokens[AUDIT_LINE_TOKENS];
    size_t count;
    uint32_t line;
    bool has_words;
    bool has_text; /* words or numbers */
    bool has_board;
    struct numbering bare;
    struct numbering worded;
    size_t headings;
    struct slice heading; /* the last */
    uint32_t heading_line;
    bool has_late_heading;        /* after the first board */
    struct token labels[2];       /* the first and the last */
    struct stated_total promised; /* the number in a title that no board has followed yet */
    struct stated_total likely;   /* the last number that may be a count, if none is stated */
};

/* The next token that is part of no board. */
void audit_token(struct audit *audit, const struct token *token);

/* A number that labels a row. Labels must count along, or be the same on each. */
void audit_label(struct audit *audit, const struct token *label);

/* A row that names the columns. One may stand above all boards, or one or two beside each. */
void audit_heading(struct audit *audit, uint32_t line, struct slice heading);

/* The line has a part of a board. That is the last of `boards` that have begun. */
void audit_board(struct audit *audit, uint32_t line, size_t boards);

void audit_total(struct audit *audit, struct stated_total total);

/* The text has ended. */
void audit_end(struct audit *audit);

/* Whether a line is blank, a rule or a code fence, or has words and raises no objection. */
bool audit_is_title(struct slice line);
