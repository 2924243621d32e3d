/* What a body is taken for, and that nothing in it which bears on the answer is passed over. */
#include "api/ask.h"
#include "api/request/fields.h"
#include "api/request/input.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define ROWS "AABB\nAABB\nCCDD\nCCDD\n"
#define LISTS "[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]"
#define TWO "\"count\":2,"
#define BOTH "[[1,3,0,2],[2,0,3,1]]"
#define BLOCKED "\"line\":\"blocked\""
#define UNREAD "gives blocked, which changes the rules"

static const struct {
    const struct operation *operation;
    const char *query;
    const char *body;
    const char *part; /* of the answer, or of the problem document */
} exchanges[] = {
    {&operation_count, "", ROWS, TWO},
    {&operation_count, "", "4\n" ROWS, TWO},
    {&operation_count, "", "n=4\n" ROWS, TWO},
    {&operation_count, "", "regions=" ROWS, TWO},
    {&operation_count, "", "sep=;\nA;A;B;B\nA;A;B;B\nC;C;D;D\nC;C;D;D\n", TWO},
    {&operation_count, "", "grid = " LISTS ";", TWO},
    {&operation_count, "", "AABBAABBCCDDCCDD", TWO},
    {&operation_count, "", "{{0,0,1,1},{0,0,1,1},{2,2,3,3},{2,2,3,3}}", TWO},
    {&operation_count, "", "{\"size\":4,\"colorRegions\":" LISTS "}", TWO},
    {&operation_count, "", "{\"n\":4,\"grid\":" LISTS "}", TWO},
    {&operation_count, "", "{\"id\":7,\"name\":\"One\",\"regions\":" LISTS "}", TWO},
    {&operation_count, "", "{\"puzzle\":{\"n\":4,\"queens\":[[0,1]]},\"solution\":[1,3,0,2]}",
     "\"count\":1,"},
    {&operation_count, "", "{'n': 4, 'queens': [(0, 1)], 'regions': None}", "\"count\":1,"},
    {&operation_count, "", "int grid[4][4] = {{0,0,1,1},{0,0,1,1},{2,2,3,3},{2,2,3,3}};", TWO},
    {&operation_count, "", "{\"size\":4,\"board\":" LISTS "}", TWO},
    {&operation_count, "", "{\"grid\":" LISTS ",\"board\":[1,-1,-1,-1]}", "\"count\":1,"},
    {&operation_count, "", "{\"grid\":" LISTS ",\"solution\":[1,3,0,2]}", TWO},
    {&operation_explain, "", "{\"n\":4,\"grid\":" LISTS ",\"solution\":[1,3,0,2]}", "\"AABB\""},
    {&operation_count, "", "{\"\\u006e\":4,\"qu\\u0065ens\":[\"\\u00624\"]}", "\"count\":1,"},
    {&operation_count, "", "n=4&blocked=[\"b4\\tc4\"]", "\"count\":0,"},
    {&operation_count, "", "{\"n\":4,\"\\u0066oo\":1,\"queens\":[]}", "'foo' is not a parameter"},
    {&operation_grade, "", "{\"b\\u006fards\":\"1 3 0 2\\n2 0 3 1\"}", "\"correct\":true"},
    {&operation_count, "blocked=0:1", ROWS, "\"count\":1,"},
    {&operation_count, "", "n = 4\n", TWO},
    {&operation_count, "", "n=4\n&queens=0:1\n", "\"count\":1,"},
    {&operation_count, "", "8", "must be a form"},
    {&operation_count, "", "nn=8", "Did you mean 'n'?"},
    {&operation_count, "", "AABB\nAABB\nCCD\nCCDD", "'CCD', has 3 labels"},
    {&operation_count, "", "4AABBAABBCCDDCCDD", "\"code\":\"keep_breaks\""},
    {&operation_count, "", "{\"size\":8}", "'size' is not a parameter"},
    {&operation_count, "", "{\"n\":8,\"fixed\":[[0,1],[2,3]]}", "'fixed' is not a parameter"},
    {&operation_count, "", "{\"regions\":" LISTS ",\"fixed\":[[0,1]]}",
     "'fixed' is not a parameter"},
    {&operation_count, "", "{\"regions\":" LISTS ",\"diagonal\":\"long\"}",
     "Did you mean 'diagonals'?"},
    {&operation_count, "", "{\"size\":4,\"colorRegions\":" LISTS, "The JSON ends too soon"},
    {&operation_count, "", "{\"regions\":" LISTS "}\n{\"regions\":" LISTS "}", "several levels"},
    {&operation_count, "", "board=1 3 0 2%0AKilled", "invalid_parameter"},
    {&operation_trace, "", ROWS, "must be a form"},

    {&operation_validate, "", "{\"columns\":[1,3,0,2],\"blocked\":[[0,1]]}", BLOCKED},
    {&operation_validate, "", "{'columns':[1,3,0,2],'blocked':[[0,1]]}", BLOCKED},
    {&operation_validate, "", "{'found': True, 'board': (1, 3, 0, 2), 'blocked': [(0, 1)]}",
     BLOCKED},
    {&operation_validate, "", "{\"board\":\"{'columns':[1,3,0,2],'blocked':['b4']}\"}", BLOCKED},
    {&operation_validate, "", "{\"Blocked\":\"b4\",\"solution\":\"1 3 0 2\"}", BLOCKED},
    {&operation_validate, "", "{\"puzzle\":{\"blocked\":[[0,1]]},\"solution\":[1,3,0,2]}", BLOCKED},
    {&operation_validate, "", "{'columns':[0,2,4,1,5,3],'diagonals':'touching'}",
     "\"solved\":true"},
    {&operation_validate, "", "{'columns':[1,3,0,2],'regions':['AAAA','BBBB','CCCD','DCCC']}",
     "\"line\":\"region\""},
    {&operation_validate, "", "{'columns':[1,3,0,2],'blocked':[]}", "\"solved\":true"},
    {&operation_validate, "", "{ columns: [1,3,0,2], blocked: [[0,1]] }", UNREAD},
    {&operation_validate, "", "Result: {'columns':[1,3,0,2],'blocked':[[0,1]]}", UNREAD},
    {&operation_validate, "", "{'columns':[1,3,0,2],'blocked':{(0,1)}}", UNREAD},
    {&operation_validate, "", "[{\"columns\":[1,3,0,2],\"blocked\":[[0,1]]}]", UNREAD},
    {&operation_validate, "", "1 3 0 2\nblocked = 0:1\n", "Line 2 " UNREAD},
    {&operation_validate, "", "{'board':[1,3,0,2],'steps':5}", "\"solved\":true"},
    {&operation_validate, "", "queens=[1,3,0,2]\nDone\n", "\"skipped_lines\":1,\"objections\":[]"},
    {&operation_validate, "", "0 0 1 1\n.Q..\n...Q\nQ...\n..Q.\n", "\"objections\":[{\"line\":1,"},
    {&operation_validate, "", "1 3 0 2\nSegmentation fault\n", "\"kind\":\"crash\""},
    {&operation_validate, "", "1 3 0 2\nTotal: 3\n", "\"kind\":\"total\""},
    {&operation_validate, "", "1 3 0 2\nTotal: 2\n", "\"objections\":[]"},
    {&operation_validate, "n=5", ".Q../...Q/Q.../..Q.", "\"code\":\"check_n\""},
    {&operation_validate, "", "{\"found\":true,\"board\":2413}", "\"solved\":true"},
    {&operation_validate, "", "No cell is blocked:\n1 3 0 2\n", "\"solved\":true"},
    {&operation_validate, "", "{\"board\":[1,3,0,2],\"blockd\":[[0,1]]}",
     "Did you mean 'blocked'?"},
    {&operation_validate, "", "{\"n\":4,\"queens\":[[0,1]]}", "\"valid\":true"},
    {&operation_validate, "", "{\"board\":[1,3,0,2],\"queens\":[[0,1]]}", "but not both"},
    {&operation_validate, "", "{\"n\":3,\"found\":false,\"columns\":null}", "has no board to read"},
    {&operation_validate, "", "{\"columns\":[1,3,0,2]", "The JSON ends too soon"},
    {&operation_validate, "", "{\".Q..\",\"...Q\",\"Q...\",\"..Q.\"}\nSolved: yes",
     "\"solved\":true"},

    {&operation_grade, "", "{\"n\":4,\"solutions\":" BOTH ",\"count\":2,\"next\":null}",
     "\"correct\":true"},
    {&operation_grade, "", "{'n': 4, 'solutions': [(1, 3, 0, 2), (2, 0, 3, 1)]}",
     "\"correct\":true"},
    {&operation_grade, "", "{\"boards\":\"1 3 0 2\\n\",\"expect\":\"one\"}", "\"correct\":true"},
    {&operation_grade, "",
     "{\"boards\":\"{\\\"boards\\\":[[1,3,0,2]],\\\"expect\\\":\\\"one\\\"}\"}", "\"missing\":1"},
    {&operation_grade, "n=4", "{\"n\":8,\"solutions\":" BOTH "}", "Line 1 says that n is not 4."},
    {&operation_grade, "", "{\"solutions\":" BOTH ",\"blocked\":[[0,1]]}",
     "'blocked' is not a parameter"},
    {&operation_grade, "", "{\"solutions\":" BOTH ",\"error\":\"out of memory\"}",
     "has no board to read"},
    {&operation_grade, "", "{\"count\":2,\"results\":" BOTH "}", "\"correct\":true"},
    {&operation_grade, "", "{\"count\":3,\"solutions\":" BOTH "}", "\"kind\":\"total\""},
    {&operation_grade, "", "{'solutions':[[1,3,0,2),(2,0,3,1]]}", "racket"},
    {&operation_grade, "", "{\"n\":3,\"count\":0,\"results\":[[0,1,2]]}", "\"correct\":false"},
    {&operation_grade, "expect=count", "{\"n\":8,\"count\":92,\"unique\":12}", "\"correct\":true"},
    {&operation_grade, "expect=count", "{\"n\":8,\"count\":91}", "\"correct\":false"},
    {&operation_grade, "strict", "{\"solutions\":[[\"Q\"]]}", "\"correct\":false"},
    {&operation_grade, "", "{\"solutions\":" BOTH ",\"solutions\":[[0,1,2,3]]}", "\"wrong\":[2]"},
    {&operation_grade, "", "{\"boards\":[[0,1,2,3]],\"solutions\":" BOTH "}", "\"wrong\":[2]"},
    {&operation_grade, "", "{\"solutions\":" BOTH ",\"more\":[[0,1,2,3]]}", "\"wrong\":[2]"},
    {&operation_grade, "", "{\"solutions\":" BOTH ",\"note\":\"Segmentation fault\"}",
     "\"kind\":\"crash\""},
    {&operation_grade, "", "{\"solutions\":" BOTH ",\"count\":2,\"total\":3}",
     "\"kind\":\"total\""},
    {&operation_grade, "",
     "{\"by\":\"Ann\",\"solutions\":" BOTH ",\"stats\":{\"calls\":17},\"timeout\":false}",
     "\"correct\":true"},
    {&operation_validate, "", "{\"columns\":[1,3,0,2],\"queens\":[[0,2]]}", "\"kind\":\"stray\""},
    {&operation_validate, "", "{\"queens\":[[0,2]],\"columns\":[1,3,0,2]}", "\"kind\":\"stray\""},
    {&operation_grade, "expect=count", "{\"n\":8,\"count\":92,\"note\":\"Killed\"}",
     "\"kind\":\"crash\""},
    {&operation_validate, "",
     "{\"columns\":[1,3,0,2],\"board\":[\"Q...\",\"Q...\",\"Q...\",\"Q...\"]}",
     "\"kind\":\"stray\""},
    {&operation_validate, "",
     "{\"columns\":[1,3,0,2],\"board\":[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]}",
     "\"objections\":[]"},
    {&operation_grade, "expect=count", "92", "expect=count needs n"},
    {&operation_grade, "", "1 3 0 22 0 3 1", "\"code\":\"keep_breaks\""},
};

START_TEST(a_body_is_read_for_what_it_is)
{
    struct service *service = ask_service(1, ISA_PORTABLE, 0);
    struct problem problem = {0};
    char *text = ask_for(service, exchanges[_i].operation, exchanges[_i].query, exchanges[_i].body,
                         false, &problem);
    text = text ? text : problem_document(&problem);
    ck_assert_msg(strstr(text, exchanges[_i].part), "%s\ngave %.600s", exchanges[_i].body, text);
    free(text);
    problem_finish(&problem);
    service_destroy(service);
}

START_TEST(a_cached_answer_hides_no_objection)
{
    struct service *service = ask_service(1, ISA_PORTABLE, 1 << 20);
    free(ask(service, &operation_validate, "board=1,3,0,2"));
    char *text = ask(service, &operation_validate, "board=1,3,0,2%%0AKilled");
    ck_assert_msg(strstr(text, "\"kind\":\"crash\""), "%s", text);
    free(text);
    service_destroy(service);
}

static const struct request *explain(const char *query)
{
    const struct request *request =
        input_read(&operation_explain, slice_of(query), (struct slice){0}, &limits_of_service,
                   &(struct problem){0});
    ck_assert_ptr_nonnull(request);
    return request;
}

START_TEST(moves_keep_their_order)
{
    const struct request *played = explain("n=8&moves=h2,g6&moves=a8&marks=1:1,0:1");
    const struct request *sorted = explain("n=8&moves=a8,g6,h2&marks=1:1,0:1");
    char *link = link_create(played);
    ck_assert_str_eq(link, "/explain?n=8&moves=6:7,2:6,0:0&marks=0:1,1:1");
    ck_assert(!keys_equal(played->key, sorted->key));
    free(link);
    request_release(played);
    request_release(sorted);
}

static const struct {
    const char *text;
    bool is_whole;
    uint64_t number;
} numbers[] = {
    {"08", true, 8},
    {"+8.0", true, 8},
    {"2.5e 1", true, 25},
    {"9007199254740991", true, 9007199254740991},
    {"1e99999", true, UINT64_MAX},
    {"8.5", false, 0},
    {"1e-99999", false, 0},
    {"-0", false, 0},
    {"0x10", false, 0},
    {"inf", false, 0},
    {"8 8", false, 0},
};

START_TEST(only_whole_numbers_are_numbers)
{
    uint64_t number = 0;
    ck_assert_int_eq(scalar_whole(slice_of(numbers[_i].text), &number), numbers[_i].is_whole);
    ck_assert(!numbers[_i].is_whole || number == numbers[_i].number);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_body_is_read_for_what_it_is, 0, LENGTH(exchanges));
    tcase_add_test(tests, a_cached_answer_hides_no_objection);
    tcase_add_test(tests, moves_keep_their_order);
    tcase_add_loop_test(tests, only_whole_numbers_are_numbers, 0, LENGTH(numbers));
}
