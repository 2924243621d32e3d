/*
 * A strict JSON scanner (RFC 8259) that builds no tree, so a long list costs no memory. It also
 * refuses \u0000, half a surrogate pair, and nesting deeper than JSON_MAX_DEPTH.
 *
 * A value is the slice of its raw text, quotes included. Its first byte tells its type.
 */
#pragma once

#include "notation/read/error.h"
#include "notation/slice.h"

#include <stdint.h>

#define JSON_MAX_DEPTH 32

/* Returning false stops the scan, which then fails and leaves the error to the visitor. */
typedef bool json_member_visitor(struct slice name, struct slice value, void *context);

enum json_state {
    JSON_BEFORE_VALUE,
    JSON_IN_NAME,
    JSON_IN_STRING,
    JSON_AFTER_VALUE
};

struct json_scanner {
    const char *at;
    const char *end;
    uint32_t line;
    enum json_state state;
    unsigned depth;
    uint64_t objects;     /* bit d is set if the container at depth d is an object */
    const char *expected; /* after a fault */

    /* The member of the outermost object that is being scanned. */
    struct slice name;
    const char *member;
    uint32_t member_line;
};

/* The scanner does not check that strings are UTF-8. */
struct json_scanner json_scanner_start(struct slice text);

/* Scans for about a millisecond. Members are visited as they end, so a fault may follow. */
enum read_progress json_scanner_step(struct json_scanner *scanner, json_member_visitor *visit,
                                     void *context, struct read_error *error);

/* Scans a whole object in UTF-8, after a byte-order mark if there is one. `visit` may be NULL. */
bool json_members(const char *text, size_t length, json_member_visitor *visit, void *context,
                  struct read_error *error);

/* Whether the raw text is exactly this, as in json_is(value, "null"). */
bool json_is(struct slice slice, const char *raw);

/* Writes the text with its escapes decoded, which is no longer. A bad escape becomes a NUL. */
size_t json_unescape(struct slice text, char *out);

/* Decodes a string and ends it with a NUL. The caller frees it; NULL when memory runs out. */
char *json_string(struct slice string, size_t *length);
