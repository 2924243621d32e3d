#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Borrowed bytes, without a terminator. */
struct slice {
    const char *at;
    size_t length;
};

struct slice slice_of(const char *text);
struct slice slice_trim(struct slice slice);

/* Both compare in any letter case. */
bool slices_match(struct slice a, struct slice b);
bool slice_is(struct slice slice, const char *word);

/* Takes the bytes before the first `mark` off `rest`, and the mark too. Without one, all of it. */
struct slice slice_cut(struct slice *rest, char mark);

/* The position of `word` among `words`, as in "json|text|off", or -1. */
int slice_keyword(struct slice word, const char *words);

/* The reverse. */
struct slice slice_keyword_at(const char *words, int position);
