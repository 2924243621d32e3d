#include "api/request/form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void form_finish(struct form *form)
{
    free(form->decoded);
    *form = (struct form){0};
}

static void skip(struct slice *rest, size_t count)
{
    *rest = (struct slice){rest->at + count, rest->length - count};
}

static int hex_value(char digit)
{
    return isdigit((unsigned char)digit) ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

static char take_unescaped(struct slice *rest)
{
    const char *at = rest->at;
    bool escaped = *at == '%' && rest->length > 2 && isxdigit((unsigned char)at[1]) &&
                   isxdigit((unsigned char)at[2]);
    skip(rest, escaped ? 3 : 1);
    return (char)(escaped ? hex_value(at[1]) << 4 | hex_value(at[2]) : *at == '+' ? ' ' : *at);
}

static struct form_field next_encoded(struct form *form, struct problem *problem)
{
    if (!form->decoded && !(form->decoded = malloc(form->rest.length))) {
        problem_no_memory(problem);
        return (struct form_field){0};
    }
    char mark = 0;
    for (size_t i = 0; i < FORM_STEP_BYTES && form->rest.length > 0 && mark != '&'; i++) {
        mark = *form->rest.at;
        form->decoded[form->length] = take_unescaped(&form->rest);
        form->length += mark != '&';
        form->equals = mark == '=' && !form->equals ? form->length : form->equals;
    }
    struct form_field field = {0};
    if (mark == '&' || form->rest.length == 0) {
        field.name = (struct slice){form->decoded, form->equals ? form->equals - 1 : form->length};
        if (form->equals) {
            field.value = (struct slice){form->decoded + form->equals, form->length - form->equals};
        }
        form->length = form->equals = 0;
    }
    return field;
}

/* As slice_cut(), for a mark of several bytes. Without the mark, it returns false. */
static bool cut_at(struct slice *rest, struct slice mark, struct slice *before)
{
    const char *found = memmem(rest->at, rest->length, mark.at, mark.length);
    if (!found) {
        return false;
    }
    *before = (struct slice){rest->at, (size_t)(found - rest->at)};
    skip(rest, before->length + mark.length);
    return true;
}

bool form_start_multipart(struct form *form, struct slice body)
{
    if (body.length > 2 && memcmp(body.at, "\r\n", 2) == 0) {
        skip(&body, 2);
    }
    struct slice rest = body;
    struct slice line = slice_cut(&rest, '\n');
    if (line.length <= 3 || line.length >= FORM_LONGEST_BOUNDARY || memcmp(line.at, "--", 2) != 0 ||
        line.at[line.length - 1] != '\r' || !slice_is(slice_cut(&rest, '-'), "Content")) {
        return false;
    }
    skip(&body, line.length - 1);
    *form = (struct form){.rest = body, .boundary = "\r\n", .boundary_length = line.length + 1};
    memcpy(form->boundary + 2, line.at, line.length - 1);
    return true;
}

/* Takes the next `key=value` off a header's parameters. The value may be in quotes. */
static struct slice cut_parameter(struct slice *rest, struct slice *value)
{
    struct slice key = slice_trim(slice_cut(rest, '='));
    bool quoted = rest->length > 0 && *rest->at == '"';
    skip(rest, quoted);
    *value = quoted ? slice_cut(rest, '"') : (struct slice){0};
    struct slice bare = slice_trim(slice_cut(rest, ';'));
    *value = quoted ? *value : bare;
    return key;
}

/* Fills in what Content-Disposition says. False if the part has no name. */
static bool read_headers(struct slice headers, struct form_field *field)
{
    headers.length = headers.length < FORM_STEP_BYTES ? headers.length : FORM_STEP_BYTES;
    while (headers.length > 0) {
        struct slice line = slice_cut(&headers, '\n');
        bool names = slice_is(slice_trim(slice_cut(&line, ':')), "Content-Disposition");
        slice_cut(&line, ';');
        while (names && line.length > 0) {
            struct slice value;
            struct slice key = cut_parameter(&line, &value);
            field->name = slice_is(key, "name") ? value : field->name;
            field->is_file |= slice_is(key, "filename") || slice_is(key, "filename*");
        }
    }
    return field->name.at != NULL;
}

struct form_field form_next(struct form *form, struct problem *problem)
{
    if (form->boundary_length == 0) {
        return next_encoded(form, problem);
    }
    struct slice headers;
    struct form_field field = {0};
    if (!cut_at(&form->rest, slice_of("\r\n\r\n"), &headers) ||
        !cut_at(&form->rest, (struct slice){form->boundary, form->boundary_length}, &field.value) ||
        form->rest.length < 2 || !read_headers(headers, &field)) {
        problem_set(problem, PROBLEM_INVALID_BODY, NULL,
                    "The multipart form is cut short, or a part has no name.");
    } else if (memcmp(form->rest.at, "--", 2) == 0) {
        form->rest.length = 0;
    }
    return field;
}
