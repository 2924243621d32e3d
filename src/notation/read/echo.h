/*
 * A program may print its boards in two notations, or list them all and draw one. The second
 * notation must then show the same boards.
 */
#pragma once

#include "notation/read/board.h"

/* Checksums of one notation's boards, in any order. All zeros at first. */
struct echo {
    size_t boards;
    uint32_t line; /* of the first */
    bool has_flaw;
    uint64_t all;
    uint64_t first;
    uint64_t last;
};

void echo_add(struct echo *echo, const struct printed_board *board);
bool echo_repeats(const struct echo *echo, const struct echo *original);
