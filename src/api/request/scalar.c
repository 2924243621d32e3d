#include "api/request/scalar.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool scalar_whole(struct slice text, uint64_t *number)
{
    char digits[400] = "";
    if (text.length == 0 || text.length >= sizeof(digits)) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        /* A plus sign in a query arrives as a space. */
        digits[i] = (char)(text.at[i] == ' ' ? '+' : text.at[i]);
    }
    char *end;
    errno = 0;
    long double value = strtold(digits, &end);
    *number = value >= 0 && value < 0x1p64L ? (uint64_t)value : UINT64_MAX;
    /* strtold() also takes a minus, hexadecimal and infinity, and makes 0 of a tiny fraction. */
    return end == digits + text.length && isdigit((unsigned char)digits[digits[0] == '+']) &&
           !strpbrk(digits, "xX") && (*number == UINT64_MAX || (value == *number && errno == 0));
}
