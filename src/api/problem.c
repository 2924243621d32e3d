#include "api/problem.h"

#include "notation/write/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    unsigned status;
    const char *name;
    const char *title;
} kinds[] = {
    [PROBLEM_NONE] = {200, "", ""},
    [PROBLEM_MISSING_PARAMETER] = {400, "missing_parameter", "Missing parameter"},
    [PROBLEM_UNKNOWN_PARAMETER] = {400, "unknown_parameter", "Unknown parameter"},
    [PROBLEM_INVALID_PARAMETER] = {400, "invalid_parameter", "Invalid parameter"},
    [PROBLEM_INVALID_BODY] = {400, "invalid_body", "Invalid body"},
    [PROBLEM_INVALID_REQUEST] = {400, "invalid_request", "Invalid request"},
    [PROBLEM_NOT_FOUND] = {404, "not_found", "Not found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "body_too_large", "Body too large"},
    [PROBLEM_URI_TOO_LONG] = {414, "uri_too_long", "URL too long"},
    [PROBLEM_HEADERS_TOO_LARGE] = {431, "headers_too_large", "Headers too large"},
    [PROBLEM_TOO_LARGE] = {422, "too_large", "Too large"},
    [PROBLEM_QUEENS_CONFLICT] = {422, "queens_conflict", "Queens in conflict"},
    [PROBLEM_INTERNAL] = {500, "internal", "Internal error"},
    [PROBLEM_NOT_IMPLEMENTED] = {501, "not_implemented", "Not implemented"},
    [PROBLEM_BUSY] = {503, "busy", "Busy"},
    [PROBLEM_TIME_LIMIT] = {503, "time_limit", "Time limit reached"},
};

static const struct {
    const char *name;
    const char *words;
    const char *flag_words; /* where a command has other ones */
} advices[] = {
    [ADVICE_NONE] = {"", "", NULL},
    [ADVICE_GIVE_N] = {"give_n", " Give n.", " Give its size with -n."},
    [ADVICE_CHECK_N] = {"check_n", " Correct n, or leave it out.", " Correct -n, or leave it out."},
    [ADVICE_BASE_1] = {"base_1", " Give base=1 if the board counts from 1.",
                       " Give --base 1 if the board counts from 1."},
    [ADVICE_KEEP_BREAKS] = {"keep_breaks",
                            " If curl -d took the line breaks out, use --data-binary.", ""},
    [ADVICE_REGIONS_GIVE_N] = {"regions_give_n", " The regions give n.", NULL},
    [ADVICE_EXPECT_ONE] = {"expect_one", " If any one solution will do, give expect=one.",
                           " If any one solution will do, give --expect one."},
    [ADVICE_AT_FILE] = {"at_file", " To read a file, put @ before its name.", NULL},
    [ADVICE_BOARD_FLAG] = {"board_flag",
                           " To give the board itself rather than a file, use --board.", NULL},
};

bool problem_set(struct problem *problem, enum problem_code code, const char *parameter,
                 const char *format, ...)
{
    if (problem->code == PROBLEM_NONE) {
        problem->code = code;
        snprintf(problem->parameter, sizeof(problem->parameter), "%s", parameter ? parameter : "");
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(problem->detail, sizeof(problem->detail), format, arguments);
        va_end(arguments);
    }
    return false;
}

bool problem_no_memory(struct problem *problem)
{
    return problem_set(problem, PROBLEM_INTERNAL, NULL, "Memory ran out. Try again later.");
}

bool problem_from_reader(struct problem *problem, const char *parameter,
                         const struct read_error *error)
{
    if (error->fault == READ_NO_MEMORY) {
        return problem_no_memory(problem);
    }
    problem->advice = problem->code == PROBLEM_NONE ? error->advice : problem->advice;
    enum problem_code invalid = parameter ? PROBLEM_INVALID_PARAMETER : PROBLEM_INVALID_BODY;
    return problem_set(problem, error->fault == READ_TOO_LARGE ? PROBLEM_TOO_LARGE : invalid,
                       parameter, "%s", error->detail);
}

const char *problem_advice_for_commands(const struct problem *problem)
{
    const char *own = advices[problem->advice].flag_words;
    return own ? own : advices[problem->advice].words;
}

unsigned problem_status(enum problem_code code)
{
    return kinds[code].status;
}

const char *problem_name(enum problem_code code)
{
    return kinds[code].name;
}

/* For a client that words the advice itself. */
static cJSON *advice_json(const struct problem *problem)
{
    cJSON *json = cJSON_CreateObject();
    return json_if(json_set(json, "code", cJSON_CreateString(advices[problem->advice].name)) &&
                       json_set(json, "reason", cJSON_CreateString(problem->detail)),
                   json);
}

char *problem_document(const struct problem *problem)
{
    char detail[sizeof(problem->detail) + 64];
    snprintf(detail, sizeof(detail), "%s%s", problem->detail, advices[problem->advice].words);
    char type[64];
    snprintf(type, sizeof(type), "urn:nqueens:problem:%s", kinds[problem->code].name);
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "title", cJSON_CreateString(kinds[problem->code].title)) &&
              json_set(json, "status", json_count(kinds[problem->code].status)) &&
              json_set(json, "detail", cJSON_CreateString(detail)) &&
              json_set(json, "code", cJSON_CreateString(kinds[problem->code].name)) &&
              json_set(json, "type", cJSON_CreateString(type));
    if (ok && problem->parameter[0]) {
        ok = json_set(json, "parameter", cJSON_CreateString(problem->parameter));
    }
    if (ok && problem->advice != ADVICE_NONE) {
        ok = json_set(json, "advice", advice_json(problem));
    }
    if (ok && problem->link) {
        ok = json_set(json, "try", cJSON_CreateString(problem->link));
    }
    if (ok && problem->conflicts) {
        ok = json_set(json, "conflicts", json_conflicts(problem->conflicts));
    }
    return json_line(json_if(ok, json));
}

void problem_finish(struct problem *problem)
{
    free(problem->link);
    free(problem->conflicts);
    *problem = (struct problem){0};
}
