/* The answers of /explain and /puzzle, and the picture of regions. */
#include "api/ask.h"
#include "api/request/input.h"
#include "support/test.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HARD_LEVEL "AABCCCC/DBBEECC/DDBBEEC/FDBEEEC/FFFECCC/FFFEECG/FFFFGGG"
#define HARD_RULES "\"rules\":{\"last_cell\":7,\"squeeze\":9,\"confine\":2,\"trial\":3}"

static struct service *service;

static void create_service(void)
{
    service = ask_service(2, isa_best(), 1 << 20);
}

static void destroy_service(void)
{
    service_destroy(service);
}

static const struct {
    const struct operation *operation;
    const char *query;
    const char *part;
} answers[] = {
    {&operation_explain, "n=8&moves=0:0,1:2",
     "{\"n\":8,\"regions\":null,\"labels\":null,"
     "\"solutions\":\"several\",\"difficulty\":null,\"rules\":null,\"mistakes\":[[1,2]],"
     "\"advice\":\"No solution fits this board. Take back the queen at row 1, column "
     "2.\",\"solved\":false,"
     "\"steps\":[]}\n"},
    {&operation_explain, "n=4&moves=0:1,1:1,3:3&marks=2:0",
     "Take back the queen at row 1, column 1; the queen at row 3, column 3; the mark at row 2, "
     "column 0."},
    {&operation_explain, "n=8&moves=6:7,2:6,0:0", "\"mistakes\":[[0,0]]"},
    {&operation_explain, "n=4&moves=0:1,3:3,1:1", "\"mistakes\":[[3,3],[1,1]]"},
    {&operation_explain, "n=4&moves=0:1,0:2", "\"mistakes\":[[0,2]]"},
    {&operation_explain, "n=4&moves=0:2,0:1", "\"mistakes\":[[0,1]]"},
    {&operation_explain, "n=3&moves=0:0",
     "\"solutions\":\"none\",\"difficulty\":null,\"rules\":null,\"mistakes\":[]"},
    {&operation_explain, "n=4&moves=0:1,1:3,2:0,3:2", "\"solved\":true,\"steps\":[]"},
    {&operation_explain, "n=4&moves=0:1,1:3,2:0&limit=1",
     "\"solved\":true,\"steps\":[{\"rule\":\"last_cell\",\"text\":\"Row 3 has one open cell, so "
     "its "
     "queen stands at row 3, column "
     "2.\",\"units\":[{\"kind\":\"row\",\"id\":3}],\"place\":[3,2],\"remove\":[]}]"},
    {&operation_explain, "regions=" HARD_LEVEL "&limit=1",
     "\"mistakes\":[],\"advice\":null,\"solved\":false,\"steps\":[{"
     "\"rule\":"
     "\"squeeze\",\"text\":\"Region A lies within row 0, so no other cell of that row can hold a "
     "queen.\",\"units\":[{\"kind\":\"region\",\"id\":\"A\"}],\"within\":[{\"kind\":\"row\",\"id\":"
     "0}"
     "],\"place\":null,\"remove\":[[0,2],[0,3],[0,4],[0,5],[0,6]]}]}"},
    {&operation_explain, "regions=" HARD_LEVEL,
     "The open cells of regions B and F lie within columns 2 and 3, so their 2 queens fill those"},
    {&operation_explain, "regions=" HARD_LEVEL,
     "A queen at row 2, column 6 would leave row 4 with no open cell after 1 forced step, so none "
     "can stand "
     "there.\",\"units\":[{\"kind\":\"row\",\"id\":4}],\"place\":null,\"remove\":[[2,6]],\"chain\":"
     "[{"},
    {&operation_explain, "regions=z,z,b b,b b/z,C,C,b b/A,A,C,b b/A,A,C,C",
     "\"labels\":[\"z\",\"b b\",\"C\",\"A\"]"},
    {&operation_explain, "regions=<<BB/<CCB/DDCB/DDCC", "\"regions\":[\"AABB\",\"ACCB\","},
    {&operation_explain, "regions=\\\\BB/\\CCB/DDCB/DDCC", "\"id\":\"\\\\\""},
    {&operation_puzzle, "seed=%22%0Ax",
     "\"kind\":\"regions\",\"difficulty\":\"medium\",\"rules\":{\"last_cell\":8,"},
    {&operation_puzzle, "seed=%22%0Ax", "\"seed\":\"\\\"\\nx\""},
    {&operation_puzzle, "seed=1", "{\"puzzle\":{\"n\":8,\"regions\":[\"A"},
    {&operation_puzzle, "n=5&seed=2030-01-31",
     "[\"ABBCC\",\"AABBC\",\"ADDBB\",\"ADDDD\",\"AADEE\"]"},
    {&operation_explain, "regions=" HARD_LEVEL "&moves=0:1&limit=1", HARD_RULES},
    {&operation_explain, "regions=" HARD_LEVEL "&moves=0:2", HARD_RULES},
    {&operation_explain, "regions=" HARD_LEVEL "&limit=9", HARD_RULES},
    {&operation_explain, "regions=" HARD_LEVEL, HARD_RULES},
    {&operation_explain, "regions=" HARD_LEVEL,
     "\"Region D would have one open cell, so its queen would stand at row 3, column 1.\""},
    {&operation_explain, "regions=" HARD_LEVEL,
     "\"A queen at row 2, column 2, or at row 3, column 0, would attack every open cell"},
    {&operation_count, "n=20&diagonals=touching", "\"count\":327460573946510746,"},
    {&operation_hint, "n=14&diagonals=touching", "\"count\":11661506218,"},
    {&operation_picture, "regions=AB/AA", "d=\"M1 0v1M1 1h1\""},
    {&operation_picture, "regions=zB/Bz", "\">A</text><text x=\"111\" y=\"31\">B</text>"},
    {&operation_picture, "n=4&queens=0:0&blocked=0:0", "Attacking pairs: 0."},
};

START_TEST(answers_are_as_documented)
{
    char *text = ask(service, answers[_i].operation, "%s", answers[_i].query);
    ck_assert_msg(strstr(text, answers[_i].part), "%.900s", text);
    free(text);
}

START_TEST(rules_beside_the_columns_of_an_answer_are_obeyed)
{
    struct problem problem = {0};
    char *text =
        ask_for(service, &operation_validate, "",
                "{\"regions\":\"AAAA/BBBB/CCCD/DCCC\",\"columns\":[1,3,0,2]}", false, &problem);
    ck_assert_msg(text && strstr(text, "\"solved\":false") && strstr(text, "\"line\":\"region\""),
                  "%s", text ? text : problem.detail);
    free(text);
}

START_TEST(a_new_puzzle_validates_as_solved)
{
    struct problem problem = {0};
    char *puzzle = ask(service, &operation_puzzle, "seed=1&kind=%s", _i ? "chess" : "regions");
    char *text = ask_for(service, &operation_validate, "", puzzle, false, &problem);
    ck_assert_msg(text && strstr(text, "\"solved\":true"), "%s", text ? text : problem.detail);
    free(puzzle);
    free(text);
}

START_TEST(labels_are_not_taken_from_a_cached_answer)
{
    free(ask(service, &operation_explain, "regions=AABB/ACCB/DDCB/DDCC"));
    char *text = ask(service, &operation_explain, "regions=zzBB/zCCB/DDCB/DDCC");
    ck_assert_ptr_nonnull(strstr(text, "region z"));
    free(text);
}

static const struct {
    const struct operation *operation;
    const char *query;
    const char *detail;
    const char *link;
} refusals[] = {
    {&operation_puzzle, "n=4", "the smallest medium regions puzzle has n=5", "/puzzle?n=5"},
    {&operation_puzzle, "n=5&kind=chess", "has n=6", "/puzzle?n=6&kind=chess"},
    {&operation_puzzle, "n=21&seed=a", "up to 20", "/puzzle?n=20&seed=a"},
    {&operation_puzzle, "count=2", "count", NULL},
    {&operation_hint, "n=15&blocked=0:0", "takes at most 14", "/find?n=15&blocked=0:0"},
    {&operation_explain, "n=33", "up to 32", NULL},
    {&operation_explain, "n=8&moves=8:0", "8", NULL},
};

START_TEST(refusals_name_the_cause)
{
    struct problem problem = {0};
    ck_assert_ptr_null(
        ask_for(service, refusals[_i].operation, refusals[_i].query, NULL, false, &problem));
    ck_assert_msg(strstr(problem.detail, refusals[_i].detail), "%s", problem.detail);
    ck_assert_pstr_eq(problem.link, refusals[_i].link);
    problem_finish(&problem);
}

static const struct {
    const struct operation *operation;
    const char *query;
    const char *detail;
} efforts[] = {
    {&operation_explain, "regions=" HARD_LEVEL, "too hard for this server to explain"},
    {&operation_count, "n=9&diagonals=touching", "too many solutions for this server"},
    {&operation_hint, "n=9&diagonals=touching", "too many solutions for this server"},
};

START_TEST(too_much_effort_is_refused_and_the_refusal_is_not_kept)
{
    struct limits limits = limits_of_service;
    limits.effort = 1;
    struct problem problem = {0};
    const struct request *request = input_read(efforts[_i].operation, slice_of(efforts[_i].query),
                                               (struct slice){0}, &limits, &problem);
    ck_assert_ptr_null(ask_request(service, request, false, &problem));
    ck_assert_int_eq(problem.code, PROBLEM_TOO_LARGE);
    ck_assert_msg(strstr(problem.detail, efforts[_i].detail), "%s", problem.detail);
    problem_finish(&problem);
    free(ask(service, efforts[_i].operation, "%s", efforts[_i].query));
}

static cJSON *parse(char *text)
{
    ck_assert_ptr_nonnull(text);
    cJSON *json = cJSON_Parse(text);
    ck_assert_ptr_nonnull(json);
    free(text);
    return json;
}

static const char *string_of(const cJSON *json, const char *name)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(json, name));
}

START_TEST(a_puzzle_can_be_posted_as_it_is)
{
    const char *difficulty = (const char *[]){"easy", "medium", "hard"}[_i % 3];
    cJSON *made = parse(ask(service, &operation_puzzle, "n=9&seed=x&kind=%s&difficulty=%s",
                            _i < 3 ? "regions" : "chess", difficulty));
    char *body = cJSON_PrintUnformatted(cJSON_GetObjectItem(made, "puzzle"));
    struct problem problem = {0};
    cJSON *explained = parse(ask_for(service, &operation_explain, "", body, false, &problem));
    ck_assert_str_eq(string_of(explained, "solutions"), "one");
    ck_assert_str_eq(string_of(explained, "difficulty"), difficulty);
    ck_assert(cJSON_IsTrue(cJSON_GetObjectItem(explained, "solved")));
    ck_assert(cJSON_Compare(cJSON_GetObjectItem(explained, "rules"),
                            cJSON_GetObjectItem(made, "rules"), true));

    cJSON *solved =
        parse(ask_for(service, &operation_solve, "notation=columns", body, false, &problem));
    const cJSON *boards = cJSON_GetObjectItem(solved, "solutions");
    ck_assert_int_eq(cJSON_GetArraySize(boards), 1);
    ck_assert(cJSON_Compare(boards->child, cJSON_GetObjectItem(made, "solution"), true));
    free(body);
    cJSON_Delete(made);
    cJSON_Delete(explained);
    cJSON_Delete(solved);
}

START_TEST(large_chess_puzzles_are_counted_and_hinted)
{
    int past_the_rows = 0;
    for (int seed = 0; seed < 30; seed++) {
        cJSON *made = parse(ask(service, &operation_puzzle, "n=20&kind=chess&seed=%d", seed));
        cJSON *puzzle = cJSON_GetObjectItem(made, "puzzle");
        past_the_rows += cJSON_GetArraySize(cJSON_GetObjectItem(puzzle, "queens")) < 6;
        char *body = cJSON_PrintUnformatted(puzzle);
        const struct operation *routes[] = {&operation_hint, &operation_count, &operation_solve};
        for (int i = 0; i < LENGTH(routes); i++) {
            struct problem problem = {0};
            cJSON *answer = parse(ask_for(service, routes[i], "", body, false, &problem));
            ck_assert_int_eq(cJSON_GetObjectItem(answer, "count")->valueint, 1);
            cJSON_Delete(answer);
        }
        free(body);
        cJSON_Delete(made);
    }
    ck_assert_int_gt(past_the_rows, 1);
}

/* Grids whose regions all cross the middle of the board, so that many states differ. */
static const char *const awkward_grids[] = {
    "ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/"
    "ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL/ABCDEFGHIJKL",
    "BBBEEEEEEEEE/BBBBBBBIIIII/ABBFFFIIIJII/AAADDFGGIJJJ/AADDFFGHIJKK/ACCDFGGHIJKK/"
    "ACCDFFGHIJKL/ACCDFFGHIJKL/AACDFFGHIJKL/AACLLLHHIKKL/AACCLLLHKKKL/AAACLLLLLLLL",
};

START_TEST(awkward_grids_are_counted_with_little_effort)
{
    static const char *const counts[] = {"\"count\":63779034,", "\"count\":167345,"};
    struct limits limits = limits_of_service;
    limits.effort /= 20;
    char query[200];
    snprintf(query, sizeof(query), "regions=%s", awkward_grids[_i]);
    struct problem problem = {0};
    const struct request *request =
        input_read(&operation_count, slice_of(query), (struct slice){0}, &limits, &problem);
    char *text = ask_request(service, request, false, &problem);
    ck_assert_msg(text && strstr(text, counts[_i]), "%s", text ? text : problem.detail);
    free(text);
}

START_TEST(a_seed_gives_one_puzzle_on_any_threads_and_instruction_set)
{
    char *first = ask(service, &operation_puzzle, "n=10&seed=2030-01-31");
    for (int threads = 1; threads <= 4; threads += 3) {
        struct service *other = ask_service(threads, ISA_PORTABLE, 0);
        char *again = ask(other, &operation_puzzle, "n=10&seed=2030-01-31");
        ck_assert_str_eq(again, first);
        free(again);
        service_destroy(other);
    }
    free(first);
}

START_TEST(without_a_seed_each_answer_is_new_and_names_its_own)
{
    cJSON *first = parse(ask(service, &operation_puzzle, "n=9"));
    cJSON *second = parse(ask(service, &operation_puzzle, "n=9"));
    ck_assert_str_ne(string_of(first, "seed"), string_of(second, "seed"));
    cJSON *again = parse(ask(service, &operation_puzzle, "n=9&seed=%s", string_of(first, "seed")));
    ck_assert(cJSON_Compare(first, again, true));
    cJSON_Delete(first);
    cJSON_Delete(second);
    cJSON_Delete(again);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, create_service, destroy_service);
    tcase_add_loop_test(tests, answers_are_as_documented, 0, LENGTH(answers));
    tcase_add_test(tests, rules_beside_the_columns_of_an_answer_are_obeyed);
    tcase_add_loop_test(tests, a_new_puzzle_validates_as_solved, 0, 2);
    tcase_add_test(tests, labels_are_not_taken_from_a_cached_answer);
    tcase_add_loop_test(tests, refusals_name_the_cause, 0, LENGTH(refusals));
    tcase_add_loop_test(tests, too_much_effort_is_refused_and_the_refusal_is_not_kept, 0,
                        LENGTH(efforts));
    tcase_add_loop_test(tests, a_puzzle_can_be_posted_as_it_is, 0, 6);
    tcase_add_test(tests, large_chess_puzzles_are_counted_and_hinted);
    tcase_add_loop_test(tests, awkward_grids_are_counted_with_little_effort, 0,
                        LENGTH(awkward_grids));
    tcase_add_test(tests, a_seed_gives_one_puzzle_on_any_threads_and_instruction_set);
    tcase_add_test(tests, without_a_seed_each_answer_is_new_and_names_its_own);
}
