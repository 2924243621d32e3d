/* What /grade and /validate say, however the boards are posted. */
#include "api/ask.h"
#include "api/request/input.h"
#include "support/test.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOTH "1 3 0 2\n2 0 3 1\n"
#define PART(header, value) \
    "--b0\r\nContent-Disposition: form-data; " header "\r\n\r\n" value "\r\n"
#define UPLOAD(value) PART("name=\"upload\"; filename=\"n=5; name=x.txt\"", value)
#define LAST "--b0--\r\n"

struct exchange {
    const char *query;
    const char *body;
    const char *answer; /* a part of it, or of the problem's detail */
};

static const struct exchange gradings[] = {
    {"", BOTH,
     "{\"n\":4,\"boards\":2,\"correct\":true,\"wrong\":[],\"repeated\":[],\"missing\":0,"
     "\"first_missing\":null,\"read_as\":\"columns, 0-based\",\"expected\":2,\"wrong_count\":0,"
     "\"repeated_count\":0,\"skipped_lines\":0,\"cells\":[[0,1],[1,3],[2,0],[3,2]],\"faults\":[],"
     "\"missing_boards\":[],\"base\":0,\"objections\":[],\"cause\":null}"},
    {"", "Solutions:\n" BOTH "-----\n\nTotal: 2\n", "\"skipped_lines\":2"},
    {"", "2 4 1 3\n\n1 3 2 3\n",
     "{\"board\":1,\"line\":3,\"last_line\":3,\"kind\":\"attack\",\"text\":\"The queens at row 2, "
     "column 3 and row 3, column 2 attack each other along a top-right to bottom-left diagonal, "
     "and so do 2 more pairs.\","
     "\"cells\":[[0,0],[1,2],[2,1],[3,2]],\"conflicts\":[{"},
    {"", "Board\r\n.Q..\r\n....\r\nQ...\r\n..Q.\r\n",
     "\"line\":2,\"last_line\":5,\"kind\":\"incomplete\",\"text\":\"The board has only 3 of its 4 "
     "queens, and none in row 1.\""},
    {"", BOTH "1 3 0 2", "\"text\":\"The board repeats the one on line 1.\""},
    {"", BOTH "2 0 3 1", "\"conflicts\":[],\"same_as\":1}"},
    {"", "[[1,3,0,2],[0],[2,0,3,1]]", "\"boards\":3,\"correct\":false,\"wrong\":[1]"},
    {"", "1 3 0 2\n0 1 2 4",
     "\"kind\":\"malformed\",\"text\":\"Line 2 has 4, which is off the board"},
    {"", "{\n\"solutions\":\n[[1,3,0,2],\n[0,0,0,0]]}", "\"board\":1,\"line\":4,"},
    {"", "1 3 0 2", "\"missing_boards\":[[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]"},
    {"n=3", "", "\"correct\":true"},
    {"n=3", "bash: ./a.out: No such file or directory",
     "starts 'bash: ./a.out: No such file or directory'"},

    {"expect=unique", "2 0 3 1", "\"correct\":true"},
    {"expect=unique", BOTH, "is a turn or reflection of the one on line 1"},
    {"expect=unique", "1 3 0 2 4", "\"expected\":2,"},
    {"expect=one", "2 0 3 1\n2 0 3 1", "\"correct\":true"},
    {"expect=one", "2 0 3 1", "\"expected\":null"},
    {"expect=one", "2 0 3 1\n0 0 0 0", "\"correct\":false"},
    {"expect=one&n=3", "No solution", "\"correct\":true"},
    {"expect=one&n=4", "No solution", "\"correct\":false"},
    {"expect=last", "0 0 0 0\n0 3 0 2\n1 3 0 2", "\"boards\":3,\"correct\":true"},
    {"expect=last", "0 0 0 0\n1 3 0 2\nFound 1 solution", "\"correct\":true"},
    {"expect=last", "0 0 0 0\n1 3 0 2", "\"cells\":[[0,1],[1,3],[2,0],[3,2]]"},
    {"expect=last", "1 3 0 2\n0 0 0 0", "\"correct\":false,\"wrong\":[1]"},
    {"expect=last&n=3", "Start: 0 0 0\nNo solution exists", "\"correct\":true"},
    {"expect=last&n=3", "Start: 0 0 0", "\"correct\":false"},
    {"expect=last&n=4", "Start: 0 0 0 0\nNo solution exists", "\"correct\":false"},
    {"expect=one&n=50", "No solution", "\"missing\":1,\"first_missing\":null"},
    {"expect=count&n=8", "92", "\"correct\":true"},
    {"expect=count&n=8", "92 solutions, 12 unique", "\"correct\":true"},
    {"expect=count&n=8", "12", "as 12, but it is 92."},
    {"expect=count&n=16", "Total: 14772512", "\"correct\":true"},
    {"expect=count&n=8", "Total: 92\nNo solution exists", "as 0, but it is 92."},
    {"expect=count&n=3", "0", "\"correct\":true"},
    {"expect=count&n=4", BOTH, "never gives the number"},
    {"expect=count&n=4", "1 3 0 2\nTotal: 1", "as 1, but it is 2."},
    {"expect=count&n=4", "1 3 0 2\n0 0 0 0\nTotal: 2", "\"correct\":false"},
    {"expect=count&n=17", "5", "up to 16"},
    {"expect=count", "92", "expect=count needs n"},
    {"strict", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
     "\"correct\":true"},
    {"strict", "[[1,3,0,2],[2,0,3,1]]", "\"correct\":false"},

    {"", BOTH "Segmentation fault", "\"objections\":[{\"line\":3,\"kind\":\"crash\""},
    {"", BOTH "Segmentation fault", "\"correct\":false"},
    {"", BOTH "Total: 3", "\"objections\":[{\"line\":3,\"kind\":\"total\""},
    {"", BOTH "No solution exists", "\"correct\":false"},
    {"", BOTH "Unique solutions: 1", "\"correct\":true"},
    {"expect=one", "1 3 0 2\nTotal: 2", "\"correct\":true"},
    {"expect=one", "1 3 0 2\nTotal: 3", "\"correct\":false"},
    {"n=4", "0 4 7 5 2 6 1 3", "\"kind\":\"size\""},
    {"n=6", "1 3 5 0 2", "\"kind\":\"incomplete\""},
    {"n=4", "[[],[]]", "\"code\":\"snapshot_not_copied\""},
    {"n=4", "[[3,0,2,1],[3,0,2,1]]", "\"code\":\"snapshot_not_copied\""},
    {"n=4", "[[0,3,1,0],[1,3,0,0],[2,0,3,0],[3,0,2,0]]", "\"code\":\"base_case_early\""},
    {"n=4", "[]", "\"cause\":null"},
    {"", "2 4 1 3", "misses the solution with the columns 3 1 4 2.\",\"n\":4,\"line\":null"},
    {"offset=1", "0 0 0 0\n" BOTH BOTH, "\"faults\":[{\"board\":3,"},
    {"offset=3", "0 0 0 0\n" BOTH BOTH, "\"faults\":[]"},

    {"", "{\"expect\":\"one\",\"boards\":[[1,3,0,2]]}", "\"correct\":true"},
    {"", "{\"expect\":\"few\",\"boards\":[[1,3,0,2]]}", "expect must be one of"},

    {"", PART("name=\"n\"", "4") UPLOAD(BOTH) LAST, "\"boards\":2,\"correct\":true"},
    {"", PART("name=\"n\"", "6") UPLOAD(BOTH) LAST, "size 4, but n is 6"},
    {"", UPLOAD(BOTH) PART("name=\"n\"", "6") LAST, "size 4, but n is 6"},
    {"", "\r\n" PART("name=boards", "2413") PART("name=expect", "one") LAST, "\"correct\":true"},
    {"", PART("name=boards", BOTH) UPLOAD("") LAST, "\"correct\":true"},
    {"", PART("name=n", "3") UPLOAD("") LAST, "\"correct\":true"},
    {"", PART("name=n", "3") LAST, "The form has no boards"},
    {"", UPLOAD(BOTH) UPLOAD("1 3 0 2") LAST, "board is given twice"},
    {"", UPLOAD(BOTH), "cut short"},
    {"", "boards=1+3+0+2%0A2+0+3+1&n=4", "\"correct\":true"},
    {"", "n=6&boards=1+3+0+2%0A2+0+3+1", "size 4, but n is 6"},
    {"", "n=3&expect=all", "The form has no boards"},
    {"", "n=4\n" BOTH, "\"correct\":true"},
    {"", "board=[1,3,0,2]\nboard=[2,0,3,1]", "\"correct\":true"},
};

static const struct exchange validations[] = {
    {"board=2,4,1,3", NULL, "\"cells\":[[0,1],[1,3],[2,0],[3,2]]"},
    {"n=101&queens=0:0", NULL, "\"cells\":null"},
    {"board=1,3,0,2&blocked=0:1", NULL, "\"line\":\"blocked\""},
    {"", "no solution for 1302", "no board follows"},
    {"", UPLOAD("1 3 0 2") LAST, "\"solved\":true"},
    {"", "{\"regions\":[\"AABB\",\"AABB\",\"CCDD\",\"CCDD\"],\"board\":[1,3,0,2]}",
     "\"solved\":true"},
};

static void expect_answer(const struct operation *operation, const struct exchange *exchange)
{
    struct service *service = ask_service(1, ISA_PORTABLE, 0);
    struct problem problem = {0};
    char *answer = ask_for(service, operation, exchange->query, exchange->body, false, &problem);
    ck_assert_msg(strstr(answer ? answer : problem.detail, exchange->answer), "%s\ngave %.1500s",
                  exchange->body ? exchange->body : exchange->query,
                  answer ? answer : problem.detail);
    free(answer);
    problem_finish(&problem);
    service_destroy(service);
}

START_TEST(a_list_is_graded)
{
    expect_answer(&operation_grade, &gradings[_i]);
}

START_TEST(a_board_is_validated)
{
    expect_answer(&operation_validate, &validations[_i]);
}

/* The caller frees it. */
static char *repeat(const char *start, const char *part, size_t times, const char *end)
{
    char *text = malloc(strlen(start) + times * strlen(part) + strlen(end) + 1);
    ck_assert_ptr_nonnull(text);
    char *at = stpcpy(text, start);
    for (size_t i = 0; i < times; i++) {
        at = stpcpy(at, part);
    }
    stpcpy(at, end);
    return text;
}

START_TEST(the_totals_go_past_the_lists)
{
    char *body = repeat("", "0 4 7 5 2 6 1 3\n0 0 0 0 0 0 0 2\n", 150, "");
    struct service *service = ask_service(1, ISA_PORTABLE, 0);
    char *text = ask_for(service, &operation_grade, "", body, false, &(struct problem){0});
    cJSON *answer = cJSON_Parse(text);
    static const struct {
        const char *name;
        int value; /* or length */
    } fields[] = {{"wrong_count", 150}, {"repeated_count", 149}, {"missing", 91},
                  {"expected", 92},     {"wrong", 100},          {"repeated", 100},
                  {"faults", 100},      {"missing_boards", 10}};
    for (int i = 0; i < LENGTH(fields); i++) {
        const cJSON *field = cJSON_GetObjectItem(answer, fields[i].name);
        ck_assert_ptr_nonnull(field);
        ck_assert_int_eq(cJSON_IsArray(field) ? cJSON_GetArraySize(field) : field->valueint,
                         fields[i].value);
    }
    cJSON_Delete(answer);
    free(text);
    free(body);
    service_destroy(service);
}

START_TEST(a_wrong_board_after_many_repeats_is_reached)
{
    char *body = repeat("", "1 3 0 2\n", 151, "0 0 0 0\n");
    expect_answer(&operation_grade, &(struct exchange){"offset=150", body, "[{\"board\":151,"});
    free(body);
}

START_TEST(one_board_may_be_of_any_size)
{
    static const int sizes[] = {33, 50, 100, 101, 100000};
    const char *query = _i % 2 ? "expect=one" : "expect=last";
    struct service *service = ask_service(1, ISA_PORTABLE, 0);
    char *found = ask(service, &operation_find, "n=%d&seed=1", sizes[_i / 2]);
    service_destroy(service);
    expect_answer(&operation_grade, &(struct exchange){query, found, "\"correct\":true"});
    free(found);

    char *body = repeat("[1", ",3", (size_t)sizes[_i / 2] - 1, "]");
    expect_answer(&operation_grade, &(struct exchange){query, body, "\"kind\":\"attack\""});
    free(body);
}

static const struct {
    const struct operation *operation;
    const char *start;
    const char *part;
    const char *end;
} long_bodies[] = {
    {&operation_grade, "[", "[1,3,0,2],", "[2,0,3,1]]"},
    {&operation_grade, "boards=", "1+3+0+2%0A", ""},
    {&operation_grade, "", ".Q.....QQ.....Q.", ""},
    {&operation_validate, "{\"board\":[", "2,", "2]}"},
    {&operation_validate, "n=8&queens=", "7:7,0:1,", ""},
    {&operation_validate, "{\"n\":8,\"blocked\":[", "[7,7],[0,1],", "[1,1]]}"},
};

/* Leaks show under the sanitizers. */
START_TEST(one_long_line_takes_many_steps_and_may_be_dropped)
{
    char *body = repeat(long_bodies[_i].start, long_bodies[_i].part,
                        (1 << 19) / strlen(long_bodies[_i].part), long_bodies[_i].end);
    const struct request *request = NULL;
    struct problem problem = {0};
    int steps = 0;
    for (int most = 1; !request; most *= 3) {
        struct input *input = input_create(long_bodies[_i].operation, slice_of(""), slice_of(body),
                                           &limits_of_service, (struct reservation){0});
        for (steps = 0; steps < most && !input_step(input, &request, &problem);) {
            steps++;
        }
        input_destroy(input);
        ck_assert_msg(problem.code == PROBLEM_NONE, "%s", problem.detail);
    }
    ck_assert_int_ge(steps, 16);
    request_release(request);
    free(body);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_list_is_graded, 0, LENGTH(gradings));
    tcase_add_loop_test(tests, a_board_is_validated, 0, LENGTH(validations));
    tcase_add_test(tests, a_wrong_board_after_many_repeats_is_reached);
    tcase_add_loop_test(tests, one_board_may_be_of_any_size, 0, 10);
    tcase_add_test(tests, the_totals_go_past_the_lists);
    tcase_add_loop_test(tests, one_long_line_takes_many_steps_and_may_be_dropped, 0,
                        LENGTH(long_bodies));
}
