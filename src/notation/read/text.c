#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define REPLACEMENT 0xfffd
#define ELLIPSIS "…"

size_t text_get(const char *at, const char *end, uint32_t *character)
{
    ptrdiff_t length = utf8proc_iterate((const uint8_t *)at, end - at, (int32_t *)character);
    return length > 0 ? (size_t)length : 0;
}

size_t text_put(char *out, uint32_t character)
{
    return (size_t)utf8proc_encode_char((int32_t)character, (uint8_t *)out);
}

static uint32_t escaped_unit(const char *at, const char *end)
{
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u') {
        return 0;
    }
    char digits[5] = {at[2], at[3], at[4], at[5]};
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtoul(digits, NULL, 16) : 0;
}

size_t text_get_escape(const char *at, const char *end, uint32_t *character)
{
    *character = escaped_unit(at, end);
    bool is_pair = text_is_surrogate(*character);
    *character = is_pair ? text_join_surrogates(*character, escaped_unit(at + 6, end)) : *character;
    return *character == 0 ? 0 : is_pair ? 12 : 6;
}

uint32_t text_join_surrogates(uint32_t high, uint32_t low)
{
    if ((high & 0xfc00) != 0xd800 || (low & 0xfc00) != 0xdc00) {
        return 0;
    }
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

size_t text_line(const char *text, const char *at)
{
    size_t line = 1;
    for (const char *p = text; p < at; p++) {
        line += *p == '\r' || (*p == '\n' && (p == text || p[-1] != '\r'));
    }
    return line;
}

size_t text_mark_length(const char *text, size_t length)
{
    return length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

/* Controls, line separators and the marks that reorder text would all disturb a message. */
static uint32_t printable(uint32_t c)
{
    if (c == '\t' || c == '\n' || c == '\r') {
        return ' ';
    }
    bool disturbs = c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
                    (c >= 0x2066 && c <= 0x2069);
    return disturbs ? REPLACEMENT : c;
}

void text_excerpt(char *out, size_t size, const char *text, size_t length)
{
    size_t written = 0;
    size_t cut = 0;
    for (size_t i = 0; i < length;) {
        uint32_t character;
        size_t step = text_get(text + i, text + length, &character);
        char bytes[4];
        size_t count = text_put(bytes, step ? printable(character) : REPLACEMENT);
        if (written + count >= size) {
            memcpy(out + cut, ELLIPSIS, sizeof(ELLIPSIS));
            return;
        }
        memcpy(out + written, bytes, count);
        written += count;
        if (written + sizeof(ELLIPSIS) <= size) {
            cut = written;
        }
        i += step ? step : 1;
    }
    out[written] = '\0';
}

struct quote text_quote(const char *text, size_t length)
{
    struct quote quote;
    text_excerpt(quote.text, sizeof(quote.text), text, length);
    return quote;
}
