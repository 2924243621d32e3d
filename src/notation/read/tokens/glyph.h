/* What each character means in a printout. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum glyph_kind {
    /* These three make up numbers, words and the marks of a drawing. */
    GLYPH_SIGN, /* any character that has no other meaning */
    GLYPH_LETTER,
    GLYPH_DIGIT,

    GLYPH_INVISIBLE, /* a colour code, a variation selector */
    GLYPH_SPACE,
    GLYPH_TAB,
    GLYPH_QUOTE, /* and < and > */
    GLYPH_COMMA,
    GLYPH_SEMICOLON,
    GLYPH_BAR,
    GLYPH_COLON, /* and = and arrows */
    GLYPH_SLASH,
    GLYPH_NEWLINE,
    GLYPH_OPEN,
    GLYPH_CLOSE,
    GLYPH_CONTROL,
    GLYPH_DEPENDS /* on what follows; only in the table */
};

struct glyph {
    uint32_t character;
    uint8_t kind;
    uint8_t length; /* in bytes */
    uint8_t width;  /* in a terminal's columns */
};

extern const uint8_t glyph_ascii_kinds[128];
struct glyph glyph_decode(const char *at, const char *end);

/*
 * The glyph at `at` in valid UTF-8. CRLF, an arrow, a terminal's colour code and an escape such as
 * \n or \u265b are one glyph each. At `end` it is a newline of no length.
 */
static inline struct glyph glyph_at(const char *at, const char *end)
{
    uint8_t byte = at < end ? (uint8_t)*at : 0;
    if ((byte >= ' ' || byte == '\n') && byte < 128 && glyph_ascii_kinds[byte] != GLYPH_DEPENDS) {
        return (struct glyph){byte, glyph_ascii_kinds[byte], 1, 1};
    }
    return glyph_decode(at, end);
}

/* What custom says of a symbol in a drawing. Its place in the drawing says more. */
enum symbol_class {
    SYMBOL_UNKNOWN,
    SYMBOL_QUEEN,
    SYMBOL_STAND_IN, /* X, *: the queen, in a drawing without a real one */
    SYMBOL_RING,     /* O: more often empty than not */
    SYMBOL_EMPTY
};

enum symbol_class symbol_class(uint32_t character);

/* Every real queen is a Q. */
static inline uint32_t symbol_of(uint32_t character)
{
    return character > 'Q' && symbol_class(character) == SYMBOL_QUEEN ? 'Q' : character;
}

/* Whether borders are drawn with it, as in +---+ or └───┘. */
static inline bool symbol_draws_borders(uint32_t character)
{
    return character == '-' || character == '+' || character == '=' || character == '_' ||
           (character >= U'─' && character <= U'╿');
}
