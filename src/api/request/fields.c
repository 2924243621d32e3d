#include "api/request/fields.h"

#include "api/request/after.h"
#include "notation/read/encoding.h"
#include "notation/read/text.h"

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
    if (text.length > parameter->most) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, parameter->name,
                           "%s may have at most %" PRIu64 " bytes, but it has %zu.",
                           parameter->name, parameter->most, text.length);
    }
    if (memchr(text.at, '\0', text.length) ||
        (parameter->type == TYPE_TEXT && !text_check(text.at, text.length, &error))) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, parameter->name,
                           "%s must be UTF-8 text without a NUL, but it is '%s'.", parameter->name,
                           text_quote(text.at, text.length).text);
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
                           ", but it is "
                           "'%s'.",
                           MAX_SHARDS, text_quote(text.at, text.length).text);
    }
    *shard = (struct shard_choice){index, count};
    return true;
}

static bool read_field(struct request *request, enum parameter_id id,
                       const struct arguments *arguments, struct problem *problem)
{
    const struct parameter *parameter = &parameters[id];
    const struct argument *argument = &arguments->of[id];
    struct slice text = argument_text(arguments, id);
    void *field = field_of(request, id);
    uint64_t value = argument->given ? argument->number : default_of(request, id);
    switch (parameter->type) {
    case TYPE_TEXT:
    case TYPE_PATH:
        return !text.at || read_text(parameter, text, field, problem);
    case TYPE_PREFIX:
        return !text.at || after_read(text, request->puzzle.n, field, problem);
    case TYPE_SHARD:
        return !text.at || read_shard(text, field, problem);
    default:
        /* The field starts at 0, and another row of the same name may have set it. */
        if (value != 0 && parameter->field.size > 0 && id != PARAMETER_N) {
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

size_t fields_memory(const struct request *request)
{
    size_t memory = 0;
    for (enum parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        const struct cells *cells = field_of(request, id);
        memory += parameters[id].type == TYPE_CELLS ? cells->capacity * sizeof(*cells->at)
                                                    : bytes_of(request, id).length;
    }
    return memory;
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

void field_print(FILE *out, const struct request *request, enum parameter_id id)
{
    enum parameter_type type = parameters[id].type;
    if (parameter_is_scalar(&parameters[id])) {
        print_scalar(out, &parameters[id], scalar_of(request, id));
    } else if (type == TYPE_CELLS) {
        field_print_cells(out, field_of(request, id));
    } else if (type == TYPE_PREFIX || type == TYPE_REGIONS) {
        print_numbers(out, bytes_of(request, id), request->puzzle.n);
    } else if (type == TYPE_SHARD) {
        fprintf(out, "%" PRIu64 "/%" PRIu64, request->shard.index, request->shard.count);
    } else {
        print_escaped(out, bytes_of(request, id));
    }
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
