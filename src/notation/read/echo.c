#include "notation/read/echo.h"

static uint64_t mix(uint64_t value)
{
    value = (value + 1) * 0x9e3779b97f4a7c15;
    value = (value ^ value >> 29) * 0xbf58476d1ce4e5b9;
    return value ^ value >> 32;
}

void echo_add(struct echo *echo, const struct printed_board *board)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < board->queens.count; i++) {
        sum += mix((uint64_t)board->queens.at[i].row << 32 | board->queens.at[i].col);
    }
    echo->last = mix(sum);
    echo->all += echo->last;
    if (echo->boards++ == 0) {
        echo->line = board->line;
        echo->first = echo->last;
    }
    echo->has_flaw |= board->flaw.kind != FLAW_NONE;
}

bool echo_repeats(const struct echo *echo, const struct echo *original)
{
    bool repeats =
        echo->all == original->all || echo->all == original->first || echo->all == original->last;
    return echo->boards == 0 || (repeats && (!echo->has_flaw || original->has_flaw));
}
