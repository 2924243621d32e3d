#include "cli/batch.h"

#include "api/request/input.h"
#include "cli/file.h"
#include "cli/output.h"
#include "notation/read/text.h"
#include "notation/write/json.h"
#include "notation/write/text_buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The caller frees `*verdict`. */
static enum exit_status answer(struct arguments arguments, struct hardware hardware, char **verdict,
                               struct problem *problem)
{
    arguments.brief = true;
    const struct request *request = request_create(&arguments, &limits_of_commands, problem);
    arguments_finish(&arguments);
    enum exit_status status = EXIT_NO;
    struct text_buffer buffer;
    if (request && text_buffer_open(&buffer)) {
        status = output_answer(buffer.out, request, hardware, problem);
        *verdict = text_buffer_close(&buffer);
    }
    request_release(request);
    return status;
}

/* An input goes by `name` in text, and by a first member in JSON, whose value this deletes. */
struct batch_input {
    const char *name;
    const char *member;
    cJSON *value;
    struct problem problem; /* if it could not be loaded */
};

static enum exit_status report(const struct arguments *arguments, struct batch_input input,
                               struct hardware hardware, enum exit_status worst)
{
    struct problem *problem = &input.problem;
    char *verdict = NULL;
    enum exit_status status =
        problem->code ? EXIT_NO : answer(*arguments, hardware, &verdict, problem);
    if (problem->code != PROBLEM_NONE) {
        free(verdict);
        verdict = problem_document(problem);
        status = exit_status_of(problem);
    }
    char *value = json_text(input.value);
    if (!verdict || !value) {
        status = complain(EXIT_NO, "memory ran out.");
    } else if (arguments->of[PARAMETER_FORMAT].number != FORMAT_TEXT) {
        printf("{\"%s\":%s,%s", input.member, value, verdict + 1);
    } else if (problem->code != PROBLEM_NONE) {
        printf("%s: error: %s%s\n", input.name, problem->detail,
               problem_advice_for_commands(problem));
    } else {
        printf("%s: %s", input.name, verdict);
    }
    free(value);
    free(verdict);
    problem_finish(problem);
    return status > worst ? status : worst;
}

enum exit_status batch_files(const struct arguments *arguments, const char *const *paths, int count,
                             struct hardware hardware)
{
    struct arguments each = *arguments;
    enum exit_status worst = EXIT_YES;
    for (int i = 0; i < count && fflush(stdout) == 0; i++) {
        char name[PATH_MAX];
        text_excerpt(name, sizeof(name), paths[i], strlen(paths[i]));
        struct batch_input input = {name, "file", .value = cJSON_CreateString(name)};
        char *text;
        file_load(paths[i], &text, &each.body.length, &input.problem);
        each.body.at = text;
        worst = report(&each, input, hardware, worst);
        free(text);
    }
    return worst;
}

enum exit_status batch_levels(const struct arguments *arguments, struct hardware hardware,
                              struct problem *problem)
{
    struct arguments each = *arguments;
    each.of[PARAMETER_LEVELS] = (struct argument){0};
    for (enum parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        if (each.of[id].text) {
            problem_set(problem, PROBLEM_INVALID_PARAMETER, parameters[id].name,
                        "With --levels, each line is a whole puzzle. Leave out --%s.",
                        parameters[id].name);
            return EXIT_USAGE;
        }
    }
    struct text_file file;
    enum exit_status worst = EXIT_YES;
    bool loaded = file_load_text(arguments->of[PARAMETER_LEVELS].text, &file, problem);
    struct slice rest = file.decoder.text;
    for (size_t line = 1; loaded && rest.length > 0 && fflush(stdout) == 0; line++) {
        each.body = slice_trim(slice_cut(&rest, '\n'));
        char name[32];
        snprintf(name, sizeof(name), "line %zu", line);
        if (each.body.length > 0) {
            worst = report(&each, (struct batch_input){name, "line", .value = json_count(line)},
                           hardware, worst);
        }
    }
    text_file_finish(&file);
    return worst;
}
