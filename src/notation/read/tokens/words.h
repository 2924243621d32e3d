/* The words that mean something beside a board. */
#pragma once

#include "notation/slice.h"

enum keyword {
    /* These three name the parts of a cell, as in "Queen 1: row 0, column 1". */
    WORD_ROW,
    WORD_COLUMN,
    WORD_QUEEN,

    WORD_OTHER,
    WORD_FILLER,
    WORD_SIZE,      /* the size follows it */
    WORD_NEAR_SIZE, /* the size may stand beside it */
    WORD_SOLUTION,
    WORD_SOLUTIONS,
    WORD_TOTAL,
    WORD_MEASURE, /* a number beside it counts something else */
    WORD_PROMPT,
    WORD_NO,
    WORD_NOT,
    WORD_FOUND,
    WORD_POSSIBLE,
    WORD_IMPOSSIBLE,
    WORD_FAILURE,
    WORD_STATUS, /* a failure if a number other than 0 follows */

    /* These are values. */
    WORD_TRUE,
    WORD_FALSE,
    WORD_NULL
};

/* A set of keywords. */
#define SAYS(keyword) (1U << (keyword))

enum keyword keyword_of(struct slice word);
