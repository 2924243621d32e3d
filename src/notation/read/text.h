/* Users' bytes as UTF-8 text. Nothing here needs a terminator, and NUL bytes may occur. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The length of the byte-order mark that the text starts with, or 0. */
size_t text_mark_length(const char *text, size_t length);

/* Reads the character at `at`, before `end`, and returns its length: 0 if it is not UTF-8. */
size_t text_get(const char *at, const char *end, uint32_t *character);

/* Writes a character as UTF-8 and returns its length, at most 4. */
size_t text_put(char *out, uint32_t character);

/* Reads a \u escape, or the two of a surrogate pair, and returns its length: 0 if it is none. */
size_t text_get_escape(const char *at, const char *end, uint32_t *character);

/* The character that two UTF-16 units stand for, or 0 if they are no surrogate pair. */
uint32_t text_join_surrogates(uint32_t high, uint32_t low);

static inline bool text_is_surrogate(uint32_t unit)
{
    return unit >= 0xd800 && unit <= 0xdfff;
}

/*
 * Whether the byte at `at`, if there is one before `end`, is in the set. A literal set compiles to
 * a few comparisons.
 */
__attribute__((always_inline)) static inline bool text_is_among(const char *at, const char *end,
                                                                const char *set)
{
    bool is_among = false;
    for (size_t i = 0; at < end && i < strlen(set); i++) {
        is_among |= set[i] == *at;
    }
    return is_among;
}

/* Steps over the bytes that are. */
__attribute__((always_inline)) static inline const char *text_skip(const char *at, const char *end,
                                                                   const char *set)
{
    while (text_is_among(at, end, set)) {
        at++;
    }
    return at;
}

/* The line, from 1, that `at` lies on. It counts from the start, so it is for messages only. */
size_t text_line(const char *text, const char *at);

/*
 * Makes a user's text safe to quote in a message: `out` gets valid UTF-8 without control
 * characters, cut with an ellipsis to `size` bytes, its NUL included. `size` is at least 4.
 */
void text_excerpt(char *out, size_t size, const char *text, size_t length);

/* A short excerpt by value, to use as an argument: text_quote(at, length).text. */
struct quote {
    char text[32];
};
struct quote text_quote(const char *text, size_t length);
