#include "api/request/form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define STEP_BYTES ((size_t)64 << 10)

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

static bool end_field(struct form *form, form_visitor *visit, void *context)
{
    size_t name_end = form->equals ? form->equals - 1 : form->length;
    struct form_field field = {.name = {form->decoded + form->field, name_end - form->field}};
    if (form->equals) {
        field.value = (struct slice){form->decoded + form->equals, form->length - form->equals};
    }
    form->field = form->length;
    form->equals = 0;
    return (!field.value.at && slice_trim(field.name).length == 0) || visit(field, context);
}

static enum read_progress step_encoded(struct form *form, form_visitor *visit, void *context,
                                       struct problem *problem)
{
    if (!form->decoded && !(form->decoded = malloc(form->rest.length + 1))) {
        problem_no_memory(problem);
        return READ_FAILED;
    }
    for (size_t i = 0; i < STEP_BYTES && form->rest.length > 0; i++) {
        char mark = *form->rest.at;
        char byte = take_unescaped(&form->rest);
        if (mark != '&') {
            form->decoded[form->length++] = byte;
            form->equals = mark == '=' && !form->equals ? form->length : form->equals;
        } else if (!end_field(form, visit, context)) {
            return READ_FAILED;
        }
    }
    return form->rest.length > 0             ? READ_MORE
           : end_field(form, visit, context) ? READ_DONE
                                             : READ_FAILED;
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
    headers.length = headers.length < STEP_BYTES ? headers.length : STEP_BYTES;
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

static enum read_progress step_multipart(struct form *form, form_visitor *visit, void *context,
                                         struct problem *problem)
{
    struct slice boundary = {form->boundary, form->boundary_length};
    for (const char *start = form->rest.at; (size_t)(form->rest.at - start) < STEP_BYTES;) {
        if (form->rest.length >= 2 && memcmp(form->rest.at, "--", 2) == 0) {
            return READ_DONE;
        }
        struct slice headers;
        struct form_field field = {0};
        if (!cut_at(&form->rest, slice_of("\r\n\r\n"), &headers) ||
            !cut_at(&form->rest, boundary, &field.value) || !read_headers(headers, &field)) {
            problem_set(problem, PROBLEM_INVALID_BODY, NULL,
                        "The multipart form is cut short, or a part has no name.");
            return READ_FAILED;
        }
        if (!visit(field, context)) {
            return READ_FAILED;
        }
    }
    return READ_MORE;
}

enum read_progress form_step(struct form *form, form_visitor *visit, void *context,
                             struct problem *problem)
{
    return (form->boundary_length ? step_multipart : step_encoded)(form, visit, context, problem);
}
