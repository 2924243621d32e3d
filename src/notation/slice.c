#include "notation/slice.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct slice slice_of(const char *text)
{
    return (struct slice){text, strlen(text)};
}

struct slice slice_trim(struct slice slice)
{
    while (slice.length > 0 && isspace((unsigned char)slice.at[0])) {
        slice = (struct slice){slice.at + 1, slice.length - 1};
    }
    while (slice.length > 0 && isspace((unsigned char)slice.at[slice.length - 1])) {
        slice.length--;
    }
    return slice;
}

bool slices_match(struct slice a, struct slice b)
{
    return a.length == b.length && (a.length == 0 || strncasecmp(a.at, b.at, a.length) == 0);
}

bool slice_is(struct slice slice, const char *word)
{
    return slices_match(slice, slice_of(word));
}

struct slice slice_cut(struct slice *rest, char mark)
{
    const char *found = memchr(rest->at, mark, rest->length);
    struct slice before = {rest->at, found ? (size_t)(found - rest->at) : rest->length};
    size_t taken = before.length + (found != NULL);
    *rest = (struct slice){rest->at + taken, rest->length - taken};
    return before;
}

int slice_keyword(struct slice word, const char *words)
{
    struct slice rest = slice_of(words);
    for (int position = 0; rest.length > 0; position++) {
        if (slices_match(word, slice_cut(&rest, '|'))) {
            return position;
        }
    }
    return -1;
}

struct slice slice_keyword_at(const char *words, int position)
{
    struct slice rest = slice_of(words);
    for (; position > 0; position--) {
        slice_cut(&rest, '|');
    }
    return slice_cut(&rest, '|');
}
