#include "notation/read/echo.h"

static uint64_t mix(uint64_t value)
{
    value = (value + 1) * 0x9e3779b97f4a7c15;
    value = (value ^ value >> 29) * 0xbf58476d1ce4e5b9;
    return value ^ value >> 32;
}

static uint64_t checksum(const struct board *board, unsigned image)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < board->queens.count; i++) {
        struct cell queen = board->queens.at[i];
        uint64_t row = image & 1 ? board->n - 1 - queen.row : queen.row;
        uint64_t col = image & 2 ? board->n - 1 - queen.col : queen.col;
        sum += mix(image & 4 ? col << 32 | row : row << 32 | col);
    }
    return mix(sum);
}

void echo_add(struct echo *echo, const struct board *board, bool images)
{
    echo->last = checksum(board, 0);
    echo->sums[0] += echo->last;
    for (unsigned image = 1; images && image < ECHO_IMAGES; image++) {
        echo->sums[image] += checksum(board, image);
    }
    if (echo->boards++ == 0) {
        echo->line = board->line;
        echo->first = echo->last;
    }
    echo->has_flaw |= board->flaw.kind != FLAW_NONE;
}

bool echo_repeats(const struct echo *echo, const struct echo *original)
{
    bool repeats = false;
    for (unsigned image = 0; image < ECHO_IMAGES; image++) {
        uint64_t sum = echo->sums[image];
        repeats |= sum == original->sums[0] || sum == original->first || sum == original->last;
    }
    return echo->boards == 0 || (repeats && (!echo->has_flaw || original->has_flaw));
}
