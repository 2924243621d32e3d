/* Checks that a text is what /solve puts in `solutions`: a JSON array of arrays of rows. */
#pragma once

#include <stdbool.h>

/* All zeros at first. */
struct strictness {
    char previous; /* byte, white space aside */
    int depth;
    bool is_in_row;
    const char *fault; /* the first byte that does not belong, or NULL */
};

/* Checks the next bytes of the text. `is_last` says that they end it. */
void strictness_check(struct strictness *strictness, const char *at, const char *end, bool is_last);
