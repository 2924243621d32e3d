#include "notation/read/tokens/glyph.h"

#include "notation/read/text.h"

#include <string.h>
#include <utf8proc.h>

#define ESCAPE '\x1b'
#define LONGEST_TERMINAL_CODE 64

#define L GLYPH_LETTER
#define D GLYPH_DIGIT
/* What is not listed is a sign, or a control character. */
const uint8_t glyph_ascii_kinds[128] = {
    // clang-format off
    ['0'] = D, D, D, D, D, D, D, D, D, D,
    ['A'] = L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L,
    ['a'] = L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L,
    [' '] = GLYPH_SPACE, ['\t'] = GLYPH_TAB, ['<'] = GLYPH_QUOTE, ['>'] = GLYPH_QUOTE,
    ['"'] = GLYPH_QUOTE, ['\''] = GLYPH_QUOTE, ['`'] = GLYPH_QUOTE,
    [','] = GLYPH_COMMA, [';'] = GLYPH_SEMICOLON, [':'] = GLYPH_COLON, ['='] = GLYPH_COLON,
    ['|'] = GLYPH_BAR, ['/'] = GLYPH_SLASH,
    ['\n'] = GLYPH_NEWLINE, ['\r'] = GLYPH_NEWLINE,
    ['\f'] = GLYPH_SPACE, ['\v'] = GLYPH_SPACE, ['\x1a'] = GLYPH_SPACE,
    ['('] = GLYPH_OPEN, ['['] = GLYPH_OPEN, ['{'] = GLYPH_OPEN,
    [')'] = GLYPH_CLOSE, [']'] = GLYPH_CLOSE, ['}'] = GLYPH_CLOSE,
    ['\\'] = GLYPH_DEPENDS, ['-'] = GLYPH_DEPENDS,
    // clang-format on
};
#undef L
#undef D

static enum glyph_kind kind_beyond_ascii(uint32_t c)
{
    switch (c) {
        // clang-format off
    case U'│': case U'┃': case U'║': case U'┆': case U'┊': case U'¦': case U'｜':
        return GLYPH_BAR;
    case U'，': case U'、':
        return GLYPH_COMMA;
    case U'：': case U'→': case U'⇒':
        return GLYPH_COLON;
    case U'°':
        return GLYPH_LETTER;
        // clang-format on
    default:
        break;
    }
    const char *category = utf8proc_category_string((int32_t)c);
    return category[0] == 'L'                                   ? GLYPH_LETTER
           : category[0] == 'Z'                                 ? GLYPH_SPACE
           : category[0] == 'M' || !strcmp(category, "Cf")      ? GLYPH_INVISIBLE
           : !strcmp(category, "Pi") || !strcmp(category, "Pf") ? GLYPH_QUOTE
                                                                : GLYPH_SIGN;
}

static struct glyph glyph_of(uint32_t c, size_t length)
{
    if (c >= 128) {
        return (struct glyph){c, kind_beyond_ascii(c), length, utf8proc_charwidth((int32_t)c)};
    }
    enum glyph_kind kind = c < ' ' && !glyph_ascii_kinds[c] ? GLYPH_CONTROL : glyph_ascii_kinds[c];
    return (struct glyph){c, kind == GLYPH_DEPENDS ? GLYPH_SIGN : kind, length, 1};
}

static struct glyph glyph_as(enum glyph_kind kind, const char *at, size_t length)
{
    return (struct glyph){(uint8_t)*at, kind, length, kind == GLYPH_INVISIBLE ? 0 : length};
}

static bool starts_with(const char *at, const char *end, const char *prefix)
{
    return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

/* Strings are often pasted as source code or JSON shows them. */
static struct glyph escaped_glyph(const char *at, const char *end)
{
    static const char names[] = "nrt\"'/";
    static const char characters[] = "\n\r\t\"'/";
    uint32_t character;
    size_t length = text_get_escape(at, end, &character);
    if (length > 0) {
        return glyph_of(character, length);
    }
    if (starts_with(at, end, "\\r\\n")) {
        return glyph_of('\n', 4);
    }
    const char *name = end - at >= 2 && at[1] ? strchr(names, at[1]) : NULL;
    return name ? glyph_of(characters[name - names], 2) : glyph_as(GLYPH_SLASH, at, 1);
}

/* ESC [ parameters letter, or ESC ( letter. */
static struct glyph terminal_code(const char *at, const char *end)
{
    const char *p = at + 1;
    if (p == end || (*p != '[' && *p != '(')) {
        return glyph_of(ESCAPE, 1);
    }
    do {
        p++;
    } while (p < end && p - at < LONGEST_TERMINAL_CODE && *p >= ' ' && *p < '@');
    bool whole = p < end && *p >= '@' && *p <= '~';
    return whole ? glyph_as(GLYPH_INVISIBLE, at, p + 1 - at) : glyph_of(ESCAPE, 1);
}

struct glyph glyph_decode(const char *at, const char *end)
{
    if (at == end) {
        return glyph_of('\n', 0);
    }
    switch (*at) {
    case '\\':
        return escaped_glyph(at, end);
    case ESCAPE:
        return terminal_code(at, end);
    case '\r':
        return glyph_of('\n', starts_with(at, end, "\r\n") ? 2 : 1);
    case '-':
        return starts_with(at, end, "->") ? glyph_as(GLYPH_COLON, at, 2) : glyph_of('-', 1);
    default:
        break;
    }
    uint32_t character = (uint8_t)*at;
    size_t length = character < 128 ? 1 : text_get(at, end, &character);
    return glyph_of(character, length);
}

enum symbol_class symbol_class(uint32_t character)
{
    switch (character) {
        // clang-format off
    case 'Q': case 'q': case U'♛': case U'♕': case U'👑': case U'👸': case U'Ｑ':
        return SYMBOL_QUEEN;
    case '1': case 'X': case 'x': case '*': case '#': case '@': case U'■': case U'█': case U'●':
    case U'⚫': case U'🔴': case U'🟥': case U'★': case U'×': case U'✗': case U'✘': case U'❌':
        return SYMBOL_STAND_IN;
    case 'O': case 'o':
        return SYMBOL_RING;
    case ' ': case '0': case '.': case '_': case '-': case '~': case U'·': case U'•': case U'∙':
    case U'⋅': case U'・': case U'．': case U'□': case U'⬜': case U'⬛': case U'▢': case U'☐':
    case U'◻': case U'◼': case U'◽': case U'◾': case U'▫': case U'▪': case U'░': case U'▒':
    case U'▓': case U'🔲': case U'🔳': case U'–': case U'—': case U'−':
        return SYMBOL_EMPTY;
        // clang-format on
    default:
        return SYMBOL_UNKNOWN;
    }
}
