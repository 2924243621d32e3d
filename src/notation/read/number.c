#include "notation/read/number.h"

static uint32_t append_digit(uint32_t value, int digit)
{
    uint64_t longer = (uint64_t)value * 10 + digit;
    return longer < NUMBER_UNFIT ? longer : NUMBER_UNFIT;
}

/* Takes a point with its digits and an exponent, if they follow, and returns the whole value. */
static uint32_t take_fraction(const char **at, const char *end, uint32_t value)
{
    *at += **at == '.';
    const char *digit = *at;
    number_take_digits(at, end);
    const char *last = *at;
    uint32_t exponent = 0;
    if (end - last >= 3 && (*last | 0x20) == 'e' && (last[1] == '+' || last[1] == '-') &&
        digit_at(last + 2, end)) {
        *at += 2;
        exponent = number_take_digits(at, end);
    }
    if (exponent > 9 || (exponent > 0 && last[1] == '-')) {
        return NUMBER_UNFIT;
    }
    for (; exponent > 0; exponent--) {
        value = append_digit(value, digit < last ? *digit++ - '0' : 0);
    }
    return number_take_digits(&digit, last) == 0 ? value : NUMBER_UNFIT;
}

bool number_take(const char **at, const char *end, uint32_t *value)
{
    bool negative = *at < end && **at == '-';
    const char *p = *at + (negative || (*at < end && **at == '+'));
    if (!digit_at(p, end)) {
        return false;
    }
    *value = number_take_digits(&p, end);
    if (p < end && (*p == '.' || (*p | 0x20) == 'e')) {
        *value = take_fraction(&p, end, *value);
    }
    if (negative && *value > 0) {
        *value = *value == 1 ? NUMBER_NONE : NUMBER_UNFIT;
    }
    *at = p;
    return true;
}
