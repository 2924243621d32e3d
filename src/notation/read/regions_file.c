/*
 * Finds the grid in a level's file. It is the first of these that there is: a JSON object's
 * `regions`, the whole text, the one value in JSON or code that is a grid, or the longest run of
 * lines with equally many labels.
 */
#include "notation/read/answer.h"
#include "notation/read/audit.h"
#include "notation/read/encoding.h"
#include "notation/read/number.h"
#include "notation/read/regions.h"
#include "notation/read/text.h"

#include <ctype.h>
#include <string.h>

#define MAX_BYTES (64 << 10)
#define MAX_SEARCHED (16 << 10) /* a search reads its text several times, in one step */
#define SPACES " \t\r\n"
#define SEVERAL_LEVELS "Give one at a time; 'nqueens explain --levels' takes one a line."

/* Smaller grids have no solution, and turn up in other text by chance. */
#define LEAST_N 4

static struct slice between(const char *start, const char *end)
{
    return (struct slice){start, (size_t)(end - start)};
}

static bool read_part(struct slice part, struct region_grid *grid, struct read_error *error)
{
    return regions_read_grid(part, grid, error) &&
           (grid->n >= LEAST_N ||
            read_fail(error, READ_INVALID, "The text has no grid of regions."));
}

static bool refuse_several(struct read_error *error)
{
    return read_fail(error, READ_INVALID, "The text has several levels. " SEVERAL_LEVELS);
}

static bool refuse_length(int most, struct read_error *error)
{
    return read_fail(
        error, READ_TOO_LARGE,
        "The regions take more than %d KiB, so they may be several levels. " SEVERAL_LEVELS,
        most >> 10);
}

/* A number is the size if it follows `n` or `size`, or if the text has only numbers. */
static bool check_size(struct slice text, bool only_numbers, uint32_t n, struct read_error *error)
{
    const char *end = text.at + text.length;
    struct slice previous = {0};
    for (const char *at = text.at; (at = text_skip(at, end, " \t\"':=")) < end;) {
        const char *start = at;
        uint32_t size;
        if (!number_take(&at, end, &size)) {
            for (at++; at < end && isalpha((uint8_t)at[-1]) && isalpha((uint8_t)*at); at++) {
            }
        } else if (size != n &&
                   (only_numbers || slice_is(previous, "n") || slice_is(previous, "size"))) {
            return read_fail(error, READ_INVALID,
                             "The level gives its size as %s, but its grid has %u rows.",
                             text_quote(start, at - start).text, n);
        }
        previous = between(start, at);
    }
    return true;
}

/* The list or list of lists that opens at `start`. It is empty if that is an object, or deeper. */
static struct slice list_at(const char *start, const char *end, bool *has_rows)
{
    int depth = 0;
    for (const char *at = start; at < end && *at != ':' && depth <= 2; at++) {
        depth += text_is_among(at, end, "[{") - text_is_among(at, end, "]}");
        *has_rows |= depth == 2;
        if (depth == 0) {
            return between(start, at + 1);
        }
    }
    return (struct slice){0};
}

/* The next list of lists, or list or string that is given a name. Empty if there is none. */
static struct slice next_value(const char *at, const char *end)
{
    for (bool is_named = false; at < end; at++) {
        const char *quote = is_named && *at == '"' ? memchr(at + 1, '"', end - at - 1) : NULL;
        if (quote) {
            return between(at, quote + 1);
        }
        bool has_rows = false;
        struct slice list =
            *at == '[' || *at == '{' ? list_at(at, end, &has_rows) : between(at, at);
        if (list.length > 0 && (is_named || has_rows)) {
            return list;
        }
        is_named = text_is_among(at, end, ":=") || (is_named && text_is_among(at, end, SPACES));
    }
    return (struct slice){0};
}

/* Counts the values that are grids, up to 2. With none, the longest list gives the error. */
static int read_values(struct slice text, struct region_grid *grid, struct read_error *error)
{
    const char *end = text.at + text.length;
    int found = 0;
    size_t longest = 2 * LEAST_N * LEAST_N;
    for (struct slice value = next_value(text.at, end); value.length > 0 && found < 2;
         value = next_value(value.at + value.length, end)) {
        struct region_grid candidate;
        struct read_error fault;
        if (read_part(value, &candidate, &fault)) {
            *grid = candidate;
            found++;
        } else if (value.length > longest && *value.at != '"') {
            *error = fault;
            longest = value.length;
        }
    }
    return found;
}

/* Takes the next line that has any labels. It is empty if there is none. */
static struct slice next_line(struct slice *rest)
{
    const char *end = rest->at + rest->length;
    while (rest->length > 0) {
        struct slice line = {rest->at, 0};
        while (line.length < rest->length && !text_is_among(line.at + line.length, end, "\r\n")) {
            line.length++;
        }
        *rest = between(text_skip(line.at + line.length, end, "\r\n"), end);
        if (regions_count_labels(line, LABELS_WORDS) > 0) {
            return line;
        }
    }
    return *rest;
}

/* Where no run has LEAST_N lines, it is the longest line, which may hold all the rows. */
static struct slice longest_run(struct slice text)
{
    struct slice longest = between(text.at, text.at);
    size_t most_lines = LEAST_N - 1;
    for (enum label_form form = 0; form < LABEL_FORMS; form++) {
        struct slice run = {0};
        size_t lines = 0;
        size_t width = 0;
        for (struct slice rest = text, line; (line = next_line(&rest)).length > 0;) {
            size_t labels = regions_count_labels(line, form);
            lines = labels == width && labels >= LEAST_N ? lines + 1 : 1;
            run = between(lines > 1 ? run.at : line.at, line.at + line.length);
            width = labels;
            if (lines > most_lines) {
                longest = run;
                most_lines = lines;
            } else if (most_lines < LEAST_N && line.length > longest.length) {
                longest = line;
            }
        }
    }
    return longest;
}

/* Whether the line has so many different bytes that the rows lack, as a title has. */
static bool differs(struct slice line, struct slice rows, int bytes)
{
    bool seen[256] = {[' '] = true};
    for (size_t i = 0; i < line.length && bytes > 0; i++) {
        uint8_t byte = line.at[i];
        bytes -= !seen[byte] && !memchr(rows.at, byte, rows.length);
        seen[byte] = true;
    }
    return bytes == 0;
}

/* As in 8, 8 8 or 8x8. A spreadsheet may put empty cells after it. */
static bool is_size(struct slice line)
{
    const char *end = line.at + line.length;
    const char *at = text_skip(line.at, end, " \t\"");
    uint32_t size = UINT32_MAX;
    for (int i = 0; i < 2 && number_take(&at, end, &size); i++) {
        at = text_skip(at, end, " \t\",;xX");
    }
    return at == end && size < 100;
}

/* What stands before or after the rows may only give the size, or be a title. */
static bool check_lines(struct slice rest, struct slice rows, uint32_t n, struct read_error *error)
{
    struct region_grid other;
    if (read_part(longest_run(rest), &other, error)) {
        return refuse_several(error);
    }
    for (struct slice line; (line = next_line(&rest)).length > 0;) {
        if (!check_size(line, is_size(line), n, error)) {
            return false;
        }
        if (!is_size(line) && !(audit_is_title(line) && differs(line, rows, 1))) {
            return read_fail(error, READ_INVALID,
                             "'%s' is neither a title nor one of the %u rows of the regions.",
                             text_quote(line.at, line.length).text, n);
        }
    }
    return true;
}

/* For where counting labels cannot tell a title from a row. */
static struct slice skip_titles(struct slice text)
{
    for (struct slice rest = text, line; (line = next_line(&rest)).length > 0; text = rest) {
        if (rest.length == 0 || !(is_size(line) || differs(line, rest, 3))) {
            break;
        }
    }
    return text;
}

static bool read_text(struct slice text, struct region_grid *grid, struct read_error *error)
{
    struct read_error fault;
    if (regions_read_grid(text, grid, &fault)) {
        return true;
    }
    if (text.length > MAX_SEARCHED) {
        return refuse_length(MAX_SEARCHED, error);
    }
    /* If all else fails, this is the error. The run would stop short of the row at fault. */
    struct slice rows = longest_run(text);
    bool has_title = rows.at > text.at || !memchr(rows.at, '\n', rows.length);
    if (!has_title || regions_read_grid(skip_titles(text), grid, error)) {
        *error = fault;
    }
    int values = read_values(text, grid, error);
    if (values > 0) {
        return values == 1 ? check_size(text, false, grid->n, error) : refuse_several(error);
    }
    if (read_part(rows, grid, &fault) || read_part(rows = skip_titles(rows), grid, &fault)) {
        return check_lines(between(text.at, rows.at), rows, grid->n, error) &&
               check_lines(between(rows.at + rows.length, text.at + text.length), rows, grid->n,
                           error);
    }
    return false;
}

static bool find_member(struct slice name, struct slice value, void *member)
{
    if (slice_is(name, "regions") && (*value.at == '[' || *value.at == '"')) {
        *(struct slice *)member = value;
    }
    return true;
}

static bool read_level(struct slice text, struct region_grid *grid, struct read_error *error)
{
    struct slice member = {0};
    struct answer answer = {text, .visit = find_member, .context = &member};
    enum read_progress progress;
    do {
        progress = answer_step(&answer, error);
    } while (progress == READ_MORE);
    /* What is no JSON object may be in another language, unless it is cut short. */
    const struct json_scanner *scanner = &answer.scanner;
    bool is_broken = progress == READ_FAILED && scanner->depth > 0 &&
                     (scanner->at == scanner->end || (answer_starts(text) && !answer.json));
    bool read = progress == READ_DONE && member.at ? regions_read_grid(member, grid, error)
                                                   : !is_broken && read_text(text, grid, error);
    answer_finish(&answer);
    return read;
}

bool regions_read(struct slice bytes, struct region_grid *grid, struct read_error *error)
{
    if (bytes.length > MAX_BYTES) {
        return refuse_length(MAX_BYTES, error);
    }
    struct decoder decoder = {.bytes = bytes};
    enum read_progress progress;
    do {
        progress = decoder_step(&decoder, error);
    } while (progress == READ_MORE);
    bool read = progress == READ_DONE && read_level(decoder.text, grid, error);
    decoder_finish(&decoder);
    return read;
}
