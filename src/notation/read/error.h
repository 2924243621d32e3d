/* Why a text could not be read. */
#pragma once

#include <stdbool.h>

enum read_fault {
    READ_INVALID,
    READ_TOO_LARGE,
    READ_NO_MEMORY
};

/* What one step of a longer reading came to. */
enum read_progress {
    READ_MORE,
    READ_DONE,
    READ_FAILED
};

static inline enum read_progress read_done_if(bool succeeded)
{
    return succeeded ? READ_DONE : READ_FAILED;
}

/* A way out that depends on how the text was sent, so each front end has its own words for it. */
enum advice {
    ADVICE_NONE,
    ADVICE_GIVE_N,      /* the text does not show the size */
    ADVICE_CHECK_N,     /* a board disagrees with the given n */
    ADVICE_BASE_1,      /* the board would fit if it counted from 1 */
    ADVICE_KEEP_BREAKS, /* the text looks as if curl -d had taken its line breaks */
    ADVICE_REGIONS_GIVE_N,
    ADVICE_EXPECT_ONE,
    ADVICE_AT_FILE,
    ADVICE_BOARD_FLAG
};

struct read_error {
    enum read_fault fault;
    enum advice advice;
    /* Full sentences for the end user: valid UTF-8 without control characters. */
    char detail[320];
};

/* Both fill in the error and return false. Quote a user's text only through text_excerpt(). */
__attribute__((format(printf, 3, 4))) bool
read_fail(struct read_error *error, enum read_fault fault, const char *format, ...);
bool read_no_memory(struct read_error *error);
