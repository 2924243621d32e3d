#include "cli/marking.h"

#include "api/request/input.h"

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
