/*
 * A program may print its boards in two notations, or list them all and draw one. The second
 * notation must then show the same boards, though all may be turned or mirrored in one way, as they
 * are where it counts rows from the bottom.
 */
#pragma once

#include "notation/read/board.h"

#define ECHO_IMAGES 8

/* Checksums of one notation's boards, in any order. All zeros at first. */
struct echo {
    size_t boards;
    uint32_t line; /* of the first */
    bool has_flaw;
    uint64_t sums[ECHO_IMAGES];
    uint64_t first;
    uint64_t last;
};

/* Only the notation that repeats the other needs the `images`. */
void echo_add(struct echo *echo, const struct board *board, bool images);

bool echo_repeats(const struct echo *echo, const struct echo *original);
