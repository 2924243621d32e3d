/* Numbers as programs print them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Values that are no row or column. */
#define NUMBER_NONE UINT32_MAX        /* -1: a row without a queen */
#define NUMBER_UNFIT (UINT32_MAX - 1) /* negative, fractional or huge */

static inline bool digit_at(const char *at, const char *end)
{
    return at < end && *at >= '0' && *at <= '9';
}

/* Steps over digits. A value past 32 bits is NUMBER_UNFIT. */
static inline uint32_t number_take_digits(const char **at, const char *end)
{
    uint64_t value = 0;
    for (; digit_at(*at, end); ++*at) {
        value = value < NUMBER_UNFIT ? 10 * value + (**at - '0') : value;
    }
    return value < NUMBER_UNFIT ? value : NUMBER_UNFIT;
}

/* Steps over 3, +3, -1, 3. or 3.0e+00, whatever follows. False if no number starts there. */
bool number_take(const char **at, const char *end, uint32_t *value);
