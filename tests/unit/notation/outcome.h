/* What reading a text came to, in a form that a test can compare with one string. */
#pragma once

#include "notation/read/reader.h"

#define OUTCOME_MAX_N 1000

struct outcome {
    bool read;
    uint32_t n;
    const char *read_as;
    size_t boards;
    size_t skipped_lines;
    size_t objections;
    struct read_error error;
    /*
     * "1 3 0 2, 2 0 3 1", with - for an empty row, 0+2 for a row of two, and its sentence for a
     * malformed board. Then come the objections, as in "; stray 3" with the line, and the totals
     * that are not the number of boards, as in "; says 3". Or else it is the error.
     */
    char text[8192];
};

/* The reader gets a copy of the text that has no terminator, and `max_n` if the options have none.
 */
struct outcome outcome_with(struct slice text, struct read_options options);

/* `n` is 0 when it is not given. */
static inline struct outcome outcome_of(const char *text, uint32_t n, enum read_goal goal)
{
    return outcome_with(slice_of(text), (struct read_options){n, -1, .goal = goal});
}
