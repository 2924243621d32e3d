/* Fails each allocation in turn. The sanitizers' run of this program shows that nothing leaks. */
#include "api/ask.h"
#include "support/faults.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const struct operation *operation;
    const char *query;
    const char *body;
    bool gzip;
} requests[] = {
    {&operation_solve, "n=5&limit=2", NULL, false},
    {&operation_solve, "n=9&queens=0:1,2:2&blocked=5:5,4:4", NULL, false},
    {&operation_solve, "n=13&offset=5000&limit=2&notation=columns", NULL, false},
    {&operation_solve, "n=13&format=text&notation=columns", NULL, false},
    {&operation_validate, "", "{'board': '1 3 0 2\\nKilled\\nTotal: 3', 'blocked': 'a1'}", false},
    {&operation_validate, "blocked=a1&blocked=b1", "{\"board\":\"{'columns':[1,3,0,2]}\"}", false},
    {&operation_grade, "n=4", "{\"n\":8,\"solutions\":[[1,3,0,2]]}", false},
    {&operation_solve, "n=4&after=.Q../...Q/Q.../..Q.", NULL, false},
    {&operation_solve, "", "{\"n\":6,\"format\":\"text\"}", true},
    {&operation_count, "n=11", NULL, false},
    {&operation_count, "n=11&queens=3:3", NULL, false},
    {&operation_solve, "regions=AABB/AABB/CCDD/CCDD", NULL, false},
    {&operation_hint, "n=11&diagonals=touching", NULL, false},
    {&operation_find, "n=9&diagonals=touching", NULL, false},
    {&operation_hint, "n=4", NULL, false},
    {&operation_find, "n=8&queens=0:3&blocked=1:1", NULL, false},
    {&operation_find, "n=2000&seed=1", NULL, false},
    {&operation_explain, "regions=AABCCCC/DBBEECC/DDBBEEC/FDBEEEC/FFFECCC/FFFEECG/FFFFGGG&limit=10",
     NULL, false},
    {&operation_explain, "n=8&moves=0:0,1:2", NULL, false},
    {&operation_puzzle, "n=5&seed=1", NULL, false},
    {&operation_puzzle, "n=6&kind=chess&seed=1", NULL, false},
    {&operation_picture, "regions=AB/AA", NULL, false},
    {&operation_trace, "n=4&limit=3", NULL, false},
    {&operation_tree, "n=4", NULL, false},
    {&operation_validate, "board=0,1,3,2", NULL, false},
    {&operation_validate, "", ".Q..\n...Q\nQ...\n..Q.\n", false},
    {&operation_grade, "", "1 3 0 2\nTotal: 3\nKilled", false},
    {&operation_grade, "", "[[1,3,0,2],[1,3,0,2],[0,1,2,3]]", false},
    {&operation_picture, "board=0,1,3,2", NULL, false},
};

static char *ask_new_service(int index, struct problem *problem)
{
    struct service *service = ask_service(2, isa_best(), 1 << 20);
    if (!service) {
        problem_no_memory(problem);
        return NULL;
    }
    char *text = ask_for(service, requests[index].operation, requests[index].query,
                         requests[index].body, requests[index].gzip, problem);
    service_destroy(service);
    return text;
}

START_TEST(a_failed_allocation_gives_an_error_or_the_right_answer)
{
    struct problem problem = {0};
    char *expected = ask_new_service(_i, &problem);
    ck_assert_ptr_nonnull(expected);
    int errors = 0;
    bool failed = true;
    for (long calls = 1; failed; calls += 1 + calls / 64 * 8) {
        faults_fail_after(calls);
        char *text = ask_new_service(_i, &problem);
        failed = faults_stop();
        ck_assert_msg(text ? !strcmp(text, expected) : problem.code == PROBLEM_INTERNAL,
                      "call %ld: %.300s", calls, text ? text : problem.detail);
        errors += !text;
        free(text);
        problem_finish(&problem);
    }
    ck_assert_int_gt(errors, 10);
    free(expected);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_failed_allocation_gives_an_error_or_the_right_answer, 0,
                        LENGTH(requests));
}
