#include "cli/marking.h"

#include "api/engine/computation.h"
#include "api/grading/report.h"
#include "api/request/create.h"
#include "cli/file.h"
#include "notation/read/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool mark_text(struct arguments arguments, enum isa isa, bool one_of_several, struct grade *grade,
               struct problem *problem)
{
    grade->request = request_create(&arguments, &limits_of_commands, problem);
    arguments_finish(&arguments);
    if (!grade->request) {
        return false;
    }
    struct search *search = grade_search(grade, grade->request, isa, one_of_several);
    enum job_result result = search ? JOB_MORE : JOB_FAILED;
    while (result == JOB_MORE) {
        result = search_step(search);
    }
    search_destroy(search);
    return result == JOB_DONE || problem_no_memory(problem);
}

void mark_finish(struct grade *grade)
{
    grade_finish(grade);
    request_release(grade->request);
}

static bool print_text(const char *name, const struct grade *grade, const struct problem *problem)
{
    if (problem->code != PROBLEM_NONE) {
        printf("%s: error: %s%s\n", name, problem->detail, problem_advice_for_commands(problem));
        return true;
    }
    printf("%s: %s: n=%u, ", name, grade->correct ? "correct" : "not correct",
           grade->request->puzzle.n);
    report_counts(stdout, grade);
    size_t skipped = grade->request->submission->skipped_lines;
    if (skipped > 0) {
        printf(", %zu line%s skipped", skipped, plural(skipped));
    }
    const char *code = cause_code(&grade->cause);
    printf("%s%s\n", code ? "; cause: " : "", code ? code : "");
    return true;
}

/* The answer or the problem, with the file's name as its first member. False without memory. */
static bool print_json(const char *name, const struct grade *grade, const struct problem *problem)
{
    char *document =
        problem->code != PROBLEM_NONE ? problem_document(problem) : json_line(report_json(grade));
    char *quoted = json_text(cJSON_CreateString(name));
    bool printed = document && quoted;
    if (printed) {
        printf("{\"file\":%s,%s", quoted, document + 1);
    }
    free(document);
    free(quoted);
    return printed;
}

static enum exit_status mark_file(struct arguments arguments, const char *path, enum isa isa)
{
    struct problem problem = {0};
    struct grade grade = {0};
    char *text;
    bool graded = file_load(path, &text, &arguments.body.length, &problem);
    arguments.body.at = text;
    graded = graded && mark_text(arguments, isa, false, &grade, &problem);
    free(text);

    enum exit_status status = !graded         ? exit_status_of(&problem)
                              : grade.correct ? EXIT_YES
                                              : EXIT_NO;
    char name[PATH_MAX];
    text_excerpt(name, sizeof(name), path, strlen(path));
    bool for_people = arguments.of[PARAMETER_FORMAT].number == FORMAT_TEXT;
    if (!(for_people ? print_text : print_json)(name, &grade, &problem)) {
        status = complain(EXIT_NO, "memory ran out.");
    }
    mark_finish(&grade);
    problem_finish(&problem);
    return status;
}

enum exit_status mark_files(const struct arguments *arguments, const char *const *paths, int count,
                            struct hardware hardware)
{
    enum exit_status worst = EXIT_YES;
    for (int i = 0; i < count && fflush(stdout) == 0; i++) {
        enum exit_status status = mark_file(*arguments, paths[i], hardware.isa);
        worst = status > worst ? status : worst;
    }
    return worst;
}
