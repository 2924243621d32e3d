#include "notation/read/strict.h"

#include "notation/read/text.h"

#include <string.h>

/* The bytes that may come next. A list may be empty, but does not end after a comma. */
static const char *followers(const struct strictness *strictness)
{
    bool is_in_board = strictness->depth == 2;
    switch (strictness->previous) {
    case '\0':
        return "[";
    case '[':
        return is_in_board ? "\"]" : "[]";
    case ',':
        return is_in_board ? "\"" : "[";
    default:
        return strictness->is_in_row ? ".Q\"" : strictness->depth > 0 ? ",]" : "";
    }
}

void strictness_check(struct strictness *strictness, const char *at, const char *end, bool is_last)
{
    for (; at < end && !strictness->fault; at++) {
        if (strictness->is_in_row || !text_is_among(at, end, " \t\r\n")) {
            strictness->fault = *at && strchr(followers(strictness), *at) ? NULL : at;
            strictness->depth += (*at == '[') - (*at == ']');
            strictness->is_in_row ^= *at == '"';
            strictness->previous = *at;
        }
    }
    if (is_last && !strictness->fault && *followers(strictness)) {
        strictness->fault = end;
    }
}
