#include "api/request/fields.h"

#include "notation/read/encoding.h"
#include "notation/read/reader.h"
#include "notation/read/text.h"
#include "notation/write/text_buffer.h"
#include "solver/masks.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t scalar_of(const struct request *request, enum parameter_id id)
{
    const void *field = field_of(request, id);
    size_t size = parameters[id].field.size;
    return size == sizeof(uint64_t)   ? *(const uint64_t *)field
           : size == sizeof(uint32_t) ? *(const uint32_t *)field
                                      : *(const bool *)field;
}

static void set_scalar(struct request *request, enum parameter_id id, uint64_t value)
{
    void *field = field_of(request, id);
    if (parameters[id].field.size == sizeof(uint64_t)) {
        *(uint64_t *)field = value;
    } else if (parameters[id].field.size == sizeof(uint32_t)) {
        *(uint32_t *)field = (uint32_t)value;
    } else {
        *(bool *)field = value;
    }
}

static uint64_t default_of(const struct request *request, enum parameter_id id)
{
    bool follows_regions = id == PARAMETER_DIAGONALS && request->puzzle.regions;
    return follows_regions ? DIAGONALS_TOUCHING : parameters[id].fallback;
}

static bool read_text(const struct parameter *parameter, struct slice text, char **field,
                      struct problem *problem)
{
    struct read_error error;
    if (text.length > parameter->most || memchr(text.at, '\0', text.length) ||
        (parameter->type == TYPE_TEXT && !text_check(text.at, text.length, &error))) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, parameter->name,
                           "%s must be UTF-8 text of at most %" PRIu64
                           " bytes, without a NUL, but it is '%s'.",
                           parameter->name, parameter->most, text_quote(text.at, text.length).text);
    }
    *field = strndup(text.at, text.length);
    return *field || problem_no_memory(problem);
}

static bool read_shard(struct slice text, struct shard_choice *shard, struct problem *problem)
{
    struct slice rest = text;
    uint64_t index = 0;
    uint64_t count = 0;
    if (!scalar_whole(slice_cut(&rest, '/'), &index) || !scalar_whole(rest, &count) ||
        index >= count || count > MAX_SHARDS) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "shard",
                           "shard must be I/K, with I from 0 to K-1 and K at most %" PRIu64
                           ", but it is '%s'.",
                           MAX_SHARDS, text_quote(text.at, text.length).text);
    }
    *shard = (struct shard_choice){index, count};
    return true;
}

/* It is read in one go, so it must be short. A boxed grid of size 32 takes less. */
#define LONGEST_GRID ((size_t)32 << 10)

/* "0,4", "0 4" or "[0, 4]". */
static bool read_first_rows(struct slice text, uint32_t n, struct prefix *prefix)
{
    if (text.length >= 2 && text.at[0] == '[' && text.at[text.length - 1] == ']') {
        text = (struct slice){text.at + 1, text.length - 2};
    }
    char separator = memchr(text.at, ',', text.length) ? ',' : ' ';
    for (text = slice_trim(text); text.length > 0; text = slice_trim(text)) {
        uint64_t col = 0;
        if (!scalar_whole(slice_trim(slice_cut(&text, separator)), &col) || col >= n ||
            prefix->rows == (int)n) {
            return false;
        }
        prefix->columns[prefix->rows++] = (uint8_t)col;
    }
    return true;
}

/* A board in strings notation, so that the last line of any listing can be passed back. */
static bool read_grid(struct slice text, uint32_t n, struct prefix *prefix, struct problem *problem)
{
    struct printed_board board;
    struct read_error error;
    struct read_options options = {.n = n, .base = 0, .max_n = n};
    if (text.length > LONGEST_GRID || !memchr(text.at, 'Q', text.length)) {
        return false;
    }
    if (!board_read(text.at, text.length, &options, &board, &error)) {
        return problem_from_reader(problem, "after", &error);
    }
    bool whole = board.queens.count == n;
    for (uint32_t row = 0; whole && row < n; row++) {
        whole = board.queens.at[row].row == row;
        prefix->columns[row] = (uint8_t)board.queens.at[row].col;
    }
    prefix->rows = (int)n;
    cells_finish(&board.queens);
    return whole;
}

/* The first rows of a board as columns, or a whole board as a grid. */
static bool read_after(struct slice text, uint32_t n, struct prefix *after, struct problem *problem)
{
    if (n > MASKS_MAX_N) {
        return true; /* a board too large to list is refused for that */
    }
    return read_first_rows(text, n, after) || read_grid(text, n, after, problem) ||
           problem_set(problem, PROBLEM_INVALID_PARAMETER, "after",
                       "after must be up to %u columns from 0 to %u, with commas between them, "
                       "but it is '%s'.",
                       n, n - 1, text_quote(text.at, text.length).text);
}

static bool read_field(struct request *request, enum parameter_id id,
                       const struct arguments *arguments, struct problem *problem)
{
    const struct parameter *parameter = &parameters[id];
    const struct argument *argument = &arguments->of[id];
    uint64_t value = argument->given ? argument->number : default_of(request, id);
    /* The field starts at 0, and another row of the same name may have set it. */
    if (!argument->given && value == 0) {
        return true;
    }
    struct slice text = argument_text(arguments, id);
    void *field = field_of(request, id);
    switch (parameter->type) {
    case TYPE_TEXT:
    case TYPE_PATH:
        return read_text(parameter, text, field, problem);
    case TYPE_PREFIX:
        return read_after(text, request->puzzle.n, field, problem);
    case TYPE_SHARD:
        return read_shard(text, field, problem);
    default:
        if (parameter_is_scalar(parameter) && parameter->field.size > 0 && id != PARAMETER_N) {
            set_scalar(request, id, value);
        }
        return true;
    }
}

bool fields_read(struct request *request, const struct arguments *arguments,
                 struct problem *problem)
{
    bool ok = true;
    for (enum parameter_id id = 0; ok && id < PARAMETER_COUNT; id++) {
        ok = read_field(request, id, arguments, problem);
    }
    return ok;
}

/* The bytes that make up a value. Only a scalar has any when it is not given. */
static struct slice bytes_of(const struct request *request, enum parameter_id id)
{
    const void *field = field_of(request, id);
    const struct cells *cells = field;
    const struct prefix *prefix = field;
    const struct puzzle *puzzle = field;
    switch (parameters[id].type) {
    case TYPE_TEXT:
    case TYPE_PATH:
        return *(char *const *)field ? slice_of(*(char *const *)field) : (struct slice){0};
    case TYPE_CELLS:
        return (struct slice){(const char *)cells->at, cells->count * sizeof(*cells->at)};
    case TYPE_PREFIX:
        return (struct slice){(const char *)prefix->columns, (size_t)prefix->rows};
    case TYPE_REGIONS:
        return (struct slice){(const char *)puzzle->regions,
                              puzzle->regions ? (size_t)puzzle->n * puzzle->n : 0};
    case TYPE_SHARD:
        return (struct slice){field, request->shard.count ? sizeof(request->shard) : 0};
    default:
        return (struct slice){field, parameters[id].field.size};
    }
}

bool field_is_set(const struct request *request, enum parameter_id id)
{
    if (parameter_is_scalar(&parameters[id]) && parameters[id].field.size > 0) {
        return scalar_of(request, id) != default_of(request, id);
    }
    return bytes_of(request, id).length > 0;
}

struct key fields_key(const struct request *request)
{
    struct key parts[PARAMETER_COUNT] = {0};
    for (enum parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        if (field_is_set(request, id)) {
            struct slice bytes = bytes_of(request, id);
            parts[id] = key_of(bytes.at, bytes.length);
        }
    }
    return key_of(parts, sizeof(parts));
}

void field_print_cells(FILE *out, const struct cells *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        fprintf(out, "%s%u:%u", i ? "," : "", cells->at[i].row, cells->at[i].col);
    }
}

static void print_scalar(FILE *out, const struct parameter *parameter, uint64_t value)
{
    if (parameter->type == TYPE_KEYWORD) {
        struct slice word = slice_keyword_at(parameter->form, (int)value);
        fwrite(word.at, 1, word.length, out);
    } else if (parameter->type == TYPE_BOOLEAN) {
        fputs(value ? "true" : "false", out);
    } else {
        fprintf(out, "%" PRIu64, value);
    }
}

/* Numbers with commas between them, and a slash after every `row_length` of them. */
static void print_numbers(FILE *out, struct slice bytes, size_t row_length)
{
    for (size_t i = 0; i < bytes.length; i++) {
        fprintf(out, "%s%d", i == 0 ? "" : i % row_length ? "," : "/", (uint8_t)bytes.at[i]);
    }
}

static void print_escaped(FILE *out, struct slice text)
{
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.at[i];
        fprintf(out, isalnum(byte) || byte == '-' ? "%c" : "%%%02X", byte);
    }
}

/* As it stands in a URL. */
static void print_field(FILE *out, const struct request *request, enum parameter_id id)
{
    enum parameter_type type = parameters[id].type;
    if (parameter_is_scalar(&parameters[id])) {
        print_scalar(out, &parameters[id], scalar_of(request, id));
    } else if (type == TYPE_CELLS) {
        field_print_cells(out, field_of(request, id));
    } else if (type == TYPE_PREFIX || type == TYPE_REGIONS) {
        print_numbers(out, bytes_of(request, id), request->puzzle.n);
    } else {
        print_escaped(out, bytes_of(request, id));
    }
}

char *link_create(const struct request *request)
{
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return NULL;
    }
    fprintf(buffer.out, "%s/%s", request->base_path, request->operation->name);
    char separator = '?';
    for (enum parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        if (request->operation->parameters >> id & 1 && field_is_set(request, id)) {
            fprintf(buffer.out, "%c%s=", separator, parameters[id].name);
            print_field(buffer.out, request, id);
            separator = '&';
        }
    }
    return text_buffer_close(&buffer);
}

void fields_finish(struct request *request)
{
    for (enum parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        enum parameter_type type = parameters[id].type;
        if (type == TYPE_CELLS) {
            cells_finish(field_of(request, id));
        } else if (type == TYPE_TEXT || type == TYPE_PATH) {
            free(*(char **)field_of(request, id));
        }
    }
    puzzle_finish(&request->puzzle);
}
