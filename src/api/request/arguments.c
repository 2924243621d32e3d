#include "api/request/arguments.h"

#include "notation/read/json.h"
#include "notation/read/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool argument_is_ignored(struct slice name)
{
    return (name.length > 0 && name.at[0] == '_') ||
           (name.length >= 4 && slice_is((struct slice){name.at, 4}, "utm_"));
}

static bool refuse_name(const struct arguments *arguments, struct slice name,
                        struct problem *problem)
{
    char known[160] = "";
    for (size_t id = 0, length = 0; id < PARAMETER_COUNT; id++) {
        if (arguments->accepted >> id & 1) {
            length += (size_t)snprintf(known + length, sizeof(known) - length, "%s%s",
                                       length ? ", " : "", parameters[id].name);
        }
    }
    char guess[48] = "";
    const char *nearest = parameter_nearest(name, arguments->accepted);
    if (nearest && parameter_find(name, TAKES_ANY) == PARAMETER_COUNT) {
        snprintf(guess, sizeof(guess), " Did you mean '%s'?", nearest);
    }
    struct quote quoted = text_quote(name.at, name.length);
    return problem_set(problem, PROBLEM_UNKNOWN_PARAMETER, quoted.text,
                       "'%s' is not a parameter of %s.%s It takes %s.", quoted.text,
                       arguments->operation->name, guess, known);
}

static bool read_scalar(const struct parameter *parameter, struct slice value, uint64_t *number)
{
    if (parameter->type == TYPE_NUMBER) {
        return scalar_whole(value, number) && *number >= parameter->least &&
               *number <= parameter->most;
    }
    bool is_boolean = parameter->type == TYPE_BOOLEAN;
    int position = slice_keyword(value, is_boolean ? "false|true|0|1" : parameter->form);
    *number = (uint64_t)(is_boolean ? position % 2 : position);
    return position >= 0;
}

static bool refuse_value(const struct parameter *parameter, struct slice value,
                         struct problem *problem)
{
    char wanted[80] = "true or false";
    if (parameter->type == TYPE_KEYWORD) {
        snprintf(wanted, sizeof(wanted), "one of %s", parameter->form);
    } else if (parameter->type == TYPE_NUMBER && parameter->most == UINT64_MAX) {
        snprintf(wanted, sizeof(wanted), "a whole number, at least %" PRIu64, parameter->least);
    } else if (parameter->type == TYPE_NUMBER) {
        snprintf(wanted, sizeof(wanted), "a whole number from %" PRIu64 " to %" PRIu64,
                 parameter->least, parameter->most);
    }
    return problem_set(problem, PROBLEM_INVALID_PARAMETER, parameter->name,
                       "%s must be %s, but it is '%s'.", parameter->name, wanted,
                       text_quote(value.at, value.length).text);
}

static bool refuse_second_value(const struct parameter *parameter, struct problem *problem)
{
    return problem_set(problem, PROBLEM_INVALID_PARAMETER, parameter->name,
                       "%s is given twice, with different values. Give it once.", parameter->name);
}

static bool add_scalar(struct argument *argument, const struct parameter *parameter,
                       struct slice value, struct problem *problem)
{
    uint64_t number = 0;
    if (!read_scalar(parameter, value, &number)) {
        return refuse_value(parameter, value, problem);
    }
    if (argument->given && argument->number != number) {
        return refuse_second_value(parameter, problem);
    }
    *argument = (struct argument){.given = true, .number = number};
    return true;
}

static bool add_text(struct argument *argument, const struct parameter *parameter,
                     struct slice value, struct problem *problem)
{
    if (argument->given && parameter->type != TYPE_CELLS) {
        bool same =
            argument->length == value.length && !memcmp(argument->text, value.at, value.length);
        return same || refuse_second_value(parameter, problem);
    }
    size_t start = argument->given ? argument->length + 1 : 0;
    if (start + value.length >= argument->capacity) {
        size_t capacity = 2 * start + value.length + 1;
        char *larger = realloc(argument->text, capacity);
        if (!larger) {
            return problem_no_memory(problem);
        }
        argument->text = larger;
        argument->capacity = capacity;
    }
    argument->text[argument->length] = ',';
    char *copy = memcpy(argument->text + start, value.at, value.length);
    bool escapes =
        parameter->type == TYPE_CELLS && *copy == '[' && memchr(copy, '\\', value.length);
    argument->length = start + (escapes ? json_unescape(value, copy) : value.length);
    argument->text[argument->length] = '\0';
    argument->given = true;
    return true;
}

bool arguments_set(struct arguments *arguments, enum parameter_id id, struct slice value,
                   struct problem *problem)
{
    const struct parameter *parameter = &parameters[id];
    bool is_switch = !value.at && parameter->type == TYPE_BOOLEAN;
    struct slice trimmed = is_switch ? slice_of("true") : slice_trim(value);
    /* A blank field of a form is absent. A blank path is a script's unset variable. */
    if (trimmed.length == 0) {
        return parameter->type != TYPE_PATH ||
               problem_set(problem, PROBLEM_INVALID_PARAMETER, parameter->name,
                           "%s must name a file, but it is empty.", parameter->name);
    }
    if (parameter_is_scalar(parameter)) {
        return add_scalar(&arguments->of[id], parameter, trimmed, problem);
    }
    /* These are decoded later, and in a grid a blank may be a cell. */
    bool is_grid = value.at && (parameter->type == TYPE_BOARD || parameter->type == TYPE_REGIONS);
    return add_text(&arguments->of[id], parameter, is_grid ? value : trimmed, problem);
}

bool arguments_add(struct arguments *arguments, struct slice name, struct slice value,
                   struct problem *problem)
{
    name = slice_trim(name);
    enum parameter_id id = parameter_find(name, arguments->accepted);
    return id != PARAMETER_COUNT
               ? arguments_set(arguments, id, value, problem)
               : argument_is_ignored(name) || refuse_name(arguments, name, problem);
}

void arguments_finish(struct arguments *arguments)
{
    for (size_t id = 0; id < PARAMETER_COUNT; id++) {
        free(arguments->of[id].text);
    }
}
