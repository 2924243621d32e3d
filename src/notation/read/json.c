#include "notation/read/json.h"

#include "notation/read/encoding.h"
#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>

#define STEP_BYTES ((size_t)128 << 10)

/* A scan that fails leaves `at` on the fault and says what belongs there. */
static bool expected(struct json_scanner *scanner, const char *what)
{
    scanner->expected = what;
    return false;
}

static int peek(const struct json_scanner *scanner)
{
    return scanner->at < scanner->end ? (unsigned char)*scanner->at : -1;
}

static bool take(struct json_scanner *scanner, char c)
{
    bool found = peek(scanner) == c;
    scanner->at += found;
    return found;
}

static void skip_space(struct json_scanner *scanner)
{
    for (int c = peek(scanner); c == ' ' || c == '\n' || c == '\r' || c == '\t';
         c = peek(scanner)) {
        scanner->at++;
        scanner->line += c == '\n' || (c == '\r' && peek(scanner) != '\n');
    }
}

static bool take_word(struct json_scanner *scanner, const char *word)
{
    size_t length = strlen(word);
    bool found =
        (size_t)(scanner->end - scanner->at) >= length && memcmp(scanner->at, word, length) == 0;
    scanner->at += found ? length : 0;
    return found;
}

static bool scan_digits(struct json_scanner *scanner)
{
    const char *start = scanner->at;
    while (peek(scanner) >= '0' && peek(scanner) <= '9') {
        scanner->at++;
    }
    return scanner->at > start || expected(scanner, "a digit");
}

static bool scan_number(struct json_scanner *scanner)
{
    take(scanner, '-');
    if (!take(scanner, '0') && !scan_digits(scanner)) {
        return false;
    }
    if (take(scanner, '.') && !scan_digits(scanner)) {
        return false;
    }
    if (!take(scanner, 'e') && !take(scanner, 'E')) {
        return true;
    }
    if (!take(scanner, '+')) {
        take(scanner, '-');
    }
    return scan_digits(scanner);
}

/* The character that the escape after a backslash stands for; 0 if it is none. */
static uint32_t take_escape(struct json_scanner *scanner)
{
    static const char names[] = "\"\\/bfnrt";
    static const char characters[] = "\"\\/\b\f\n\r\t";
    for (size_t i = 0; names[i]; i++) {
        if (take(scanner, names[i])) {
            return (uint32_t)characters[i];
        }
    }
    uint32_t character;
    size_t length = text_get_escape(scanner->at - 1, scanner->end, &character);
    scanner->at += length - (length > 0);
    return character;
}

static bool in_object(const struct json_scanner *scanner)
{
    return scanner->objects >> scanner->depth & 1;
}

static bool end_value(struct json_scanner *scanner)
{
    scanner->state = JSON_AFTER_VALUE;
    return true;
}

/* Goes on through a string, but not past `limit`. */
static bool scan_string(struct json_scanner *scanner, const char *limit)
{
    while (!take(scanner, '"')) {
        if (peek(scanner) < ' ') {
            return expected(scanner, "a closing quote (write a line break in a string as \\n)");
        }
        const char *start = scanner->at++;
        if (*start == '\\' && take_escape(scanner) == 0) {
            scanner->at = start;
            return expected(scanner, "the escape of a whole character other than \\u0000");
        }
        if (scanner->at >= limit) {
            return true;
        }
    }
    if (scanner->state == JSON_IN_STRING) {
        return end_value(scanner);
    }
    if (scanner->depth == 1) {
        scanner->name.length = scanner->at - scanner->name.at;
    }
    scanner->state = JSON_BEFORE_VALUE;
    skip_space(scanner);
    return take(scanner, ':') || expected(scanner, "a colon");
}

static bool begin_item(struct json_scanner *scanner)
{
    scanner->state = in_object(scanner) ? JSON_IN_NAME : JSON_BEFORE_VALUE;
    skip_space(scanner);
    if (scanner->depth == 1) {
        scanner->name.at = scanner->at;
    }
    return !in_object(scanner) || take(scanner, '"') ||
           expected(scanner, "a name in double quotes");
}

static bool open_container(struct json_scanner *scanner, bool is_object)
{
    if (scanner->depth == JSON_MAX_DEPTH) {
        return expected(scanner, "less deep nesting");
    }
    scanner->at++;
    skip_space(scanner);
    if (take(scanner, is_object ? '}' : ']')) {
        return end_value(scanner);
    }
    uint64_t bit = (uint64_t)1 << ++scanner->depth;
    scanner->objects = is_object ? scanner->objects | bit : scanner->objects & ~bit;
    return begin_item(scanner);
}

static bool scan_value(struct json_scanner *scanner)
{
    skip_space(scanner);
    if (scanner->depth == 1) {
        scanner->member = scanner->at;
        scanner->member_line = scanner->line;
    }
    int c = peek(scanner);
    if (c == '[' || c == '{') {
        return open_container(scanner, c == '{');
    }
    if (take(scanner, '"')) {
        scanner->state = JSON_IN_STRING;
        return true;
    }
    end_value(scanner);
    if (c == '-' || (c >= '0' && c <= '9')) {
        return scan_number(scanner);
    }
    return take_word(scanner, "null") || take_word(scanner, "true") ||
           take_word(scanner, "false") || expected(scanner, "a value");
}

static bool scan_after_item(struct json_scanner *scanner)
{
    skip_space(scanner);
    if (take(scanner, ',')) {
        return begin_item(scanner);
    }
    if (!take(scanner, in_object(scanner) ? '}' : ']')) {
        return expected(scanner, in_object(scanner) ? "a comma or }" : "a comma or ]");
    }
    scanner->depth--;
    return true;
}

/* Scans on until the outermost value ends, or until `limit`. */
static enum read_progress scan(struct json_scanner *scanner, const char *limit,
                               json_member_visitor *visit, void *context)
{
    for (bool valid = true; valid;) {
        if (scanner->state == JSON_AFTER_VALUE && scanner->depth == 0) {
            return READ_DONE;
        }
        if (scanner->at >= limit && limit < scanner->end) {
            return READ_MORE;
        }
        if (scanner->state == JSON_AFTER_VALUE) {
            struct slice value = {scanner->member, scanner->at - scanner->member};
            bool is_member = visit && scanner->depth == 1 && in_object(scanner);
            valid =
                (!is_member || visit(scanner->name, value, context)) && scan_after_item(scanner);
        } else {
            valid = scanner->state == JSON_BEFORE_VALUE ? scan_value(scanner)
                                                        : scan_string(scanner, limit);
        }
    }
    return READ_FAILED;
}

struct json_scanner json_scanner_start(struct slice text)
{
    return (struct json_scanner){
        .at = text.at, .end = text.at + text.length, .line = 1, .member = text.at};
}

enum read_progress json_scanner_step(struct json_scanner *scanner, json_member_visitor *visit,
                                     void *context, struct read_error *error)
{
    size_t left = scanner->end - scanner->at;
    enum read_progress progress =
        scan(scanner, scanner->at + (left < STEP_BYTES ? left : STEP_BYTES), visit, context);
    if (progress == READ_DONE) {
        skip_space(scanner);
        scanner->expected =
            scanner->at < scanner->end ? "nothing after the end of the value" : NULL;
    }
    if (!scanner->expected) {
        return progress;
    }
    if (scanner->at == scanner->end) {
        read_fail(error, READ_INVALID, "The JSON ends too soon, on line %u: expected %s.",
                  scanner->line, scanner->expected);
    } else {
        read_fail(error, READ_INVALID, "The JSON is broken on line %u at '%s': expected %s.",
                  scanner->line, text_quote(scanner->at, scanner->end - scanner->at).text,
                  scanner->expected);
    }
    return READ_FAILED;
}

bool json_members(const char *text, size_t length, json_member_visitor *visit, void *context,
                  struct read_error *error)
{
    struct json_scanner scanner = json_scanner_start((struct slice){length ? text : "", length});
    scanner.at += text_mark_length(text, length);
    skip_space(&scanner);
    if (peek(&scanner) != '{') {
        return read_fail(error, READ_INVALID, "The text is no JSON object.");
    }
    enum read_progress progress = text_check(text, length, error) ? READ_MORE : READ_FAILED;
    while (progress == READ_MORE) {
        progress = json_scanner_step(&scanner, visit, context, error);
    }
    return progress == READ_DONE;
}

bool json_is(struct slice slice, const char *raw)
{
    return slice.length == strlen(raw) && memcmp(slice.at, raw, slice.length) == 0;
}

size_t json_unescape(struct slice text, char *out)
{
    struct json_scanner scanner = json_scanner_start(text);
    size_t written = 0;
    while (scanner.at < scanner.end) {
        if (take(&scanner, '\\')) {
            written += text_put(out + written, take_escape(&scanner));
        } else {
            out[written++] = *scanner.at++;
        }
    }
    return written;
}

char *json_string(struct slice string, size_t *length)
{
    /* The quotes leave room for the NUL. */
    char *decoded = malloc(string.length);
    if (decoded) {
        *length = json_unescape((struct slice){string.at + 1, string.length - 2}, decoded);
        decoded[*length] = '\0';
    }
    return decoded;
}
