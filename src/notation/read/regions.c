/*
 * The text is cut into rows and labels in each of a few ways, and the first way that gives a
 * square is taken. If none does, the error describes the one that came closest.
 */
#include "notation/read/regions.h"

#include "notation/read/text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#define MAX_N PUZZLE_MAX_VARIANT_N
#define SEPARATORS " \t\r\n/,;|[](){}\"'`"
#define FIELD_SEPARATORS "\t\r\n/,;|[]\""
#define EMOJI_STYLE 0xfe0f
#define EMOJI_JOINER 0x200d

/* What may end a row. The quotes serve a list with a string for each row. */
static const char *const row_endings[] = {"\r\n/", "])}", "\"'", ";", "|", ",", " \t"};

struct label_cut {
    const char *row_ends;
    enum label_form form;
};

struct label_scanner {
    struct label_cut cut;
    const char *at;
    const char *end;
    uint32_t quote; /* the mark that opened the present string, or 0 */
};

struct region_label {
    char text[REGION_LABEL_SIZE];
    size_t length; /* of the whole label, even if `text` could not hold it */
    const char *start;
    bool starts_row;
};

struct label_row {
    size_t number;
    size_t length;
    struct slice text;
};

struct label_shape {
    struct label_cut cut;
    size_t rows;
    size_t labels;
    struct label_row shortest;
    struct label_row longest;
};

/* Returns the length of the next character or escape. Every kind of space counts as a plain one. */
static size_t peek(const struct label_scanner *scanner, uint32_t *character)
{
    const char *at = scanner->at;
    *character = (uint8_t)*at;
    if (*character < 0x80 && *at != '\\') {
        return 1;
    }
    if (scanner->quote == '"' && *at == '\\' && text_is_among(at + 1, scanner->end, "\"\\/nrt")) {
        *character = at[1] == 'n' || at[1] == 'r' ? '\n' : at[1] == 't' ? '\t' : at[1];
        return 2;
    }
    size_t length = text_get_escape(at, scanner->end, character);
    if (length == 0) {
        length = text_get(at, scanner->end, character);
    }
    *character = *utf8proc_category_string((int32_t)*character) == 'Z' ? ' ' : *character;
    return length;
}

/* These only say how to show other characters, and those of direction would garble a terminal. */
static bool is_invisible(uint32_t character)
{
    return character == EMOJI_STYLE ||
           (character > 0x7f && character != EMOJI_JOINER &&
            utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_CF);
}

static bool is_one_of(uint32_t character, const char *marks)
{
    return character > 0 && character < 0x80 && !isalnum((int)character) &&
           strchr(marks, (int)character);
}

static bool separates(const struct label_scanner *scanner, const struct region_label *label,
                      uint32_t character)
{
    if (scanner->cut.form == LABELS_FIELDS) {
        return scanner->quote ? character == '"'
                              : is_one_of(character, FIELD_SEPARATORS) ||
                                    (character == ' ' && label->length == 0);
    }
    /* A quoted word may hold spaces, as in 'light blue'. */
    bool in_word = scanner->cut.form == LABELS_WORDS && scanner->quote && character == ' ' &&
                   !is_one_of(scanner->quote, scanner->cut.row_ends);
    return !in_word && is_one_of(character, SEPARATORS);
}

static void append(struct region_label *label, uint32_t character)
{
    char bytes[4];
    size_t length = is_invisible(character) ? 0 : text_put(bytes, character);
    if (label->length + length < sizeof(label->text)) {
        memcpy(label->text + label->length, bytes, length);
    }
    label->length += length;
}

static bool next_label(struct label_scanner *scanner, struct region_label *label)
{
    *label = (struct region_label){0};
    uint32_t previous = 0;
    int32_t state = 0;
    while (scanner->at < scanner->end) {
        uint32_t character;
        size_t length = peek(scanner, &character);
        bool is_escaped_quote = character == '"' && length > 1;
        bool separator = !is_escaped_quote && separates(scanner, label, character);
        bool goes_on =
            scanner->cut.form != LABELS_CHARACTERS ||
            (character > 0x7f && label->length > 0 &&
             !utf8proc_grapheme_break_stateful((int32_t)previous, (int32_t)character, &state));
        if (label->length > 0 && (separator || !goes_on)) {
            break;
        }
        if (!separator) {
            label->start = label->start ? label->start : scanner->at;
            append(label, character);
        } else if (is_one_of(character, "\"'")) {
            scanner->quote = scanner->quote ? 0 : character;
        }
        label->starts_row |= separator && is_one_of(character, scanner->cut.row_ends);
        previous = character;
        scanner->at += length;
    }
    while (label->length > 1 && label->length < sizeof(label->text) &&
           label->text[label->length - 1] == ' ') {
        label->text[--label->length] = '\0';
    }
    return label->length > 0;
}

static struct label_scanner scan(struct slice text, struct label_cut cut)
{
    return (struct label_scanner){.cut = cut, .at = text.at, .end = text.at + text.length};
}

static void add_row(struct label_shape *shape, struct label_row row)
{
    if (shape->rows == 0 || row.length < shape->shortest.length) {
        shape->shortest = row;
    }
    if (row.length > shape->longest.length) {
        shape->longest = row;
    }
    shape->rows++;
    shape->labels += row.length;
}

static struct label_shape measure(struct slice text, struct label_cut cut)
{
    struct label_shape shape = {.cut = cut};
    struct label_scanner scanner = scan(text, cut);
    struct label_row row = {0};
    for (struct region_label label; next_label(&scanner, &label); row.length++) {
        if (row.length > 0 && label.starts_row) {
            add_row(&shape, row);
            row = (struct label_row){.number = shape.rows};
        }
        row.text.at = row.length > 0 ? row.text.at : label.start;
        row.text.length = (size_t)(scanner.at - row.text.at);
    }
    if (row.length > 0) {
        add_row(&shape, row);
    }
    return shape;
}

static bool is_square(const struct label_shape *shape)
{
    return shape->shortest.length == shape->rows && shape->longest.length == shape->rows;
}

/* 1 if there are as many labels as a square of these rows has, and otherwise less. */
static double squareness(const struct label_shape *shape)
{
    double square = (double)shape->rows * (double)shape->rows;
    double labels = (double)shape->labels;
    return labels < square ? labels / square : square / labels;
}

static bool check_label(const struct region_label *label, struct read_error *error)
{
    if (label->length >= sizeof(label->text)) {
        return read_fail(error, READ_INVALID, "A region's label is longer than %d bytes: \"%s\".",
                         REGION_LABEL_SIZE - 1, text_quote(label->text, strlen(label->text)).text);
    }
    const char *end = label->text + label->length;
    uint32_t character;
    for (const char *at = label->text; at < end;) {
        at += text_get(at, end, &character);
        if (character < ' ' || (character >= 0x7f && character < 0xa0)) {
            return read_fail(error, READ_INVALID, "The regions hold the control character U+%04X.",
                             character);
        }
    }
    return true;
}

/* A mistyped label is most likely the one with the fewest cells. */
static bool refuse_extra_labels(const uint16_t *cells, char (*names)[REGION_LABEL_SIZE], size_t n,
                                size_t count, struct read_error *error)
{
    size_t sizes[MAX_N * MAX_N] = {0};
    for (size_t cell = 0; cell < n * n; cell++) {
        sizes[cells[cell]]++;
    }
    size_t rarest = cells[0];
    struct cell at = {0, 0};
    for (uint32_t row = 0; row < n; row++) {
        for (uint32_t col = 0; col < n; col++) {
            if (sizes[cells[row * n + col]] < sizes[rarest]) {
                rarest = cells[row * n + col];
                at = (struct cell){row, col};
            }
        }
    }
    const char *name = names[rarest];
    return read_fail(error, READ_INVALID,
                     "A board of %zu rows needs %zu regions, but %zu were found. The rarest label "
                     "is '%s', at row %u, column %u.",
                     n, n, count, text_quote(name, strlen(name)).text, at.row, at.col);
}

static bool number_regions(struct slice text, struct label_cut cut, size_t n,
                           struct region_grid *grid, struct read_error *error)
{
    if (n > MAX_N) {
        return read_fail(error, READ_TOO_LARGE, "The regions have %zu rows; the most is %d.", n,
                         MAX_N);
    }
    *grid = (struct region_grid){.n = (uint32_t)n};
    char names[MAX_N * MAX_N][REGION_LABEL_SIZE];
    uint16_t cells[MAX_N * MAX_N] = {0};
    size_t count = 0;
    struct label_scanner scanner = scan(text, cut);
    struct region_label label;
    for (size_t cell = 0; next_label(&scanner, &label); cell++) {
        if (!check_label(&label, error)) {
            return false;
        }
        memcpy(names[count], label.text, sizeof(label.text));
        size_t region = 0;
        while (strcmp(names[region], label.text) != 0) {
            region++;
        }
        count += region == count;
        cells[cell] = (uint16_t)region;
        grid->regions[cell] = (uint8_t)region;
    }
    if (count > n) {
        return refuse_extra_labels(cells, names, n, count, error);
    }
    if (count < n) {
        return read_fail(error, READ_INVALID,
                         "A board of %zu rows needs %zu regions, but %zu %s found.", n, n, count,
                         count == 1 ? "was" : "were");
    }
    memcpy(grid->labels.of, names, n * REGION_LABEL_SIZE);
    return true;
}

/* All n * n labels in one run or one flat list, with nothing to tell where rows end. */
static bool read_unbroken(struct slice text, struct region_grid *grid)
{
    struct label_shape shape = measure(text, (struct label_cut){"", LABELS_WORDS});
    if (shape.labels == 1) {
        shape = measure(text, (struct label_cut){"", LABELS_CHARACTERS});
    } else if (measure(text, (struct label_cut){"/;|])}", LABELS_WORDS}).rows > 1 ||
               (!memchr(text.at, '[', text.length) &&
                measure(text, (struct label_cut){"\r\n", LABELS_WORDS}).rows > 1)) {
        return false;
    }
    struct read_error ignored;
    for (size_t n = 4; n <= MAX_N; n++) {
        if (n * n == shape.labels) {
            return number_regions(text, shape.cut, n, grid, &ignored);
        }
    }
    return false;
}

static bool refuse_shape(const struct label_shape *shape, struct read_error *error)
{
    if (shape->rows == 1) {
        return read_fail(error, READ_INVALID,
                         "The regions have only one row. Put rows on lines or between slashes, as "
                         "in AABB/AABB/CCDD/CCDD.");
    }
    if (shape->shortest.length == shape->longest.length) {
        return read_fail(error, READ_INVALID,
                         "The regions have %zu rows of %zu labels, but a board is square.%s",
                         shape->rows, shape->longest.length,
                         shape->rows % shape->longest.length && shape->rows <= MAX_N
                             ? ""
                             : " If they are several levels, give one at a time.");
    }
    /* The odd row is the one further from the mean. */
    bool is_short =
        (shape->shortest.length + shape->longest.length) * shape->rows <= 2 * shape->labels;
    struct label_row odd = is_short ? shape->shortest : shape->longest;
    return read_fail(
        error, READ_INVALID,
        "Row %zu of the regions (counting from 0), '%s', has %zu label%s, but another has %zu.",
        odd.number, text_quote(odd.text.at, odd.text.length).text, odd.length,
        odd.length == 1 ? "" : "s", (is_short ? shape->longest : shape->shortest).length);
}

size_t regions_count_labels(struct slice line, enum label_form form)
{
    return measure(line, (struct label_cut){"", form}).labels;
}

bool regions_read_grid(struct slice text, struct region_grid *grid, struct read_error *error)
{
    struct label_shape closest =
        measure(text, (struct label_cut){row_endings[0], LABELS_CHARACTERS});
    if (closest.labels == 0) {
        return read_fail(error, READ_INVALID, "The regions are empty.");
    }
    for (size_t i = 0; i < LABEL_FORMS * sizeof(row_endings) / sizeof(row_endings[0]); i++) {
        struct label_shape shape =
            measure(text, (struct label_cut){row_endings[i / LABEL_FORMS], i % LABEL_FORMS});
        /* One word is more likely a grid without its row ends than a board of one cell. */
        if (shape.labels <= 1 && closest.labels > 1) {
            continue;
        }
        if (is_square(&shape)) {
            return number_regions(text, shape.cut, shape.rows, grid, error);
        }
        if (squareness(&shape) > squareness(&closest)) {
            closest = shape;
        }
    }
    return read_unbroken(text, grid) || refuse_shape(&closest, error);
}
