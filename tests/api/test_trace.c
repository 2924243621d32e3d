/* The pages, totals and trees of every algorithm. */
#include "api/ask.h"
#include "support/test.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cJSON *ask_trace(struct service *service, const char *search, const char *page)
{
    char *text = ask(service, &operation_trace, "%s%s", search, page);
    cJSON *json = cJSON_Parse(text);
    ck_assert_msg(json, "not JSON: %.200s", text);
    free(text);
    return json;
}

static int total(const cJSON *answer, const char *name)
{
    return cJSON_GetObjectItem(cJSON_GetObjectItem(answer, "totals"), name)->valueint;
}

static int steps_of_kind(const cJSON *answer, const char *op)
{
    int count = 0;
    for (const cJSON *step = cJSON_GetObjectItem(answer, "steps")->child; step; step = step->next) {
        count += strcmp(cJSON_GetObjectItem(step, "op")->valuestring, op) == 0;
    }
    return count;
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (size_t length = strlen(part); *text; text++) {
        count += strncmp(text, part, length) == 0;
    }
    return count;
}

static const struct {
    const char *query;
    int placed;
    int solutions;
} searches[] = {
    {"n=8", 2056, 92},
    {"n=8&algorithm=forward_checking", 1724, 92},
    {"n=8&algorithm=fewest_cells", 1360, 92},
    {"n=8&first", 113, 1},
    {"n=8&first&algorithm=forward_checking", 88, 1},
    {"n=8&first&algorithm=fewest_cells", 75, 1},
    {"n=20&first", 199635, 1},
    {"n=20&first&algorithm=forward_checking", 145151, 1},
    {"n=20&first&algorithm=fewest_cells", 145, 1},
    {"n=3&first", 5, 0},
    {"n=1", 1, 1},
};

/* One service, so that a page would show the cached totals of another search. */
START_TEST(totals_are_of_the_whole_search_whatever_the_page)
{
    struct service *service = ask_service(2, isa_best(), 1 << 20);
    const char *pages[] = {"&limit=1", "&limit=2&offset=30"};
    for (int i = 0; i < 2 * LENGTH(searches); i++) {
        cJSON *answer = ask_trace(service, searches[i / 2].query, pages[i % 2]);
        ck_assert_int_eq(total(answer, "placed"), searches[i / 2].placed);
        ck_assert_int_eq(total(answer, "solutions"), searches[i / 2].solutions);
        cJSON_Delete(answer);
    }
    service_destroy(service);
}
END_TEST

static const char *const paged[] = {
    "n=8",
    "n=8&algorithm=forward_checking",
    "n=8&algorithm=fewest_cells",
    "n=12&first",
    "n=32&algorithm=min_conflicts&seed=5",
    "n=3&algorithm=min_conflicts&max_moves=5000",
};

START_TEST(the_pages_of_a_trace_make_up_the_whole)
{
    struct service *service = ask_service(2, isa_best(), 1 << 20);
    cJSON *whole = ask_trace(service, paged[_i], "");
    ck_assert_int_eq(total(whole, "placed"), steps_of_kind(whole, "place"));
    ck_assert_int_eq(total(whole, "rejected"), steps_of_kind(whole, "reject"));
    ck_assert_int_eq(total(whole, "moves"), steps_of_kind(whole, "move"));
    const cJSON *expected = cJSON_GetObjectItem(whole, "steps")->child;
    char limit[32];
    snprintf(limit, sizeof(limit), "&limit=%d", cJSON_GetObjectItem(whole, "count")->valueint / 4);
    for (cJSON *page = ask_trace(service, paged[_i], limit); page;) {
        ck_assert(cJSON_Compare(cJSON_GetObjectItem(page, "totals"),
                                cJSON_GetObjectItem(whole, "totals"), true));
        for (const cJSON *step = cJSON_GetObjectItem(page, "steps")->child; step;
             step = step->next) {
            ck_assert(cJSON_Compare(step, expected, true));
            expected = expected->next;
        }
        const char *next = cJSON_GetStringValue(cJSON_GetObjectItem(page, "next"));
        ck_assert_int_eq(next != NULL, expected != NULL);
        cJSON *following = next ? ask_trace(service, next + strlen("/trace?"), "") : NULL;
        cJSON_Delete(page);
        page = following;
    }
    cJSON_Delete(whole);
    service_destroy(service);
}
END_TEST

START_TEST(a_tree_has_a_node_for_each_queen_placed)
{
    struct service *service = ask_service(1, isa_best(), 0);
    struct problem problem = {0};
    char *svg = ask_for(service, &operation_tree, searches[_i].query, NULL, false, &problem);
    ck_assert_int_eq(problem.code, searches[_i].placed > 2500 ? PROBLEM_TOO_LARGE : PROBLEM_NONE);
    if (svg) {
        /* The legend has one mark of each kind. */
        ck_assert_int_eq(occurrences(svg, "class=\"node\""), searches[_i].placed);
        ck_assert_int_eq(occurrences(svg, "\"#solution\"") - 1, searches[_i].solutions);
    }
    free(svg);
    problem_finish(&problem);
    service_destroy(service);
}
END_TEST

static const struct {
    const struct operation *operation;
    const char *query;
    const char *detail;
    const char *link;
} refusals[] = {
    {&operation_trace, "n=13&algorithm=fewest_cells", "up to 12, or 20 with first",
     "/trace?n=12&algorithm=fewest_cells"},
    {&operation_trace, "n=40&first", "up to 20.", "/trace?n=20&first=true"},
    {&operation_trace, "n=33&algorithm=min_conflicts", "up to 32.",
     "/trace?n=32&algorithm=min_conflicts"},
    {&operation_trace, "n=4&seed=0", "only for algorithm=min_conflicts", NULL},
    {&operation_trace, "n=4&max_moves=5", "only for algorithm=min_conflicts", NULL},
    {&operation_tree, "n=4&algorithm=min_conflicts", "has no search tree", NULL},
    {&operation_tree, "n=9", "over 2,500 nodes", NULL},
    {&operation_tree, "n=13", "up to 12", NULL},
};

START_TEST(a_refusal_names_its_cause)
{
    struct service *service = ask_service(1, isa_best(), 0);
    struct problem problem = {0};
    ck_assert(!ask_for(service, refusals[_i].operation, refusals[_i].query, NULL, false, &problem));
    ck_assert_msg(strstr(problem.detail, refusals[_i].detail), "%s", problem.detail);
    ck_assert_pstr_eq(problem.link, refusals[_i].link);
    problem_finish(&problem);
    service_destroy(service);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, totals_are_of_the_whole_search_whatever_the_page);
    tcase_add_loop_test(tests, the_pages_of_a_trace_make_up_the_whole, 0, LENGTH(paged));
    tcase_add_loop_test(tests, a_tree_has_a_node_for_each_queen_placed, 0, LENGTH(searches));
    tcase_add_loop_test(tests, a_refusal_names_its_cause, 0, LENGTH(refusals));
}
