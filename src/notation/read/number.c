#include "notation/read/number.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_FRACTION 63

bool number_take(const char **at, const char *end, uint32_t *value)
{
    bool negative = *at < end && **at == '-';
    const char *digits = *at + (negative || (*at < end && **at == '+'));
    if (!digit_at(digits, end)) {
        return false;
    }
    *at = digits;
    *value = number_take_digits(at, end);
    if (*at < end && (**at == '.' || (**at | 0x20) == 'e')) {
        char text[LONGEST_FRACTION + 1] = "";
        char *after;
        memcpy(text, digits, end - digits < LONGEST_FRACTION ? end - digits : LONGEST_FRACTION);
        double real = strtod(text, &after);
        *value = real < NUMBER_UNFIT && real == (uint32_t)real ? (uint32_t)real : NUMBER_UNFIT;
        *at = digits + (after - text);
    }
    if (negative && *value > 0) {
        *value = *value == 1 ? NUMBER_NONE : NUMBER_UNFIT;
    }
    return true;
}
